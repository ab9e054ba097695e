// Where the diagram's tiles go, and which links it draws.
import { max } from "d3-array";
import type { Box } from "../draw/pen.ts";
import type { Neuron } from "../model.ts";
import { range } from "../range.ts";

export interface Tile extends Box {
  /** Layer -1 holds the inputs. */
  neuron: Neuron;
  /** Whether there is room for a name above it and a number below. */
  roomy: boolean;
  /** Its layer is too long for one file, and stands in a block. */
  packed: boolean;
}

export interface Link {
  from: Tile;
  to: Tile;
}

export interface Layout {
  /** The inputs, and then each layer. */
  columns: Tile[][];
  /** Whether there is room for words between the columns. */
  spread: boolean;
  /** Whether a column is wide enough for a labelled bias. */
  labelled: boolean;
}

/** From one tile to the next below it, in pixels. */
const PITCH = { widest: 96, roomy: 60, tightest: 20 };
/** The widest gap that two tiles' borders nearly fill. */
const BORDERS = 3;
/** Between two layers, only the strongest links are drawn if there are more than this. */
export const MOST_LINKS = 256;

export function layOut(sizes: number[], width: number, height: number): Layout {
  const across = width / sizes.length;
  const pitchFor = (rows: number): number => Math.min(height / rows, PITCH.widest);
  const isPacked = (units: number): boolean => units > 10 && pitchFor(units) < PITCH.tightest;
  const common = pitchFor(max(sizes.filter((units) => !isPacked(units))) ?? 1);

  const place = (units: number, column: number): Tile[] => {
    const packed = isPacked(units);
    const blockPitch = (files: number): number =>
      Math.min(pitchFor(Math.ceil(units / files)), (0.62 * across) / files, 44);
    const files = packed ? range(16, 1).reduce((a, b) => (blockPitch(b) > blockPitch(a) ? b : a)) : 1;
    // Beside a crowded column, the inputs and outputs keep their room, since they have names.
    const isNamed = column === 0 || column === sizes.length - 1;
    const pitch = packed ? blockPitch(files) : isNamed && common < PITCH.roomy ? pitchFor(units) : common;
    const [rows, roomy] = [Math.ceil(units / files), pitch >= PITCH.roomy];
    const gap = roomy ? 28 : pitch < 16 ? 2 : 4;
    const side = Math.floor(
      Math.min(pitch - gap, Math.max(across - 26, 0.6 * across), common < PITCH.roomy ? 52 : 64),
    );
    return range(units).map((unit) => ({
      neuron: { layer: column - 1, unit },
      x: Math.round(across * (column + 0.5) + pitch * (Math.floor(unit / rows) - (files - 1) / 2) - side / 2),
      y: Math.round(height / 2 + pitch * ((unit % rows) - (rows - 1) / 2) - side / 2),
      width: side,
      height: side,
      roomy,
      packed,
    }));
  };
  return { columns: sizes.map(place), spread: across >= 110, labelled: across >= 64 };
}

/** The tiles in order. Those that only their borders part are joined, since a thousand pictures draw slowly. */
export function stripsOf({ columns }: Layout): (Box & { count: number })[] {
  const strips: (Box & { count: number })[] = [];
  for (const { x, y, width, height, packed } of columns.flat()) {
    const above = strips.at(-1);
    if (packed && above?.x === x && y - above.y - above.height <= BORDERS)
      Object.assign(above, { height: y + height - above.y, count: above.count + 1 });
    else strips.push({ x, y, width, height, count: 1 });
  }
  return strips;
}

/** The indices of the largest of the first `count` weights, without sorting them all. */
function strongest(weights: Float32Array, count: number, most: number): number[] {
  const size = (index: number): number => Math.abs(weights[index] ?? 0);
  const trimmed = (indices: number[]): number[] => indices.sort((a, b) => size(b) - size(a)).slice(0, most);
  let [kept, least]: [number[], number] = [[], 0];
  for (let index = 0; index < count; index++) {
    if (Math.abs(weights[index] ?? 0) <= least || kept.push(index) < 2 * most) continue;
    kept = trimmed(kept);
    least = size(kept[most - 1] ?? 0);
  }
  return trimmed(kept);
}

/** A marked neuron has all of its own. */
export function linksOf(
  { columns, spread }: Layout,
  weights: Float32Array[],
  marked: Neuron | undefined,
): Link[] {
  return columns.slice(1).flatMap((units, layer) => {
    const inputs = columns[layer] ?? [];
    const count = inputs.length * units.length;
    // Between columns that stand close, more would be only a haze.
    const most = spread ? MOST_LINKS : MOST_LINKS / 4;
    const drawn = new Set(
      count > MOST_LINKS ? strongest(weights[layer] ?? new Float32Array(), count, most) : range(count),
    );
    if (marked?.layer === layer)
      for (const input of inputs.keys()) drawn.add(input * units.length + marked.unit);
    if (marked?.layer === layer - 1)
      for (const unit of units.keys()) drawn.add(marked.unit * units.length + unit);
    return [...drawn].flatMap((index) => {
      const [from, to] = [inputs[Math.floor(index / units.length)], units[index % units.length]];
      return from && to ? [{ from, to }] : [];
    });
  });
}

export function endsOf({ from, to }: Link): [number, number, number, number] {
  return [from.x + from.width, from.y + from.height / 2, to.x, to.y + to.height / 2];
}

/** The link that passes nearest a place, within a few pixels. */
export function linkNear(links: Link[], x: number, y: number): Link | undefined {
  let [nearest, gap]: [Link | undefined, number] = [undefined, 5];
  for (const link of links) {
    const [x1, y1, x2, y2] = endsOf(link);
    const distance = Math.abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / Math.hypot(x2 - x1, y2 - y1);
    if (x >= x1 && x <= x2 && distance < gap) [nearest, gap] = [link, distance];
  }
  return nearest;
}
