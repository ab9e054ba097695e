// The network diagram: a tile for each neuron, and a line for each weight.

import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { brief, figure } from "../draw/format.ts";
import { type Box, shorten } from "../draw/pen.ts";
import { className, inputName, neuronColour, neuronName } from "../labels/names.ts";
import type { Neuron } from "../model.ts";
import type { ViewProps } from "../state/props.ts";
import { inputCount, layerSizes, sameNeuron, weightOf } from "../state/scene.ts";
import type { ViewState } from "../state/view.ts";
import { Canvas, pointerAt, useBox } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { type Layout, type Link, layOut, linkNear, linksOf, type Tile } from "./arrange.ts";
import { paintDiagram } from "./paint.ts";

/** Hundreds of links take milliseconds, and move too slowly to need every frame. */
const LINKS_EVERY_MS = 80;
/** In pixels. A smaller tile has no room for a number. */
const LEGIBLE = 22;

export function Network(props: ViewProps): JSX.Element {
  const [t, { setup, view }] = [useWords(), props];
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useBox(frame);
  const sizes = [setup.settings.features.length, ...layerSizes(setup)];
  const layout = useMemo(() => layOut(sizes, width, height), [sizes.join(), width, height]);
  const [pointed, links] = [useSignal<Link | undefined>(undefined), useRef<Link[]>([])];
  const linkAt = (event: MouseEvent): Link | undefined =>
    event.target instanceof HTMLCanvasElement ? linkNear(links.current, ...pointerAt(event)) : undefined;
  const theme = useTheme();
  // A class, since `:has()` would have the browser restyle every tile whenever any text changes.
  const isProbed = useComputed(() => props.scene.value.probe !== undefined).value;
  const tileOf = ({ neuron, ...tile }: Tile): JSX.Element => {
    const { layer, unit } = neuron;
    if (layer < 0)
      return (
        <div key={unit} class={`tile input ${tile.roomy ? "" : "tight"}`} style={place(tile)}>
          <span class="name">{inputName(setup, 0, unit)}</span>
        </div>
      );
    const name = neuronName(setup, neuron);
    const title = setup.output.encoding === "oneHot" ? shorten(className(setup, unit, t), 64) : name;
    return (
      <NeuronTile
        key={`${layer} ${unit}`}
        {...{ ...neuron, ...tile, view, name }}
        colour={neuronColour(setup, neuron, theme)}
        title={layer === setup.hidden.length ? title : undefined}
        off={setup.off.some((other) => sameNeuron(other, neuron))}
      />
    );
  };
  return (
    // biome-ignore lint/a11y: each weight is also reached by keyboard, through its neuron
    <div
      part="network"
      class={`diagram ${layout.spread ? "spread" : ""} ${isProbed ? "probed" : ""} ${pointed.value ? "over-link" : ""}`}
      style={{ "--rows": Math.min(Math.max(...sizes), 10), "--column": `${width / sizes.length}px` }}
      ref={frame}
      onPointerMove={(event) => (pointed.value = linkAt(event))}
      onPointerLeave={() => (pointed.value = undefined)}
      onClick={(event) => {
        if (event.target instanceof HTMLCanvasElement) view.chosen.value = linkAt(event)?.to.neuron;
      }}
      onKeyDown={moveFocus}
    >
      <Live {...props} {...{ layout, pointed, links }} />
      {width > 0 && layout.columns.flat().map(tileOf)}
    </div>
  );
}

/** A block of neurons is one stop for Tab, and the arrows go through it. */
function moveFocus(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!(target instanceof HTMLButtonElement) || !key.startsWith("Arrow")) return;
  const next = /Down|Right/.test(key) ? target.nextElementSibling : target.previousElementSibling;
  if (next instanceof HTMLButtonElement) next.focus();
  event.preventDefault();
}

