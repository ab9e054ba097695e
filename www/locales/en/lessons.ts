// The lessons' notes, and the names of things in the data.
import type { DataKind, Lesson } from "../../model.ts";

const notes: Record<Lesson, { title: string; note: string; task: string }> = {
  perceptron: {
    title: "The perceptron",
    note: "One neuron answers 1 on one side of its line and 0 on the other. It looks at one point at a time. A right answer changes nothing, and each mistake moves the line towards that point.",
    task: "Press “Take this step” until no point is wrong. Then choose the XOR gate, and press Play.",
  },
  descent: {
    title: "Gradient descent",
    note: "A line has two parameters, so the loss of every possible line fits on one map. Each step goes straight downhill, by the gradient times the learning rate.",
    task: "Tick Instant, and raise the rate to 0.1, then 0.3. Then tick Standardise, and see the valley become a bowl.",
  },
  schedule: {
    title: "Slowing down",
    note: "A high learning rate gets near a good fit quickly, and then jumps about it for ever. A schedule starts high and lowers the rate, so that the weights can settle.",
    task: "Tick Instant, and compare the constant rate with the cosine schedule.",
  },
  backprop: {
    title: "Backpropagation",
    note: "A point goes forwards through the network to a loss. The chain rule then carries the blame, δ, backwards, and gives each weight its gradient. These weights are round, so you can follow on paper.",
    task: "Press Next, and work out each “?” before you reveal it.",
  },
  vanishing: {
    title: "Vanishing gradients",
    note: "On its way back, δ is multiplied by each layer’s slope, and a sigmoid’s slope is at most ¼. After six such layers almost nothing is left, and the network never learns.",
    task: "Press Play. Then choose ReLU, and He for the first weights.",
  },
  stopping: {
    title: "Knowing when to stop",
    note: "The validation points are kept out of training, so their loss shows when the network starts to learn by heart. Choose settings by them, and the test points stay an honest last check.",
    task: "Play to the end. Then restart with early stopping.",
  },
  dropout: {
    title: "Dropout",
    note: "In training, each point passes through a random part of the hidden neurons, so that none can rely on another. The boundary comes out smoother. Scores use every neuron.",
    task: "Tick Instant, and raise the dropout to 0.3. “Step by step” shows which neurons are dropped.",
  },

  rings: {
    title: "Overlapping rings",
    note: "Three dashed lines, one for each first-layer neuron, combine into a boundary round the inner ring. The rings overlap, so no rule can be right more than 81% of the time on average, and the loss levels off above 0.5.",
    task: "In the plot’s options, choose “sprinkle” to colour new random points by prediction.",
  },
  tumour: {
    title: "One neuron, one line",
    note: "With no hidden layer, the network is a single neuron and its boundary is a straight line: this is logistic regression. Watch the line swing into the gap between two synthetic groups of tumours, and its equation with it. They overlap a little, so about 98% is the ceiling.",
    task: "Before you press Play, drag the line and its handle. Can you beat the loss that training reaches?",
  },
  line: {
    title: "Fitting a line",
    note: "Sixteen ReLU neurons learn y = 6x − 4. The loss falls through many powers of ten, so it is on a log scale; look for the spikes late on, when a step overshoots.",
    task: "Under the scores, pick a range and compare its predictions with the truth.",
  },
  parabola: {
    title: "A parabola that will not fit",
    note: "The same network meets y = x² − 1, with x up to 1,000 and y up to a million. Its kinks stay bunched at zero, so the best it can make is a V.",
    task: "Standardise the data, and the kinks spread out. Then zoom out, in the plot’s options: it still cannot extrapolate.",
  },
  disc: {
    title: "Four lines make a disc",
    note: "Good parts lie inside the unit circle, which no single line can cut out. The loss hardly moves at first, then falls as the four neurons’ lines close round the circle. Each step uses all 512 points.",
    task: "Choose “Try 30 starts” to see how much depends on where the lines begin.",
  },
  xor: {
    title: "XOR: one line is not enough",
    note: "Here opposite corners agree. A single neuron draws one straight line, and no line can part these classes. A hidden layer draws several, and the output combines them.",
    task: "Press Play, and watch one neuron fail. Then add a layer.",
  },
  shape: {
    title: "Lines make a shape",
    note: "Each first-layer neuron draws one dashed line, and the output blends them into the solid boundary. Two lines can fence off only a wedge or a strip.",
    task: "Press Play. Then add neurons, one at a time, until the boundary closes.",
  },
  features: {
    title: "Features do the bending",
    note: "A single neuron can only weigh its inputs and add them up. Give it other features of the same points, and that plain sum can draw a curve.",
    task: "Find the features that let one neuron draw a circle.",
  },
  depth: {
    title: "Why go deeper",
    note: "The first layer draws only straight lines. A second layer combines them into curved pieces, and the output combines those. Look at what each neuron’s tile shows.",
    task: "Train with one hidden layer. Then add a second.",
  },
  rate: {
    title: "The learning rate",
    note: "Each step moves the weights downhill, by the gradient times the learning rate. With small steps the loss hardly falls. With huge ones it leaps about.",
    task: "Tick Instant, and drag the learning rate from one end to the other.",
  },
  overfitting: {
    title: "Overfitting",
    note: "A large network can learn a few noisy points by heart. The training loss keeps falling, while the loss on the hollow test points turns and climbs.",
    task: "Tick Instant, and raise the L2 penalty until the test loss is lowest.",
  },
};

const kinds: Record<DataKind, string> = {
  circle: "Circle",
  xor: "XOR",
  spiral: "Spirals",
  moons: "Moons",
  checkerboard: "Checkers",
  blobs: "Blobs",
  rings: "Rings",
  tumour: "Tumours",
  disc: "Disc",
  plane: "Plane",
  bumps: "Bumps",
  line: "Line",
  parabola: "Parabola",
  and_gate: "AND",
  or_gate: "OR",
  xor_gate: "XOR gate",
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
