import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose } from "../support/numbers.mjs";
import { CLASS_CLOUDS, count, mean, pointsOf, refusal, spread, sum, VALUE_CLOUDS } from "../support/runs.mjs";

const { exp, hypot, sin, PI } = Math;

test("without noise, each point lies where its class belongs", async () => {
  const belongs = {
    circle: (x, y, c) => hypot(x, y) < 1.5 === (c === 1),
    xor: (x, y, c) => x * y < 0 === (c === 1),
    checkerboard: (x, y, c) => ((Math.floor(x / 1.5) + Math.floor(y / 1.5)) & 1) === c,
    spiral: (x, y, c) => Math.cos(Math.atan2(y, x) - PI * (hypot(x, y) + c)) > 0.999,
    moons: (x, y, c) => Math.abs((c ? hypot(x - 1, y - 0.5) : hypot(x + 1, y + 0.5)) - 2) < 1e-9,
    blobs: (x, y, c) => x + y > 0 === (c === 1),
    rings: (x, y, c) => (c ? hypot(x, y) < 2 : Math.abs(hypot(x, y) - 2) <= 1),
    disc: (x, y, c) => hypot(x, y) < 1 === (c === 1),
  };
  for (const [kind, rule] of Object.entries(belongs)) {
    const points = await pointsOf({ kind, noise: 0, points: 600 });
    assert.equal(points.filter((point) => rule(...point)).length, 600, kind);
    assertClose(mean(points.map((point) => point[2])), 0.5, 0.16, kind);
  }
});

test("without noise, each value lies on its curve", async () => {
  const bump = (x, y) => exp(-(hypot(x - 1.3, y - 1) ** 2) / 2);
  const curves = {
    plane: (x, y) => (x + 2 * y) / 4,
    bumps: (x, y) => bump(x, y) - bump(-x, -y),
    line: (x) => 6 * x - 4,
    parabola: (x) => x * x - 1,
    sine: (x) => sin(2 * x),
    step: Math.sign,
  };
  for (const [kind, curve] of Object.entries(curves)) {
    for (const point of await pointsOf({ kind, noise: 0 }))
      assertClose(point.at(-1), curve(...point), 1e-12, kind);
  }
  const line = await pointsOf({}, { lesson: "line" });
  assertClose([line[0][0], line[1][0], line.at(-1)[0]], [-1000, -999.9, 999.9], 1e-9);
});

test("the lessons' clouds have their distributions", async () => {
  const column = (points, label, value) => points.filter((point) => point[2] === label).map(value);
  const rings = await pointsOf({ kind: "rings", points: 20_000 });
  const squares = [0, 1].map((label) => mean(column(rings, label, ([x, y]) => x * x + y * y)));
  assertClose(squares, [5, 2], 0.07, "uniform by area");
  const tumour = await pointsOf({ kind: "tumour", points: 20_000 });
  const axes = [0, 1].flatMap((label) => [0, 1].map((axis) => column(tumour, label, (p) => p[axis])));
  assertClose(axes.map(mean), [1.33, 0.72, 4.33, 3.72], 0.04);
  assertClose(axes.map(spread), [1, 1, 1, 1], 0.03);
  const disc = await pointsOf({ kind: "disc", points: 20_000 });
  assertClose(mean(disc.map((point) => point[2])), 1 - exp(-0.5), 0.015);
});

test("noise changes every generator, and on a curve is a share of its spread", async () => {
  for (const kind of [...CLASS_CLOUDS, ...VALUE_CLOUDS]) {
    assert.notDeepEqual(await pointsOf({ kind, noise: 0 }), await pointsOf({ kind, noise: 0.3 }), kind);
  }
  const errors = (await pointsOf({ kind: "line", noise: 0.5, points: 9000 })).map(([x, y]) => y - 6 * x + 4);
  assertClose(spread(errors), 0.5 * 6 * Math.sqrt(3), 0.15);
});

test("the split takes its share of each class, and loses no point", async () => {
  for (const kind of ["blobs", "spiral"]) {
    const data = { kind, classes: 10, points: 200 };
    const { train, test: held } = (await createRun({ data, testShare: 0.25 })).data();
    const perClass = count(10).map((label) => sum(held.targets.map((target) => target[label])));
    assert.deepEqual(perClass, Array(10).fill(5));
    const all = (await pointsOf(data)).map((point) => point.slice(0, 2));
    assert.deepEqual([...train.inputs, ...held.inputs].sort(), all.sort());
  }
  const tiny = await createRun({ data: { points: 2 }, testShare: 0.99 });
  assert.deepEqual([tiny.metrics().train.count, tiny.metrics().test], [2, null]);
});

test("scaling is fitted on the training set alone", async () => {
  const rows = count(20).map((i) => [i ** 3, 500 - i * i]);
  const weights = [{ kernel: [[1]], bias: [0] }];
  const run = await createRun({ data: { kind: "points", rows }, testShare: 0.5, layers: [], weights });
  const [x, y] = [run.data().train.inputs.flat(), run.data().train.targets.flat()];
  const expected = [[mean(y)], [mean(y) + spread(y)]];
  assertClose(run.predict([[mean(x)], [mean(x) + spread(x)]]), expected, 1e-4);
});

test("a target is not standardised out of its output's reach", async () => {
  const run = await createRun({ data: { kind: "formula", formula: "1/(1+exp(-2x))" }, output: "sigmoid" });
  run.train();
  assert.ok(run.metrics().train.r2 > 0.99);
});

const table = (text, more) => ({ kind: "table", text, ...more });

test("a table's columns go by name or index, and only gaps in them skip a row", async () => {
  const text = "a;b;c;kind\n1,5;NA;3;y\n2,5;1;?;x\n3,5;2;5;x\n";
  const expected = [
    [3, 1.5, 1],
    [5, 3.5, 0],
  ];
  assert.deepEqual(await pointsOf(table(text, { inputs: ["c", "a"], target: "kind" })), expected);
  assert.deepEqual(await pointsOf(table(text, { inputs: [2, 0], target: 3 })), expected);
  await assert.rejects(createRun({ data: table(text, { target: "d" }) }), refusal("data", "table"));
});

test("labels that differ only in Unicode form are one class", async () => {
  const labels = ["caf\u00e9", "cafe\u0301", "ｔｅａ", "tea"];
  const points = await pointsOf(table(`x,drink\n${labels.map((label, i) => `${i},${label}`).join("\n")}`));
  assert.deepEqual(
    points.map((point) => point[1]),
    [0, 0, 1, 1],
  );
});

test("timestamps keep their differences", async () => {
  const lines = count(50).map((i) => `${1_700_000_000_000 + i},${1e12 + 2.5 * i}`);
  const run = await createRun({ data: table(`time,level\n${lines.join("\n")}`), layers: [], epochs: 600 });
  run.train();
  assertClose(run.predict([[1_700_000_000_010], [1_700_000_000_011]]), [[1e12 + 25], [1e12 + 27.5]], 0.1);
  assert.ok(run.metrics().train.r2 > 0.9999);
});
