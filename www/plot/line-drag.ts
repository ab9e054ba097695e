// One gesture of moving or turning a neuron's line, which is undone as a whole.
import type { Editor } from "../state/editor.ts";
import { MIDDLE, type Place, type Viewport } from "./viewport.ts";

export class LineDrag {
  /** A place on the line, which it turns about. */
  pivot: Place;
  /** From there to the handle. Undefined for a line that cannot turn. */
  #arm: Place | undefined;
  readonly #unit: number;
  readonly #editor: Editor;
  readonly #viewport: Viewport;

  constructor(editor: Editor, viewport: Viewport, unit: number) {
    const { grip, lines } = viewport.scene.plot;
    const own = grip?.unit === unit ? grip : undefined;
    const line = lines.find(({ neuron }) => neuron.layer === 0 && neuron.unit === unit);
    this.pivot = own?.pivot ?? line?.anchor ?? MIDDLE;
    this.#arm = own?.handle ? [own.handle[0] - own.pivot[0], own.handle[1] - own.pivot[1]] : undefined;
    this.#unit = unit;
    this.#editor = editor;
    this.#viewport = viewport;
  }

  moveTo(place: Place): void {
    this.pivot = place;
    this.#send(undefined);
  }

  turnTo(handle: Place): void {
    this.#arm = [handle[0] - this.pivot[0], handle[1] - this.pivot[1]];
    this.#send(handle);
  }

  /** Anticlockwise, in radians; and with the handle this much longer. */
  turnBy(angle: number, longer: number): void {
    if (!this.#arm) return;
    const [u, v] = this.#arm;
    const [length, direction] = [Math.max(Math.hypot(u, v) + longer, 0.01), Math.atan2(v, u) + angle];
    this.turnTo([this.pivot[0] + length * Math.cos(direction), this.pivot[1] + length * Math.sin(direction)]);
  }

  end(): void {
    this.#viewport.view.pivot.value = undefined;
  }

  #send(handle: Place | undefined): void {
    const { view, window } = this.#viewport;
    view.pivot.value = this.pivot;
    void this.#editor.moveLine({ unit: this.#unit, window, through: this.pivot, handle }, this);
  }
}
