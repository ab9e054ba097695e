// A comparison's pictures: one run, all their boundaries together, and their loss bands.

import { type Axis, drawAxes } from "../draw/axes.ts";
import { cross, drawPoints } from "../draw/marks.ts";
import { type Box, type Pen, path, rectangle } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { Messages } from "../locales/index.ts";
import { lossArea, lossAxis, seriesPath } from "../loss/paint.ts";
import type { Points, Setup, TrialResult, Trials } from "../model.ts";
import { pointMeaning } from "../plot/paint.ts";
import type { Results } from "../state/comparison.ts";

export function rowColour({ sweep }: Trials, row: number, theme: Theme): string {
  return (sweep && theme.neurons[row % theme.neurons.length]) ?? theme.ink;
}

export function paintCell(
  pen: Pen,
  box: Box,
  { thumbnail, outcome }: TrialResult,
  setup: Setup,
  theme: Theme,
): void {
  pen.fill(rectangle(box), { colour: theme.paper });
  if (outcome.metrics.diverged) {
    pen.stroke(cross(box.width / 2, box.height / 2, box.width / 5), { colour: theme.muted, width: 1.5 });
    return;
  }
  if (thumbnail?.regions) pen.image(thumbnail.regions, box, theme.paper);
  pen.stroke(path(box, thumbnail?.boundary ?? []), {
    colour: setup.data.plot === "curve" ? (theme.classes[1] ?? theme.ink) : theme.ink,
    width: 1.1,
  });
}

export interface OverlayView {
  results: Results;
  setup: Setup;
  points: Points | undefined;
  theme: Theme;
}

export function paintOverlay(
  pen: Pen,
  box: Box,
  { results: { finished, trials }, setup, points, theme }: OverlayView,
): void {
  pen.fill(rectangle(box), { colour: theme.paper });
  if (points)
    pen.layer("points", [points, theme], (layer) =>
      drawPoints(
        layer,
        box,
        { ...points.dots, meaning: pointMeaning(setup), radius: 1.4, strength: () => 0.45 },
        theme,
      ),
    );
  for (const [index, { thumbnail, outcome }] of finished.entries()) {
    const colour = rowColour(trials, Math.floor(index / trials.starts), theme);
    if (!outcome.metrics.diverged)
      pen.stroke(path(box, thumbnail?.boundary ?? []), { colour, alpha: trials.sweep ? 0.55 : 0.3 });
  }
}

export interface BandsView {
  results: Results;
  log: boolean;
  theme: Theme;
  t: Messages;
}

export function paintBands(
  pen: Pen,
  outer: Box,
  { results: { summary, trials }, log, theme, t }: BandsView,
): void {
  const rows = summary?.rows ?? [];
  const losses = rows.flatMap((row) => row.band.flat()).filter((loss) => loss > 0);
  const x: Axis = {
    range: [0, Math.max(1, ...rows.map(({ epochs }) => epochs.at(-1) ?? 0))],
    whole: true,
    title: t.loss.epoch,
  };
  const y = lossAxis([Math.min(...losses), Math.max(0, ...losses)], log, t.compare.loss);
  const area = lossArea(outer);
  drawAxes(pen, outer, area, x, y, theme, true);
  for (const [index, { epochs, band }] of rows.entries()) {
    const colour = rowColour(trials, index, theme);
    const edge = (which: number): number[] => band.map((percentiles) => percentiles[which] ?? 0);
    const outline = seriesPath([...epochs, ...epochs.toReversed()], [...edge(0), ...edge(2).reverse()], x, y);
    pen.fill(path(area, outline), { colour, alpha: 0.14 });
    pen.stroke(path(area, seriesPath(epochs, edge(1), x, y)), { colour, width: 1.7 });
  }
}
