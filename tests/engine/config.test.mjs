import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose } from "../support/numbers.mjs";
import { answers, count, pointsOf, sum, trained } from "../support/runs.mjs";

async function assertSameRun(config, other) {
  const [one, two] = [await trained({ epochs: 2, ...config }), await trained({ epochs: 2, ...other })];
  assert.deepEqual(answers(one), answers(two));
}

test("objects merge over a lesson by key", async () => {
  const optimizer = { name: "adam", learningRate: 0.5, epsilon: 1e-8 };
  await assertSameRun(
    { lesson: "disc", optimizer: { learningRate: 0.5 }, init: { bias: "zero" }, data: { points: 50 } },
    {
      lesson: "disc",
      optimizer,
      init: { kernel: "normal", bias: "zero" },
      data: { kind: "disc", points: 50 },
    },
  );
});

test("a new kind or name replaces the lesson's object, and so does a list", async () => {
  await assertSameRun(
    { lesson: "tumour", optimizer: { name: "rmsprop" } },
    { lesson: "tumour", optimizer: { name: "rmsprop", learningRate: 0.001, epsilon: 1e-7 } },
  );
  assert.equal((await pointsOf({ kind: "sine" }, { lesson: "line" })).length, 200);
  const run = await createRun({ lesson: "rings", layers: [{ units: 7 }] });
  assert.deepEqual(
    run.weights().map((layer) => layer.bias.length),
    [7, 1],
  );
});

test("a lesson's output and loss give way to other data", async () => {
  const [plane, blobs] = [{ kind: "plane" }, { kind: "blobs", classes: 3 }];
  await assertSameRun({ lesson: "rings", data: plane }, { lesson: "rings", data: plane, output: "linear" });
  await assertSameRun({ lesson: "rings", data: blobs }, { lesson: "rings", data: blobs, loss: "cce" });
});

test("seed draws the weights, and dataSeed the points", async () => {
  await assertSameRun({}, { seed: 1, dataSeed: 1 });
  await assertSameRun({ lesson: "rings", seed: 9 }, { lesson: "rings", seed: 9, dataSeed: 9 });
  const [base, reseeded, redrawn, wider] = await Promise.all(
    [{}, { seed: 2, dataSeed: 1 }, { dataSeed: 2 }, { layers: [{ units: 9 }] }].map(createRun),
  );
  assert.deepEqual(
    [reseeded.data(), wider.data(), redrawn.weights()],
    [base.data(), base.data(), base.weights()],
  );
  assert.notDeepEqual(reseeded.weights(), base.weights());
  assert.notDeepEqual(redrawn.data(), base.data());
});

test("shuffle changes the batch order and nothing else", async () => {
  await assertSameRun({ batchSize: "full" }, { batchSize: 320, shuffle: false });
  const [shuffled, ordered] = [await trained({ epochs: 1 }), await trained({ epochs: 1, shuffle: false })];
  assert.deepEqual(shuffled.data(), ordered.data());
  assert.notDeepEqual(shuffled.weights(), ordered.weights());
});

test("sorted classes are coded for the output, and task makes them numbers", async () => {
  const data = { kind: "table", text: "x,y\n1,10\n2,9\n3,10\n4,9" };
  const firstTargets = async (more) => (await pointsOf(data, more)).slice(0, 2).map((p) => p.slice(1).join());
  const task = "classification";
  assert.deepEqual(await firstTargets({ task }), ["1", "0"]);
  assert.deepEqual(await firstTargets({ task, output: "tanh" }), ["1", "-1"]);
  assert.deepEqual(await firstTargets({ task, output: "softmax" }), ["0,1", "1,0"]);
  assert.deepEqual(await firstTargets({ task: "regression" }), ["10", "9"]);
});

test("arrays' targets are taken as they are", async () => {
  const data = { kind: "arrays", inputs: [[0], [1]], targets: [[-1], [1]] };
  const run = await trained({ data });
  assert.deepEqual(run.data().train, { inputs: data.inputs, targets: data.targets });
  assert.deepEqual([run.metrics().train.accuracy, run.metrics().test], [1, null]);
  assert.equal((await createRun({ data, task: "regression" })).metrics().train.accuracy, undefined);
});

test("blackboard weights are every tenth from -0.9 to 0.9, except zero", async () => {
  const [{ kernel }] = (await createRun("layers=128&init=blackboard")).weights();
  const tenths = count(19, -9).filter((tenth) => tenth !== 0);
  assert.deepEqual(new Set(kernel.flat()), new Set(tenths.map((tenth) => Math.fround(tenth / 10))));
});

test("half_mse at twice the rate takes the very steps of mse", async () => {
  const [whole, half] = await Promise.all(
    ["loss=mse&rate=0.01", "loss=half_mse&rate=0.02"].map((keys) =>
      trained(`data=sine&optimizer=sgd&${keys}`),
    ),
  );
  assert.deepEqual(half.weights(), whole.weights());
  assert.equal(2 * half.metrics().train.loss, whole.metrics().train.loss);
});

test("dropout changes training, but no score or prediction on the same weights", async () => {
  const run = await trained("dropout=0.5&epochs=3");
  assert.notDeepEqual(run.weights(), (await trained("epochs=3")).weights());
  const plain = await createRun({ weights: run.weights() });
  assert.deepEqual(
    [run.metrics().train, run.predict([[1, 2]])],
    [plain.metrics().train, plain.predict([[1, 2]])],
  );
  assertClose(run.history().testLoss.at(-1), plain.metrics().test.loss, 1e-6);
});

test("validation points come out of the training points, class by class, and are never trained on", async () => {
  const [plain, run] = await Promise.all(
    ["", "&validation=0.3"].map((keys) => trained(`data=blobs&classes=4&epochs=3${keys}`)),
  );
  const { train, test, validation } = run.data();
  assert.deepEqual(test, plain.data().test);
  assert.deepEqual([...train.inputs, ...validation.inputs].sort(), plain.data().train.inputs.sort());
  assert.deepEqual(run.metrics().validation.confusion.map(sum), [30, 30, 30, 30]);
  assert.ok(
    !("validation" in plain.metrics() || "validation" in plain.data() || "validationLoss" in plain.history()),
  );
  const alone = await trained({ data: { kind: "arrays", ...train }, epochs: 3 });
  assert.deepEqual(alone.weights(), run.weights());
});

test("each initialiser has its variance", async () => {
  const layers = [{ units: 128 }, { units: 64 }];
  for (const [kernel, variance] of Object.entries({ glorot: 2 / 192, he: 2 / 128, normal: 1, zero: 0 })) {
    const layer = (await createRun({ layers, init: { kernel } })).weights()[1];
    const found = layer.kernel.flat().reduce((total, w) => total + w * w, 0) / (128 * 64);
    assert.ok(Math.abs(found - variance) <= 0.05 * variance, `${kernel}: ${found}`);
    assert.ok(layer.bias.every((bias) => bias === 0));
  }
});
