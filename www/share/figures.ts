// The plot and the loss curve as files, each with a legend, for notes and slides.

import { CanvasPen } from "../draw/canvas-pen.ts";
import { type Box, type Pen, rectangle, shorten, textWidth } from "../draw/pen.ts";
import { SvgPen } from "../draw/svg-pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { LegendEntry } from "../labels/legend.tsx";

export interface Figure {
  width: number;
  height: number;
  theme: Theme;
  keys: LegendEntry[];
  paint(pen: Pen, outer: Box): void;
}

const MARGIN = 16;
const ROW = 20;
const PNG_RATIO = 3;

export async function renderFigure(
  { width, height, theme, keys, paint }: Figure,
  format: "png" | "svg",
): Promise<Blob> {
  let [x, y] = [MARGIN + 30, MARGIN + height + 14];
  const placed = keys.map((key) => {
    const label = shorten(key.label, width - 80);
    const length = 46 + textWidth(label, 12);
    if (x + length > width + MARGIN) [x, y] = [MARGIN + 30, y + ROW];
    x += length;
    return { ...key, label, x: x - length, y };
  });
  const whole = { x: 0, y: 0, width: width + 2 * MARGIN, height: y + ROW };
  const draw = (pen: Pen): void => {
    pen.fill(rectangle(whole), { colour: theme.paper });
    paint(pen, { x: MARGIN, y: MARGIN, width, height });
    for (const key of placed) {
      key.paint(pen, key.x + 10, key.y);
      pen.text(key.label, key.x + 26, key.y, { colour: theme.ink, size: 12 });
    }
  };
  if (format === "svg") {
    const pen = new SvgPen(whole.width, whole.height);
    draw(pen);
    return new Blob([pen.toString()], { type: "image/svg+xml" });
  }
  const pen = new CanvasPen();
  pen.begin(whole.width, whole.height, PNG_RATIO);
  draw(pen);
  return new Promise((resolve) => pen.context.canvas.toBlob((blob) => resolve(blob ?? new Blob())));
}
