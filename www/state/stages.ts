// The stages of one training step, and the numbers that each works out.
import type { Setup, Weight } from "../model.ts";

/** One number of a step. */
export type Quantity =
  | { kind: "loss" }
  | { kind: "input" | "target"; unit: number }
  | { kind: "sum" | "output" | "delta"; layer: number; unit: number }
  | ({ kind: "weight" | "gradient" | "mean" | "update" } & Weight);

export type Stage =
  | { name: "point" | "loss" | "gradient" | "mean" | "update" }
  | { name: "forward" | "backward"; layer: number };

export function stagesOf({ hidden, data, batchesPerEpoch }: Setup): Stage[] {
  const layers = [...hidden.keys(), hidden.length];
  return [
    { name: "point" },
    ...layers.map((layer) => ({ name: "forward" as const, layer })),
    { name: "loss" },
    ...layers.toReversed().map((layer) => ({ name: "backward" as const, layer })),
    { name: "gradient" },
    // One point's gradient is its batch's too.
    ...(batchesPerEpoch < data.train ? [{ name: "mean" as const }] : []),
    { name: "update" },
  ];
}

/** The index of the stage that works this number out. */
export function stageOf(quantity: Quantity, stages: Stage[]): number {
  const names = { sum: "forward", output: "forward", delta: "backward" } as Record<string, string>;
  const name = names[quantity.kind] ?? quantity.kind;
  const layer = "layer" in quantity ? quantity.layer : undefined;
  return Math.max(
    0,
    stages.findIndex((stage) => stage.name === name && (!("layer" in stage) || stage.layer === layer)),
  );
}

/** The weight that a number is about, or the first of its neuron. */
export function weightNear(quantity: Quantity | undefined): Weight {
  const {
    layer = 0,
    unit = 0,
    input = 0,
  } = quantity && "layer" in quantity ? (quantity as Partial<Weight>) : {};
  return { layer, unit, input };
}

/** What a stage opens on, as near as it can be to the number chosen before. */
export function quantityAt(stage: Stage, before: Quantity | undefined): Quantity {
  const weight = weightNear(before);
  if ("layer" in stage) {
    const unit = weight.layer === stage.layer ? weight.unit : 0;
    return { kind: stage.name === "forward" ? "output" : "delta", layer: stage.layer, unit };
  }
  if (stage.name === "point") return { kind: "input", unit: 0 };
  return stage.name === "loss" ? { kind: "loss" } : { kind: stage.name, ...weight };
}

export function keyOf(quantity: Quantity): string {
  const { kind, layer, unit, input } = quantity as Partial<Weight> & Pick<Quantity, "kind">;
  return [kind, layer, unit, input].filter((part) => part !== undefined).join(" ");
}
