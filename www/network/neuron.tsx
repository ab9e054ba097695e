// The chosen neuron's formula with today's numbers, each of which can be typed over.

import type { JSX } from "preact";
import { figure, term } from "../draw/format.ts";
import { inputName, neuronColour, neuronName, prettyFormula } from "../labels/names.ts";
import type { Neuron, Scale, Setup } from "../model.ts";
import { range } from "../range.ts";
import type { Editor } from "../state/editor.ts";
import type { ViewProps } from "../state/props.ts";
import type { Scene } from "../state/scene.ts";
import { hasNeuron, inputCount, isClassification, layerSizes, sameNeuron, weightOf } from "../state/scene.ts";
import { Button } from "../ui/button.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { NumberInput } from "../ui/number-input.tsx";
import { MOST_LINKS } from "./arrange.ts";

const DIGITS = 4;

type Props = ViewProps & { editor: Editor };

function hasFaintLinks(setup: Setup): boolean {
  return layerSizes(setup).some((units, layer) => units * inputCount(setup, layer) > MOST_LINKS);
}

export function NeuronFormula(props: Props): JSX.Element {
  const [t, scene, { setup, view }] = [useWords(), props.scene.value, props];
  // With no hidden layer, the output is all there is to look at.
  const neuron = view.chosen.value ?? (setup.hidden.length === 0 ? { layer: 0, unit: 0 } : undefined);
  const isLong = neuron !== undefined && inputCount(setup, neuron.layer) > 16;
  return (
    <div
      class={`formula ${isLong ? "long" : ""}`}
      role="group"
      aria-label={t.neuron.title}
      tabIndex={isLong ? 0 : undefined}
    >
      {neuron && hasNeuron(setup, neuron) ? (
        <Formula {...props} neuron={neuron} />
      ) : (
        <p class="aside invite">
          {scene.probe ? t.neuron.inviteProbed : hasFaintLinks(setup) ? t.neuron.inviteWide : t.neuron.invite}
        </p>
      )}
    </div>
  );
}

function Formula({ scene: live, view, editor, neuron }: Props & { neuron: Neuron }): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const scene = live.value;
  const { setup } = scene;
  const [{ probe }, weights] = [scene, scene.diagram?.weights ?? []];
  const { layer, unit } = neuron;
  const [name, inputs] = [neuronName(setup, neuron), inputCount(setup, layer)];
  const activation = setup.hidden[layer]?.activation ?? setup.output.activation;
  const off = setup.off.some((other) => sameNeuron(other, neuron));
  // Standardised inputs lie round zero, where nothing cancels.
  const digits = layer === 0 && !setup.settings.standardize ? setup.digits : DIGITS;
  const editable = view.shows("weights");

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
              digits={digits}
              moving={scene.playing}
              nudge={0.1}
              onChange={(value, origin) => editor.edit({ setWeights: [{ ...neuron, input, value }] }, origin)}
            />
          ) : (
            figure(weight, digits)
          )}
          {source && (
            <var
              style={{
                color: layer > 0 ? neuronColour(setup, { layer: layer - 1, unit: input }, theme) : undefined,
              }}
            >
              {source}
            </var>
          )}
          {!source && ")"}
        </span>
        {probe && (
          <small class="given">{source ? `${source} = ${figure(value, digits)}` : t.neuron.bias}</small>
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
            <var style={{ color: neuronColour(setup, neuron, theme) }}>{name}</var> ={" "}
            {activation === "linear" ? "" : activation}(
          </span>
        </span>
        {range(inputs + 1).map(weightTerm)}
        {editable && layer < setup.hidden.length && (
          <Button
            text
            label={off ? t.neuron.switchOn : t.neuron.switchOff}
            hint={t.hints.switch}
            onClick={() => editor.edit({ switches: [{ ...neuron, on: off }] })}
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
    `${inputName(setup, 0, i)} = (${prettyFormula(setup.settings.features[i] ?? "", setup)} ${term(-scale.mean, digits(scale))}) / ${figure(scale.spread, DIGITS)}`;
  const { targetScale: target } = setup;
  const lines = [
    ...(layer === 0 ? setup.scales.map(scaled) : []),
    ...(layer === setup.hidden.length && !isClassification(setup)
      ? [`y = ${figure(target.spread, DIGITS)} ŷ ${term(target.mean, digits(target))}`]
      : []),
  ];
  return setup.settings.standardize && lines.length > 0 ? <p class="aside">{lines.join(";  ")}</p> : null;
}
