import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { answers, assertFinite, count, refusal } from "../support/runs.mjs";

const layers = (length, units = 2) => Array(length).fill({ units });
const arrays = (inputs, targets) => ({ data: { kind: "arrays", inputs, targets } });

test("a wrong config is refused by name", async () => {
  const cyclic = {};
  cyclic.data = cyclic;
  const wrong = [
    [null, "", "wrongType"],
    [[], "", "wrongType"],
    [cyclic, "data.data", "unknownKey"],
    [{ rate: 1 }, "rate", "unknownKey"],
    [{ lesson: "ring" }, "lesson", "unknownValue"],
    [{ seed: 1.5 }, "seed", "wrongType"],
    [{ seed: 1n }, "seed", "wrongType"],
    [{ dataSeed: -1 }, "dataSeed", "outOfRange"],
    [{ testShare: Number.NaN }, "testShare", "wrongType"],
    [{ standardize: "yes" }, "standardize", "wrongType"],
    [{ data: { kind: "moon" } }, "data.kind", "unknownValue"],
    [{ data: { kind: "xor", classes: 3 } }, "data.classes", "unused"],
    [{ data: { kind: "line", range: [1, 1] } }, "data.range", "wrongType"],
    [{ data: { kind: "formula" } }, "data.formula", "missing"],
    [{ data: { kind: "table", text: "" } }, "data", "table"],
    [arrays([[1], [1, 2]], [[1], [2]]), "data.inputs[1]", "wrongLength"],
    [arrays([[1]], []), "data.targets", "wrongLength"],
    [arrays([[1]], [[Infinity]]), "data.targets[0][0]", "outOfRange"],
    [arrays([], []), "data.inputs", "missing"],
    [{ ...arrays([[1]], [[5]]), loss: "bce" }, "loss", "unfitTargets"],
    [{ features: [] }, "features[0]", "missing"],
    [{ features: ["x1", "x3"] }, "features[1]", "formula"],
    [{ layers: [4] }, "layers[0]", "wrongType"],
    [{ layers: [{}] }, "layers[0].units", "missing"],
    [{ layers: [{ units: 2, activation: "softmax" }] }, "layers[0].activation", "unknownValue"],
    [{ output: "tanh", loss: "bce" }, "loss", "mismatch"],
    [{ output: "relu" }, "output", "unfitTargets"],
    [{ task: "regression" }, "task", "unfitTargets"],
    [{ optimizer: "adam" }, "optimizer", "wrongType"],
    [{ optimizer: { learningRate: -1 } }, "optimizer.learningRate", "outOfRange"],
    [{ optimizer: { momentum: 0.9 } }, "optimizer.momentum", "unused"],
    [{ l2: Infinity }, "l2", "outOfRange"],
    [{ schedule: "cosine" }, "schedule", "wrongType"],
    [{ schedule: { name: "linear" } }, "schedule.name", "unknownValue"],
    [{ schedule: { factor: 0.1 } }, "schedule.factor", "unused"],
    [{ earlyStopping: { patience: 1.5 } }, "earlyStopping.patience", "wrongType"],
    [{ earlyStopping: { patience: 5 }, validationShare: 0 }, "earlyStopping.patience", "mismatch"],
    [{ activation: "step" }, "activation", "unknownValue"],
    [{ output: "step", loss: "mse" }, "loss", "mismatch"],
    [{ output: "sigmoid", loss: "perceptron" }, "loss", "mismatch"],
    [{ output: "step", data: { kind: "blobs", classes: 3 } }, "output", "unfitTargets"],
    [{ loss: "perceptron", data: { kind: "line" } }, "loss", "unfitTargets"],
    [{ data: { kind: "and_gate", points: 9 } }, "data.points", "unused"],
    [{ batchSize: "all" }, "batchSize", "unknownValue"],
    [{ init: { kernel: "ones" } }, "init.kernel", "unknownValue"],
    [{ weights: [] }, "weights", "wrongLength"],
    [{ layers: [], weights: [{ kernel: [[1]], bias: [0] }] }, "weights[0].kernel", "wrongLength"],
    [
      { changes: [5, 4].map((epoch) => ({ at: { epoch }, update: {} })) },
      "changes[1].at.epoch",
      "outOfRange",
    ],
  ];
  for (const [config, setting, code] of wrong)
    await assert.rejects(createRun(config), refusal(setting, code));
});

