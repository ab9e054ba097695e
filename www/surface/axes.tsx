// Which plane the loss surface shows: two chosen weights, or the path's principal directions.
import type { JSX } from "preact";
import { inputName, neuronName } from "../labels/names.ts";
import type { Messages } from "../locales/index.ts";
import type { Landscape, Neuron, Setup, Weight } from "../model.ts";
import { range } from "../range.ts";
import { inputCount, isClassification, layerSizes, sameNeuron } from "../state/scene.ts";
import type { ViewState } from "../state/view.ts";
import { useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";

const FIRST_TWO: [Weight, Weight] = [
  { layer: 0, unit: 0, input: 0 },
  { layer: 0, unit: 0, input: 1 },
];

function hasTwoParameters(setup: Setup): boolean {
  return setup.hidden.length === 0 && setup.output.units === 1 && inputCount(setup, 0) === 1;
}

export function axisTitles({ axes }: Landscape, setup: Setup, t: Messages): [string, string] {
  if (!axes) return [t.surface.direction(1), t.surface.direction(2)];
  if (hasTwoParameters(setup) && !isClassification(setup))
    return [t.surface.slope, t.surface.intercept].map((title) =>
      setup.settings.standardize ? t.surface.standardised(title) : title,
    ) as [string, string];
  const title = ({ layer, unit, input }: Weight): string => {
    const name = neuronName(setup, { layer, unit });
    return input < inputCount(setup, layer)
      ? t.neuron.weight(inputName(setup, layer, input), name)
      : t.neuron.biasOf(name);
  };
  return [title(axes[0]), title(axes[1])];
}

export function AxisChoices({ setup, view }: { setup: Setup; view: ViewState }): JSX.Element | null {
  const [t, { axes }] = [useWords(), view.settings];
  if (hasTwoParameters(setup)) return null;
  const neurons: Neuron[] = layerSizes(setup).flatMap((units, layer) =>
    range(units).map((unit) => ({ layer, unit })),
  );
  const choose = (next: [Weight, Weight] | null): void => {
    view.surfaceWindow.value = undefined;
    view.change({ axes: next });
  };
  const axis = (pair: [Weight, Weight], side: 0 | 1): JSX.Element => {
    const [own, other, label] = [pair[side], pair[1 - side] as Weight, side ? t.hidden.up : t.hidden.across];
    const freeInputs = (neuron: Neuron): number[] =>
      range(inputCount(setup, neuron.layer) + 1).filter(
        (input) => !sameNeuron(neuron, other) || input !== other.input,
      );
    const set = (weight: Weight): void => choose(side ? [other, weight] : [weight, other]);
    return (
      <div class="row">
        <span class="grow">{label}</span>
        <Select
          bare
          label={t.surface.from(label)}
          hint={t.hints.axes}
          options={freeInputs(own)}
          name={(input) =>
            input < inputCount(setup, own.layer) ? inputName(setup, own.layer, input) : t.neuron.bias
          }
          value={own.input}
          onChange={(input) => set({ ...own, input })}
        />
        →
        <Select
          bare
          label={t.surface.to(label)}
          hint={t.hints.axes}
          options={range(neurons.length)}
          name={(index) => neuronName(setup, neurons[index] as Neuron)}
          value={neurons.findIndex((neuron) => sameNeuron(neuron, own))}
          onChange={(index) => {
            const neuron = neurons[index] as Neuron;
            set({ ...neuron, input: freeInputs(neuron)[0] ?? 0 });
          }}
        />
      </div>
    );
  };
  return (
    <>
      <Select
        bare
        label={t.surface.axes}
        hint={t.hints.axes}
        options={["path", "weights"] as const}
        name={(kind) => t.surface.planes[kind]}
        value={axes ? "weights" : "path"}
        onChange={(kind) => choose(kind === "weights" ? FIRST_TWO : null)}
      />
      {axes && axis(axes, 0)}
      {axes && axis(axes, 1)}
    </>
  );
}
