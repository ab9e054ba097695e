// Adding and removing layers and neurons.
import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import type { LayerSettings } from "../model.ts";
import type { Store } from "../state/store.ts";
import { Button } from "../widgets/button.tsx";
import { Select } from "../widgets/fields.tsx";
import { NumberInput } from "../widgets/number-input.tsx";

/** `change` gets the layers as they will be by then, so that quick clicks all count. */
function reshape(store: Store, change: (layers: LayerSettings[]) => LayerSettings[]): Promise<unknown> {
  return store.revise(({ hidden }) => ({ layers: change(hidden) }));
}

export function Depth(): JSX.Element {
  const { store, t, setup, catalogue } = useSetup();
  const [depth, most] = [setup.hidden.length, catalogue.limits.layers];
  const deepen = (layers: LayerSettings[]): LayerSettings[] =>
    [...layers, layers.at(-1) ?? { units: 4, activation: "tanh" as const }].slice(0, most);
  return (
    <div class="stepper depth">
      <Button
        icon="minus"
        framed
        label={t.network.removeLayer}
        hint={t.hints.removeLayer}
        disabled={depth === 0}
        onClick={() => reshape(store, (layers) => layers.slice(0, -1))}
      />
      <span>{t.network.layers(depth)}</span>
      <Button
        icon="plus"
        framed
        label={t.network.addLayer}
        hint={t.hints.addLayer}
        disabled={depth >= most}
        onClick={() => reshape(store, deepen)}
      />
    </div>
  );
}

/** A heading for each hidden layer. Over the diagram, the `ends` have theirs too. */
export function LayerHeads({ ends }: { ends: boolean }): JSX.Element {
  const { store, t, setup, catalogue } = useSetup();
  const most = catalogue.limits.units;
  const head = ({ units, activation }: LayerSettings, index: number): JSX.Element => {
    const edit = (change: (layer: LayerSettings) => Partial<LayerSettings>): Promise<unknown> =>
      reshape(store, (layers) =>
        layers.map((layer, i) => (i === index ? { ...layer, ...change(layer) } : layer)),
      );
    const grow = (step: number): Promise<unknown> =>
      edit((layer) => ({ units: Math.min(Math.max(layer.units + step, 1), most) }));
    return (
      <div key={index}>
        {store.shows("layers") ? (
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
              onChange={(next) => edit(() => ({ units: next }))}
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
        {store.shows("activation") ? (
          <Select
            bare
            label={t.network.activation(index + 1)}
            hint={t.hints.layerActivation}
            options={catalogue.activations}
            name={(name) => t.activations[name]}
            value={activation}
            onChange={(next) => edit(() => ({ activation: next }))}
          />
        ) : (
          <small>{t.activations[activation]}</small>
        )}
      </div>
    );
  };
  return (
    <div class="columns heads">
      <div>
        <span>{ends ? t.network.inputs : t.network.sizes}</span>
      </div>
      {setup.hidden.map(head)}
      {ends && (
        <div>
          <span>{t.network.output}</span>
          <small>{t.activations[setup.head.activation]}</small>
        </div>
      )}
    </div>
  );
}
