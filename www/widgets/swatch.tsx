import type { JSX } from "preact";
import type { Key } from "../paint/keys.ts";
import { Canvas } from "./canvas.tsx";

/** A legend entry's sample. */
export function Swatch({ entry }: { entry: Key }): JSX.Element {
  return <Canvas class="swatch" paint={(pen, box) => entry.paint(pen, box.width / 2, box.height / 2)} />;
}
