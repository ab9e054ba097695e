// The formulas of the activations and the losses, and of their derivatives.
import type { Activation, Loss } from "../model.ts";
import { type Formula, formula as f, type Term } from "./terms.ts";

type OfNeuron = (z: Term, a: Term) => [value: Formula, slope: Formula];

/** A softmax is apart, since it needs every sum of its layer. */
export const ACTIVATIONS: Record<Exclude<Activation, "softmax">, OfNeuron> = {
  linear: (z) => [f`${z}`, f`1`],
  relu: (z) => [f`max(0, ${z})`, f`step(${z})`],
  leaky_relu: (z) => [f`max(0.2 × ${z}, ${z})`, f`max(0.2, step(${z}))`],
  tanh: (z, a) => [f`tanh(${z})`, f`1 − ${a}²`],
  sigmoid: (z, a) => [f`1 / (1 + exp(−${z}))`, f`${a} × (1 − ${a})`],
  gelu: (z) => [f`${z} × Φ(${z})`, f`Φ(${z}) + ${z} × φ(${z})`],
  silu: (z, a) => [f`${z} / (1 + exp(−${z}))`, f`${a} + (1 − ${a}) / (1 + exp(−${z}))`],
  elu: (z) => [f`max(0, ${z}) + exp(min(0, ${z})) − 1`, f`exp(min(0, ${z}))`],
  softplus: (z) => [f`ln(1 + exp(${z}))`, f`1 / (1 + exp(−${z}))`],
  sin: (z) => [f`sin(${z})`, f`cos(${z})`],
  step: (z) => [f`step(${z})`, f`0`],
};

/** One output's part of the loss, and its derivative: by the output, or for the last three by the sum. */
type OfOutput = (a: Term, y: Term, z: Term) => [value: Formula, derivative: Formula];

export const LOSSES: Record<Loss, OfOutput> = {
  mse: (a, y) => [f`(${a} − ${y})²`, f`2 × (${a} − ${y})`],
  half_mse: (a, y) => [f`0.5 × (${a} − ${y})²`, f`${a} − ${y}`],
  mae: (a, y) => [f`abs(${a} − ${y})`, f`sign(${a} − ${y})`],
  huber: (a, y) =>
    Math.abs(a.value - y.value) <= 1
      ? [f`0.5 × (${a} − ${y})²`, f`${a} − ${y}`]
      : [f`abs(${a} − ${y}) − 0.5`, f`sign(${a} − ${y})`],
  // An output that has rounded to 0 or 1 has no logarithm to take on paper, so its sum stands in.
  bce: (a, y, z) => [
    a.value > 0.001 && a.value < 0.999
      ? f`−${y} × ln(${a}) − (1 − ${y}) × ln(1 − ${a})`
      : f`ln(1 + exp(${z})) − ${y} × ${z}`,
    f`${a} − ${y}`,
  ],
  cce: (a, y) => [f`−${y} × ln(${a})`, f`${a} − ${y}`],
  // A point on the line counts as a mistake, even where the step's answer is right.
  perceptron: (a, y, z) => [
    f`max(0, (1 − 2 × ${y}) × ${z})`,
    z.value === 0 ? f`1 − 2 × ${y}` : f`${a} − ${y}`,
  ],
};
