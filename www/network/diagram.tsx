// The network diagram: a tile for each neuron, and a line for each weight.

import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { brief, figure } from "../draw/format.ts";
import { className, inputName, neuronColour, neuronName } from "../labels/names.ts";
import type { Neuron } from "../model.ts";
import type { ViewProps } from "../state/props.ts";
import { inputCount, layerSizes, sameNeuron, weightOf } from "../state/scene.ts";
import type { ViewState } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { Canvas, pointerAt, useBox } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import type { Layout, Link, Tile } from "./paint.ts";
import { layOut, linkNear, paintDiagram } from "./paint.ts";

export function Network(props: ViewProps): JSX.Element {
  const { setup, scene, view } = props;
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useBox(frame);
  const key = useComputed(() => JSON.stringify(scene.value.diagram?.columns ?? [])).value;
  const columns: number[][] = useMemo(() => JSON.parse(key), [key]);
  const layout = useMemo(() => layOut(columns, width, height), [columns, width, height]);
  const pointed = useSignal<Link | undefined>(undefined);
  const sizes = [setup.settings.features.length, ...layerSizes(setup)];
  const rows = Math.min(Math.max(...sizes), 10);
  return (
    <>
      {/* biome-ignore lint/a11y: each weight is also reached by keyboard, through its neuron */}
      <div
        part="network"
        class={`diagram ${layout.spread ? "spread" : ""} ${pointed.value ? "over-link" : ""}`}
        style={{ "--rows": rows }}
        ref={frame}
        onPointerMove={(event) => (pointed.value = linkNear(layout, ...pointerAt(event)))}
        onPointerLeave={() => (pointed.value = undefined)}
        onClick={(event) => {
          const link = linkNear(layout, ...pointerAt(event));
          if (event.target instanceof HTMLCanvasElement) view.chosen.value = link?.to.neuron;
        }}
      >
        <Live {...props} layout={layout} pointed={pointed} />
        {width > 0 &&
          layout.tiles.map((tile) => (
            <NeuronTile {...props} key={`${tile.neuron.layer} ${tile.neuron.unit}`} tile={tile} />
          ))}
      </div>
      {columns.some((units, column) => units.length < (sizes[column] ?? 0)) && (
        <div class="columns pagers">
          {columns.map((units, column) => (
            <Pager key={column} view={view} column={column} units={units} total={sizes[column] ?? 0} />
          ))}
        </div>
      )}
    </>
  );
}

function place({ x, y, width, height }: Tile): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

function NeuronTile({ setup, view, tile }: ViewProps & { tile: Tile }): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const { neuron } = tile;
  const { chosen, lit } = view;
  if (neuron.layer < 0) {
    return (
      <div class={`tile input ${tile.roomy ? "" : "tight"}`} style={place(tile)}>
        <span class="name">{inputName(setup, 0, neuron.unit)}</span>
      </div>
    );
  }
  const [colour, name] = [neuronColour(setup, neuron, theme), neuronName(setup, neuron)];
  const output = neuron.layer === setup.hidden.length;
  const off = setup.off.some((other) => sameNeuron(other, neuron));
  const light = (on: Neuron | undefined) => (): void => {
    lit.value = on;
  };
  return (
    <button
      type="button"
      class={`tile ${tile.roomy ? "" : "tight"} ${sameNeuron(lit.value, neuron) ? "lit" : ""} ${off ? "off" : ""}`}
      style={{ ...place(tile), "--own": colour }}
      aria-label={t.network.neuron(name)}
      aria-description={t.hints.neuron}
      aria-pressed={sameNeuron(chosen.value, neuron)}
      onClick={() => (chosen.value = sameNeuron(chosen.value, neuron) ? undefined : neuron)}
      onPointerEnter={light(neuron)}
      onPointerLeave={light(undefined)}
      onFocus={light(neuron)}
      onBlur={light(undefined)}
    >
      {colour && !output && <span class="badge" data-number={neuron.unit + 1} />}
      {output && (
        <span
          class="name"
          data-name={setup.output.encoding === "oneHot" ? className(setup, neuron.unit, t) : name}
        />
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
}: ViewProps & { layout: Layout; pointed: { value: Link | undefined } }): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const scene = live.value;
  const { setup } = scene;
  const [{ probe }, weights] = [scene, scene.diagram?.weights ?? []];
  const link = layout.links.find((candidate) => candidate === pointed.value);
  const lit = view.lit.value;
  const picture = {
    scene,
    layout,
    pointed: link,
    theme,
    marked: lit ?? view.chosen.value,
  };
  const bias = (neuron: Neuron): number => weightOf(weights, setup, neuron, inputCount(setup, neuron.layer));
  const numbers = layout.tiles.map((tile) => {
    const { layer, unit } = tile.neuron;
    const value = layer < 0 ? probe?.inputs[unit] : probe?.outputs[layer]?.[unit];
    const withBias = layer >= 0 && tile.roomy;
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
          <span class="bias">{`${bias(tile.neuron) < 0 ? "" : "+"}${brief(bias(tile.neuron))}`}</span>
        )}
      </div>
    );
  });
  const tile = layout.tiles.find((candidate) => sameNeuron(candidate.neuron, lit));
  const weight = (of: Float32Array[], { from, to }: Link): string =>
    figure(weightOf(of, setup, to.neuron, from.neuron.unit), 4);
  return (
    <>
      <Canvas
        summary={t.network.summary([setup.settings.features.length, ...layerSizes(setup)].join("–"))}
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
      {tile && !link && !tile.roomy && (
        <p class="flag" style={{ left: `${tile.x + tile.width / 2}px`, top: `${tile.y - 6}px` }}>
          {neuronName(setup, tile.neuron)} · {t.neuron.bias} {figure(bias(tile.neuron), 4)}
        </p>
      )}
    </>
  );
}

/** A long column shows a few neurons at a time. */
function Pager({
  view,
  column,
  units,
  total,
}: {
  view: ViewState;
  column: number;
  units: number[];
  total: number;
}): JSX.Element {
  const [t, { pages }] = [useWords(), view];
  const first = units[0] ?? 0;
  const turn = (): void => {
    const next = first + units.length >= total ? 0 : first + units.length;
    pages.value = Array.from({ length: Math.max(pages.value.length, column + 1) }, (_, i) =>
      i === column ? next : (pages.value[i] ?? 0),
    );
  };
  return (
    <div>
      {units.length < total && (
        <Button
          text
          label={`${first + 1}–${first + units.length} ›`}
          hint={t.hints.page(total)}
          onClick={turn}
        />
      )}
    </div>
  );
}
