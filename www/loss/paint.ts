// The loss curve, which is also the timeline.

import { type Axis, areaWithin, drawAxes, shareOf } from "../draw/axes.ts";
import { count } from "../draw/format.ts";
import { mark } from "../draw/marks.ts";
import { across, type Box, circle, down, type Pen, path, rectangle, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { LegendEntry } from "../labels/legend.tsx";
import { lineSample } from "../labels/legend.tsx";
import type { Messages } from "../locales/index.ts";
import type { EarlyStop, Losses, Setup } from "../model.ts";
import type { Curve } from "../state/curve.ts";
import { curveOf, extentOf } from "../state/curve.ts";
import type { PinnedRun } from "../state/pin.ts";
import { pinnedCurve } from "../state/pin.ts";
import type { Scene } from "../state/scene.ts";
import { epochsAt } from "../state/scene.ts";
import { SUBSETS, type Subset, subsetsOf } from "../state/subsets.ts";
import { paintRate, RATE_HEIGHT } from "./paint-rate.ts";

export interface LossView {
  scene: Scene;
  theme: Theme;
  t: Messages;
  log: boolean;
  ghost?: Losses | undefined;
  pin?: PinnedRun | undefined;
  /** The index of the entry under the pointer. */
  pointed?: number | undefined;
  /** A figure has no playhead. */
  still?: boolean;
}

export const DASHES: Record<Subset, number[]> = { train: [], validation: [2.5, 2], test: [5, 3] };
const PENALTY_DASH = [1.5, 2.5];
/** Fixed, so that the chart stands still while its labels change. */
const LEFT = 62;

export function lastEpoch({ setup, progress, losses: { stop } }: Scene): number {
  return Math.max(stop?.outOfPatience ? stop.last : setup.settings.epochs, progress.reached.epoch, 1);
}

/** The chart is as wide as the longer of the two runs. */
export function widestEpoch(scene: Scene, pin: PinnedRun | undefined): number {
  return Math.max(lastEpoch(scene), pin?.curve.epochs.at(-1) ?? 0);
}

/** It reaches down to zero once the loss has fallen most of the way there. */
export function lossAxis([lowest, highest]: [number, number], log: boolean, title: string): Axis {
  const [low, high] = highest > 0 ? [Math.max(lowest, highest * 1e-24), highest] : [0.1, 1];
  const floor = Math.max(0, Math.min(low - 0.4 * (high - low), 0.7 * high));
  return { range: log ? [low / 1.5, high * 1.5] : [floor, high + 0.06 * (high - floor)], log, title };
}

export function lossArea(outer: Box): Box {
  const titled = { range: [0, 1], title: " " } satisfies Axis;
  return areaWithin(outer, titled, titled, { open: true, left: LEFT });
}

export function seriesPath(epochs: ArrayLike<number>, values: ArrayLike<number>, x: Axis, y: Axis): number[] {
  const places: number[] = [];
  for (let i = 0; i < epochs.length; i++)
    places.push(shareOf(x, epochs[i] ?? 0), shareOf(y, values[i] ?? Number.NaN));
  return places;
}

export function paintLosses(
  pen: Pen,
  whole: Box,
  { scene, theme, t, log, ghost, pin, pointed, still }: LossView,
): void {
  const { setup, progress } = scene;
  const { losses, present } = curveOf(scene);
  const pinned = pin && pinnedCurve(pin);
  const x: Axis = { range: [0, widestEpoch(scene, pin)], whole: true, title: t.loss.epoch };
  const y = lossAxis(
    extentOf([losses, ghost, pinned].filter((curve) => curve !== undefined)),
    log,
    t.loss.title,
  );
  const outer = { ...whole, height: whole.height - (scene.losses.rates.length > 0 ? RATE_HEIGHT : 0) };
  const area = lossArea(outer);
  if (outer.height < whole.height)
    paintRate(pen, { ...area, y: outer.y + outer.height + 2, height: RATE_HEIGHT - 6 }, x, {
      scene,
      theme,
      t,
    });
  drawAxes(pen, outer, area, x, y, theme, true);

  const curves = (curve: Curve, alpha: number): void => {
    const line = (values: ArrayLike<number>) => path(area, seriesPath(curve.epochs, values, x, y));
    pen.stroke(line(curve.penalty), { colour: theme.muted, dash: PENALTY_DASH, alpha });
    for (const subset of SUBSETS.toReversed()) {
      const dash = curve.epochs.length > 450 ? [] : DASHES[subset];
      pen.stroke(line(curve[subset]), { colour: theme[subset], width: 1.7, dash, alpha });
    }
  };
  const dots = (index: number): void => {
    for (const subset of SUBSETS.toReversed()) {
      const [values, colour] = [losses[subset], theme[subset]];
      const height = shareOf(y, values[index] ?? Number.NaN);
      if (!Number.isNaN(height))
        pen.fill(circle(across(area, shareOf(x, losses.epochs[index] ?? 0)), down(area, height), 2.8), {
          colour,
        });
    }
  };
  const now = across(area, shareOf(x, epochsAt(progress.at, setup)));
  const tall = { y: area.y - 4, height: area.height + 6 };
  if (pinned) {
    const ink = { colour: theme.pinned, width: 1.5 };
    pen.stroke(path(area, seriesPath(pinned.epochs, pinned.test, x, y)), { ...ink, dash: DASHES.test });
    pen.stroke(path(area, seriesPath(pinned.epochs, pinned.train, x, y)), ink);
  }
  pen.clip({ ...area, ...tall }, () => ghost && curves(ghost, 0.22));
  pen.clip({ ...tall, x: area.x, width: now - area.x }, () => curves(losses, 1));
  if (progress.reached.epoch > progress.at.epoch)
    pen.clip({ ...tall, x: now, width: area.x + area.width - now }, () => curves(losses, 0.35));

  const bottom = area.y + area.height;
  for (const { at, points } of setup.marks) {
    const place = across(area, shareOf(x, epochsAt(at, setup)));
    if (!points) pen.stroke(segment(place, area.y + 4, place, bottom), { colour: theme.muted, dash: [2, 3] });
    pen.fill(mark(4, place, area.y + 1, points ? 2 : 3.2), { colour: theme.muted });
  }
  if (scene.losses.stop) paintStop(pen, area, x, scene.losses.stop, { theme, t });
  if (still) return;
  pen.stroke(segment(now, area.y, now, bottom), { colour: theme.ink, alpha: 0.35 });
  pen.fill(circle(now, bottom + 0.5, 5.5), { colour: theme.ink });
  pen.fill(circle(now, bottom + 0.5, 3), { colour: theme.paper });
  dots(pointed ?? present);
}

/** The best epoch, and the wait after it for a better one. */
function paintStop(
  pen: Pen,
  area: Box,
  x: Axis,
  { best, last }: EarlyStop,
  { theme, t }: Pick<LossView, "theme" | "t">,
): void {
  const [from, to] = [across(area, shareOf(x, best)), across(area, shareOf(x, last))];
  const [colour, isLate] = [theme.validation, to > across(area, 0.6)];
  pen.fill(rectangle({ ...area, x: from, width: to - from }), { colour, alpha: 0.12 });
  pen.stroke(segment(from, area.y, from, area.y + area.height), { colour, width: 1.4 });
  pen.text(t.loss.best(count(best)), isLate ? from - 5 : to + 5, area.y + 6, {
    colour,
    align: isLate ? "end" : "start",
  });
}

export function subsetEntry(subset: Subset, theme: Theme, t: Messages): LegendEntry {
  return {
    label: t.legend[subset],
    paint: lineSample({ colour: theme[subset], width: 1.7, dash: DASHES[subset] }),
  };
}

export function lossEntries(setup: Setup, theme: Theme, t: Messages, pin?: PinnedRun): LegendEntry[] {
  const all: (LegendEntry | false)[] = [
    ...subsetsOf(setup).map((subset) => subsetEntry(subset, theme, t)),
    setup.settings.l1 + setup.settings.l2 > 0 && {
      label: t.legend.penalty,
      paint: lineSample({ colour: theme.muted, dash: PENALTY_DASH }),
    },
    pin !== undefined && { label: t.pin.legend, paint: lineSample({ colour: theme.pinned, width: 1.5 }) },
    setup.marks.length > 0 && {
      label: t.legend.change,
      paint: (pen, x, y) => pen.fill(mark(4, x, y, 3.2), { colour: theme.muted }),
    },
  ];
  return all.filter((key) => key !== false);
}
