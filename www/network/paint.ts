// The network diagram's layout, its links and its thumbnails.

import type { CanvasPen } from "../draw/canvas-pen.ts";
import { type Box, type Pen, rectangle, type Shape } from "../draw/pen.ts";
import { signColour, type Theme } from "../draw/theme.ts";
import type { Neuron, Setup } from "../model.ts";
import type { Scene } from "../state/scene.ts";
import { inputCount, sameNeuron, weightOf } from "../state/scene.ts";

export interface Tile extends Box {
  /** Layer -1 holds the inputs. */
  neuron: Neuron;
  /** Whether there is room for a name above it and a number below. */
  roomy: boolean;
}

export interface Link {
  from: Tile;
  to: Tile;
}

export interface Layout {
  tiles: Tile[];
  links: Link[];
  /** Whether there is room for words between the columns. */
  spread: boolean;
}

/** From one tile to the next below it, in pixels. */
const ROOMY = 56;

export function layOut(columns: number[][], width: number, height: number): Layout {
  const across = width / columns.length;
  const pitchFor = (rows: number): number => Math.min(height / rows, 82);
  const crowded = pitchFor(Math.max(...columns.map((units) => units.length))) < ROOMY;
  const tiled = columns.map((units, column) => {
    // Beside a crowded column, the inputs and outputs keep their room, since they have names.
    const named = column === 0 || column === columns.length - 1;
    const pitch = pitchFor(Math.max(...(crowded && named ? [units] : columns).map((own) => own.length)));
    const roomy = pitch >= ROOMY;
    const side = Math.floor(Math.min(pitch - (roomy ? 28 : 5), across - 26, crowded ? 44 : 52));
    return units.map((unit, row) => ({
      neuron: { layer: column - 1, unit },
      x: Math.round(across * (column + 0.5) - side / 2),
      y: Math.round(height / 2 + pitch * (row - (units.length - 1) / 2) - side / 2 - (roomy ? 1 : 0)),
      width: side,
      height: side,
      roomy,
    }));
  });
  const links = tiled.flatMap((column, i) =>
    column.flatMap((to) => tiled[i - 1]?.map((from) => ({ from, to })) ?? []),
  );
  return { tiles: tiled.flat(), links, spread: across >= 110 };
}

function ends({ from, to }: Link): [number, number, number, number] {
  return [from.x + from.width, from.y + from.height / 2, to.x, to.y + to.height / 2];
}

/** The link that passes nearest a place, within a few pixels. */
export function linkNear(layout: Layout, x: number, y: number): Link | undefined {
  let [nearest, gap]: [Link | undefined, number] = [undefined, 5];
  for (const link of layout.links) {
    const [x1, y1, x2, y2] = ends(link);
    const distance = Math.abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / Math.hypot(x2 - x1, y2 - y1);
    if (x >= x1 && x <= x2 && distance < gap) [nearest, gap] = [link, distance];
  }
  return nearest;
}

function line(link: Link): Shape {
  const [x1, y1, x2, y2] = ends(link);
  return (sink) => {
    sink.moveTo(x1, y1);
    sink.lineTo(x2, y2);
  };
}

export interface DiagramView {
  scene: Scene;
  theme: Theme;
  layout: Layout;
  /** Its links stand out. */
  marked: Neuron | undefined;
  pointed: Link | undefined;
}

const MANY_LINKS = 120;
const LINKS_EVERY_MS = 80;

function isOff({ neuron }: Tile, setup: Setup): boolean {
  return setup.off.some((off) => sameNeuron(off, neuron));
}

function paintLinks(
  pen: Pen,
  { scene: { setup, diagram }, theme, layout, marked, pointed }: DiagramView,
): void {
  const weights = diagram?.weights ?? [];
  const widest = layout.links.length > MANY_LINKS ? 2.6 : 5;
  for (const link of layout.links) {
    const weight = weightOf(weights, setup, link.to.neuron, link.from.neuron.unit);
    // Wide layers have small weights, so each is judged against its layer's fan-in.
    const strength = Math.tanh((Math.abs(weight) * Math.sqrt(inputCount(setup, link.to.neuron.layer))) / 4);
    const apart = marked && !sameNeuron(marked, link.from.neuron) && !sameNeuron(marked, link.to.neuron);
    const fade = isOff(link.from, setup) || isOff(link.to, setup) ? 0.1 : apart ? 0.25 : 1;
    if (link === pointed) pen.stroke(line(link), { colour: theme.ink, width: 3.5 + widest * strength });
    pen.stroke(line(link), {
      colour: signColour(theme, weight),
      width: 0.5 + widest * strength,
      alpha: link === pointed ? 1 : (0.25 + 0.6 * strength) * fade,
    });
  }
}

export function paintDiagram(pen: CanvasPen, view: DiagramView): void {
  const { scene, theme, layout } = view;
  const { setup, diagram } = scene;
  const weights = diagram?.weights ?? [];
  // Hundreds of links take milliseconds, and move too slowly to need every frame.
  const moment = scene.rough ? Math.floor(performance.now() / LINKS_EVERY_MS) : scene;
  if (layout.links.length <= MANY_LINKS) paintLinks(pen, view);
  else
    pen.layer("links", [moment, setup, layout, theme, view.marked, view.pointed], (layer) =>
      paintLinks(layer, view),
    );
  if (!diagram) return;
  const [atlas, side] = [pen.hold(diagram.tiles), diagram.tiles.width];
  for (const [index, tile] of layout.tiles.entries()) {
    pen.fill(rectangle(tile), { colour: theme.paper });
    // Half a pixel in, so that the neighbouring tile does not bleed into this one.
    if (!isOff(tile, setup))
      pen.context.drawImage(
        atlas,
        0.5,
        index * side + 0.5,
        side - 1,
        side - 1,
        tile.x,
        tile.y,
        tile.width,
        tile.height,
      );
    if (tile.neuron.layer < 0) continue;
    // The bias is a bar beside the tile: up if it is positive, down if it is negative.
    const bias = weightOf(weights, setup, tile.neuron, inputCount(setup, tile.neuron.layer));
    const track = { x: tile.x + tile.width + 1, y: tile.y, width: 4, height: tile.height };
    pen.fill(rectangle(track), { colour: theme.rule });
    pen.fill(
      rectangle({ ...track, y: tile.y + tile.height / 2, height: (-Math.tanh(bias / 2) * tile.height) / 2 }),
      { colour: signColour(theme, bias) },
    );
  }
}
