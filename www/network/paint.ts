// The network diagram's links and its thumbnails.

import type { CanvasPen } from "../draw/canvas-pen.ts";
import { type Box, type Pen, rectangle, segment } from "../draw/pen.ts";
import { signColour, type Theme } from "../draw/theme.ts";
import type { Neuron, Setup } from "../model.ts";
import type { Scene } from "../state/scene.ts";
import { inputCount, sameNeuron, weightOf } from "../state/scene.ts";
import { endsOf, type Layout, type Link, stripsOf, type Tile } from "./arrange.ts";

export interface DiagramView {
  scene: Scene;
  theme: Theme;
  layout: Layout;
  links: Link[];
  /** Changes when the links should be drawn again. */
  moment: unknown;
  /** Its links stand out. */
  marked: Neuron | undefined;
  pointed: Link | undefined;
}

const MANY_LINKS = 120;

function isOff({ neuron }: Tile, setup: Setup): boolean {
  return setup.off.some((off) => sameNeuron(off, neuron));
}

function paintLinks(
  pen: Pen,
  { scene: { setup, diagram }, theme, links, marked, pointed }: DiagramView,
): void {
  const weights = diagram?.weights ?? [];
  const widest = links.length > MANY_LINKS ? 2.6 : 5;
  for (const link of links) {
    const [weight, line] = [
      weightOf(weights, setup, link.to.neuron, link.from.neuron.unit),
      segment(...endsOf(link)),
    ];
    // Wide layers have small weights, so each is judged against its layer's fan-in.
    const strength = Math.tanh((Math.abs(weight) * Math.sqrt(inputCount(setup, link.to.neuron.layer))) / 4);
    const apart = marked && !sameNeuron(marked, link.from.neuron) && !sameNeuron(marked, link.to.neuron);
    const fade = isOff(link.from, setup) || isOff(link.to, setup) ? 0.1 : apart ? 0.25 : 1;
    const isPointed = link.from === pointed?.from && link.to === pointed.to;
    if (isPointed) pen.stroke(line, { colour: theme.ink, width: 3.5 + widest * strength });
    pen.stroke(line, {
      colour: signColour(theme, weight),
      width: 0.5 + widest * strength,
      alpha: isPointed ? 1 : (0.25 + 0.6 * strength) * fade,
    });
  }
}

export function paintDiagram(pen: CanvasPen, view: DiagramView): void {
  const { scene, theme, layout, links, moment } = view;
  const { setup, diagram } = scene;
  if (links.length <= MANY_LINKS) paintLinks(pen, view);
  else pen.layer("links", [moment, links, setup, theme, view.pointed], (layer) => paintLinks(layer, view));
  if (!diagram) return;
  const [atlas, side] = [pen.hold(diagram.tiles), diagram.tiles.width];
  const paper = (tiles: Box[]): void =>
    pen.fill((sink) => tiles.forEach((tile) => void rectangle(tile)(sink)), { colour: theme.paper });
  const strips = stripsOf(layout);
  paper(strips);
  let first = 0;
  for (const { x, y, width, height, count } of strips) {
    // Half a pixel in, so that the neighbouring tile does not bleed into this one.
    pen.context.drawImage(atlas, 0.5, first * side + 0.5, side - 1, count * side - 1, x, y, width, height);
    first += count;
  }
  paper(setup.off.flatMap(({ layer, unit }) => layout.columns[layer + 1]?.[unit] ?? []));
}
