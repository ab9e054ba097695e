import { createHash } from "node:crypto";

const hash = (numbers) => createHash("sha256").update(Float64Array.from(numbers)).digest("hex").slice(0, 24);

/** A run's position, and hashes of every bit of its weights and of its loss history. */
export function bitsOf(run) {
  const { epoch, batch, diverged } = run.metrics();
  const { loss, testLoss } = run.history();
  const weights = run.weights().flatMap(({ kernel, bias }) => [...kernel.flat(), ...bias]);
  return { epoch, batch, diverged, weights: hash(weights), history: hash([...loss, ...testLoss]) };
}
