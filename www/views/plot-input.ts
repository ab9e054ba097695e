// The plot's answer to pointers and keys: probing, panning, zooming and drawing.
import { signal } from "@preact/signals";
import { type Box, unitOf } from "../draw/pen.ts";
import type { Neuron, ProbeLook, Window } from "../model.ts";
import { range, type Scene, sameNeuron } from "../scene.ts";
import type { Store } from "../state/store.ts";
import { Stroke } from "../state/stroke.ts";

type Place = [number, number];
type Drag = { start: Place; last: Place; moved: boolean } & (
  | { window: Window }
  | { stroke: Stroke; row?: number | undefined }
);

/** In pixels. */
const REACH = { point: 7, finger: 16, line: 5, eraser: 16, spray: 14 };
const MIDDLE: Place = [0.5, 0.5];
const KEY_STEP = 0.025;
const ARROWS: Record<string, Place> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function dataAt({ x, y }: Window, [u, v]: Place): Place {
  return [x[0] + u * (x[1] - x[0]), y[0] + v * (y[1] - y[0])];
}

function windowOver(window: Window, low: Place, high: Place): Window {
  const [[x0, y0], [x1, y1]] = [dataAt(window, low), dataAt(window, high)];
  return { x: [x0, x1], y: [y0, y1] };
}

export class PlotInput {
  /** The keyboard's place on the plot, in the unit square. */
  readonly cursor = signal<Place | undefined>(undefined);
  scene!: Scene;
  area!: Box;
  readonly #store: Store;
  #drag: Drag | undefined;
  /** The point that the keyboard has picked up. */
  #carried: { stroke: Stroke; row: number } | undefined;
  #visited = -1;

  constructor(store: Store) {
    this.#store = store;
  }

