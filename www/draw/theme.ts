// The colours of the canvases, read from the element's custom properties.

import type { Palette } from "../model.ts";
import { range } from "../range.ts";

export interface Theme {
  /** Behind a figure. */
  paper: string;
  ink: string;
  muted: string;
  rule: string;
  train: string;
  test: string;
  validation: string;
  /** A pinned run's boundary and curves. */
  pinned: string;
  classes: string[];
  neurons: string[];
  /** The classes again, for the core's pixels. */
  palette: Palette;
}

export const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';
/** Past this many, first-layer neurons are grey until they are pointed at. */
export const COLOURED_NEURONS = 8;

/** Until the element is on a page. */
export const FALLBACK_THEME: Theme = {
  paper: "#fff",
  ink: "#000",
  muted: "#666",
  rule: "#ccc",
  train: "#000",
  test: "#666",
  validation: "#666",
  pinned: "#666",
  classes: [],
  neurons: [],
  palette: [],
};

export function readTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const classes = range(10).map((i) => colour(`class-${i}`));
  return {
    paper: colour("paper"),
    ink: colour("ink"),
    muted: colour("muted"),
    rule: colour("rule"),
    train: colour("train"),
    test: colour("test"),
    validation: colour("validation"),
    pinned: colour("pinned"),
    classes,
    neurons: range(COLOURED_NEURONS, 1).map((i) => colour(`neuron-${i}`)),
    palette: toRgb(classes),
  };
}

/** A canvas understands every way of writing a colour. */
function toRgb(colours: string[]): Palette {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return colours.map((colour) => {
    if (!context) return [128, 128, 128];
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [r = 0, g = 0, b = 0] = context.getImageData(0, 0, 1, 1).data;
    return [r, g, b];
  });
}

/** Blue below zero and orange above, as for the first two classes. */
export function signColour(theme: Theme, value: number): string {
  return theme.classes[value > 0 ? 1 : 0] ?? theme.ink;
}
