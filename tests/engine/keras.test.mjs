import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose } from "../support/numbers.mjs";

const { cases } = JSON.parse(readFileSync(new URL("../fixtures/keras-steps.json", import.meta.url)));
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

test("all 25 recorded runs are here", () => assert.equal(cases.length, 25));

for (const recorded of cases) {
  test(`matches Keras: ${recorded.name}`, async () => {
    const run = await createRun(configOf(recorded));
    assertMatches(run, recorded.inputs, recorded.before);
    run.train();
    assertClose(run.history().loss, recorded.epoch_losses, TOLERANCE, "epoch losses");
    assertMatches(run, recorded.inputs, recorded.after);
  });
}
