// The main plot.

import { type Axis, areaWithin, drawAxes } from "../draw/axes.ts";
import { drawPoints, LINE_DASH, paintBadge, radiusFor } from "../draw/marks.ts";
import {
  across,
  type Box,
  circle,
  down,
  type Pen,
  path,
  rectangle,
  type Shape,
  segment,
} from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import { axisTitle, neuronColour, neuronName } from "../labels/names.ts";
import type { Messages } from "../locales/index.ts";
import type { Grip, Neuron, NeuronLine, Setup, Window } from "../model.ts";
import type { PinnedRun } from "../state/pin.ts";
import { boundaryIn } from "../state/pin.ts";
import type { Scene } from "../state/scene.ts";
import { isClassification, sameNeuron } from "../state/scene.ts";
import { subsetOf } from "../state/subsets.ts";
import type { ConfusionCell, PlotLayer } from "../state/view.ts";
import { paintStep } from "./paint-step.ts";

export interface PlotView {
  scene: Scene;
  theme: Theme;
  t: Messages;
  dimmed: readonly PlotLayer[];
  pin?: PinnedRun | undefined;
  lit?: Neuron | undefined;
  chosen?: Neuron | undefined;
  cell?: ConfusionCell | undefined;
  /** Where the probe or the keyboard's cursor is, in the unit square. */
  cursor?: [number, number] | undefined;
  easing?: number;
  /** The line in hand, which is no part of an exported figure. */
  grip?: Grip | null;
  /** Where a line is being held. */
  pivot?: [number, number] | undefined;
  /** The line in hand is the one that training starts from. */
  atStart?: boolean;
  /** The walk through the next step has come to its new weights. */
  showsResult?: boolean;
}

/** Points that join the training at a later epoch are faint. */
const LATER_STRENGTH = 0.3;
const FEW_WRONG = 40;
export const BEST_DASH = [2, 3];

function plotAxes(setup: Setup, window: Window, t: Messages): [Axis, Axis] {
  const y = setup.data.plot === "strip" ? { blank: true } : { title: axisTitle(setup, 1, t) };
  return [
    { range: window.x, title: axisTitle(setup, 0, t) },
    { range: window.y, ...y },
  ];
}

export function plotArea(outer: Box, { setup, plot }: Scene, t: Messages): Box {
  const { x, y } = plot.window;
  // Where both axes are in one unit, a circle must look round.
  const square = Math.abs((x[1] - x[0]) / (y[1] - y[0]) - 1) < 1e-6;
  return areaWithin(outer, ...plotAxes(setup, plot.window, t), { square });
}

export function pointMeaning(setup: Setup): "class" | "value" | "plain" {
  return isClassification(setup) ? "class" : setup.data.plot === "curve" ? "plain" : "value";
}

export function paintPlot(pen: Pen, outer: Box, view: PlotView): void {
  const { scene, theme, t } = view;
  const area = plotArea(outer, scene, t);
  paintContents(pen, area, view);
  drawAxes(pen, outer, area, ...plotAxes(scene.setup, scene.plot.window, t), theme);
}

