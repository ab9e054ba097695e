// What each of the plot's marks means.

import { figure } from "../draw/format.ts";
import { LINE_DASH } from "../draw/marks.ts";
import { circle, rectangle, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { LegendEntry } from "../labels/legend.tsx";
import { lineSample } from "../labels/legend.tsx";
import { columnName, neuronColour, neuronName } from "../labels/names.ts";
import type { Messages } from "../locales/index.ts";
import type { Extra, Neuron, Setup } from "../model.ts";
import type { PinnedRun } from "../state/pin.ts";
import { axesOf } from "../state/pin.ts";
import { isClassification } from "../state/scene.ts";
import type { PlotLayer, Tab } from "../state/view.ts";
import { BEST_DASH } from "./paint.ts";
import { AFTER_DASH } from "./paint-step.ts";

export interface PlotEntry extends LegendEntry {
  /** What the entry switches, if anything. */
  layer?: PlotLayer;
  extra?: Extra;
}

/** The two ends of the colour scale; or, on a curve, of the chosen neuron's own scale. */
export function scaleEntries(
  range: [number, number],
  chosen: Neuron | undefined,
  setup: Setup,
  theme: Theme,
  t: Messages,
): LegendEntry[] {
  const name = chosen ? neuronName(setup, chosen) : columnName(setup, setup.data.inputs, t);
  if (setup.data.plot === "curve") {
    const colour = (chosen && neuronColour(setup, chosen, theme)) ?? theme.ink;
    return [{ label: t.legend.ownScale(name), paint: lineSample({ colour, width: 2.6 }) }];
  }
  const keys = range.map(
    (end, index): LegendEntry => ({
      label: `${name} = ${figure(end)}`,
      paint: (pen, x, y) =>
        pen.fill(rectangle({ x: x - 6, y: y - 6, width: 12, height: 12 }), {
          colour: theme.classes[index] ?? theme.ink,
          alpha: 0.75,
        }),
    }),
  );
  // Their scale is centred on zero like the others', but they never go below it.
  const activation = chosen && (setup.hidden[chosen.layer] ?? setup.output).activation;
  return activation === "relu" || activation === "softplus" ? keys.slice(1) : keys;
}

/** The marks that the open tab adds to the plot. */
export function tabEntries(tab: Tab, { data }: Setup, theme: Theme, t: Messages): LegendEntry[] {
  const colour = theme.classes[1] ?? theme.ink;
  if (tab === "surface" && data.plot === "curve")
    return [
      {
        label: t.surface.residuals,
        paint: (pen, x, y) => pen.stroke(segment(x, y - 6, x, y + 6), { colour }),
      },
    ];
  if (tab !== "steps") return [];
  const after = {
    label: t.steps.after,
    paint: lineSample({ colour: theme.muted, width: 2, dash: AFTER_DASH }),
  };
  return [
    {
      label: t.steps.followed,
      paint: (pen, x, y) => pen.stroke(circle(x, y, 6), { colour: theme.ink, width: 2.2 }),
    },
    ...(data.plot === "curve" ? [] : [after]),
  ];
}

export function plotEntries(setup: Setup, theme: Theme, t: Messages, pin?: PinnedRun): PlotEntry[] {
  const [classes, curve, layers] = [
    isClassification(setup),
    setup.data.plot === "curve",
    setup.hidden.length,
  ];
  const first = neuronColour(setup, { layer: 0, unit: 0 }, theme);
  const dot = curve ? (theme.classes[0] ?? theme.muted) : theme.muted;
  const kink: LegendEntry["paint"] = (pen, x, y) => {
    if (first) pen.fill(circle(x, y, 5.5), { colour: first });
    else pen.stroke(circle(x, y, 3.2), { colour: theme.ink, width: 1.2 });
  };
  const all: (PlotEntry | false)[] = [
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
    setup.data.validation > 0 && {
      label: t.legend.validation,
      layer: "validation",
      paint(pen, x, y) {
        pen.stroke(circle(x, y, 3.6), { colour: dot, width: 1.4 });
        pen.fill(circle(x, y, 1.4), { colour: theme.ink });
      },
    },
    classes && {
      label: t.legend.wrong,
      layer: "wrong",
      paint(pen, x, y) {
        pen.fill(circle(x, y, 3), { colour: dot });
        pen.stroke(circle(x, y, 5.6), { colour: theme.ink });
      },
    },
    classes && {
      label: t.legend.boundary,
      layer: "boundary",
      paint: lineSample({ colour: theme.ink, width: 2 }),
    },
    curve && {
      label: t.legend.predicted,
      layer: "boundary",
      paint: lineSample({ colour: theme.classes[1] ?? theme.ink, width: 2.6 }),
    },
    pin?.axes === axesOf(setup) &&
      pin.boundary.length > 0 && {
        label: t.pin.legend,
        paint: lineSample({ colour: theme.pinned, width: 2.4 }),
      },
    curve &&
      setup.data.hasTruth && {
        label: t.legend.truth,
        paint: lineSample({ colour: theme.ink, width: 1.4, dash: LINE_DASH }),
      },
    (layers > 0 || !curve) && {
      label:
        t.legend[!curve ? "lines" : setup.hidden[0]?.activation.endsWith("relu") ? "kinks" : "midpoints"],
      layer: "lines",
      paint: curve
        ? kink
        : lineSample({ colour: first ?? theme.muted, width: 1.5, dash: first ? LINE_DASH : [] }),
    },
    layers > 1 && {
      label: t.legend.deep,
      extra: "deep",
      paint: lineSample({ colour: theme.muted, alpha: 0.6 }),
    },
    curve &&
      layers > 0 && {
        label: t.legend.parts,
        extra: "parts",
        paint: lineSample({ colour: first ?? theme.muted, width: 1.2 }),
      },
    classes &&
      setup.data.hasTruth && {
        label: t.legend.best,
        extra: "best",
        paint: lineSample({ colour: theme.ink, width: 1.4, dash: BEST_DASH }),
      },
  ];
  return all.filter((key) => key !== false);
}
