// Neuroline as a trainer, through its public API.
import { createRun } from "neuroline/engine";

/** @type {import("neuroline/engine").Run} */
let run;

/** @param {import("../jobs.mjs").Job} job */
export async function start(job) {
  run?.free();
  run = await createRun(job.config);
}

/** @param {number} epochs */
export function train(epochs) {
  const goal = run.metrics().epoch + epochs;
  const began = performance.now();
  run.train(epochs);
  const seconds = (performance.now() - began) / 1000;
  if (run.metrics().epoch !== goal) throw new Error("The run stopped early.");
  return seconds;
}

export const weights = () => run.weights();
