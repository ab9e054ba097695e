// What lies where on the plot, and the ways of looking at it: probing, panning and zooming.

import { least } from "d3-array";
import type { Box } from "../draw/pen.ts";
import type { Neuron, NeuronLine, ProbeRequest, Tool, Window } from "../model.ts";
import { range } from "../range.ts";
import type { Scene } from "../state/scene.ts";
import { sameNeuron } from "../state/scene.ts";
import { subsetOf } from "../state/subsets.ts";
import type { ViewState } from "../state/view.ts";

/** In the plot's unit square, with y upwards. */
export type Place = [number, number];

/** In pixels. */
export const REACH = { point: 7, finger: 16, line: 5, eraser: 16, spray: 14 };
export const MIDDLE: Place = [0.5, 0.5];

function clamp(share: number): number {
  return Math.min(Math.max(share, 0), 1);
}

export function isInside(place: Place): boolean {
  return place.every((share) => share === clamp(share));
}

export function keptInside([u, v]: Place): Place {
  return [clamp(u), clamp(v)];
}

function dataAt({ x, y }: Window, [u, v]: Place): Place {
  return [x[0] + u * (x[1] - x[0]), y[0] + v * (y[1] - y[0])];
}

/** To far less than a pixel, which keeps the zoom short in a link. */
function rounded(low: number, high: number): [number, number] {
  const decimals = Math.min(Math.max(4 - Math.floor(Math.log10(high - low)), 0), 100);
  return [Number(low.toFixed(decimals)), Number(high.toFixed(decimals))];
}

export class Viewport {
  scene!: Scene;
  area!: Box;
  readonly view: ViewState;

  constructor(view: ViewState) {
    this.view = view;
  }

  get window(): Window {
    return this.view.window.value ?? this.scene.setup.data.home;
  }

  get tool(): Tool {
    return this.view.toolFor(this.scene.setup);
  }

  dataAt(place: Place): Place {
    return dataAt(this.window, place);
  }

  pixelsBetween([u1, v1]: Place, [u2, v2]: Place): number {
    return Math.hypot(u2 - u1, v2 - v1) * this.area.width;
  }

  placeOfPoint(index: number): Place {
    const { places } = this.scene.points.dots;
    return [places[2 * index] ?? 0, places[2 * index + 1] ?? 0];
  }

  /** The rows of the visible points within so many pixels, nearest first. */
  rowsNear(place: Place, pixels: number): number[] {
    const { points } = this.scene;
    const { rows } = points;
    const gap = (i: number): number => this.pixelsBetween(this.placeOfPoint(i), place);
    const near = range(rows.length).filter(
      (i) => gap(i) <= pixels && !this.view.dimmed.value.includes(subsetOf(points, i)),
    );
    return near.sort((a, b) => gap(a) - gap(b)).map((i) => rows[i] ?? 0);
  }

  /** In pixels. */
  #gapTo(path: ArrayLike<number>, [u, v]: Place): number {
    let gap = Number.POSITIVE_INFINITY;
    for (let i = 0; i + 3 < path.length; i += 2) {
      const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = [path[i], path[i + 1], path[i + 2], path[i + 3]];
      const [dx, dy] = [x2 - x1, y2 - y1];
      const along = clamp(((u - x1) * dx + (v - y1) * dy) / (dx * dx + dy * dy));
      const distance = this.pixelsBetween([x1 + along * dx, y1 + along * dy], [u, v]);
      if (distance < gap) gap = distance;
    }
    return gap;
  }

  /** The handle of the line in hand counts as part of it. */
  lineNear(place: Place, byFinger = false): Neuron | undefined {
    if (this.view.dimmed.value.includes("lines")) return undefined;
    const { lines, grip } = this.scene.plot;
    const reach = byFinger ? 2 * REACH.line : REACH.line;
    const stem = grip?.handle ? [...grip.pivot, ...grip.handle] : [];
    if (grip && (this.#gapTo(stem, place) < 2 * reach || this.#gapTo(grip.path, place) < reach))
      return { layer: 0, unit: grip.unit };
    // A finger cannot see a kink's upright line before it lands, so it takes only the dot.
    const isDot = byFinger && this.scene.setup.data.plot === "curve";
    const gap = ({ path, anchor }: NeuronLine): number =>
      Math.min(isDot ? reach : this.#gapTo(path, place), this.pixelsBetween(anchor, place) / 2);
    // Of several in one place, the one that is drawn on top.
    const nearest = least(lines.toReversed(), gap);
    return nearest && gap(nearest) < reach ? nearest.neuron : undefined;
  }

  isOnHandle(place: Place): boolean {
    const handle = this.scene.plot.grip?.handle;
    return Boolean(handle && this.pixelsBetween(handle, place) < REACH.finger);
  }

  #probeAt(place: Place, reach = REACH.point): ProbeRequest {
    return { place: this.dataAt(place), row: this.rowsNear(place, reach)[0] };
  }

  hover(place: Place | undefined): void {
    const { hovered, lit } = this.view;
    const line = place && this.lineNear(place);
    hovered.value = place && this.#probeAt(place);
    if (!sameNeuron(line, lit.value)) lit.value = line;
  }

  /** A second press on the same spot lets go of it. */
  pin(place: Place, reach: number): void {
    const { pinned } = this.view;
    const [old, { x, y }] = [pinned.value?.place, this.window];
    const again =
      old &&
      this.pixelsBetween([(old[0] - x[0]) / (x[1] - x[0]), (old[1] - y[0]) / (y[1] - y[0])], place) < reach;
    pinned.value = again ? undefined : this.#probeAt(place, reach);
    if (this.view.tab === "steps") this.view.change({ follow: pinned.value?.row ?? null });
  }

  /** Above 1 zooms in. */
  zoom(factor: number, [u, v] = MIDDLE): void {
    const towards = (edge: number): Place => [u + (edge - u) / factor, v + (edge - v) / factor];
    this.#show(this.window, towards(0), towards(1));
  }

  pan([du, dv]: Place, from = this.window): void {
    this.#show(from, [du, dv], [1 + du, 1 + dv]);
  }

  #show(from: Window, low: Place, high: Place): void {
    const { home, plot } = this.scene.setup.data;
    const [[x0, y0], [x1, y1]] = [dataAt(from, low), dataAt(from, high)];
    const scale = (x1 - x0) / (home.x[1] - home.x[0]);
    if (scale > 1e-3 && scale < 1e3)
      this.view.window.value = { x: rounded(x0, x1), y: plot === "strip" ? home.y : rounded(y0, y1) };
  }
}
