// The loss curve, which is also the timeline.

import { type Axis, areaWithin, drawAxes, shareOf } from "../draw/axes.ts";
import { mark } from "../draw/marks.ts";
import { across, type Box, circle, down, type Pen, path, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { LegendEntry } from "../labels/legend.tsx";
import { lineSample } from "../labels/legend.tsx";
import type { Messages } from "../locales/index.ts";
import type { Losses, Setup } from "../model.ts";
import type { Curve } from "../state/curve.ts";
import { curveOf, extentOf } from "../state/curve.ts";
import type { PinnedRun } from "../state/pin.ts";
import { pinnedCurve } from "../state/pin.ts";
import type { Scene } from "../state/scene.ts";
import { epochsAt } from "../state/scene.ts";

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

export const TEST_DASH = [5, 3];
const PENALTY_DASH = [1.5, 2.5];
/** Fixed, so that the chart stands still while its labels change. */
const LEFT = 62;

export function lastEpoch({ setup, progress }: Scene): number {
  return Math.max(setup.settings.epochs, progress.reached.epoch, 1);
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
  outer: Box,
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
  const area = lossArea(outer);
  drawAxes(pen, outer, area, x, y, theme, true);

  const curves = ({ epochs, train, test, penalty }: Curve, alpha: number): void => {
    pen.stroke(path(area, seriesPath(epochs, penalty, x, y)), {
      colour: theme.muted,
      dash: PENALTY_DASH,
      alpha,
    });
    pen.stroke(path(area, seriesPath(epochs, test, x, y)), {
      colour: theme.test,
      width: 1.6,
      dash: epochs.length > 450 ? [] : TEST_DASH,
      alpha,
    });
    pen.stroke(path(area, seriesPath(epochs, train, x, y)), { colour: theme.train, width: 1.7, alpha });
  };
  const dots = (index: number): void => {
    for (const [values, colour] of [
      [losses.test, theme.test],
      [losses.train, theme.train],
    ] as const) {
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
    pen.stroke(path(area, seriesPath(pinned.epochs, pinned.test, x, y)), { ...ink, dash: TEST_DASH });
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
  if (still) return;
  pen.stroke(segment(now, area.y, now, bottom), { colour: theme.ink, alpha: 0.35 });
  pen.fill(circle(now, bottom + 0.5, 5.5), { colour: theme.ink });
  pen.fill(circle(now, bottom + 0.5, 3), { colour: theme.paper });
  dots(pointed ?? present);
}

export function lossEntries(setup: Setup, theme: Theme, t: Messages, pin?: PinnedRun): LegendEntry[] {
  const all: (LegendEntry | false)[] = [
    { label: t.legend.train, paint: lineSample({ colour: theme.train, width: 1.7 }) },
    setup.data.test > 0 && {
      label: t.legend.test,
      paint: lineSample({ colour: theme.test, width: 1.6, dash: TEST_DASH }),
    },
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
