// The lessons' notes, and the names of things in the data.
import type { DataKind, Lesson } from "../../model.ts";

const notes: Record<Lesson, { title: string; note: string }> = {
  rings: {
    title: "Overlapping rings",
    note: "Three dashed lines, one for each first-layer neuron, combine into a boundary round the inner ring. The rings overlap, so no rule can be right more than 81% of the time on average, and the loss levels off above 0.5. Choose “sprinkle” to colour new random points by prediction.",
  },
  tumour: {
    title: "One neuron, one line",
    note: "With no hidden layer, the network is a single neuron and its boundary is a straight line: this is logistic regression. Watch the line swing into the gap between two synthetic groups of tumours, and its equation with it. They overlap a little, so about 98% is the ceiling.",
  },
  line: {
    title: "Fitting a line",
    note: "Sixteen ReLU neurons learn y = 6x − 4. The loss falls through many powers of ten, so it is on a log scale; look for the spikes late on, when a step overshoots. Under the scores, pick a range and compare its predictions with the truth.",
  },
  parabola: {
    title: "A parabola that will not fit",
    note: "The same network meets y = x² − 1, with x up to 1,000 and y up to a million. Its kinks stay bunched at zero, so the best it can make is a V. Standardise the data and the kinks spread out along the curve; then zoom out, and see that it still cannot extrapolate.",
  },
  disc: {
    title: "Four lines make a disc",
    note: "Good parts lie inside the unit circle, which no single line can cut out. The loss hardly moves at first, then falls as the four neurons’ lines close round the circle. Each step uses all 512 points.",
  },
};

const kinds: Record<DataKind, string> = {
  circle: "Circle",
  xor: "XOR",
  spiral: "Spirals",
  moons: "Moons",
  checkerboard: "Checkerboard",
  blobs: "Blobs",
  rings: "Rings",
  tumour: "Tumours",
  disc: "Disc",
  plane: "Plane",
  bumps: "Bumps",
  line: "Line",
  parabola: "Parabola",
  sine: "Sine",
  step: "Step",
  penguins: "Penguins",
  formula: "Formula",
  table: "Your table",
  arrays: "Your numbers",
  points: "Your table",
};

export const lessons = {
  lessons: notes,
  freePlay: {
    title: "Free play",
    note: "Each first-layer neuron draws one straight line across the data, and the layers after it blend those lines into a curve. Pick a dataset, add or remove neurons, and see how many lines it takes.",
    flat: "With no hidden layer, each output is one weighted sum of the inputs. Add a layer to let the answer bend.",
    curve:
      "Each hidden neuron makes one bend, and the output adds them up into a curve. Add or remove neurons, and see how many bends it takes.",
  },
  kinds,
  columns: {
    tumour: ["age (scaled)", "tumour size (scaled)", "diagnosis"],
    penguins: ["bill length (mm)", "bill depth (mm)", "species"],
  },
  classes: {
    rings: ["outer (−1)", "inner (+1)"],
    tumour: ["benign", "malignant"],
    disc: ["bad part", "good part"],
    numbered: (index: number): string => `class ${index}`,
  },
  species: { Adelie: "Adélie", Chinstrap: "Chinstrap", Gentoo: "Gentoo" },
};