test("each limit holds just inside, and is refused just outside", async () => {
  const limits = [
    ["layers", "tooMany", 8, 9, (n) => ({ layers: layers(n, 128) })],
    ["layers[0].units", "outOfRange", 128, 129, (n) => ({ layers: layers(1, n) })],
    ["layers[0].units", "outOfRange", 1, 0, (n) => ({ layers: layers(1, n) })],
    ["data.points", "outOfRange", 200_000, 200_001, (points) => ({ data: { points } })],
    ["data.points", "outOfRange", 2, 1, (points) => ({ data: { points } })],
    ["data.inputs", "tooMany", 200_000, 200_001, (n) => arrays(Array(n).fill([1]), Array(200_000).fill([2]))],
    ["data.classes", "outOfRange", 10, 11, (classes) => ({ data: { kind: "blobs", classes } })],
    ["data.noise", "outOfRange", 1, 1.001, (noise) => ({ data: { noise } })],
    ["epochs", "outOfRange", 1e7, 1e7 + 1, (epochs) => ({ epochs })],
    ["testShare", "outOfRange", 0.999, 1, (testShare) => ({ testShare })],
    ["validationShare", "outOfRange", 0.299, 0.3, (validationShare) => ({ testShare: 0.7, validationShare })],
    ["dropout", "outOfRange", 0.99, 1, (dropout) => ({ dropout })],
    ["schedule.epochs", "outOfRange", 1, 0, (epochs) => ({ schedule: { name: "step", epochs } })],
    ["schedule.factor", "outOfRange", 1, 1.001, (factor) => ({ schedule: { name: "step", factor } })],
    ["batchSize", "outOfRange", 1, 0, (batchSize) => ({ batchSize })],
    ["seed", "outOfRange", 2 ** 53 - 1, 2 ** 53, (seed) => ({ seed })],
    ["features", "tooMany", 16, 17, (n) => ({ features: Array(n).fill("x1") })],
    ["features[0]", "tooMany", 500, 501, (n) => ({ features: ["x".padStart(n, "-")] })],
    ["data", "table", 2e7, 2e7 + 1, (n) => ({ data: { kind: "table", text: "x,y\n1,2\n2,5\n".padEnd(n) } })],
    ["", "tooLarge", 2e7, 2e7 + 1, (n) => "caption=".padEnd(n, "a")],
  ];
  for (const [setting, code, inside, outside, source] of limits) {
    const run = await createRun(source(inside));
    run.train(1);
    run.free();
    await assert.rejects(createRun(source(outside)), refusal(setting, code));
  }
});

test("a refused request leaves the run, and what lies ahead of it, as it was", async () => {
  const run = await createRun({ lesson: "rings", changes: [{ at: { epoch: 6 }, update: { l2: 0.1 } }] });
  run.seek(10);
  const ahead = answers(run);
  run.seek(4);
  const [before, link] = [answers(run), run.link()];
  const updates = [
    [{ layers: [] }, "layers", "needsRestart"],
    [{ seed: 2 }, "seed", "needsRestart"],
    [{ rate: 1 }, "rate", "unknownKey"],
    [{ loss: "bce" }, "loss", "mismatch"],
    [{ validationShare: 0.2 }, "validationShare", "needsRestart"],
    [{ earlyStopping: { patience: 5 } }, "earlyStopping.patience", "mismatch"],
    [{ schedule: { epochs: 5 } }, "schedule.epochs", "unused"],
    [{ l1: -1 }, "l1", "outOfRange"],
    [{ epochs: 0.5 }, "epochs", "wrongType"],
    [{ optimizer: { name: "sgd", beta1: 0.5 } }, "optimizer.beta1", "unused"],
    [{ weights: [] }, "weights", "wrongLength"],
    [{ setWeights: [{ layer: 0, unit: 3, input: 0, value: 1 }] }, "setWeights[0].unit", "outOfRange"],
    [{ switches: [{ layer: 2, unit: 0, on: false }] }, "switches[0].layer", "outOfRange"],
    [{ points: [0, 401].map((id) => ({ id, values: [] })) }, "points[1].id", "outOfRange"],
    [{ points: [{ id: 0, values: [0, 0, 2] }] }, "points[0].values", "outOfRange"],
  ];
  for (const [update, setting, code] of updates) {
    assert.throws(() => run.update({ l2: 5, epochs: 7, ...update }), refusal(setting, code));
  }
  assert.throws(() => run.update(), refusal("", "wrongType"));
  assert.throws(() => run.train(-1), refusal("epochs", "outOfRange"));
  assert.throws(() => run.train(1e7), refusal("epochs", "outOfRange"));
  assert.throws(() => run.seek("5"), refusal("epoch", "wrongType"));
  assert.throws(() => run.predict([[1]]), refusal("inputs[0]", "wrongLength"));
  assert.throws(() => run.predict([1, 2]), refusal("inputs[0]", "wrongType"));
  assert.deepEqual([answers(run), run.link()], [before, link]);
  run.train(6);
  assert.deepEqual(answers(run), ahead);
});

test("divergence stops on finite weights, and every answer is finite", async () => {
  const setups = [
    "lesson=parabola&points=300&optimizer=sgd",
    "lesson=line&points=300&optimizer=sgd&momentum=0.9&batch=full",
    "data=plane&layers=8,8,8&activation=relu&optimizer=sgd&rate=10&batch=1",
    "data=plane&layers=8,8&activation=gelu&rate=1e30",
    "data=blobs&classes=3&activation=relu&optimizer=sgd&rate=1e20",
    "optimizer=sgd&l2=1000",
    "optimizer=adamw&weight-decay=1e6",
  ];
  for (const link of setups.flatMap((keys) => count(5).map((seed) => `${keys}&seed=${seed}`))) {
    const run = await createRun(link);
    run.train();
    const stopped = answers(run);
    assert.ok(stopped.metrics.diverged, link);
    assertFinite([stopped, run.predict(stopped.data.train.inputs)], link);
    run.train(5);
    assert.deepEqual(answers(run), stopped);
    assert.deepEqual(answers(await createRun(run.export("json"))), stopped);
  }
});

test("a diverged run can be rewound and mended", async () => {
  const run = await createRun("data=plane&layers=none&optimizer=sgd&changes=5:rate:100");
  run.train();
  assert.ok(run.metrics().diverged);
  run.seek(4);
  run.update({ l2: 0 });
  run.train();
  assert.deepEqual([run.metrics().epoch, run.metrics().diverged], [200, false]);
});
