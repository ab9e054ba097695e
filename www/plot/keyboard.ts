// The plot's answer to the keyboard, which has a cursor of its own.

import { signal } from "@preact/signals";
import type { Editor } from "../state/editor.ts";
import { LineDrag } from "./line-drag.ts";
import { Stroke } from "./stroke.ts";
import { keptInside, MIDDLE, type Place, REACH, type Viewport } from "./viewport.ts";

const STEP = 0.025;
const [TURN, STEEPEN] = [Math.PI / 24, 0.01];
const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class PlotKeys {
  readonly cursor = signal<Place | undefined>(undefined);
  readonly #editor: Editor;
  readonly #viewport: Viewport;
  /** The point that has been picked up. */
  #carried: { stroke: Stroke; row: number } | undefined;
  #visited = -1;
  /** The line in hand, once a key has moved it. */
  #line: LineDrag | undefined;
  #holdsLine = false;

  constructor(editor: Editor, viewport: Viewport) {
    this.#editor = editor;
    this.#viewport = viewport;
  }

  /** Returns whether the key meant something here. */
  press({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const [{ view }, viewport] = [this.#viewport, this.#viewport];
    const [arrow, here] = [ARROWS[key], this.cursor.value ?? MIDDLE];
    if (ctrlKey || metaKey || altKey) return false;
    if (arrow && this.#holdsLine) this.#moveLine(arrow, shiftKey);
    else if (key.toLowerCase() === "l" && view.canGrabLines) this.#takeNextLine();
    else if (arrow && shiftKey) viewport.pan([arrow[0] / 10, arrow[1] / 10]);
    else if (arrow) this.#goTo(keptInside([here[0] + STEP * arrow[0], here[1] + STEP * arrow[1]]));
    else if (key === "n" || key === "N") this.#visit(shiftKey ? -1 : 1);
    else if (key === "+" || key === "=" || key === "-") viewport.zoom(key === "-" ? 1 / 1.5 : 1.5, here);
    else if (key === "0") view.window.value = undefined;
    else if (key === "Enter" || key === " ") this.#useTool(here);
    else if (key === "Escape" && (view.pinned.value || this.cursor.value || this.#holdsLine)) {
      view.pinned.value = undefined;
      this.release();
    } else return false;
    return true;
  }

  /** Takes the cursor away, and puts down what it carried. */
  release(): void {
    if (this.cursor.value) this.#viewport.hover(undefined);
    if (this.#holdsLine) this.#viewport.view.grabbed.value = undefined;
    this.#line?.end();
    this.cursor.value = this.#carried = this.#line = undefined;
    this.#holdsLine = false;
  }

  #takeNextLine(): void {
    const { view, scene } = this.#viewport;
    const units = scene.plot.lines.flatMap(({ neuron }) => (neuron.layer === 0 ? neuron.unit : []));
    const next = units.find((unit) => unit > (view.grabbed.value ?? -1)) ?? units[0];
    this.release();
    view.grabbed.value = next;
    this.#holdsLine = next !== undefined;
  }

  #moveLine([across, up]: Place, turns: boolean): void {
    const unit = this.#viewport.view.grabbed.value;
    if (unit === undefined) return;
    this.#line ??= new LineDrag(this.#editor, this.#viewport, unit);
    const [u, v] = this.#line.pivot;
    if (turns) this.#line.turnBy(-TURN * across, STEEPEN * up);
    else this.#line.moveTo(keptInside([u + STEP * across, v + STEP * up]));
  }

  #goTo(place: Place): void {
    this.cursor.value = place;
    if (this.#carried) this.#carried.stroke.move(this.#carried.row, place);
    else this.#viewport.hover(place);
  }

  /** Jumps to the next point. */
  #visit(step: number): void {
    const count = this.#viewport.scene.points.rows.length;
    if (count === 0) return;
    this.#carried = undefined;
    this.#visited = (this.#visited + step + count) % count;
    this.#goTo(this.#viewport.placeOfPoint(this.#visited));
  }

  #useTool(here: Place): void {
    const [{ tool }, viewport, stroke] = [
      this.#viewport,
      this.#viewport,
      new Stroke(this.#editor, this.#viewport),
    ];
    const [row] = viewport.rowsNear(here, REACH.eraser);
    this.cursor.value = here;
    if (tool === "look") viewport.pin(here, REACH.point);
    if (tool === "add") stroke.add(here);
    if (tool === "erase" && row !== undefined) stroke.erase([row]);
    if (tool === "move") this.#carried = this.#carried || row === undefined ? undefined : { stroke, row };
  }
}
