import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { median } from "../support/numbers.mjs";
import { count, trained } from "../support/runs.mjs";

const MEASURES = {
  loss: (metrics) => metrics.train.loss,
  accuracy: (metrics) => metrics.train.accuracy,
  mae: (metrics) => metrics.test.mae,
};

// The 10th and 90th percentiles of independent JAX and NumPy implementations.
const BANDS = [
  [{ lesson: "rings" }, { loss: [0.61, 0.806], accuracy: [0.68, 0.785] }],
  [{ lesson: "tumour" }, { loss: [0.051, 0.069], accuracy: [0.976, 0.986] }],
  [{ lesson: "line" }, { mae: [0.0015, 0.22] }],
  [{ lesson: "parabola" }, { mae: [95_000, 101_000] }],
  [{ lesson: "parabola", standardize: true }, { mae: [1866, 3052] }],
  [{ lesson: "disc" }, { loss: [0.028, 0.075], accuracy: [0.981, 0.998] }],
];

for (const [config, bands] of BANDS) {
  test(`${JSON.stringify(config)}: the median of 30 seeds, and its own seed, are typical`, async (t) => {
    const outcomes = [];
    for (const seed of count(30, 1)) {
      const run = await trained({ ...config, seed });
      outcomes.push(run.metrics());
      run.free();
    }
    const own = (await trained(config)).metrics();
    for (const [name, [low, high]] of Object.entries(bands)) {
      const values = { median: median(outcomes.map(MEASURES[name])), own: MEASURES[name](own) };
      t.diagnostic(`${name}: ${JSON.stringify(values)}`);
      for (const value of Object.values(values)) assert.ok(low <= value && value <= high, `${name} ${value}`);
    }
  });
}

test("each lesson has its tutorial's points", async () => {
  const sizes = { rings: [320, 80], tumour: [1000, 100], line: [16_000, 4000], disc: [512, 0] };
  for (const [lesson, expected] of Object.entries(sizes)) {
    const { train, test: held } = (await createRun({ lesson })).data();
    assert.deepEqual([train.inputs.length, held.inputs.length], expected);
  }
  const { targets } = (await createRun({ lesson: "tumour" })).data().train;
  assert.deepEqual(
    targets.flat(),
    count(1000).map((i) => +(i >= 500)),
  );
});

test("what each lesson asks the reader to try does what its note says", async () => {
  const score = async (link) => (await trained(`lesson=${link}`)).metrics();
  const mends = {
    xor: "layers=4",
    shape: "layers=3",
    features: "features=x1,x2,x1^2,x2^2",
    depth: "layers=6,6",
    rate: "rate=0.3",
  };
  for (const [lesson, change] of Object.entries(mends)) {
    assert.ok((await score(lesson)).train.accuracy < 0.9, lesson);
    assert.ok((await score(`${lesson}&${change}`)).train.accuracy > 0.98, lesson);
  }
  const [loose, reined] = [await score("overfitting"), await score("overfitting&l2=0.01")];
  assert.ok(loose.train.loss < reined.train.loss && loose.test.loss > 2 * reined.test.loss);
});
