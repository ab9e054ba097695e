import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose, recordedCases } from "../support/numbers.mjs";
import { count } from "../support/runs.mjs";

const [cases, withCallbacks] = ["keras-steps", "keras-callbacks"].map(recordedCases);
const TOLERANCE = 1e-4;

function configOf({ optimizer, sizes, activations, before, ...run }) {
  return {
    data: { kind: "arrays", inputs: run.inputs, targets: run.targets },
    shuffle: false,
    layers: sizes.slice(1, -1).map((units, i) => ({ units, activation: activations[i] })),
    output: activations.at(-1),
    loss: run.loss,
    optimizer: {
      name: optimizer.name,
      learningRate: optimizer.learning_rate,
      momentum: optimizer.momentum,
      nesterov: optimizer.nesterov,
      rho: optimizer.rho,
      beta1: optimizer.beta_1,
      beta2: optimizer.beta_2,
      epsilon: optimizer.epsilon,
      weightDecay: optimizer.weight_decay,
      initialAccumulator: optimizer.initial_accumulator_value,
    },
    l1: run.l1,
    l2: run.l2,
    batchSize: run.batch_size,
    epochs: run.epochs,
    weights: before.kernels.map((kernel, i) => ({ kernel, bias: before.biases[i] })),
  };
}

function assertMatches(run, inputs, recorded) {
  const weights = run.weights();
  assertClose(
    weights.map((layer) => layer.kernel),
    recorded.kernels,
    TOLERANCE,
    "kernels",
  );
  assertClose(
    weights.map((layer) => layer.bias),
    recorded.biases,
    TOLERANCE,
    "biases",
  );
  assertClose(run.predict(inputs), recorded.predictions, TOLERANCE, "predictions");
  assertClose(run.metrics().train.loss, recorded.data_loss, TOLERANCE, "loss");
}

/** The engine draws its own split, so Keras's validation points go into the rows that it holds out. */
async function withValidation({ inputs, targets, validation }) {
  const rows = count(inputs.length + validation.inputs.length).map((row) => [row]);
  const split = { task: "regression", validationShare: validation.inputs.length / rows.length };
  const numbered = await createRun({ ...split, data: { kind: "arrays", inputs: rows, targets: rows } });
  const order = [...numbered.data().train.inputs, ...numbered.data().validation.inputs].flat();
  const placed = (values) => rows.map(([row]) => values[order.indexOf(row)]);
  const data = {
    kind: "arrays",
    inputs: placed([...inputs, ...validation.inputs]),
    targets: placed([...targets, ...validation.targets]),
  };
  return { ...split, data };
}

test("all the recorded runs are here", () =>
  assert.deepEqual([cases.length, withCallbacks.length], [25, 12]));

for (const recorded of cases) {
  test(`matches Keras: ${recorded.name}`, async () => {
    const run = await createRun(configOf(recorded));
    assertMatches(run, recorded.inputs, recorded.before);
    run.train();
    assertClose(run.history().loss, recorded.epoch_losses, TOLERANCE, "epoch losses");
    assertMatches(run, recorded.inputs, recorded.after);
  });
}

for (const recorded of withCallbacks) {
  const { name, schedule, patience } = recorded;
  test(`matches Keras with callbacks: ${name}`, async () => {
    const config = { ...configOf(recorded), ...(await withValidation(recorded)), schedule };
    const run = await createRun({ ...config, earlyStopping: patience && { patience } });
    run.train();
    assertClose(run.history().loss, recorded.epoch_losses, TOLERANCE, "epoch losses");
    assertClose(run.history().validationLoss, recorded.validation_losses, TOLERANCE, "validation losses");
    assertMatches(run, recorded.inputs, recorded.after);
    const stop = {
      best: recorded.best_epoch,
      last: recorded.epoch_losses.length,
      outOfPatience: recorded.ran_out,
    };
    assert.deepEqual(run.metrics().stopped, patience && stop);
  });
}

test("each epoch's rate is the one that Keras's schedule gives", async () => {
  for (const { name, schedule, optimizer, rates } of withCallbacks.filter((each) => each.schedule)) {
    // Far below its target, the absolute error lifts the bias by exactly the rate.
    const run = await createRun({
      data: { kind: "arrays", inputs: [[0]], targets: [[100]] },
      layers: [],
      loss: "mae",
      optimizer: { name: "sgd", learningRate: optimizer.learning_rate },
      schedule,
    });
    for (const [epoch, rate] of rates.entries()) {
      run.update({ setWeights: [{ layer: 0, unit: 0, input: 1, value: 0 }] });
      run.train(1);
      assertClose(run.weights()[0].bias[0], rate, 1e-5 * rate, `${name} after ${epoch} epochs`);
    }
  }
});
