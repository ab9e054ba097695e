// What the engine's tests share.
import assert from "node:assert/strict";
import { createRun, NeurolineError } from "../../dist/engine.js";

export const CLASS_CLOUDS = "circle xor spiral moons checkerboard blobs rings tumour disc".split(" ");
export const VALUE_CLOUDS = "plane bumps line parabola sine step".split(" ");

/** The names that the engine offers in place of the wrong one in this source. */
export async function known(source) {
  const error = await createRun(source).catch((error) => error);
  return error.problem.cause.known;
}

// From the engine's own list, so that a new activation is tested wherever the others are.
export const ACTIVATIONS = (await known({ activation: "" })).filter(
  (name) => !["softmax", "step"].includes(name),
);

export const count = (length, first = 0) => Array.from({ length }, (_, i) => first + i);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const spread = (values) => Math.sqrt(mean(values.map((v) => v * v)) - mean(values) ** 2);

export async function trained(source) {
  const run = await createRun(source);
  run.train();
  return run;
}

/** Each point as its inputs and then its targets, in the order they were made. */
export async function pointsOf(data, more = {}) {
  const { inputs, targets } = (await createRun({ data, testShare: 0, ...more })).data().train;
  return inputs.map((x, i) => [...x, ...targets[i]]);
}

/** Everything that a run can be asked, short of the link. */
export function answers(run) {
  return {
    weights: run.weights(),
    metrics: run.metrics(),
    history: run.history(),
    lines: run.neuronLines(),
    data: run.data(),
  };
}

export function assertFinite(value, what) {
  if (typeof value === "number") assert.ok(Number.isFinite(value), `${what} is ${value}`);
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) assertFinite(item, `${what}.${key}`);
}

/** For `assert.throws` and `assert.rejects`: a refusal whose message names this setting. */
export function refusal(setting, code) {
  return (error) => {
    assert.ok(error instanceof NeurolineError, error.stack);
    assert.deepEqual([error.problem.setting, error.problem.cause.code], [setting, code], error.message);
    if (!/File|Version|table/.test(code)) assert.ok(error.message.includes(setting), error.message);
    return true;
  };
}

/** The source must be refused in words, or give a run that works. Returns whether it opened. */
export async function opensOrRefuses(source) {
  let run;
  try {
    run = await createRun(source);
  } catch (error) {
    assert.ok(error instanceof NeurolineError, `${JSON.stringify(source)}\n${error.stack}`);
    assert.doesNotMatch(error.message, /undefined|\[object/, JSON.stringify(source));
    return false;
  }
  run.train(1);
  assertFinite(answers(run), JSON.stringify(source));
  for (const format of ["pytorch", "points", "history"]) run.export(format);
  const copy = await createRun(run.link());
  assert.deepEqual(answers(copy), answers(run), JSON.stringify(source));
  run.free();
  copy.free();
  return true;
}
