// Labelled axes round a chart.

import { tickStep, ticks } from "d3-array";
import { range } from "../range.ts";
import { logTick, tick } from "./format.ts";
import { across, type Box, down, type Pen, rectangle, segment, shorten, textWidth } from "./pen.ts";
import type { Theme } from "./theme.ts";

export interface Axis {
  range: [number, number];
  title?: string;
  log?: boolean;
  /** Only whole numbers get a tick. */
  whole?: boolean;
  /** A tick with each of these at 0, 1, 2 and so on. */
  names?: string[];
  /** No ticks at all. */
  blank?: boolean;
}

interface Tick {
  share: number;
  label: string;
}

/** How far along the axis a value lies. */
export function shareOf({ range: [low, high], log }: Axis, value: number): number {
  return log ? Math.log(Math.max(value, low / 2) / low) / Math.log(high / low) : (value - low) / (high - low);
}

function ticksOf(axis: Axis, wanted: number): Tick[] {
  const [low, high] = axis.range;
  if (axis.blank) return [];
  const crowding = Math.ceil((axis.names?.length ?? 0) / (2 * wanted));
  if (axis.names)
    return axis.names
      .map((label, i) => ({ share: shareOf(axis, i), label }))
      .filter((_, i) => i % crowding === 0);
  const mark = (value: number, step: number): Tick => ({
    share: shareOf(axis, value),
    label: tick(value, step),
  });
  if (axis.log && high / low > 4) {
    const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
    const every = Math.ceil(Math.log10(high / low) / wanted);
    const powers = range(last - first + 1, first).filter((power) => power % every === 0);
    const values = powers.flatMap((power) =>
      (high / low < 100 ? [1, 2, 5] : [1]).map((times) => times * 10 ** power),
    );
    return values
      .filter((value) => value >= low && value <= high)
      .map((value) => ({ share: shareOf(axis, value), label: logTick(value) }));
  }
  const count = Math.max(2, axis.whole ? Math.min(wanted, Math.floor(high - low)) : wanted);
  const values = ticks(low, high, count).filter((value) => !axis.whole || Number.isInteger(value));
  return values.map((value) => mark(value, Math.max(tickStep(low, high, count), axis.whole ? 1 : 0)));
}

function widest(marks: Tick[]): number {
  return Math.max(0, ...marks.map((mark) => textWidth(mark.label)));
}

function upTicks(axis: Axis, height: number): Tick[] {
  return ticksOf(axis, Math.min(Math.max(axis.log ? 5 : 3, Math.round(height / 55)), 7));
}

/**
 * The area inside the axes. An `open` chart has no frame, and needs room for marks on its edges.
 * `left` fixes the margin, for a chart whose labels keep changing.
 */
export function areaWithin(
  outer: Box,
  x: Axis,
  y: Axis,
  { square = false, open = false, left = 0 } = {},
): Box {
  const margin = left || Math.ceil(Math.max(widest(upTicks(y, outer.height)), 12) + (y.title ? 24 : 9));
  const [top, right] = open ? [7, 14] : [1, 2];
  const width = Math.max(20, outer.width - margin - right);
  const height = Math.max(20, outer.height - top - (x.title ? 35 : 21));
  const side = Math.floor(Math.min(width, height));
  return {
    x: outer.x + margin,
    y: outer.y + top,
    ...(square ? { width: side, height: side } : { width, height }),
  };
}

/** `ruled` draws level lines across an open chart; otherwise the area is framed. */
export function drawAxes(
  pen: Pen,
  outer: Box,
  area: Box,
  x: Axis,
  y: Axis,
  theme: Theme,
  ruled = false,
): void {
  const [bottom, right] = [area.y + area.height, area.x + area.width];
  const [line, type] = [{ colour: theme.muted, alpha: 0.55 }, { colour: theme.muted }];
  const crisp = (place: number): number => Math.round(place) + 0.5;

  const room = widest(ticksOf(x, 5)) + 26;
  for (const { share, label } of ticksOf(
    x,
    Math.min(7, Math.floor(area.width / Math.max(room * 1.25, 64))),
  )) {
    const [place, half] = [crisp(across(area, share)), textWidth(label) / 2];
    pen.stroke(segment(place, bottom, place, bottom + 4), line);
    const centre = Math.min(Math.max(place, outer.x + half), outer.x + outer.width - half);
    pen.text(label, centre, bottom + 12, { ...type, align: "center" });
  }
  for (const { share, label } of upTicks(y, outer.height)) {
    const place = crisp(down(area, share));
    if (ruled) pen.stroke(segment(area.x, place, right, place), { colour: theme.rule, alpha: 0.7 });
    else pen.stroke(segment(area.x - 4, place, area.x, place), line);
    pen.text(label, area.x - 7, Math.max(place, outer.y + 6), { ...type, align: "end" });
  }
  const frame = { x: area.x - 0.5, y: area.y - 0.5, width: area.width + 1, height: area.height + 1 };
  pen.stroke(ruled ? segment(area.x, crisp(bottom), right, crisp(bottom)) : rectangle(frame), line);

  const title = { colour: theme.ink, size: 12, align: "center" } as const;
  if (x.title) pen.text(shorten(x.title, area.width * 0.85), across(area, 0.5), bottom + 26, title);
  if (y.title)
    pen.text(shorten(y.title, area.height * 0.85), outer.x + 7, down(area, 0.5), { ...title, upright: true });
}
