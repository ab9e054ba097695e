// jax-js as a trainer, on its wasm backend with each step under `jit`. It has no `scan`.
// An operation consumes its arrays, so `.ref` marks each use but the last.
import { blockUntilReady, defaultDevice, grad, init, jit, nn, numpy as np, tree } from "@jax-js/jax";

/** @type {Record<string, (z: any) => any>} */
const ACTIVATIONS = { linear: (z) => z, relu: nn.relu, tanh: np.tanh, sigmoid: nn.sigmoid };

/** @type {(rule: (...leaves: any[]) => any, ...trees: any[]) => any} */
const each = tree.map;

/** @type {{layers: any, m: any, v: any}} */
let state;
/** @type {() => void} */
let epoch;

/** @param {import("../jobs.mjs").Job} job */
export async function start({ inputs, targets, weights, activations, loss, optimizer, batchSize }) {
  await init("wasm");
  defaultDevice("wasm");
  const { name, learningRate, epsilon } = optimizer;
  const layers = weights.map(({ kernel, bias }) => ({ kernel: np.array(kernel), bias: np.array(bias) }));
  const zeros = () => (name === "adam" ? each(np.zerosLike, tree.ref(layers)) : []);
  state = { m: zeros(), v: zeros(), layers };

  /** @type {(layers: any, x: any, y: any) => any} */
  const batchLoss = (layers, x, y) => {
    for (const [index, { kernel, bias }] of layers.entries()) {
      x = np.dot(x, kernel).add(bias);
      if (!(loss === "bce" && index === layers.length - 1)) x = ACTIVATIONS[activations[index] ?? ""]?.(x);
    }
    return np.mean(loss === "bce" ? nn.softplus(x.ref).sub(x.mul(y)) : np.square(x.sub(y)));
  };
  /** @type {(before: typeof state, x: any, y: any, size: any) => typeof state} */
  const update = ({ layers, m, v }, x, y, size) => {
    const g = grad(batchLoss)(tree.ref(layers), x, y);
    if (name === "sgd") return { layers: each((w, g) => w.sub(g.mul(size.ref)), layers, g), m, v };
    m = each((m, g) => m.mul(0.9).add(g.mul(0.1)), m, tree.ref(g));
    v = each((v, g) => v.mul(0.999).add(np.square(g).mul(0.001)), v, g);
    layers = each((w, m, v) => w.sub(m.ref.mul(size.ref).div(np.sqrt(v.ref).add(epsilon))), layers, m, v);
    return { layers, m, v };
  };
  const step = jit(update);

  const batches = Array.from({ length: inputs.length / batchSize }, (_, batch) =>
    [inputs, targets].map((all) => np.array(all.slice(batch * batchSize, (batch + 1) * batchSize))),
  );
  let t = 0;
  epoch = () => {
    for (const [x, y] of batches) {
      t++;
      const correction = name === "adam" ? Math.sqrt(1 - 0.999 ** t) / (1 - 0.9 ** t) : 1;
      state = step(state, x?.ref, y?.ref, learningRate * correction);
    }
  };
}

/** @param {number} epochs */
export async function train(epochs) {
  const began = performance.now();
  for (let done = 0; done < epochs; done++) epoch();
  await blockUntilReady(state);
  return (performance.now() - began) / 1000;
}

export const weights = () => each((values) => values.ref.js(), state.layers);
