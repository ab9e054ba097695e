// Legends: what each mark means, and a sample of it. The page and the figures share them.
import { figure } from "../draw/format.ts";
import { cross, mark } from "../draw/marks.ts";
import { circle, type Ink, type Pen, rectangle, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { Messages } from "../locales/index.ts";
import type { Neuron, Setup } from "../model.ts";
import { isClassification } from "../scene.ts";
import type { Extra } from "../state/options.ts";
import type { Layer } from "../state/sight.ts";
import { TEST_DASH } from "./losses.ts";
import { className, neuronColour, neuronName } from "./names.ts";
import { BEST_DASH, LINE_DASH } from "./plot.ts";

export interface Key {
  label: string;
  /** Draws a sample up to 20 pixels wide, centred on a place. */
  paint(pen: Pen, x: number, y: number): void;
  /** What the entry switches, if anything. */
  layer?: Layer;
  extra?: Extra;
}

function line(ink: Ink): Key["paint"] {
  return (pen, x, y) => pen.stroke(segment(x - 9, y, x + 9, y), ink);
}

export function classKeys(setup: Setup, theme: Theme, t: Messages): Key[] {
  return setup.data.labels.map((_, index) => ({
    label: className(setup, index, t),
    paint: (pen, x, y) => pen.fill(mark(index, x, y, 4), { colour: theme.classes[index] ?? theme.ink }),
  }));
}

/** The two ends of the colour scale; or, on a curve, of the chosen neuron's own scale. */
export function scaleKeys(
  range: [number, number],
  chosen: Neuron | undefined,
  setup: Setup,
  theme: Theme,
  t: Messages,
): Key[] {
  const name = chosen ? neuronName(setup, chosen) : "";
  if (setup.data.plot === "curve") {
    const colour = (chosen && neuronColour(setup, chosen, theme)) ?? theme.ink;
    return [{ label: t.legend.ownScale(name), paint: line({ colour, width: 2.6 }) }];
  }
  const keys = range.map(
    (end, index): Key => ({
      label: (name && `${name} = `) + figure(end),
      paint: (pen, x, y) =>
        pen.fill(rectangle({ x: x - 6, y: y - 6, width: 12, height: 12 }), {
          colour: theme.classes[index] ?? theme.ink,
          alpha: 0.75,
        }),
    }),
  );
  // Their scale is centred on zero like the others', but they never go below it.
  const activation = chosen && (setup.hidden[chosen.layer] ?? setup.head).activation;
  return activation === "relu" || activation === "softplus" ? keys.slice(1) : keys;
}

export function plotKeys(setup: Setup, theme: Theme, t: Messages): Key[] {
  const [classes, curve, layers] = [
    isClassification(setup),
    setup.data.plot === "curve",
    setup.hidden.length,
  ];
  const first = neuronColour(setup, { layer: 0, unit: 0 }, theme);
  const dot = curve ? (theme.classes[0] ?? theme.muted) : theme.muted;
  const kink: Key["paint"] = (pen, x, y) => {
    if (first) pen.fill(circle(x, y, 5.5), { colour: first });
    else pen.stroke(circle(x, y, 3.2), { colour: theme.ink, width: 1.2 });
  };
  const all: (Key | false)[] = [
    {
      label: t.legend.train,
      layer: "train",
      paint: (pen, x, y) => pen.fill(circle(x, y, 3.8), { colour: dot }),
    },
    setup.data.test > 0 && {
      label: t.legend.test,
      layer: "test",
      paint: (pen, x, y) => pen.stroke(circle(x, y, 3.4), { colour: dot, width: 1.4 }),
    },
    classes && {
      label: t.legend.wrong,
      layer: "wrong",
      paint: (pen, x, y) => pen.stroke(cross(x, y, 4), { colour: theme.ink }),
    },
    classes && { label: t.legend.boundary, layer: "boundary", paint: line({ colour: theme.ink, width: 2 }) },
    curve && {
      label: t.legend.predicted,
      layer: "boundary",
      paint: line({ colour: theme.classes[1] ?? theme.ink, width: 2.6 }),
    },
    curve &&
      setup.data.hasTruth && {
        label: t.legend.truth,
        paint: line({ colour: theme.ink, width: 1.4, dash: LINE_DASH }),
      },
    (layers > 0 || !curve) && {
      label:
        t.legend[!curve ? "lines" : setup.hidden[0]?.activation.endsWith("relu") ? "kinks" : "midpoints"],
      layer: "lines",
      paint: curve ? kink : line({ colour: first ?? theme.muted, width: 1.5, dash: first ? LINE_DASH : [] }),
    },
    layers > 1 && {
      label: t.legend.deep,
      extra: "deep",
      paint: line({ colour: theme.muted, alpha: 0.6 }),
    },
    curve &&
      layers > 0 && {
        label: t.legend.parts,
        extra: "parts",
        paint: line({ colour: first ?? theme.muted, width: 1.2 }),
      },
    classes &&
      setup.data.hasTruth && {
        label: t.legend.best,
        extra: "best",
        paint: line({ colour: theme.ink, width: 1.4, dash: BEST_DASH }),
      },
  ];
  return all.filter((key) => key !== false);
}

export function lossKeys(setup: Setup, theme: Theme, t: Messages): Key[] {
  const all: (Key | false)[] = [
    { label: t.legend.train, paint: line({ colour: theme.train, width: 1.7 }) },
    setup.data.test > 0 && {
      label: t.legend.test,
      paint: line({ colour: theme.test, width: 1.6, dash: TEST_DASH }),
    },
    setup.marks.length > 0 && {
      label: t.legend.change,
      paint: (pen, x, y) => pen.fill(mark(4, x, y, 3.2), { colour: theme.muted }),
    },
  ];
  return all.filter((key) => key !== false);
}
