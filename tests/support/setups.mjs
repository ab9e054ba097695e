// Set-ups as a student might stumble on them, and how the advice fares on them.
import { createRun } from "../../dist/engine.js";
import { seeded } from "./numbers.mjs";
import { CLASS_CLOUDS, trained, VALUE_CLOUDS } from "./runs.mjs";

/** A run is bad if it ends this far below the reference, and healthy if it ends within a third of that. */
export const BAD = 0.15;

export function randomSetup(seed) {
  const { next, pick, below } = seeded(seed);
  const sometimes = (chance, key, values) => (next() < chance ? [`${key}=${pick(values)}`] : []);
  const layers = Array.from({ length: pick([0, 1, 1, 1, 2, 2, 2, 3, 5]) }, () =>
    pick([1, 2, 3, 4, 6, 8, 12]),
  );
  return [
    `data=${pick([...CLASS_CLOUDS, ...VALUE_CLOUDS])}`,
    `seed=${below(1000)}`,
    `layers=${layers.join() || "none"}`,
    `activation=${pick(["tanh", "tanh", "relu", "relu", "sigmoid", "linear", "gelu"])}`,
    `optimizer=${pick(["adam", "adam", "sgd", "rmsprop", "adagrad"])}`,
    `rate=${pick([0.00001, 0.0003, 0.003, 0.01, 0.01, 0.03, 0.03, 0.1, 0.3, 1, 3])}`,
    ...sometimes(0.3, "batch", [4, 10, 100, "full"]),
    ...sometimes(0.3, "epochs", [5, 30, 100, 400]),
    ...sometimes(0.15, "l2", [0.0001, 0.01, 0.1, 1]),
    ...sometimes(0.08, "l1", [0.001, 0.03, 0.3]),
    ...sometimes(0.12, "init", ["zero", "normal", "he"]),
    ...sometimes(0.25, "noise", [0, 0.1, 0.3]),
  ].join("&");
}

export function scoreOf(metrics, points = "train") {
  return metrics.diverged ? Number.NEGATIVE_INFINITY : (metrics[points].accuracy ?? metrics[points].r2);
}

/** What a good network does on these points: its training score, as far as the test points bear it out. */
async function referenceScore(link) {
  const data = link.split("&").filter((key) => /^(data|seed|noise)=/.test(key));
  const run = await trained(
    `${data.join("&")}&layers=16,16&activation=tanh&standardize=1&rate=0.01&epochs=400`,
  );
  const { train, test } = run.metrics();
  run.free();
  return Math.min(...[train, test].map((scores) => scores.accuracy ?? scores.r2));
}

/** Trains the set-up and follows the advice for up to three presses. */
export async function followAdvice(link) {
  const presses = [];
  let run = await trained(link);
  const [first, start] = [run.diagnose(), scoreOf(run.metrics())];
  for (let advice = first; advice?.remedy && presses.length < 3; advice = run.diagnose()) {
    const before = run.metrics();
    run.free();
    run = await createRun(advice.remedy.link);
    run.train();
    presses.push({ cause: advice.cause, before, claimed: advice.remedy.metrics, after: run.metrics() });
  }
  const end = scoreOf(run.metrics());
  run.free();
  return { link, first, start, end, presses, reference: await referenceScore(link) };
}
