// What Undo can take back.
import { computed, signal } from "@preact/signals";
import type { PointEdit } from "../model.ts";

/** A run to go back to, or the edits that take a stroke of drawing back. */
export type Undo = { link: string } | { points: PointEdit[] };

const MOST_UNDOS = 30;

export class Undos {
  readonly #stack = signal<readonly Undo[]>([]);
  readonly empty = computed(() => this.#stack.value.length === 0);
  #gesture: string | undefined;

  /** A gesture, such as one drag of a slider, is undone as a whole, so only its first undo is kept. */
  push(undo: Undo, gesture?: string): void {
    if (gesture !== undefined && gesture === this.#gesture) return;
    this.#gesture = gesture;
    this.#stack.value = [...this.#stack.value.slice(1 - MOST_UNDOS), undo];
  }

  /** The next change counts by itself, even if the same control makes it. */
  endGesture(): void {
    this.#gesture = undefined;
  }

  pop(): Undo | undefined {
    const last = this.#stack.value.at(-1);
    this.#stack.value = this.#stack.value.slice(0, -1);
    this.endGesture();
    return last;
  }
}
