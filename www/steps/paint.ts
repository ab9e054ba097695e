// The small pictures beside a step's working. Each is of the weight that the step has in detail.
import { type Axis, areaWithin, drawAxes, shareOf } from "../draw/axes.ts";
import { across, type Box, circle, down, type Pen, path, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { Messages } from "../locales/index.ts";
import type { StepLayer, TrainingStep } from "../model.ts";

interface StepView {
  step: TrainingStep;
  theme: Theme;
  t: Messages;
}

function spanOf(values: Iterable<number>): [number, number] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const margin = 0.08 * (high - low) || 1;
  return [low - margin, high + margin];
}

/** The activation's graph, with this point on it and the tangent there. */
export function paintActivation(pen: Pen, outer: Box, { step, theme, t }: StepView): void {
  const { graph, weight } = step.detail;
  const { sums, activations, slopes } = step.layers[weight.layer] as StepLayer;
  const [z = 0, a = 0, slope = 0] = [sums, activations, slopes].map((values) => values[weight.unit]);
  const x: Axis = { range: [graph[0] ?? -1, graph.at(-2) ?? 1], title: t.steps.sum };
  const y: Axis = { range: spanOf(graph.filter((_, i) => i % 2 === 1)) };
  const area = areaWithin(outer, x, y, { open: true, left: 30 });
  const unit = (pairs: ArrayLike<number>): number[] =>
    Array.from(pairs, (value, i) => shareOf(i % 2 ? y : x, value));
  const [reach, colour] = [0.22 * (x.range[1] - x.range[0]), theme.classes[1] ?? theme.ink];
  drawAxes(pen, outer, area, x, y, theme, true);
  pen.clip(area, () => {
    pen.stroke(path(area, unit([z, y.range[0], z, a])), { colour: theme.muted, dash: [2, 3] });
    pen.stroke(path(area, unit(graph)), { colour: theme.ink, width: 1.6 });
    pen.stroke(path(area, unit([z - reach, a - slope * reach, z + reach, a + slope * reach])), {
      colour,
      width: 2,
    });
  });
  pen.fill(circle(across(area, shareOf(x, z)), down(area, shareOf(y, a)), 3.8), { colour });
}

/** A dot for each point's gradient, and a line at their mean. */
export function paintGradients(pen: Pen, outer: Box, { step, theme, t }: StepView): void {
  const { gradients, weight } = step.detail;
  const { means, sums } = step.layers[weight.layer] as StepLayer;
  const x: Axis = { range: spanOf(gradients), title: t.neuron.gradient };
  const y: Axis = { range: [0, 1], blank: true };
  const area = areaWithin(outer, x, y, { open: true, left: 8 });
  drawAxes(pen, outer, area, x, y, theme, true);
  for (const [i, gradient] of gradients.entries()) {
    const [u, v] = [across(area, shareOf(x, gradient)), down(area, 1 - (i + 0.5) / gradients.length)];
    pen.fill(circle(u, v, 2.4), { colour: theme.muted });
    if (i === step.index) pen.stroke(circle(u, v, 5), { colour: theme.ink, width: 1.6 });
  }
  const mean = across(area, shareOf(x, means[weight.input * sums.length + weight.unit] ?? 0));
  pen.stroke(segment(mean, area.y, mean, area.y + area.height), {
    colour: theme.classes[1] ?? theme.ink,
    width: 2,
  });
}
