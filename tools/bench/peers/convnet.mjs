// convnetjs as a trainer. It does less than the job asks: plain gradient descent, squared error in
// place of all but categorical cross-entropy, and ReLU in place of an activation that it lacks.
// @ts-expect-error It ships no types.
import convnet from "convnetjs";

/** @type {Record<string, string | undefined>} */
const LAYERS = { tanh: "tanh", sigmoid: "sigmoid", linear: undefined, softmax: undefined };

/** @type {any} */
let trainer;
/** @type {[unknown, unknown][]} */
let samples;

/** @param {import("../jobs.mjs").Job} job */
export function start({ inputs, targets, weights, activations, loss, batchSize, plainRate }) {
  const net = new convnet.Net();
  const dense = weights.map(({ bias }, layer) => {
    const name = activations[layer] ?? "";
    const activation = name in LAYERS ? LAYERS[name] : "relu";
    return { type: "fc", num_neurons: bias.length, activation };
  });
  net.makeLayers([{ type: "input", out_sx: 1, out_sy: 1, out_depth: inputs[0]?.length }, ...dense]);
  // Added directly, since `makeLayers` would put another dense layer before it.
  const Loss = loss === "cce" ? convnet.SoftmaxLayer : convnet.RegressionLayer;
  net.layers.push(new Loss({ in_sx: 1, in_sy: 1, in_depth: targets[0]?.length }));
  trainer = new convnet.Trainer(net, { learning_rate: plainRate, momentum: 0, batch_size: batchSize });
  weights.forEach(({ kernel, bias }, index) => {
    const layer = denseLayers()[index];
    layer.biases.w.set(bias);
    for (const unit of bias.keys()) layer.filters[unit].w.set(kernel.map((row) => row[unit]));
  });
  const target = (/** @type {number[]} */ y = []) => (loss === "cce" ? y.indexOf(1) : y);
  samples = inputs.map((x, row) => [new convnet.Vol(x), target(targets[row])]);
}

/** @param {number} epochs */
export function train(epochs) {
  const began = performance.now();
  for (let epoch = 0; epoch < epochs; epoch++) for (const [x, y] of samples) trainer.train(x, y);
  return (performance.now() - began) / 1000;
}

export function weights() {
  return denseLayers().map(({ filters, biases }) => ({
    kernel: Array.from(filters[0].w, (_, input) => filters.map((/** @type {any} */ unit) => unit.w[input])),
    bias: Array.from(biases.w),
  }));
}

/** @returns {any[]} */
function denseLayers() {
  return trainer.net.layers.filter((/** @type {any} */ layer) => layer.layer_type === "fc");
}
