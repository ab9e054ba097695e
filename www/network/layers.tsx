// Adding and removing layers and neurons.

import type { JSX } from "preact";
import type { HiddenLayer } from "../model.ts";
import type { EditOrigin, Pending } from "../origin.ts";
import type { Editor } from "../state/editor.ts";
import type { ControlProps } from "../state/props.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { NumberInput } from "../ui/number-input.tsx";

/** `change` gets the layers as they will be by then, so that quick clicks all count. */
function reshape(
  editor: Editor,
  change: (layers: HiddenLayer[]) => HiddenLayer[],
  origin?: EditOrigin,
): Pending {
  return editor.edit(({ hidden }) => ({ layers: change(hidden) }), origin);
}

export function Depth({ setup, catalogue, editor }: ControlProps): JSX.Element {
  const t = useWords();
  const [depth, most] = [setup.hidden.length, catalogue.limits.layers];
  const deepen = (layers: HiddenLayer[]): HiddenLayer[] =>
    [...layers, layers.at(-1) ?? { units: 4, activation: "tanh" as const }].slice(0, most);
  return (
    <div class="stepper depth">
      <Button
        icon="minus"
        label={t.network.removeLayer}
        hint={t.hints.removeLayer}
        disabled={depth === 0}
        onClick={() => reshape(editor, (layers) => layers.slice(0, -1))}
      />
      <span>{t.network.layers(depth)}</span>
      <Button
        icon="plus"
        label={t.network.addLayer}
        hint={t.hints.addLayer}
        disabled={depth >= most}
        onClick={() => reshape(editor, deepen)}
      />
    </div>
  );
}

/** A heading for each hidden layer. Over the diagram, the two ends have theirs too. */
export function LayerHeads({ setup, catalogue, view, editor }: ControlProps): JSX.Element {
  const t = useWords();
  const most = catalogue.limits.units;
  // Otherwise the one list of activations says it.
  const isMixed =
    !view.shows("activation") || new Set(setup.hidden.map((layer) => layer.activation)).size > 1;
  const head = ({ units, activation }: HiddenLayer, index: number): JSX.Element => {
    const edit = (change: (layer: HiddenLayer) => Partial<HiddenLayer>, origin?: EditOrigin): Pending =>
      reshape(
        editor,
        (layers) => layers.map((layer, i) => (i === index ? { ...layer, ...change(layer) } : layer)),
        origin,
      );
    const grow = (step: number): Promise<unknown> =>
      edit((layer) => ({ units: Math.min(Math.max(layer.units + step, 1), most) }));
    return (
      <div key={index}>
        {view.shows("layers") ? (
          <div class="stepper">
            <Button
              icon="minus"
              label={t.network.removeNeuron(index + 1)}
              hint={t.hints.removeNeuron}
              disabled={units <= 1}
              onClick={() => grow(-1)}
            />
            <NumberInput
              label={t.network.units(index + 1)}
              hint={t.hints.units}
              value={units}
              nudge={1}
              onChange={(next, { label }) => edit(() => ({ units: next }), { label })}
            />
            <Button
              icon="plus"
              label={t.network.addNeuron(index + 1)}
              hint={t.hints.addNeuron}
              disabled={units >= most}
              onClick={() => grow(1)}
            />
          </div>
        ) : (
          <span>{t.network.neurons(units)}</span>
        )}
        {isMixed && <small>{t.activations[activation]}</small>}
      </div>
    );
  };
  return (
    <div class="heads">
      <div class="end">
        <span>{t.network.inputs}</span>
      </div>
      {setup.hidden.map(head)}
      <div class="end">
        <span>{t.network.output}</span>
      </div>
    </div>
  );
}
