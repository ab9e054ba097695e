// One gesture of adding, moving or erasing points, which is undone as a whole.
import type { Touch } from "../model.ts";
import type { Editor } from "../state/editor.ts";
import type { Place, Viewport } from "./viewport.ts";

export class Stroke {
  readonly #editor: Editor;
  readonly #viewport: Viewport;
  /** Touches that the engine has not had yet. They go together, so a slow run never falls behind. */
  readonly #pending: Touch[] = [];

  constructor(editor: Editor, viewport: Viewport) {
    this.#editor = editor;
    this.#viewport = viewport;
  }

  add(place: Place): void {
    this.#touch([{ place: this.#viewport.dataAt(place), target: this.#viewport.view.brush.value }]);
  }

  move(row: number, to: Place): void {
    this.#touch([{ row, place: this.#viewport.dataAt(to) }]);
  }

  erase(rows: number[]): void {
    this.#touch(rows.map((row) => ({ row })));
  }

  #touch(touches: Touch[]): void {
    if (touches.length === 0) return;
    this.#pending.push(...touches);
    void this.#editor.draw(() => ({ window: this.#viewport.window, touches: this.#pending.splice(0) }), this);
  }
}
