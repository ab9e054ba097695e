// Training jobs, spelled out so that every peer can be given the same one.

/** @type {typeof import("neuroline/engine")} */
const { createRun } = await import(new URL("../../dist/engine.js", import.meta.url).href);

/**
 * @typedef {import("neuroline/engine").Config} Config
 * @typedef {import("neuroline/engine").LayerWeights[]} Weights
 *
 * @typedef {object} Job
 * @property {Config} config For Neuroline.
 * @property {string[]} activations Of every layer, the output's too.
 * @property {string} loss
 * @property {{name: string, learningRate: number, epsilon: number}} optimizer
 * @property {number} batchSize It divides the number of points.
 * @property {number[][]} inputs In one fixed order, shuffled if the job is.
 * @property {number[][]} targets
 * @property {Weights} weights To start from.
 * @property {number} plainRate For a peer that has to use plain gradient descent instead.
 */

export const LARGEST_LINK = `data=spiral&activation=relu&rate=0.001&layers=${Array(8).fill(128)}`;

/**
 * @param {number} depth
 * @param {number} units
 * @param {string} activation
 */
export const layers = (depth, units, activation) =>
  /** @type {Config["layers"] & {}} */ (Array.from({ length: depth }, () => ({ units, activation })));

/**
 * @param {any} settings A config that names each layer's activation, the output, the loss, the
 *   optimiser's name and rate, and the batch size.
 * @param {number} [plainRate]
 * @returns {Promise<Job>}
 */
export async function describeJob(settings, plainRate = 0.03) {
  const config = { ...settings, testShare: 0 };
  const run = await createRun(config);
  const [{ inputs, targets }, weights] = [run.data().train, run.weights()];
  run.free();
  // A multiplicative hash mixes the classes well enough, and the same way each time.
  const place = (/** @type {number} */ row) => (config.shuffle === false ? row : Math.imul(row, 0x9e3779b1));
  const order = [...inputs.keys()].sort((a, b) => place(a) - place(b));
  return {
    config,
    activations: [...config.layers.map((/** @type {any} */ layer) => layer.activation), config.output],
    loss: config.loss,
    optimizer: { epsilon: 1e-7, ...config.optimizer },
    batchSize: config.batchSize,
    inputs: order.map((row) => inputs[row] ?? []),
    targets: order.map((row) => targets[row] ?? []),
    weights,
    plainRate,
  };
}

/**
 * The job's own loss on these weights, whoever trained them.
 * @param {Job} job
 * @param {Weights} weights
 */
export async function lossOf(job, weights) {
  const run = await createRun({ ...job.config, weights });
  const { loss } = run.metrics().train;
  run.free();
  return loss;
}
