// What the views draw from, and small facts about it.
import type { Frame, Neuron, Position, Scenery, Setup } from "./model.ts";

/** A frame, with the parts that did not change filled in from earlier ones. */
export interface Scene extends Frame {
  setup: Setup;
  scenery: Scenery;
}

/** Epochs, with the batches of the next as a fraction. */
export function epochsAt({ epoch, batch = 0 }: Position, setup: Setup): number {
  return epoch + Math.min(batch / setup.batchesPerEpoch, 0.999);
}

export function isBefore(a: Position, b: Position): boolean {
  return a.epoch < b.epoch || (a.epoch === b.epoch && (a.batch ?? 0) < (b.batch ?? 0));
}

export function isOver({ metrics, setup }: Scene): boolean {
  return metrics.epoch >= setup.epochs;
}

export function linkAt(link: string, { epoch, batch }: Position): string {
  return epoch || batch ? `${link}&at=${epoch}${batch ? `:${batch}` : ""}` : link;
}

export function isClassification(setup: Setup): boolean {
  return setup.head.coding !== "values";
}

/** A sheet that began blank, for the reader to draw on. */
export function isSheet({ data }: Setup): boolean {
  return data.kind === "points" && data.given === 0;
}

/** The units of each layer, the output's too. */
export function layerSizes(setup: Setup): number[] {
  return [...setup.hidden.map((layer) => layer.units), setup.head.units];
}

export function hasNeuron(setup: Setup, { layer, unit }: Neuron): boolean {
  return unit < (layerSizes(setup)[layer] ?? 0);
}

export function sameNeuron(a: Neuron | undefined, b: Neuron | undefined): boolean {
  return a !== undefined && a.layer === b?.layer && a.unit === b.unit;
}

/** One weight from a list of layers' weights or gradients. The input after the last is the bias. */
export function weightOf(layers: Float32Array[], setup: Setup, neuron: Neuron, input: number): number {
  const units = setup.hidden[neuron.layer]?.units ?? setup.head.units;
  return layers[neuron.layer]?.[input * units + neuron.unit] ?? 0;
}

export function inputCount(setup: Setup, layer: number): number {
  return setup.hidden[layer - 1]?.units ?? setup.features.length;
}

export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}
