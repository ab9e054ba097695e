// The chosen neuron's formula with today's numbers, each of which can be typed over.
import type { JSX } from "preact";
import { useScene } from "../context.ts";
import { figure, term } from "../draw/format.ts";
import type { Neuron, Scale } from "../model.ts";
import { inputName, neuronColour, neuronName, prettyFormula } from "../paint/names.ts";
import {
  hasNeuron,
  inputCount,
  isClassification,
  range,
  type Scene,
  sameNeuron,
  weightOf,
} from "../scene.ts";
import { Button } from "../widgets/button.tsx";
import { NumberInput } from "../widgets/number-input.tsx";

const DIGITS = 4;

export function NeuronFormula(): JSX.Element {
  const { store, t, scene, setup } = useScene();
  // With no hidden layer, the output is all there is to look at.
  const neuron = store.sight.chosen.value ?? (setup.hidden.length === 0 ? { layer: 0, unit: 0 } : undefined);
  return (
    <div class="formula" role="group" aria-label={t.neuron.title} tabIndex={neuron ? 0 : undefined}>
      {neuron && hasNeuron(setup, neuron) ? (
        <Formula neuron={neuron} />
      ) : (
        <p class="aside">{scene.probe ? t.neuron.inviteProbed : t.neuron.invite}</p>
      )}
    </div>
  );
}

function Formula({ neuron }: { neuron: Neuron }): JSX.Element {
  const { store, t, scene, setup } = useScene();
  const { probe, weights } = scene;
  const { layer, unit } = neuron;
  const [name, inputs] = [neuronName(setup, neuron), inputCount(setup, layer)];
  const activation = setup.hidden[layer]?.activation ?? setup.head.activation;
  const off = setup.off.some((other) => sameNeuron(other, neuron));
  const editable = store.shows("weights");

  const weightTerm = (input: number): JSX.Element => {
    const source = input < inputs ? inputName(setup, layer, input) : undefined;
    const weight = weightOf(weights, setup, neuron, input);
    const value = layer === 0 ? probe?.inputs[input] : probe?.outputs[layer - 1]?.[input];
    const label = source ? t.neuron.weight(source, name) : t.neuron.biasOf(name);
    return (
      <span class="term" key={input}>
        <span>
          {input > 0 && <span class="sign">+</span>}
          {editable ? (
            <NumberInput
              label={label}
              hint={t.hints.weight}
              value={weight}
              digits={DIGITS}
              nudge={0.1}
              onChange={(value) =>
                store.update(
                  { setWeights: [{ ...neuron, input, value }] },
                  `weight ${layer} ${unit} ${input}`,
                )
              }
            />
          ) : (
            figure(weight, DIGITS)
          )}
          {source && (
            <var
              style={{
                color:
                  layer > 0
                    ? neuronColour(setup, { layer: layer - 1, unit: input }, store.theme.value)
                    : undefined,
              }}
            >
              {source}
            </var>
          )}
          {!source && ")"}
        </span>
        {probe && (
          <small class="given">{source ? `${source} = ${figure(value, DIGITS)}` : t.neuron.bias}</small>
        )}
        {probe?.gradients.length ? (
          <small class="gradient">
            ∂L/∂{source ? "w" : "b"} = {figure(weightOf(probe.gradients, setup, neuron, input), 3)}
          </small>
        ) : null}
      </span>
    );
  };
  return (
    <>
      <div class="terms">
        <span class="term">
          <span>
            <var style={{ color: neuronColour(setup, neuron, store.theme.value) }}>{name}</var> ={" "}
            {activation === "linear" ? "" : activation}(
          </span>
        </span>
        {range(inputs + 1).map(weightTerm)}
        {editable && layer < setup.hidden.length && (
          <Button
            text
            label={off ? t.neuron.switchOn : t.neuron.switchOff}
            hint={t.hints.switch}
            onClick={() => store.update({ switches: [{ ...neuron, on: off }] })}
          />
        )}
      </div>
      {probe && (
        <p class="worked">
          {t.neuron.worked(
            figure(probe.sums[layer]?.[unit], DIGITS),
            name,
            figure(probe.outputs[layer]?.[unit], DIGITS),
          )}
          {probe.loss !== null &&
            ` ${t.neuron.pointLoss(probe.targets.map((target) => figure(target, Number.isInteger(target) ? 1 : DIGITS)).join(", "), figure(probe.loss, DIGITS))}`}
        </p>
      )}
      <Scaling scene={scene} layer={layer} />
    </>
  );
}

/** How the data's units become the network's, and back. */
function Scaling({ scene: { setup }, layer }: { scene: Scene; layer: number }): JSX.Element | null {
  // Enough digits that subtracting a large mean still leaves something.
  const digits = ({ mean, spread }: Scale): number =>
    Math.min(DIGITS + Math.max(0, Math.ceil(Math.log10(Math.abs(mean) / spread))), 16);
  const scaled = (scale: Scale, i: number): string =>
    `${inputName(setup, 0, i)} = (${prettyFormula(setup.features[i] ?? "", setup)} ${term(-scale.mean, digits(scale))}) / ${figure(scale.spread, DIGITS)}`;
  const { targetScale: target } = setup;
  const lines = [
    ...(layer === 0 ? setup.scales.map(scaled) : []),
    ...(layer === setup.hidden.length && !isClassification(setup)
      ? [`y = ${figure(target.spread, DIGITS)} ŷ ${term(target.mean, digits(target))}`]
      : []),
  ];
  return setup.standardize && lines.length > 0 ? <p class="aside">{lines.join(";  ")}</p> : null;
}
