// Data points. Classes differ in shape as well as colour; test points are hollow.
import type { NeuronLine } from "../model.ts";
import { across, type Box, circle, down, type Pen, type Shape, type Sink, segment } from "./pen.ts";
import type { Theme } from "./theme.ts";

/** Corners, the first one's angle in turns, its reach, and for a star how far in it cuts. */
const OUTLINES: [number, number, number, number?][] = [
  [0, 0, 1],
  [4, 0.125, 1.25],
  [3, 0, 1.45],
  [4, 0, 1.3],
  [3, 0.5, 1.45],
  [10, 0, 1.5, 0.5],
  [5, 0, 1.15],
  [3, 0.25, 1.45],
  [8, 0, 1.55, 0.42],
  [3, 0.75, 1.45],
];

export function mark(kind: number, x: number, y: number, radius: number): Shape {
  const [corners, start, reach, cut = 1] = OUTLINES[kind] ?? [0, 0, 1];
  if (corners === 0) return circle(x, y, radius);
  return (sink) => {
    for (let i = 0; i < corners; i++) {
      const angle = 2 * Math.PI * (start + i / corners);
      const length = radius * reach * (i % 2 ? cut : 1);
      sink[i ? "lineTo" : "moveTo"](x + length * Math.sin(angle), y - length * Math.cos(angle));
    }
    sink.closePath();
  };
}

export function cross(x: number, y: number, reach: number): Shape {
  return (sink) => {
    for (const side of [reach, -reach]) {
      sink.moveTo(x - reach, y - side);
      sink.lineTo(x + reach, y + side);
    }
  };
}

/** An arrow's head, with its point at this place. */
export function arrowTip(x: number, y: number, angle: number): Shape {
  return (sink) => {
    sink.moveTo(x, y);
    for (const side of [0.42, -0.42])
      sink.lineTo(x - 9 * Math.cos(angle + side), y - 9 * Math.sin(angle + side));
    sink.closePath();
  };
}

export const LINE_DASH = [7, 4];

/** A line's name, with a tick on the side where its neuron's sum is positive. */
export function paintBadge(
  pen: Pen,
  area: Box,
  { anchor, normal }: NeuronLine,
  { label, colour }: { label: string; colour: string },
  theme: Theme,
): void {
  const [x, y, radius] = [across(area, anchor[0]), down(area, anchor[1]), 6 + 2 * label.length];
  pen.stroke(segment(x, y, x + (radius + 8) * normal[0], y - (radius + 8) * normal[1]), {
    colour,
    width: 2.4,
  });
  pen.fill(circle(x, y, radius + 1), { colour: theme.paper });
  pen.fill(circle(x, y, radius), { colour });
  pen.text(label, x, y, { colour: theme.paper, bold: true, align: "center" });
}

export function radiusFor(points: number, area: Box): number {
  // A handful of points, such as a logic gate's, are each a thing to look at.
  if (points <= 8) return Math.min(area.width / 50, 8);
  return Math.min(
    Math.max(Math.sqrt(area.width / 500) * 3.2 * (400 / Math.max(points, 1)) ** 0.22, 1.3),
    5.5,
  );
}

/** A value's colour, from blue through the paper to orange. */
function blend(theme: Theme, tone: number): { colour: string; alpha: number } {
  return { colour: theme.classes[tone > 127 ? 1 : 0] ?? theme.ink, alpha: Math.abs(tone - 127.5) / 127.5 };
}

export interface Scatter {
  places: Float32Array;
  tones: ArrayLike<number>;
  /** How tones are read. Plain points are all of one colour. */
  meaning: "class" | "value" | "plain";
  /** Points from this index on are hollow. */
  filled?: number;
  /** Hollow points from this index on have a dot inside. */
  dotted?: number;
  radius: number;
  /** Leaves a point out, or fades it. */
  strength?(index: number): number;
}

export function drawPoints(pen: Pen, area: Box, scatter: Scatter, theme: Theme): void {
  const { places, tones, meaning, filled = tones.length, dotted = tones.length, radius } = scatter;
  // Points that look alike are drawn together, in small groups: one huge path fills slowly.
  const groups = new Map<string, number[]>();
  for (let i = 0; i < tones.length; i++) {
    const [tone, strength] = [tones[i] ?? 0, scatter.strength?.(i) ?? 1];
    const inside =
      Math.abs((places[2 * i] ?? 0) - 0.5) < 0.52 && Math.abs((places[2 * i + 1] ?? 0) - 0.5) < 0.52;
    const key = `${meaning === "value" ? (tone & ~7) + 4 : meaning === "class" ? tone : 0} ${Number(i >= filled) + Number(i >= dotted)} ${strength} ${i >> 7}`;
    if (strength > 0 && inside) groups.get(key)?.push(i) ?? groups.set(key, [i]);
  }
  for (const [key, members] of groups) {
    const [tone = 0, hollow, alpha = 1] = key.split(" ").map(Number);
    const shapeOf =
      (size: number) =>
      (sink: Sink): void => {
        for (const i of members) {
          const [x, y] = [across(area, places[2 * i] ?? 0), down(area, places[2 * i + 1] ?? 0)];
          mark(meaning === "class" ? tone : 0, x, y, size * radius)(sink);
        }
      };
    const [shape, colour] = [shapeOf(hollow ? 0.92 : 1), theme.classes[tone] ?? theme.ink];
    if (meaning === "value") {
      pen.fill(shape, { colour: theme.paper });
      if (hollow) pen.stroke(shape, { colour: theme.muted, width: radius * 0.6 + 1, alpha: 0.7 });
      pen[hollow ? "stroke" : "fill"](shape, { ...blend(theme, tone), width: radius * 0.6 });
      if (!hollow && radius > 1.9) pen.stroke(shape, { colour: theme.muted, width: 0.5 });
    } else if (hollow) {
      pen.fill(shape, { colour: theme.paper, alpha });
      pen.stroke(shape, { colour, alpha, width: Math.min(1.4, radius / 2) });
    } else {
      if (radius > 2.2) pen.stroke(shape, { colour: theme.paper, alpha: 0.7 * alpha, width: 1.2 });
      pen.fill(shape, { colour, alpha });
    }
    if (hollow === 2) pen.fill(shapeOf(0.36), { colour: theme.ink, alpha });
  }
}
