// The six workloads, beside the npm peers, native JAX and the simd128 ceiling.
import { prepareCeiling } from "../ceiling.mjs";
import { figure, geometricMean, judged, median, printTable } from "../figures.mjs";
import { openNativeJax } from "../peers/native-jax.mjs";
import { race } from "../race.mjs";
import { WORKLOADS } from "../workloads.mjs";

const JAX = "native JAX";
const DIFFERENCES = `
Every side starts from the same weights and points, and must lower the loss as Neuroline scores it.
Only Neuroline reshuffles each epoch, records the loss and keeps checkpoints; peers get ready-made
batches. convnetjs uses plain gradient descent and squared error. Compile time is left out.`;

/** @param {import("../browser.mjs").Bench} bench */
export default async function training({ open }) {
  const neuroline = await open("page/neuroline.mjs");
  const peers = {
    convnetjs: await open("peers/convnet.mjs"),
    "@jax-js/jax, wasm": await open("peers/jax-js.mjs"),
    "tfjs, cpu": await open("peers/tfjs.mjs"),
    "tfjs, wasm": await open("peers/tfjs.mjs"),
  };
  await peers["tfjs, cpu"].call("useBackend", "cpu");
  await peers["tfjs, wasm"].call("useBackend", "wasm");
  const jax = openNativeJax();
  const trainers = { Neuroline: neuroline, ...peers, ...("call" in jax && { [JAX]: jax }) };
  const measureCeiling = await prepareCeiling(neuroline.page);

  /** @type {number[]} */
  const ceilings = [];
  /** @type {Record<string, number>[]} */
  const results = [];
  try {
    for (const job of Object.values(WORKLOADS)) {
      const afterRound =
        job === WORKLOADS.wide ? async () => ceilings.push(await measureCeiling()) : undefined;
      results.push(await race(job, trainers, { rounds: 7, seconds: 0.12, afterRound }));
    }
  } finally {
    if ("close" in jax) jax.close();
  }
  for (const { page } of [neuroline, ...Object.values(peers)]) await page.close();

  const rates = (/** @type {string} */ name) => results.map((result) => result[name] ?? NaN);
  /** @param {string[]} names */
  const leads = (...names) =>
    results.map(
      (result) => (result.Neuroline ?? NaN) / Math.max(...names.map((name) => result[name] ?? NaN)),
    );
  const [overPeers, overJax] = [leads(...Object.keys(peers)), leads(JAX)];
  const isWide = (/** @type {number} */ index) => Object.keys(WORKLOADS)[index] === "wide";
  const jaxRow = ["over native JAX (2x)", ...overJax.map((x, i) => judged(x, "x", x >= 2 || isWide(i)))];
  printTable("Training: millions of samples a second, medians of 7 turns", [
    ["", ...Object.keys(WORKLOADS)],
    ...Object.keys(trainers).map((name) => [name, ...rates(name).map((rate) => rate / 1e6)]),
    ["over the fastest npm peer (20x)", ...overPeers.map((x) => judged(x, "x", x >= 20))],
    ...("call" in jax ? [jaxRow] : []),
  ]);

  const mean = geometricMean(overJax.filter((_, index) => !isWide(index)));
  if ("lacking" in jax) console.log(`\nNative JAX was skipped. It needs ${jax.lacking}`);
  else console.log(`\nOver native JAX, geometric mean without wide (5x): ${judged(mean, "x", mean >= 5)}`);
  const reached = (rates("Neuroline").find((_, index) => isWide(index)) ?? NaN) * operations(WORKLOADS.wide);
  const share = (100 * reached) / median(ceilings);
  const speeds = `${figure(reached / 1e9)} of ${figure(median(ceilings) / 1e9)} GFLOP/s`;
  console.log(`wide against the simd128 ceiling (75%): ${speeds}, ${judged(share, "%", share >= 75)}`);
  console.log(DIFFERENCES);
}

/**
 * One sample's multiplies and adds in the matrix products: forward, gradient and, past the first
 * layer, backward. Biases, activations, the loss and the optimiser count for nothing.
 * @param {import("../jobs.mjs").Job} job
 */
function operations({ weights }) {
  return weights.reduce((sum, { kernel }, layer) => sum + (layer > 0 ? 6 : 4) * kernel.flat().length, 0);
}
