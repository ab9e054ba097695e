// Each number of a step, with its symbol; and the formulas that are made of them.
import { fixed, scientific, subscript } from "../draw/format.ts";
import { inputName, neuronName } from "../labels/names.ts";
import type { Messages } from "../locales/index.ts";
import type { Setup, StepLayer, TrainingStep } from "../model.ts";
import { inputCount, layerSizes } from "../state/scene.ts";
import type { Quantity } from "../state/stages.ts";

export interface Term {
  symbol: string;
  value: number;
  /** Where it is in the diagram, if it is there. */
  quantity?: Quantity;
}

/** Terms, and the text between them. */
export type Formula = (Term | string)[];

/** `result = formula`. The same formula is written in symbols and then in numbers. */
export interface Working {
  result: Term;
  formula: Formula;
}

export interface StepContext {
  step: TrainingStep;
  setup: Setup;
  t: Messages;
}

export function formula(text: TemplateStringsArray, ...parts: (Term | Formula | string)[]): Formula {
  return text.flatMap((piece, i) => [piece, parts[i] ?? []].flat()).filter((part) => part !== "");
}

export function sumOf(addends: Formula[]): Formula {
  return addends.flatMap((addend, i) => (i > 0 ? [" + ", ...addend] : addend));
}

/** Short enough for the diagram, and exact enough to redo on paper. */
export function numberText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e5 || (size < 0.001 && size > 0)) return scientific(value, 3);
  const places = size < 0.1 ? 5 : size < 10 ? 4 : size < 100 ? 3 : size < 1000 ? 2 : 0;
  return fixed(value, places)
    .replace(/(\.\d*?)0+$/, "$1")
    .replace(/\.$/, "");
}

export function termOf(quantity: Quantity, step: TrainingStep, setup: Setup): Term {
  const term = (symbol: string, value: number | undefined): Term => ({ symbol, value: value ?? 0, quantity });
  if (quantity.kind === "loss") return term("L", step.loss);
  const { kind, unit } = quantity;
  if (!("layer" in quantity))
    return kind === "input"
      ? term(inputName(setup, 0, unit), step.inputs[unit])
      : term(setup.output.units > 1 ? `y${subscript(unit)}` : "y", step.targets[unit]);
  const [layer, name] = [step.layers[quantity.layer] as StepLayer, neuronName(setup, quantity)];
  if (!("input" in quantity)) {
    if (kind === "output") return term(name, layer.outputs[unit]);
    return kind === "sum" ? term(`z(${name})`, layer.sums[unit]) : term(`δ(${name})`, layer.deltas[unit]);
  }
  const index = quantity.input * (layerSizes(setup)[quantity.layer] ?? 0) + unit;
  const own = quantity.input < inputCount(setup, quantity.layer) ? `w${subscript(quantity.input + 1)}` : "b";
  if (kind === "weight") return term(own, layer.weights[index]);
  if (kind === "gradient") return term(`∂L/∂${own}`, layer.gradients[index]);
  return kind === "mean" ? term("ḡ", layer.means[index]) : term(`${own}′`, layer.newWeights[index]);
}
