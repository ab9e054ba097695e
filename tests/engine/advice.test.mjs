import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { answers, count, trained } from "../support/runs.mjs";
import { BAD, followAdvice, randomSetup, scoreOf } from "../support/setups.mjs";

const CAUSES = {
  "data=line&layers=none&optimizer=sgd&batch=full&rate=0.35": "rateTooHigh",
  "data=line&layers=none&optimizer=sgd&rate=1": "rateTooHigh",
  "lesson=rings&rate=0.3": "rateTooHigh",
  "data=line&layers=none&rate=0.00001": "rateTooLow",
  "rate=0.00001&batch=full": "rateTooLow",
  "epochs=3": "tooFewEpochs",
  "lesson=parabola&points=4000": "unscaled",
  "data=spiral&layers=16,16&l2=0.01": "penalty",
  "init=zero&l2=0.001": "symmetricStart",
  "layers=4&weights=0,0,0;0,0,0;0,0,0;0,0,0/0,0,0,0,0": "symmetricStart",
  "changes=100:l2:1": "penalty",
  "dropout=0.95": "penalty",
  "schedule=step&schedule-epochs=1&schedule-factor=0.1": "rateTooLow",
  "data=spiral&layers=16,16&patience=1": "tooFewEpochs",
  "data=xor_gate&layers=none": "tooLinear",
  "lesson=disc&seed=14&data-seed=3": "badStart",
  "activation=relu&layers=2,2,2,2&data=parabola": "deadRelus",
  "layers=4,4,4,4,4,4&activation=sigmoid&optimizer=sgd": "vanishingGradients",
  "layers=none": "tooLinear",
  "layers=1": "tooSmall",
  "formula=x^2&output=tanh&loss=mse&standardize=0": "outputRange",
  "data=circle&noise=0.6&points=120&test=0.5&layers=16,16&epochs=800": "overfitting",
  "data=spiral&layers=none&l2=1&init=zero": "several",
};

for (const [link, expected] of Object.entries(CAUSES))
  test(`${link}: ${expected}`, async () => {
    const run = await trained(link);
    const before = answers(run);
    const { cause, remedy } = run.diagnose({ atAnyCost: true });
    assert.deepEqual([cause, answers(run)], [expected, before]);
    const mended = await createRun(remedy.link);
    assert.equal(mended.metrics().epoch, 0);
    mended.train();
    assert.deepEqual(mended.metrics(), remedy.metrics);
    assert.equal(mended.diagnose(), null);
  });

test("nothing is said of a run that does what its data allows, or that has not ended", async () => {
  const noisy = ["data=rings", "data=blobs&noise=0.8&layers=none", "data=plane&noise=0.7&layers=none"];
  for (const link of ["", "lesson=rings", "lesson=tumour", "lesson=disc", "data=points&labels=a,b", ...noisy])
    assert.equal((await trained(link)).diagnose(), null, link);
  assert.equal((await createRun("layers=none&at=100")).diagnose(), null);
});

test("the threshold plays no part", async () => {
  assert.equal((await trained("data=rings&threshold=0.99")).diagnose(), null);
  const [usual, strict] = await Promise.all(["rate=10", "rate=10&threshold=0.99"].map(trained));
  assert.equal(strict.diagnose().remedy.link, `${usual.diagnose().remedy.link}&threshold=0.99`);
});

test("a hidden setting and a lesson's network are left alone, though the cause is named", async () => {
  const hidden = (await trained("data=xor&layers=none&show=plot,diagnosis")).diagnose();
  assert.deepEqual([hidden.cause, hidden.remedy], ["tooLinear", null]);
  assert.equal((await trained("rate=0.00001&hide=rate")).diagnose().cause, "rateTooLow");
  for (const keys of ["rate=3", "l2=1", "init=zero", "epochs=1", "optimizer=sgd&rate=0.00001"]) {
    const run = await trained(`lesson=rings&${keys}`);
    assert.doesNotMatch(run.diagnose().remedy.link, /layers|activation/);
  }
});

test("a large run is observed, and tried only at any cost", async () => {
  const run = await trained("layers=64,64&epochs=150&l2=1&batch=4");
  assert.deepEqual(run.diagnose(), { cause: "unknown", remedy: null, tried: [] });
  const overfit = await trained("data=moons&noise=0.8&layers=32,32&activation=relu&epochs=1000");
  assert.deepEqual(overfit.diagnose(), { cause: "overfitting", remedy: null, tried: [] });
});

test("a tiny table trains on every row", async () => {
  const run = await trained({ data: { kind: "table", text: "a,b,out\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n" } });
  const { train, test } = run.metrics();
  assert.deepEqual([train.count, train.accuracy, test], [4, 1, null]);
});

test("over 200 random set-ups, bad runs are mended and healthy ones are left in peace", async (t) => {
  const all = [];
  for (const seed of count(200, 90_000)) all.push(await followAdvice(randomSetup(seed)));
  const bad = all.filter(({ start, reference }) => start < reference - BAD);
  const healthy = all.filter(({ start, reference }) => start >= reference - BAD / 3);
  const presses = all.flatMap(({ presses }) => presses);
  assert.ok(bad.length > 80 && healthy.length > 40);
  for (const { claimed, after } of presses) assert.deepEqual(claimed, after);

  const share = (name, items, holds) => {
    const found = items.filter(holds).length;
    t.diagnostic(`${name}: ${found} of ${items.length}`);
    return found / items.length;
  };
  const raises = ({ cause, before, after }) => {
    const points = cause === "overfitting" ? "test" : "train";
    return scoreOf(after, points) > scoreOf(before, points);
  };
  assert.ok(share("silent", bad, ({ first }) => !first) < 0.05);
  assert.ok(share("raised", presses, raises) >= 0.95);
  assert.ok(share("mended", bad, ({ end, reference }) => end >= reference - 0.1) >= 0.85);
  assert.ok(share("nagged", healthy, ({ first }) => first) < 0.05);
});

test("a perceptron on XOR is given a smooth output along with its hidden layers", async () => {
  const run = await createRun("data=xor_gate&layers=none&output=step&optimizer=sgd&batch=1&epochs=12");
  run.train();
  const { link, metrics } = run.diagnose().remedy;
  assert.doesNotMatch(link, /step|perceptron/);
  assert.equal(metrics.train.accuracy, 1);
});
