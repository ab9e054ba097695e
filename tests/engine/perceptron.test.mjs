import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { recordedCases } from "../support/numbers.mjs";
import { count, trained } from "../support/runs.mjs";

const cases = recordedCases("sklearn-perceptron");
const PERCEPTRON = { layers: [], output: "step", optimizer: { name: "sgd" }, batchSize: 1 };

function parametersOf(run) {
  const [{ kernel, bias }] = run.weights();
  return [...kernel.flat(), ...bias];
}

test("all five recorded perceptrons are here", () => assert.equal(cases.length, 5));

for (const { name, rate, inputs, targets, parameters, predictions } of cases) {
  test(`matches scikit-learn's perceptron exactly: ${name}`, async () => {
    const rows = { inputs, targets: targets.map((target) => [target]) };
    const run = await createRun({
      ...PERCEPTRON,
      data: name.endsWith("_gate") ? { kind: name } : { kind: "arrays", ...rows },
      optimizer: { name: "sgd", learningRate: rate },
      init: { kernel: "zero" },
      shuffle: false,
    });
    assert.deepEqual(run.data().train, rows);
    for (const [epoch, expected] of parameters.entries()) {
      run.train(1);
      assert.deepEqual(parametersOf(run), expected, `epoch ${epoch + 1}`);
      assert.deepEqual(run.predict(inputs).flat(), predictions[epoch]);
      const right = targets.filter((target, i) => target === predictions[epoch][i]);
      assert.equal(run.metrics().train.accuracy, right.length / targets.length);
    }
  });
}

test("from any start a perceptron settles on AND and OR, and never on XOR", async () => {
  const optimizer = { name: "sgd", learningRate: 0.1 };
  for (const seed of count(10)) {
    for (const kind of ["and_gate", "or_gate", "xor_gate"]) {
      const run = await trained({ ...PERCEPTRON, optimizer, data: { kind }, seed });
      // A mistake may be undone within the epoch, so the weights are read after each point.
      const copies = await Promise.all(count(5).map((batch) => createRun(`${run.link()}:${batch}`)));
      const hasSettled = new Set(copies.map((copy) => parametersOf(copy).join())).size === 1;
      const learns = kind !== "xor_gate";
      assert.deepEqual([hasSettled, run.metrics().train.accuracy === 1], [learns, learns], run.link());
    }
  }
});

test("advice gives a perceptron on XOR a network that can learn it", async () => {
  const run = await trained({ ...PERCEPTRON, data: { kind: "xor_gate" }, init: { kernel: "zero" } });
  const { remedy } = run.diagnose();
  assert.equal(remedy.metrics.train.accuracy, 1);
  assert.deepEqual((await trained(remedy.link)).metrics(), remedy.metrics);
});
