// One gesture of adding, moving or erasing points, which is undone as a whole.
import type { PointEdit, Window } from "../model.ts";
import type { Scene } from "../scene.ts";
import type { Store } from "./store.ts";

type Place = [number, number];
type Touch = { add: Place; brush: number } | { row: number; to: Place | undefined };

let strokes = 0;

export class Stroke {
  readonly #store: Store;
  /** Touches that the engine has not had yet. They go together, so a slow run never falls behind. */
  #pending: Touch[] = [];
  /** Each touched point as it was before the stroke. The undo holds this very list. */
  readonly #before: PointEdit[] = [];
  readonly #key = `stroke ${++strokes}`;

  constructor(store: Store) {
    this.#store = store;
  }

  add(place: Place): void {
    this.#touch({ add: place, brush: this.#store.sight.brush.value });
  }

  move(row: number, to: Place): void {
    this.#touch({ row, to });
  }

  erase(rows: number[]): void {
    for (const row of rows) this.#touch({ row, to: undefined });
  }

  #touch(touch: Touch): void {
    this.#pending.push(touch);
    void this.#store.update(
      async (host, scene) => {
        const touches = this.#pending.splice(0);
        const rows = touches.map((touch) => ("row" in touch ? touch.row : scene.setup.data.rows));
        const present = await host.call("points", rows);
        let free = scene.setup.data.rows;
        const points = touches.map((touch, i): PointEdit => {
          const id = "row" in touch ? touch.row : free++;
          const old = present[i] ?? [];
          if (!this.#before.some((edit) => edit.id === id)) this.#before.push({ id, values: old });
          if ("add" in touch) return { id, values: valuesAt(touch.add, touch.brush, scene) };
          return { id, values: touch.to ? valuesAt(touch.to, old.at(-1) ?? 0, scene) : [] };
        });
        return { points };
      },
      this.#key,
      { points: this.#before },
    );
  }
}

/** A row of the data: its inputs, then its target. On a curve the height is the target. */
function valuesAt([x, y]: Place, target: number, { setup, plot }: Scene): number[] {
  const [across, up] = [rounded(x, plot.window.x), rounded(y, plot.window.y)];
  return { map: [across, up, target], strip: [across, target], curve: [across, up] }[setup.data.plot];
}

/** Finer than a pixel, and short in a link. */
function rounded(value: number, [low, high]: Window["x"]): number {
  const digits = 3 - Math.floor(Math.log10(high - low));
  return digits >= 0 ? Number(value.toFixed(Math.min(digits, 100))) : Math.round(value);
}
