// TensorFlow.js as a trainer. It calls the optimiser on ready-made batches, sparing it `model.fit`.
import * as tf from "@tensorflow/tfjs";
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm";

/** @type {Record<string, (z: tf.Tensor) => tf.Tensor>} */
const ACTIVATIONS = { linear: (z) => z, relu: tf.relu, tanh: tf.tanh, sigmoid: tf.sigmoid };

/** @type {{kernel: tf.Variable, bias: tf.Variable}[]} */
let layers;
/** @type {() => void} */
let epoch;

/** @param {"cpu" | "wasm"} backend */
export async function useBackend(backend) {
  tf.enableProdMode();
  setWasmPaths("/tools/bench/node_modules/@tensorflow/tfjs-backend-wasm/dist/");
  if (!(await tf.setBackend(backend))) throw new Error(`The ${backend} backend did not start.`);
}

/** @param {import("../jobs.mjs").Job} job */
export function start({ inputs, targets, weights, activations, loss, optimizer, batchSize }) {
  const variable = (/** @type {tf.TensorLike} */ values) => tf.variable(tf.tensor(values));
  layers = weights.map(({ kernel, bias }) => ({ kernel: variable(kernel), bias: variable(bias) }));
  const [xs = [], ys = []] = [inputs, targets].map((all) => tf.split(tf.tensor(all), all.length / batchSize));
  const { name, learningRate, epsilon } = optimizer;
  const rule =
    name === "adam" ? tf.train.adam(learningRate, 0.9, 0.999, epsilon) : tf.train.sgd(learningRate);

  /** @type {(x: any, y: any) => tf.Scalar} */
  const batchLoss = (x, y) => {
    for (const [index, { kernel, bias }] of layers.entries()) {
      x = tf.add(tf.matMul(x, kernel), bias);
      if (!(loss === "bce" && index === layers.length - 1)) x = ACTIVATIONS[activations[index] ?? ""]?.(x);
    }
    return tf.mean(loss === "bce" ? tf.sub(tf.softplus(x), tf.mul(x, y)) : tf.squaredDifference(x, y));
  };
  epoch = () => {
    for (const [batch, x] of xs.entries()) rule.minimize(() => batchLoss(x, ys[batch]));
  };
}

/** @param {number} epochs */
export function train(epochs) {
  const began = performance.now();
  for (let done = 0; done < epochs; done++) epoch();
  return (performance.now() - began) / 1000;
}

export function weights() {
  return layers.map(({ kernel, bias }) => ({ kernel: kernel.arraySync(), bias: bias.arraySync() }));
}
