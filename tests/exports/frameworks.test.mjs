// `npm run test:exports`: runs the Keras and PyTorch scripts, and leaves their plots in test-results/.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { ensurePython } from "../../tools/python.mjs";
import { root } from "../../tools/shell.mjs";
import { assertClose } from "../support/numbers.mjs";
import { mean, trained } from "../support/runs.mjs";
import { allInputs, assertAgrees, runScripts, SETUPS } from "../support/scripts.mjs";

const python = ensurePython("exports", ["numpy", "matplotlib", "keras", "torch"], 30);
const pictures = join(root, "test-results", "exports");
mkdirSync(pictures, { recursive: true });

const switchedOff = [{ at: { epoch: 0 }, update: { switches: [{ layer: 0, unit: 1, on: false }] } }];
const PERCEPTRON = { layers: [], output: "step", optimizer: { name: "sgd", learningRate: 1 } };
const OVERFITTED = {
  data: { kind: "sine", points: 30, noise: 0.6 },
  optimizer: { learningRate: 0.1 },
  validationShare: 0.4,
  l2: 0.001,
  epochs: 25,
};
// Unshuffled, so that a script must take the very steps that the engine takes.
// A large epsilon shows whether it is in the right place.
const STEPS = {
  "sgd with Nesterov momentum": { optimizer: { name: "sgd", momentum: 0.9, nesterov: true }, l1: 0.01 },
  "sgd on mae": { optimizer: { name: "sgd", weightDecay: 0.5 }, data: { kind: "plane" }, loss: "mae" },
  rmsprop: { optimizer: { name: "rmsprop", momentum: 0.5, epsilon: 0.01 }, changes: switchedOff },
  adagrad: {
    optimizer: { name: "adagrad", learningRate: 0.1, epsilon: 0.1 },
    data: { kind: "parabola" },
    loss: "huber",
    standardize: true,
  },
  adam: { optimizer: { epsilon: 0.01 }, data: { kind: "blobs", classes: 4 }, l2: 0.01 },
  adamw: { optimizer: { name: "adamw", weightDecay: 1 }, output: "tanh", batchSize: 7 },
  "half mse": { optimizer: { name: "sgd", learningRate: 0.1 }, data: { kind: "sine" }, loss: "half_mse" },
  "half mse on several outputs": {
    optimizer: { name: "sgd", learningRate: 0.5 },
    data: { kind: "blobs", classes: 3 },
    loss: "half_mse",
  },
  // From zero, the first point lies on the line.
  "the perceptron rule": {
    ...PERCEPTRON,
    data: { kind: "and_gate" },
    init: { kernel: "zero" },
    batchSize: 1,
  },
  "the perceptron loss on batches": { ...PERCEPTRON, data: { kind: "moons" } },
  "step schedule": {
    optimizer: { name: "sgd", learningRate: 0.1, momentum: 0.9 },
    schedule: { name: "step", epochs: 2, factor: 0.2 },
  },
  "exponential schedule": {
    optimizer: { name: "adamw", learningRate: 0.02, weightDecay: 1 },
    schedule: { name: "exponential", epochs: 2 },
  },
  // Plain SGD has no memory to lose, so it can be taken up in mid-run.
  "cosine schedule from epoch 4": {
    optimizer: { name: "sgd", learningRate: 0.3 },
    schedule: { name: "cosine", epochs: 5, factor: 0.2 },
    from: 4,
  },
  "validation points": { validationShare: 0.3, l2: 0.01 },
  "out of patience": { ...OVERFITTED, earlyStopping: { patience: 2 }, outOfPatience: true },
  "patience left at the end": { ...OVERFITTED, earlyStopping: { patience: 50 }, outOfPatience: false },
};
// A script draws its own masks. With the weights held still, the losses can be compared on average.
const DROPOUT = {
  data: { kind: "line", points: 5000 },
  standardize: true,
  layers: [{ units: 4 }, { units: 4 }],
  activation: "linear",
  batchSize: 500,
  epochs: 20,
  changes: [{ at: { epoch: 20 }, update: { dropout: 0.3, optimizer: { learningRate: 0 } } }],
};

/** The engine's losses from this epoch on, under the names that a script's plot gives them. */
function lossesOf(run, from) {
  const { loss, testLoss, validationLoss } = run.history();
  const heldOut = validationLoss ? { validation: validationLoss } : testLoss.length > 0 && { test: testLoss };
  return Object.entries({ train: loss, ...heldOut }).map(([name, losses]) => [name, losses.slice(from)]);
}

async function predicts(config) {
  const run = await trained(config);
  const check = (result, inputs) => {
    assert.notDeepEqual(result.trained, result.imported);
    assert.ok(result.marks >= 3);
    assert.equal(result.points, inputs.length);
    assert.equal(result.losses.train.length, 1);
  };
  return { run, epochs: 1, check };
}

async function steps({ from = 0, epochs = 3, outOfPatience, ...config }) {
  const run = await createRun({ ...config, shuffle: false, epochs: from + epochs });
  run.train(from);
  const check = (result, inputs) => {
    run.train();
    const { stopped, epoch } = run.metrics();
    assert.equal(stopped?.outOfPatience, outOfPatience);
    if (stopped) assert.ok(epoch < stopped.last, "there are earlier weights to restore");
    assert.notDeepEqual(result.trained, result.imported);
    assertAgrees(result.trained, run.predict(inputs), "predictions after training");
    const expected = lossesOf(run, from);
    assert.deepEqual(
      Object.keys(result.losses),
      expected.map(([name]) => name),
    );
    for (const [name, losses] of expected) assertAgrees(result.losses[name], losses, `${name} losses`);
  };
  return { run, epochs, check };
}

async function drops(config) {
  const [run, epochs] = [await trained(config), 10];
  const check = (result) => {
    run.train(epochs);
    const { train, test } = Object.fromEntries(lossesOf(run, config.epochs));
    assert.ok(mean(train) > 5 * mean(test), "dropout makes up most of the training loss");
    assertClose(mean(result.losses.train), mean(train), 0.05 * mean(train), "training loss");
    assertAgrees(result.losses.test, test, "test losses");
    assert.deepEqual(result.trained, result.imported);
  };
  return { run, epochs, check };
}

for (const format of ["keras", "pytorch"]) {
  test(format, async (t) => {
    const jobs = [];
    for (const [kind, configs] of [
      [predicts, SETUPS],
      [steps, STEPS],
      [drops, { dropout: DROPOUT }],
    ]) {
      for (const [name, config] of Object.entries(configs)) {
        const job = await kind(config);
        const picture = join(pictures, `${format} ${name}.png`);
        jobs.push({ ...job, name, script: job.run.export(format), inputs: allInputs(job.run), picture });
      }
    }
    const results = runScripts(python, jobs);
    for (const [index, { name, run, inputs, check }] of jobs.entries()) {
      await t.test(name, () => {
        assertAgrees(results[index].imported, run.predict(inputs), "predictions");
        check(results[index], inputs);
      });
    }
  });
}
