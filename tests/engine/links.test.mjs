import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { seeded } from "../support/numbers.mjs";
import { answers, count, refusal, trained } from "../support/runs.mjs";

test("a link is short and readable, and opens from a whole address", async () => {
  const run = await createRun({ lesson: "rings", layers: [{ units: 4 }], optimizer: { learningRate: 0.01 } });
  run.train(42);
  const link = "v=1&lesson=rings&layers=4&rate=0.01&at=42";
  assert.equal(run.link(), link);
  for (const form of [
    `file:///index.html#${link}&autoplay=1`,
    ` #${link}\n`,
    link.replaceAll("&", "&amp;"),
  ]) {
    assert.deepEqual(answers(await createRun(form)), answers(run));
  }
});

test("any text in names and labels comes back as it was", async () => {
  const random = seeded(3);
  const pieces = [...",;:/~\\()&=#%+ \n\"'<é种🐧\u202ea", "%41", "amp;"];
  const text = () =>
    count(random.below(5))
      .map(() => random.pick(pieces))
      .join("");
  for (const _ of count(400)) {
    const [columns, labels] = [count(2).map(text), count(3).map(text)];
    const data = { kind: "points", columns, labels, rows: [[0.1 + 0.2, 2]] };
    const link = (await createRun({ data })).link();
    assert.match(link, /^[\w.~,:;/%&=-]+$/);
    assert.deepEqual(JSON.parse((await createRun(link)).export("json")).config.data, data, link);
  }
});

test("every setting survives a link and a saved file", async () => {
  const weights = (await trained({ layers: [{ units: 40 }], epochs: 1 })).weights();
  const configs = [
    { layers: [{ units: 40 }], weights },
    { data: { kind: "formula", formula: "max(x1, x2) + 1 > 0", range: [-1e-7, 3e18], noise: 0.1 } },
    {
      features: ["min(x1,x2)", "x1 + x2"],
      standardize: true,
      testShare: 1 / 3,
      seed: 2 ** 53 - 1,
      dataSeed: 0,
    },
    {
      layers: [{ units: 2, activation: "elu" }, { units: 3 }],
      activation: "sin",
      loss: "huber",
      output: "tanh",
    },
    { optimizer: { name: "sgd", momentum: 0.5, nesterov: true, weightDecay: 0.1 }, l1: 1e-9, l2: 0.1 },
    {
      optimizer: { name: "rmsprop", rho: 0.5 },
      shuffle: false,
      batchSize: 3,
      init: { kernel: "he", bias: "normal" },
    },
    { optimizer: { name: "adagrad", initialAccumulator: 2 }, batchSize: "full", layers: [] },
    { optimizer: { beta1: 0.5, beta2: 0.6, epsilon: 0.1 }, data: { kind: "blobs", classes: 3 } },
    {
      data: {
        kind: "arrays",
        inputs: count(90).map((i) => [i / 7, -i, 1]),
        targets: count(90).map((i) => [i, 1]),
      },
    },
    { data: { kind: "table", text: "a,b\n1,0\n2,1\n3,0" }, task: "regression" },
    { dropout: 0.25, loss: "half_mse", init: { kernel: "blackboard" }, validationShare: 1 / 7 },
    { schedule: { name: "step", epochs: 1, factor: 0.1 }, testShare: 0.9, earlyStopping: { patience: 1 } },
    { schedule: { name: "cosine" }, earlyStopping: { patience: 9 }, optimizer: { learningRate: 3 } },
    { changes: [{ at: { epoch: 1 }, update: { schedule: { name: "cosine" }, dropout: 0.5 } }] },
    { data: { kind: "or_gate" }, layers: [], loss: "perceptron" },
  ];
  for (const config of configs) {
    const run = await trained({ ...config, epochs: 3 });
    for (const stored of [run.link(), run.export("json")]) {
      const copy = await createRun(stored);
      assert.deepEqual([answers(copy), copy.link()], [answers(run), run.link()]);
    }
  }
});

test("a table's other columns reach neither a link nor a file", async () => {
  const text = "name,x,y\nSecret,1,2.5\nSecret,2,3.5";
  const run = await createRun({ data: { kind: "table", text, inputs: ["x"], target: "y" } });
  assert.doesNotMatch(run.link() + run.export("json"), /Secret|name/);
});

test("a damaged or newer link is refused clearly", async () => {
  const wrong = [
    ["v=2&future=1", "v", "newerVersion"],
    ["v=one", "v", "damagedLink"],
    ["v=1&less", "less", "unknownKey"],
    ["lesson=rin", "lesson", "unknownValue"],
    ["layers=4,", "layers[1]", "wrongType"],
    ["formula=%E7%A7", "formula", "damagedLink"],
    ["at=-1", "at", "outOfRange"],
    ["changes=5:rate", "changes[0].rate", "wrongType"],
    ["data=points&rows=~20000001~eA", "rows", "tooLarge"],
  ];
  for (const [link, setting, code] of wrong) await assert.rejects(createRun(link), refusal(setting, code));
  const link = (await createRun({ data: { kind: "points", rows: count(99).map((i) => [i / 7, i]) } })).link();
  for (let end = link.indexOf("~") + 1; end < link.length; end++) {
    await assert.rejects(createRun(link.slice(0, end)), refusal("rows", "damagedLink"));
  }
});

test("a damaged, foreign or newer file is refused clearly", async () => {
  const text = (await createRun()).export("json");
  const altered = (keys) => JSON.stringify({ ...JSON.parse(text), ...keys });
  const wrong = [
    [text.slice(0, -5), "", "damagedFile"],
    ['{"cells": []}', "", "foreignFile"],
    ["[1, 2]", "", "foreignFile"],
    [altered({ version: 2, config: 5 }), "version", "newerVersion"],
    [altered({ version: "1" }), "version", "damagedFile"],
    [altered({ config: null }), "config", "damagedFile"],
    [altered({ config: { l2: -1 } }), "l2", "outOfRange"],
    [altered({ at: { epoch: 1, batch: -1 } }), "at", "damagedFile"],
    [altered({ at: { epoch: 1e9, batch: 0 } }), "epoch", "outOfRange"],
  ];
  for (const [file, setting, code] of wrong) await assert.rejects(createRun(file), refusal(setting, code));
  assert.equal((await createRun(`\ufeff${text}`)).link(), "v=1");
});

test("a saved run starts with its format, and keeps every number and name exactly", async () => {
  const rows = [
    [-0, 5e-324, 0],
    [0.1 + 0.2, -1e19, 1],
  ];
  const data = { kind: "points", labels: ['"a"\\', "\u0001é"], rows };
  const changes = [{ at: { epoch: 1 }, update: { weights: [{ kernel: [[-0], [0.5]], bias: [-0] }] } }];
  const run = await createRun({ data, layers: [], changes });
  const text = run.export("json");
  assert.ok(text.startsWith('{"format":"neuroline-run","version":1,'));
  const { config } = JSON.parse(text);
  assert.deepEqual([config.data, config.changes[0].update], [data, changes[0].update]);
  assert.equal((await createRun(text)).link(), run.link());
});

test("a TensorFlow Playground link opens and learns", async () => {
  const run = await trained("https://playground.tensorflow.org/#dataset=xor&networkShape=5&xTimesY=true");
  assert.deepEqual([run.weights()[0].kernel.length, run.weights()[0].bias.length], [3, 5]);
  assert.ok(run.metrics().test.accuracy > 0.95);
});
