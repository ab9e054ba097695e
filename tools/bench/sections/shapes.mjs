// Networks and settings outside the six workloads, beside convnetjs. Neighbours are listed
// together, so that a cliff between them shows.
import { judged, printTable } from "../figures.mjs";
import { describeJob, layers } from "../jobs.mjs";
import { race } from "../race.mjs";

const BASE = {
  data: { kind: "moons", points: 480 },
  layers: layers(2, 8, "tanh"),
  output: "sigmoid",
  loss: "bce",
  optimizer: { name: "adam", learningRate: 0.001 },
  batchSize: 16,
};

const ACTIVATIONS = "linear relu leaky_relu tanh sigmoid gelu silu elu softplus sin".split(" ");
const REGRESSION = { data: { kind: "bumps", points: 480 }, output: "linear" };

/**
 * @template T
 * @param {T[]} values
 * @param {(value: T) => [string, object]} vary
 */
const series = (values, vary) => values.map(vary);

const VARIATIONS = [
  ...series([1, 3, 7, 8, 9, 17, 31, 33], (units) => [`2x${units}`, { layers: layers(2, units, "tanh") }]),
  ...series([1, 2, 3, 4, 5, 10, 480], (batchSize) => [`batch ${batchSize}`, { batchSize }]),
  ...series([1, 2], (batchSize) => [`batch ${batchSize}, sgd`, { batchSize, optimizer: { name: "sgd" } }]),
  ...series([1], (batchSize) => [
    "2x64 relu, batch 1, sgd",
    { layers: layers(2, 64, "relu"), batchSize, optimizer: { name: "sgd" } },
  ]),
  ...series([1, 2, 3, 4, 8], (batchSize) => [
    `2x64 relu, batch ${batchSize}`,
    { layers: layers(2, 64, "relu"), batchSize },
  ]),
  ...series([1, 32], (batchSize) => [
    `8x128 relu, batch ${batchSize}`,
    { data: { kind: "moons", points: 32 }, layers: layers(8, 128, "relu"), batchSize },
  ]),
  ...series(ACTIVATIONS, (activation) => [activation, { layers: layers(2, 8, activation) }]),
  ...series(["sgd", "rmsprop", "adagrad", "adamw"], (name) => [name, { optimizer: { name } }]),
  ...series([0.9], (momentum) => ["sgd, Nesterov", { optimizer: { name: "sgd", momentum, nesterov: true } }]),
  ...series([0.0001], (amount) => ["l1 and l2", { l1: amount, l2: amount }]),
  ...series(["mse", "mae", "huber"], (loss) => [loss, { ...REGRESSION, loss }]),
  ...series([3, 10], (classes) => [
    `softmax, ${classes} classes`,
    { data: { kind: "blobs", points: 480, classes }, output: "softmax", loss: "cce" },
  ]),
  ...series([200_000], (points) => ["200,000 points", { data: { kind: "moons", points } }]),
];

/** @param {import("../browser.mjs").Bench} bench */
export default async function shapes({ open }) {
  const trainers = { ours: await open("page/neuroline.mjs"), theirs: await open("peers/convnet.mjs") };
  const rows = [];
  for (const [name, variation] of VARIATIONS) {
    const job = await describeJob({ ...BASE, ...variation });
    job.plainRate = Math.min(0.01 * job.batchSize, 0.3);
    const { ours = NaN, theirs = NaN } = await race(job, trainers, { rounds: 5, seconds: 0.03 });
    rows.push([name, ours / 1e6, theirs / 1e6, judged(ours / theirs, "x", ours >= 10 * theirs)]);
  }
  for (const { page } of Object.values(trainers)) await page.close();
  printTable("Variations on 2x8 tanh, Adam, batch 16: millions of samples a second, medians of 5 turns", [
    ["", "Neuroline", "convnetjs", "ratio (10x)"],
    ...rows,
  ]);
  console.log("\nconvnetjs always uses plain gradient descent, and ReLU for an activation that it lacks.");
}
