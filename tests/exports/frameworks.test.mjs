// `npm run test:exports`: runs the Keras and PyTorch scripts, and leaves their plots in test-results/.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { ensurePython } from "../../tools/python.mjs";
import { root } from "../../tools/shell.mjs";
import { allInputs, assertAgrees, runScripts, SETUPS } from "../support/scripts.mjs";

const python = ensurePython("exports", ["numpy", "matplotlib", "keras", "torch"], 30);
const pictures = join(root, "test-results", "exports");
mkdirSync(pictures, { recursive: true });

const switchedOff = [{ at: { epoch: 0 }, update: { switches: [{ layer: 0, unit: 1, on: false }] } }];
// Unshuffled and untrained, so that a script must take the very steps that the engine takes.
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
};

for (const format of ["keras", "pytorch"]) {
  test(format, async (t) => {
    const stepped = Object.entries(STEPS).map(([name, config]) => [
      name,
      { ...config, shuffle: false, epochs: 0 },
    ]);
    const jobs = [];
    for (const [name, config] of [...Object.entries(SETUPS), ...stepped]) {
      const run = await createRun(config);
      run.train();
      const picture = join(pictures, `${format} ${name}.png`);
      const epochs = name in STEPS ? 3 : 1;
      jobs.push({ name, run, script: run.export(format), inputs: allInputs(run), epochs, picture });
    }
    const results = runScripts(python, jobs);
    for (const [index, { name, run, inputs, epochs }] of jobs.entries()) {
      await t.test(name, () => {
        const { imported, trained, marks, losses } = results[index];
        assertAgrees(imported, run.predict(inputs), "predictions");
        assert.notDeepEqual(trained, imported);
        assert.ok(marks >= 3);
        assert.equal(losses[0].length, epochs);
        if (!(name in STEPS)) return;
        run.train(epochs);
        assertAgrees(trained, run.predict(inputs), "predictions after training");
        assertAgrees(losses, [run.history().loss, run.history().testLoss], "losses");
      });
    }
  });
}
