// What Undo can take back.
import { computed, signal } from "@preact/signals";

const MOST_STEPS = 30;

export class UndoStack<Step> {
  readonly #steps = signal<readonly Step[]>([]);
  readonly isEmpty = computed(() => this.#steps.value.length === 0);
  #gesture: object | undefined;

  /** A gesture is undone as a whole, so only its first step is kept. */
  push(step: Step, gesture?: object): void {
    if (gesture !== undefined && gesture === this.#gesture) return;
    this.#gesture = gesture;
    this.#steps.value = [...this.#steps.value.slice(1 - MOST_STEPS), step];
  }

  get last(): Step | undefined {
    return this.#steps.peek().at(-1);
  }

  pop(): void {
    this.#steps.value = this.#steps.value.slice(0, -1);
    this.#gesture = undefined;
  }
}
