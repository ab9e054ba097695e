// How each number of a step is worked out from the others, line by line.
import { subscript } from "../draw/format.ts";
import { neuronName } from "../labels/names.ts";
import type { Neuron, StepLayer, Weight } from "../model.ts";
import { range } from "../range.ts";
import { inputCount, layerSizes } from "../state/scene.ts";
import type { Quantity } from "../state/stages.ts";
import { ACTIVATIONS, LOSSES } from "./formulas.ts";
import {
  type Formula,
  formula as f,
  type StepContext,
  sumOf,
  type Term,
  termOf,
  type Working,
} from "./terms.ts";
import { updateWorking } from "./update.ts";

/** A longer batch's gradients are shown as dots. */
export const LISTED_GRADIENTS = 8;

/** Empty for a number that is given. */
export function workingOf(quantity: Quantity, context: StepContext): Working[] {
  switch (quantity.kind) {
    case "sum":
      return [sum(quantity, context)];
    case "output":
      return [sum(quantity, context), ...output(quantity, context)];
    case "loss":
      return [loss(context)];
    case "delta":
      return delta(quantity, context);
    case "gradient":
      return [gradient(quantity, context)];
    case "mean":
      return mean(quantity, context);
    case "update":
      return updateWorking(quantity, context);
    default:
      return [];
  }
}

function term(quantity: Quantity, { step, setup }: StepContext): Term {
  return termOf(quantity, step, setup);
}

function ofNeuron(kind: "sum" | "output" | "delta", { layer, unit }: Neuron, context: StepContext): Term {
  return term({ kind, layer, unit }, context);
}

/** What a weight multiplies. A bias has nothing. */
function incoming({ layer, input }: Weight, context: StepContext): Term | undefined {
  if (input === inputCount(context.setup, layer)) return undefined;
  return layer > 0
    ? ofNeuron("output", { layer: layer - 1, unit: input }, context)
    : term({ kind: "input", unit: input }, context);
}

function timesIncoming(factor: Term, weight: Weight, context: StepContext): Formula {
  const input = incoming(weight, context);
  return input ? f`${factor} × ${input}` : [factor];
}

function sum({ layer, unit }: Neuron, context: StepContext): Working {
  const addend = (input: number): Formula =>
    timesIncoming(term({ kind: "weight", layer, unit, input }, context), { layer, unit, input }, context);
  const addends = range(inputCount(context.setup, layer) + 1).map(addend);
  return { result: ofNeuron("sum", { layer, unit }, context), formula: sumOf(addends) };
}

interface Activated {
  /** Before any mask. */
  a: Term;
  value: Formula;
  slope: Formula;
  /** What dropout or a switch multiplies the output by, unless that is 1. */
  mask: Term | undefined;
}

function activated(neuron: Neuron, context: StepContext): Activated {
  const [{ step, setup, t }, { layer, unit }] = [context, neuron];
  const { activations, mask } = step.layers[layer] as StepLayer;
  const [z, output] = [ofNeuron("sum", neuron, context), ofNeuron("output", neuron, context)];
  const factor = mask[unit] === 1 ? undefined : { symbol: t.steps.mask, value: mask[unit] ?? 0 };
  const a = factor ? { symbol: "f(z)", value: activations[unit] ?? 0 } : output;
  const activation = setup.hidden[layer]?.activation ?? setup.output.activation;
  const powers = (): Formula =>
    sumOf(
      range(setup.output.units).map((other) => f`exp(${ofNeuron("sum", { layer, unit: other }, context)})`),
    );
  const [value, slope] =
    activation === "softmax" ? [f`exp(${z}) / (${powers()})`, []] : ACTIVATIONS[activation](z, a);
  return { a, value, slope, mask: factor };
}

function output(neuron: Neuron, context: StepContext): Working[] {
  const { a, value, mask } = activated(neuron, context);
  const masked = mask && { result: ofNeuron("output", neuron, context), formula: f`${mask} × ${a}` };
  return [{ result: a, formula: value }, ...(masked ? [masked] : [])];
}

