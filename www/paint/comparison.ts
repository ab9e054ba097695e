// A comparison's pictures: one run, all their boundaries together, and their loss bands.
import { type Axis, drawAxes } from "../draw/axes.ts";
import { cross, drawPoints } from "../draw/marks.ts";
import { type Box, type Pen, path, rectangle } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { Messages } from "../locales/index.ts";
import type { Cell, Points, Setup, Summary } from "../model.ts";
import { lossArea, lossAxis, seriesPath } from "./losses.ts";
import { pointMeaning } from "./plot.ts";

export function rowColour({ sweep }: Summary, row: number, theme: Theme): string {
  return (sweep && theme.neurons[row % theme.neurons.length]) ?? theme.ink;
}

export function paintCell(
  pen: Pen,
  box: Box,
  { regions, boundary, outcome }: Cell,
  setup: Setup,
  theme: Theme,
): void {
  pen.fill(rectangle(box), { colour: theme.paper });
  if (outcome.metrics.diverged) {
    pen.stroke(cross(box.width / 2, box.height / 2, box.width / 5), { colour: theme.muted, width: 1.5 });
    return;
  }
  if (regions) pen.image(regions, box, theme.paper);
  pen.stroke(path(box, boundary), {
    colour: setup.data.plot === "curve" ? (theme.classes[1] ?? theme.ink) : theme.ink,
    width: 1.1,
  });
}

export interface OverlayView {
  cells: readonly Cell[];
  summary: Summary;
  setup: Setup;
  points: Points | undefined;
  theme: Theme;
}

export function paintOverlay(
  pen: Pen,
  box: Box,
  { cells, summary, setup, points, theme }: OverlayView,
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
  for (const [index, { boundary, outcome }] of cells.entries()) {
    const colour = rowColour(summary, Math.floor(index / summary.starts), theme);
    if (!outcome.metrics.diverged)
      pen.stroke(path(box, boundary), { colour, alpha: summary.sweep ? 0.55 : 0.3 });
  }
}

export interface BandsView {
  summary: Summary;
  epochs: number;
  log: boolean;
  theme: Theme;
  t: Messages;
}

export function paintBands(pen: Pen, outer: Box, { summary, epochs, log, theme, t }: BandsView): void {
  const losses = summary.rows.flatMap((row) => row.band.flat()).filter((loss) => loss > 0);
  const x: Axis = { range: [0, Math.max(epochs, 1)], whole: true, title: t.loss.epoch };
  const y = lossAxis([Math.min(...losses), Math.max(0, ...losses)], log, t.loss.title);
  const area = lossArea(outer);
  drawAxes(pen, outer, area, x, y, theme, true);
  for (const [index, { epochs, band }] of summary.rows.entries()) {
    const colour = rowColour(summary, index, theme);
    const edge = (which: number): number[] => band.map((percentiles) => percentiles[which] ?? 0);
    const outline = seriesPath([...epochs, ...epochs.toReversed()], [...edge(0), ...edge(2).reverse()], x, y);
    pen.fill(path(area, outline), { colour, alpha: 0.14 });
    pen.stroke(path(area, seriesPath(epochs, edge(1), x, y)), { colour, width: 1.7 });
  }
}