/** All that lies within the axes. */
export function paintContents(pen: Pen, area: Box, view: PlotView): void {
  const { scene, theme, dimmed } = view;
  const { plot, setup, points } = scene;
  const { sprinkles } = plot;
  const curve = setup.data.plot === "curve";
  const lines = plot.lines.filter((line) => !dimmed.includes("lines") || isMarked(view, line));

  pen.clip(area, () => {
    if (plot.regions) pen.image(plot.regions, area, theme.paper, view.easing);
    else pen.fill(rectangle(area), { colour: theme.paper });
    if (sprinkles)
      drawPoints(
        pen,
        area,
        { ...sprinkles, meaning: "class", radius: Math.max(1.3, area.width / 260), strength: () => 0.4 },
        theme,
      );
    if (!curve) for (const line of lines) paintLine(pen, area, line, view);
    pen.stroke(path(area, plot.residuals), { colour: theme.classes[1] ?? theme.ink, alpha: 0.55 });
    paintPoints(pen, area, view);
    if (curve) for (const line of lines) paintLine(pen, area, line, view);
    for (const [unit, part] of plot.parts.entries()) {
      const neuron = { layer: setup.hidden.length - 1, unit };
      const marked = sameNeuron(view.lit, neuron) || sameNeuron(view.chosen, neuron);
      pen.stroke(path(area, part), {
        colour: neuronColour(setup, neuron, theme) ?? theme.muted,
        width: marked ? 2.5 : 1.2,
        alpha: 0.85,
      });
    }

    if (view.pin) pen.stroke(path(area, boundaryIn(view.pin, scene)), { colour: theme.pinned, width: 2.4 });
    if (!dimmed.includes("boundary")) {
      const colour = curve ? (theme.classes[1] ?? theme.ink) : theme.ink;
      pen.stroke(path(area, plot.boundary), { colour, width: curve ? 3.2 : 2, alpha: view.chosen ? 0.4 : 1 });
    }
    if (curve) pen.stroke(path(area, points.truth), { colour: theme.ink, width: 1.1, dash: LINE_DASH });
    if (view.chosen)
      pen.stroke(path(area, plot.own), {
        colour: neuronColour(setup, view.chosen, theme) ?? theme.ink,
        width: 2.6,
      });
    if (scene.step)
      paintStep(pen, area, { step: scene.step, showsResult: view.showsResult ?? false, setup, theme });
    if (view.grip) paintGrip(pen, area, view.grip, view);
    for (const line of lines) paintLabel(pen, area, line, view);
    if (view.cursor) paintCursor(pen, across(area, view.cursor[0]), down(area, view.cursor[1]), theme);
  });
}

function isMarked({ lit, chosen }: PlotView, { neuron }: NeuronLine): boolean {
  return sameNeuron(lit, neuron) || sameNeuron(chosen, neuron);
}

function paintLine(pen: Pen, area: Box, line: NeuronLine, view: PlotView): void {
  const { scene, theme } = view;
  const [own, marked] = [neuronColour(scene.setup, line.neuron, theme), isMarked(view, line)];
  // On a curve, a kink is marked by a short stroke at the foot of the plot, until it is pointed at.
  if (scene.setup.data.plot === "curve" && !marked) {
    const foot = { ...area, y: area.y + area.height - 12, height: 12 };
    pen.stroke(path(foot, line.path), { colour: own ?? theme.muted, width: 1.5 });
    return;
  }
  const shape = path(area, line.path);
  if (scene.setup.data.plot === "curve") pen.stroke(shape, { colour: own ?? theme.muted, dash: LINE_DASH });
  else if (marked) {
    pen.stroke(shape, { colour: theme.paper, width: 6, alpha: 0.8 });
    pen.stroke(shape, { colour: own ?? theme.ink, width: 2.6 });
  } else if (own) pen.stroke(shape, { colour: own, width: 1.5, dash: LINE_DASH, alpha: view.lit ? 0.35 : 1 });
  else
    pen.stroke(shape, {
      colour: theme.muted,
      width: 0.9,
      alpha: Math.min(0.6, 2.4 / Math.sqrt(scene.plot.lines.length)),
    });
}

function paintLabel(pen: Pen, area: Box, line: NeuronLine, view: PlotView): void {
  const { scene, theme } = view;
  const own = neuronColour(scene.setup, line.neuron, theme);
  const [x, y] = [across(area, line.anchor[0]), down(area, line.anchor[1])];
  if (!own && !isMarked(view, line)) {
    if (scene.setup.data.plot !== "curve") return;
    pen.fill(circle(x, y, 3.2), { colour: theme.paper });
    pen.stroke(circle(x, y, 3.2), { colour: theme.ink, width: 1.2 });
    return;
  }
  const colour = own ?? theme.ink;
  const numbered = line.neuron.layer === 0 && scene.setup.hidden.length > 0;
  const label = numbered ? String(line.neuron.unit + 1) : neuronName(scene.setup, line.neuron);
  paintBadge(pen, area, line, { label, colour }, theme);
}

