// Legends: what each mark means, and a sample of it. The page and the figures share them.

import type { JSX } from "preact";
import { mark } from "../draw/marks.ts";
import { type Ink, type Pen, segment, shorten } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { Messages } from "../locales/index.ts";
import type { Setup } from "../model.ts";
import { Canvas } from "../ui/canvas.tsx";
import { className } from "./names.ts";

export interface LegendEntry {
  label: string;
  /** Draws a sample up to 20 pixels wide, centred on a place. */
  paint(pen: Pen, x: number, y: number): void;
}

const LONGEST_LABEL = 150;

export function lineSample(ink: Ink): LegendEntry["paint"] {
  return (pen, x, y) => pen.stroke(segment(x - 9, y, x + 9, y), ink);
}

export function classEntries(setup: Setup, theme: Theme, t: Messages): LegendEntry[] {
  return setup.data.labels.map((_, index) => ({
    label: className(setup, index, t),
    paint: (pen, x, y) => pen.fill(mark(index, x, y, 4), { colour: theme.classes[index] ?? theme.ink }),
  }));
}

export function Swatch({ entry }: { entry: LegendEntry }): JSX.Element {
  return <Canvas class="swatch" paint={(pen, box) => entry.paint(pen, box.width / 2, box.height / 2)} />;
}

export function LegendList({ entries }: { entries: LegendEntry[] }): JSX.Element {
  return (
    <>
      {entries.map((entry, index) => (
        <span class="key" key={index}>
          <Swatch entry={entry} />
          <bdi>{shorten(entry.label, LONGEST_LABEL)}</bdi>
        </span>
      ))}
    </>
  );
}
