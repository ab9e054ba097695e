// A sweep's main picture: the training and the held-out score against the swept value.

import { type Axis, areaWithin, drawAxes, shareOf } from "../draw/axes.ts";
import { cross } from "../draw/marks.ts";
import { across, type Box, circle, down, type Pen, path, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { LegendEntry } from "../labels/legend.tsx";
import type { Messages } from "../locales/index.ts";
import { DASHES, subsetEntry } from "../loss/paint.ts";
import type { RowSummary, Setup } from "../model.ts";
import { isClassification } from "../state/scene.ts";
import { subsetsOf, tuningSet } from "../state/subsets.ts";

interface SweepView {
  rows: RowSummary[];
  names: string[];
  title: string;
  setup: Setup;
  theme: Theme;
  t: Messages;
}

/** In pixels: the two spreads stand side by side. */
const APART = 3;

export function sweepEntries(setup: Setup, theme: Theme, t: Messages): LegendEntry[] {
  const spread: LegendEntry["paint"] = (pen, x, y) =>
    pen.stroke(segment(x, y - 6, x, y + 6), { colour: theme.muted, width: 4, alpha: 0.4 });
  const subsets = subsetsOf(setup).filter((subset) => subset === "train" || subset === tuningSet(setup));
  return [
    ...subsets.map((subset) => subsetEntry(subset, theme, t)),
    { label: t.compare.spread, paint: spread },
  ];
}

export function paintSweep(pen: Pen, outer: Box, { rows, names, title, setup, theme, t }: SweepView): void {
  const [unit, name] = isClassification(setup) ? [100, `${t.scores.accuracy}, %`] : [1, t.scores.r2];
  const heldOut = tuningSet(setup);
  // An R² can lie far below zero, where one is as bad as another.
  const lowest = Math.max(
    Math.min(0.9, ...rows.flatMap((row) => [...(row.train ?? []), ...(row[heldOut] ?? [])])),
    0,
  );
  const margin = 0.06 * (1 - lowest);
  const x: Axis = { range: [-0.5, names.length - 0.5], title, names };
  const y: Axis = { range: [unit * (lowest - margin), unit * (1 + margin)], title: name };
  const area = areaWithin(outer, x, y, { open: true, left: 56 });
  drawAxes(pen, outer, area, x, y, theme, true);

  const height = (score = Number.NaN): number => shareOf(y, unit * Math.max(score, lowest - margin / 2));
  for (const [part, side] of [
    [heldOut, 1],
    ["train", -1],
  ] as const) {
    const [colour, box] = [theme[part], { ...area, x: area.x + side * APART }];
    const medians = rows.flatMap((row, i) => [shareOf(x, i), height(row[part]?.[1])]);
    pen.stroke(path(box, medians), { colour, width: 1.7, dash: DASHES[part] });
    for (const [i, { [part]: spread }] of rows.entries()) {
      if (!spread) continue;
      const [place, [low = 0, median = 0, high = 0]] = [
        across(box, shareOf(x, i)),
        spread.map((score) => down(box, height(score))),
      ];
      pen.stroke(segment(place, low, place, high), { colour, width: 4, alpha: 0.3 });
      pen.fill(circle(place, median, 3), { colour });
    }
  }
  for (const [i, { train }] of rows.entries()) {
    if (!train)
      pen.stroke(cross(across(area, shareOf(x, i)), down(area, 0.08), 4), {
        colour: theme.muted,
        width: 1.5,
      });
  }
}
