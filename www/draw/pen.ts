// One way of drawing, so that a figure is written once for the screen, PNG and SVG.
import type { Pixels } from "../model.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Sink = Pick<CanvasPath, "moveTo" | "lineTo" | "arc" | "rect" | "closePath" | "bezierCurveTo">;
export type Shape = (sink: Sink) => void;

export interface Ink {
  colour: string;
  alpha?: number;
  width?: number;
  dash?: number[];
}

export interface Type {
  colour: string;
  size?: number;
  bold?: boolean;
  align?: "start" | "center" | "end";
  /** Reads upwards. */
  upright?: boolean;
}

export const TEXT_SIZE = 11;

export interface Pen {
  stroke(shape: Shape, ink: Ink): void;
  fill(shape: Shape, ink: Ink): void;
  /** Centred on `y`. */
  text(words: string, x: number, y: number, type: Type): void;
  /** The outermost pixels are centred on the box's edges. `easing` below 1 lets the last image fade out. */
  image(pixels: Pixels, box: Box, paper: string, easing?: number): void;
  clip(box: Box, draw: () => void): void;
  /** For what seldom changes: it may be drawn only when one of `keys` does. */
  layer(name: string, keys: unknown[], draw: (pen: Pen) => void): void;
}

/** From the unit square, whose y points up, to a box. */
export function across(box: Box, u: number): number {
  return box.x + u * box.width;
}

export function down(box: Box, v: number): number {
  return box.y + (1 - v) * box.height;
}

export function unitOf(box: Box, x: number, y: number): [number, number] {
  return [(x - box.x) / box.width, 1 - (y - box.y) / box.height];
}

export function rectangle({ x, y, width, height }: Box): Shape {
  return (sink) => sink.rect(x, y, width, height);
}

export function segment(x1: number, y1: number, x2: number, y2: number): Shape {
  return (sink) => {
    sink.moveTo(x1, y1);
    sink.lineTo(x2, y2);
  };
}

export function circle(x: number, y: number, radius: number): Shape {
  return (sink) => {
    sink.moveTo(x + radius, y);
    sink.arc(x, y, radius, 0, 2 * Math.PI);
  };
}

/** Pairs of unit coordinates. A NaN lifts the pen. */
export function path(box: Box, places: ArrayLike<number>): Shape {
  return (sink) => {
    let lifted = true;
    for (let i = 0; i < places.length; i += 2) {
      const [x, y] = [across(box, places[i] ?? 0), down(box, places[i + 1] ?? 0)];
      const gap = Number.isNaN(x + y);
      if (!gap) sink[lifted ? "moveTo" : "lineTo"](x, y);
      lifted = gap;
    }
  };
}

/** A pixel's box, grown so that the centres of its outer pixels lie on the edges. */
export function bleed(box: Box, { width, height }: Pixels): Box {
  const [dx, dy] = [box.width / (width - 1), box.height / (height - 1)];
  return { x: box.x - dx / 2, y: box.y - dy / 2, width: box.width + dx, height: box.height + dy };
}

/** Near enough for laying labels out, and the same on every surface. */
export function textWidth(words: string, size = TEXT_SIZE): number {
  return (
    [...words].reduce(
      (sum, letter) =>
        sum +
        (letter > "\u2e80" || /[MWmw@%]/.test(letter)
          ? 1
          : /[A-HJ-Z]/.test(letter)
            ? 0.74
            : /[ .,il1]/.test(letter)
              ? 0.45
              : 0.62),
      0,
    ) * size
  );
}

/** From the middle, since long names often differ only at their ends. */
export function shorten(words: string, width: number): string {
  const letters = [...words];
  const keeping = (count: number): string =>
    `${letters.slice(0, Math.ceil(count / 2)).join("")}…${letters.slice(letters.length - Math.floor(count / 2)).join("")}`;
  let count = Math.min(letters.length, 200);
  if (count === letters.length && textWidth(words) <= width) return words;
  while (count > 1 && textWidth(keeping(count)) > width) count--;
  return keeping(count);
}