function place({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** All plain values, so that of a thousand tiles only those that have changed are rendered again. */
interface TileProps extends Omit<Tile, "neuron">, Neuron {
  view: ViewState;
  name: string;
  colour: string | undefined;
  /** Written above an output. */
  title: string | undefined;
  off: boolean;
}

function NeuronTile({
  view: { chosen, lit },
  layer,
  unit,
  name,
  colour,
  title,
  off,
  ...tile
}: TileProps): JSX.Element {
  const [t, neuron] = [useWords(), { layer, unit }];
  const isLit = useComputed(() => sameNeuron(lit.value, neuron)).value;
  const isChosen = useComputed(() => sameNeuron(chosen.value, neuron)).value;
  const light = (on: Neuron | undefined) => (): void => {
    lit.value = on;
  };
  return (
    <button
      type="button"
      class={`tile ${tile.roomy ? "" : "tight"} ${tile.packed ? "packed" : ""} ${isLit ? "lit" : ""} ${off ? "off" : ""}`}
      style={{ ...place(tile), "--own": colour }}
      aria-label={t.network.neuron(name)}
      aria-description={t.hints.neuron}
      aria-pressed={isChosen}
      part="neuron"
      tabIndex={tile.packed && neuron.unit > 0 ? -1 : undefined}
      onClick={() => (chosen.value = isChosen ? undefined : neuron)}
      onPointerEnter={light(neuron)}
      onPointerLeave={light(undefined)}
      onFocus={light(neuron)}
      onBlur={light(undefined)}
    >
      {title === undefined ? (
        colour && <span class="badge" data-number={unit + 1} />
      ) : (
        <span class="name" data-name={title} />
      )}
    </button>
  );
}

/** All that changes from frame to frame. */
function Live({
  scene: live,
  view,
  layout,
  pointed,
  links: drawn,
}: ViewProps & {
  layout: Layout;
  pointed: { value: Link | undefined };
  links: { current: Link[] };
}): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const scene = live.value;
  const { setup } = scene;
  const [{ probe }, weights] = [scene, scene.diagram?.weights ?? []];
  const [tiles, lit] = [layout.columns.flat(), view.lit.value];
  const link = pointed.value && tiles.includes(pointed.value.to) ? pointed.value : undefined;
  const [marked, moment] = [
    lit ?? view.chosen.value,
    scene.rough ? Math.floor(performance.now() / LINKS_EVERY_MS) : scene.diagram,
  ];
  const links = useMemo(() => linksOf(layout, weights, marked), [layout, marked, moment]);
  drawn.current = links;
  const picture = { scene, layout, links, moment, pointed: link, theme, marked };
  const bias = (neuron: Neuron): number => weightOf(weights, setup, neuron, inputCount(setup, neuron.layer));
  const numbers = tiles.map((tile) => {
    const { layer, unit } = tile.neuron;
    if (tile.width < LEGIBLE) return null;
    const value = layer < 0 ? probe?.inputs[unit] : probe?.outputs[layer]?.[unit];
    const withBias = layer >= 0 && tile.roomy && layout.labelled;
    if (value === undefined && !withBias) return null;
    return (
      <div
        class={`numbers ${tile.roomy ? "" : "tight"} ${layer < 0 ? "input" : ""}`}
        key={`${layer} ${unit}`}
        style={place(tile)}
        data-neuron={`${layer} ${unit}`}
      >
        {value !== undefined && <span class="value">{brief(value, tile.width < 40 ? 2 : 3)}</span>}
        {withBias && (
          <span class="bias">{`${t.neuron.bias} ${bias(tile.neuron) < 0 ? "" : "+"}${brief(bias(tile.neuron))}`}</span>
        )}
      </div>
    );
  });
  const tile = tiles.find((candidate) => sameNeuron(candidate.neuron, lit));
  const weight = (of: Float32Array[], { from, to }: Link): string =>
    figure(weightOf(of, setup, to.neuron, from.neuron.unit), 4);
  return (
    <>
      <Canvas
        summary={t.network.summary([setup.settings.features.length, ...layerSizes(setup)].join("–"))}
        keys={[scene.diagram, setup, layout, links, link, marked, theme]}
        paint={(pen) => paintDiagram(pen, picture)}
      />
      {numbers}
      {link && (
        <p
          class="flag"
          style={{
            left: `${(link.from.x + link.to.x + link.to.width) / 2}px`,
            top: `${(link.from.y + link.to.y) / 2}px`,
          }}
        >
          {inputName(setup, link.to.neuron.layer, link.from.neuron.unit)} →{" "}
          {neuronName(setup, link.to.neuron)}: {weight(weights, link)}
          {probe?.gradients.length ? ` · ${t.neuron.gradient} ${weight(probe.gradients, link)}` : ""}
        </p>
      )}
      {tile && !link && !(tile.roomy && layout.labelled) && (
        <p class="flag" style={{ left: `${tile.x + tile.width / 2}px`, top: `${tile.y - 6}px` }}>
          {neuronName(setup, tile.neuron)} · {t.neuron.bias} {figure(bias(tile.neuron), 4)}
        </p>
      )}
    </>
  );
}