function lossTerms(unit: number, context: StepContext): [value: Formula, derivative: Formula] {
  const neuron = { layer: context.setup.hidden.length, unit };
  const [a, z] = [ofNeuron("output", neuron, context), ofNeuron("sum", neuron, context)];
  return LOSSES[context.setup.settings.loss](a, term({ kind: "target", unit }, context), z);
}

/** Categorical cross-entropy adds up its outputs' terms, and the other losses take their mean. */
function averaged(total: Formula, { setup: { output, settings } }: StepContext): Formula {
  return output.units > 1 && settings.loss !== "cce" ? f`(${total}) / ${String(output.units)}` : total;
}

function loss(context: StepContext): Working {
  const { setup, step } = context;
  // In a cross-entropy, a class whose target is 0 adds nothing.
  const units = range(setup.output.units).filter(
    (unit) => setup.settings.loss !== "cce" || step.targets[unit],
  );
  const total = sumOf(units.map((unit) => lossTerms(unit, context)[0]));
  return { result: term({ kind: "loss" }, context), formula: averaged(total, context) };
}

function delta(neuron: Neuron, context: StepContext): Working[] {
  const [{ step, setup, t }, { layer, unit }] = [context, neuron];
  const [own, result] = [step.layers[layer] as StepLayer, ofNeuron("delta", neuron, context)];
  const isOutput = layer === setup.hidden.length;
  if (isOutput && ["bce", "cce", "perceptron"].includes(setup.settings.loss))
    return [{ result, formula: averaged(lossTerms(unit, context)[1], context) }];

  const upstreamOf = (unit: number): Working => ({
    result: { symbol: `∂L/∂${neuronName(setup, { layer, unit })}`, value: own.upstream[unit] ?? 0 },
    formula: isOutput
      ? averaged(lossTerms(unit, context)[1], context)
      : flowingBack({ layer, unit }, context),
  });
  const [upstream, { a, slope: slopeFormula, mask }] = [upstreamOf(unit), activated(neuron, context)];
  if (isOutput && setup.output.activation === "softmax") {
    const all = range(setup.output.units).map(upstreamOf);
    const weighted = all.map(
      (each, other) => f`${ofNeuron("output", { layer, unit: other }, context)} × ${each.result}`,
    );
    return [...all, { result, formula: f`${a} × (${upstream.result} − (${sumOf(weighted)}))` }];
  }
  const slope = { symbol: t.steps.slope, value: own.slopes[unit] ?? 0 };
  return [
    upstream,
    { result: slope, formula: slopeFormula },
    { result, formula: f`${upstream.result} × ${mask ? f`${mask} × ` : []}${slope}` },
  ];
}

/** Each weight out of a neuron, times the δ at its far end. */
function flowingBack({ layer, unit }: Neuron, context: StepContext): Formula {
  const addend = (next: number): Formula => {
    const to = { layer: layer + 1, unit: next };
    const weight = term({ kind: "weight", ...to, input: unit }, context);
    const symbol = `${weight.symbol}(${neuronName(context.setup, to)})`;
    return f`${{ ...weight, symbol }} × ${ofNeuron("delta", to, context)}`;
  };
  return sumOf(range(layerSizes(context.setup)[layer + 1] ?? 0).map(addend));
}

function gradient(weight: Weight, context: StepContext): Working {
  return {
    result: term({ ...weight, kind: "gradient" }, context),
    formula: timesIncoming(ofNeuron("delta", weight, context), weight, context),
  };
}

function mean(weight: Weight, context: StepContext): Working[] {
  const { detail, batchSize, index } = context.step;
  const own: Quantity = { ...weight, kind: "gradient" };
  const listed = [...detail.gradients.slice(0, batchSize > LISTED_GRADIENTS ? 3 : batchSize)];
  const addends = listed.map(
    (value, i): Formula => [{ symbol: `g${subscript(i + 1)}`, value, ...(i === index && { quantity: own }) }],
  );
  const total = sumOf(listed.length < batchSize ? [...addends, ["…"]] : addends);
  return [
    { result: term({ ...weight, kind: "mean" }, context), formula: f`(${total}) / ${String(batchSize)}` },
  ];
}