/** The line in hand, with the handle that turns it. */
function paintGrip(pen: Pen, area: Box, grip: Grip, { scene, theme, t, pivot, atStart }: PlotView): void {
  const colour = neuronColour(scene.setup, { layer: 0, unit: grip.unit }, theme) ?? theme.ink;
  const [u, v] = pivot ?? grip.pivot;
  const [x, y] = [across(area, u), down(area, v)];
  pen.stroke(path(area, grip.path), { colour, width: 2.6, dash: atStart ? [2, 4] : [] });
  if (atStart) pen.text(t.plot.start, x + 9, y + 13, { colour: theme.ink, bold: true });
  if (!grip.handle) return;
  const [endX, endY] = [
    across(area, u + grip.handle[0] - grip.pivot[0]),
    down(area, v + grip.handle[1] - grip.pivot[1]),
  ];
  pen.stroke(segment(x, y, endX, endY), { colour, width: 2 });
  pen.fill(circle(x, y, 4), { colour });
  pen.fill(circle(endX, endY, 7), { colour: theme.paper });
  pen.stroke(circle(endX, endY, 7), { colour, width: 3 });
}

function paintPoints(pen: Pen, area: Box, { scene, theme, dimmed, cell }: PlotView): void {
  const { points, setup } = scene;
  const { predicted } = scene.plot;
  const { dots, trained, tested } = points;
  // While a step is walked through, its batch stands out.
  const batch = scene.step?.inBatch;
  const radius = radiusFor(dots.tones.length, area);
  const meaning = pointMeaning(setup);
  const inCell = (i: number): boolean =>
    cell?.subset === subsetOf(points, i) && cell.actual === dots.tones[i] && cell.predicted === predicted[i];
  const strength = (i: number): number => {
    if (dimmed.includes(subsetOf(points, i))) return 0;
    if (batch) return batch[i] ? 1 : dots.tones.length > FEW_WRONG ? 0.2 : 0.55;
    return cell && !inCell(i) ? 0.14 : meaning === "plain" ? 0.6 : 1;
  };
  const scatter = { ...dots, meaning, filled: trained, dotted: trained + tested, radius, strength };
  const arrays = [dots.places, dots.tones, points.later.places, points.later.tones, points.truth];
  pen.layer(
    "points",
    [...arrays, trained, tested, batch, meaning, theme, dimmed, area.x, area.width, cell, cell && predicted],
    (layer) => {
      drawPoints(layer, area, { ...points.later, meaning, radius, strength: () => LATER_STRENGTH }, theme);
      drawPoints(layer, area, scatter, theme);
      // The best rule stands still too.
      if (meaning === "class")
        layer.stroke(path(area, points.truth), { colour: theme.ink, width: 1.5, dash: BEST_DASH });
    },
  );

  if (dimmed.includes("wrong")) return;
  const wrong = [...predicted.keys()].filter((i) => predicted[i] !== dots.tones[i] && strength(i) > 0.5);
  // While many are wrong, the rings are faint, so that the data's shape still shows.
  const alpha = Math.min(Math.max(FEW_WRONG / wrong.length, 0.06), 0.85);
  // In small groups, which a canvas strokes far faster than one long path.
  for (let first = 0; first < wrong.length; first += 16) {
    const rings: Shape = (sink) => {
      for (const i of wrong.slice(first, first + 16))
        circle(
          across(area, dots.places[2 * i] ?? 0),
          down(area, dots.places[2 * i + 1] ?? 0),
          1.25 * radius + 1.6,
        )(sink);
    };
    pen.stroke(rings, { colour: theme.ink, width: 1, alpha });
  }
}

function paintCursor(pen: Pen, x: number, y: number, theme: Theme): void {
  pen.stroke(circle(x, y, 8), { colour: theme.paper, width: 4 });
  pen.stroke(circle(x, y, 8), { colour: theme.ink, width: 1.6 });
}