  get #window(): Window {
    return this.#store.sight.window.value ?? this.scene.setup.data.home;
  }

  #place(index: number): Place {
    const { places } = this.scene.scenery.points.dots;
    return [places[2 * index] ?? 0, places[2 * index + 1] ?? 0];
  }

  /** The rows of the visible points within so many pixels, nearest first. */
  #rowsNear([u, v]: Place, pixels: number): number[] {
    const { rows, trained } = this.scene.scenery.points;
    const gap = (i: number): number =>
      Math.hypot(this.#place(i)[0] - u, this.#place(i)[1] - v) * this.area.width;
    const near = range(rows.length).filter(
      (i) => gap(i) <= pixels && !this.#store.sight.dimmed.value.includes(i < trained ? "train" : "test"),
    );
    return near.sort((a, b) => gap(a) - gap(b)).map((i) => rows[i] ?? 0);
  }

  #lineNear([u, v]: Place): Neuron | undefined {
    if (this.#store.sight.dimmed.value.includes("lines")) return undefined;
    let [nearest, gap]: [Neuron | undefined, number] = [undefined, REACH.line / this.area.width];
    for (const { neuron, path } of this.scene.plot.lines) {
      for (let i = 0; i + 3 < path.length; i += 2) {
        const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = path.subarray(i, i + 4);
        const along = Math.min(
          Math.max(((u - x1) * (x2 - x1) + (v - y1) * (y2 - y1)) / Math.hypot(x2 - x1, y2 - y1) ** 2, 0),
          1,
        );
        const distance = Math.hypot(x1 + along * (x2 - x1) - u, y1 + along * (y2 - y1) - v);
        if (distance < gap) [nearest, gap] = [neuron, distance];
      }
    }
    return nearest;
  }

  #probeAt(unit: Place, reach = REACH.point): ProbeLook {
    return { place: dataAt(this.#window, unit), row: this.#rowsNear(unit, reach)[0] };
  }

  #hover(unit: Place | undefined): void {
    const { hovered, lit } = this.#store.sight;
    const line = unit && this.#lineNear(unit);
    hovered.value = unit && this.#probeAt(unit);
    if (!sameNeuron(line, lit.value)) lit.value = line;
  }

  /** A second press on the same spot lets go of it. */
  #pin(unit: Place, reach: number): void {
    const { pinned } = this.#store.sight;
    const [old, next] = [pinned.value, this.#probeAt(unit, reach)];
    const gap =
      old &&
      Math.abs(old.place[0] - next.place[0]) / (this.#window.x[1] - this.#window.x[0]) +
        Math.abs(old.place[1] - next.place[1]) / (this.#window.y[1] - this.#window.y[0]);
    pinned.value = gap !== undefined && gap < 0.012 ? undefined : next;
  }

  down(event: PointerEvent, [x, y]: Place): void {
    const unit = unitOf(this.area, x, y);
    if (event.button !== 0 || !event.isPrimary || unit.some((share) => share < 0 || share > 1)) return;
    const tool = this.#store.sight.tool.value;
    const [row] = this.#rowsNear(unit, event.pointerType === "touch" ? REACH.finger : REACH.point + 2);
    const grabs =
      row !== undefined &&
      this.#store.canDraw &&
      (tool === "move" || (tool === "look" && this.#store.options.value.instant));
    const from = { start: unit, last: unit, moved: false };
    const stroke = new Stroke(this.#store);
    this.#drag = grabs
      ? { ...from, stroke, row }
      : tool === "add" || tool === "erase"
        ? { ...from, stroke }
        : { ...from, window: this.#window };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.cursor.value = undefined;
    if (tool === "add") stroke.add(dataAt(this.#window, unit));
    if (tool === "erase") stroke.erase(this.#rowsNear(unit, REACH.eraser));
  }

  move([x, y]: Place): void {
    const [unit, drag] = [unitOf(this.area, x, y), this.#drag];
    const inside = unit.every((share) => share >= 0 && share <= 1);
    if (!drag) {
      this.#hover(inside && this.#store.sight.tool.value === "look" ? unit : undefined);
      return;
    }
    const gone = ([u, v]: Place): number => Math.hypot(unit[0] - u, unit[1] - v) * this.area.width;
    drag.moved ||= gone(drag.start) > 4;
    if (!drag.moved) return;
    this.#hover(undefined);
    if ("window" in drag) {
      const [du, dv] = [drag.start[0] - unit[0], drag.start[1] - unit[1]];
      this.#show(windowOver(drag.window, [du, dv], [1 + du, 1 + dv]));
    } else if (drag.row !== undefined) {
      drag.stroke.move(
        drag.row,
        dataAt(this.#window, unit.map((share) => Math.min(Math.max(share, 0), 1)) as Place),
      );
    } else if (this.#store.sight.tool.value === "erase") {
      drag.stroke.erase(this.#rowsNear(unit, REACH.eraser));
    } else if (inside && gone(drag.last) > 7) {
      // A curve is drawn with a steadier hand than a cloud.
      const spread = (this.scene.setup.data.plot === "curve" ? 0.4 : 2) * (REACH.spray / this.area.width);
      drag.last = unit;
      drag.stroke.add(
        dataAt(this.#window, unit.map((share) => share + (Math.random() - 0.5) * spread) as Place),
      );
    }
  }

  up(event: PointerEvent): void {
    const drag = this.#drag;
    this.#drag = undefined;
    const tapped =
      drag && !drag.moved && event.type === "pointerup" && this.#store.sight.tool.value === "look";
    if (tapped) this.#pin(drag.start, event.pointerType === "touch" ? REACH.finger / 2 : REACH.point);
  }

  leave(): void {
    this.#hover(undefined);
  }

  blur(): void {
    this.cursor.value = this.#carried = undefined;
    this.leave();
  }

  /** Above 1 zooms in. */
  zoom(factor: number, [u, v] = MIDDLE): void {
    const towards = (edge: number): Place => [u + (edge - u) / factor, v + (edge - v) / factor];
    this.#show(windowOver(this.#window, towards(0), towards(1)));
  }

  #show(window: Window): void {
    const { home, plot } = this.scene.setup.data;
    const scale = (window.x[1] - window.x[0]) / (home.x[1] - home.x[0]);
    if (scale > 1e-3 && scale < 1e3)
      this.#store.sight.window.value = plot === "strip" ? { ...window, y: home.y } : window;
  }

  /** Returns whether the key meant something here. */
  key({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { sight } = this.#store;
    const [arrow, here] = [ARROWS[key], this.cursor.value ?? MIDDLE];
    if (ctrlKey || metaKey || altKey) return false;
    if (arrow && shiftKey)
      this.#show(
        windowOver(this.#window, [arrow[0] / 10, arrow[1] / 10], [1 + arrow[0] / 10, 1 + arrow[1] / 10]),
      );
    else if (arrow)
      this.#goTo(
        here.map((share, i) => Math.min(Math.max(share + KEY_STEP * (arrow[i] ?? 0), 0), 1)) as Place,
      );
    else if (key === "n" || key === "N") this.#visit(shiftKey ? -1 : 1);
    else if (key === "+" || key === "=" || key === "-") this.zoom(key === "-" ? 1 / 1.5 : 1.5, here);
    else if (key === "0") sight.window.value = undefined;
    else if (key === "Enter" || key === " ") this.#press(here);
    else if (key === "Escape" && (sight.pinned.value || this.cursor.value)) {
      sight.pinned.value = undefined;
      this.blur();
    } else return false;
    return true;
  }

  #goTo(unit: Place): void {
    this.cursor.value = unit;
    if (this.#carried) this.#carried.stroke.move(this.#carried.row, dataAt(this.#window, unit));
    else this.#hover(unit);
  }

  /** Jumps to the next point. */
  #visit(step: number): void {
    const count = this.scene.scenery.points.rows.length;
    if (count === 0) return;
    this.#carried = undefined;
    this.#visited = (this.#visited + step + count) % count;
    this.#goTo(this.#place(this.#visited));
  }

  #press(here: Place): void {
    const [tool, stroke] = [this.#store.sight.tool.value, new Stroke(this.#store)];
    const [row] = this.#rowsNear(here, REACH.eraser);
    this.cursor.value = here;
    if (tool === "look") this.#pin(here, REACH.point);
    if (tool === "add") stroke.add(dataAt(this.#window, here));
    if (tool === "erase" && row !== undefined) stroke.erase([row]);
    if (tool === "move") this.#carried = this.#carried || row === undefined ? undefined : { stroke, row };
  }
}
