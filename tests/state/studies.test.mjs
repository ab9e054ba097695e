// Advice, comparisons and the pinned run, as the page holds them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { trained } from "../support/runs.mjs";
import { open, reload } from "./reader.mjs";
import { source } from "./source.mjs";

async function adviceOf({ advisor, until }) {
  await until(() => !advisor.isTrying.value);
  return advisor.finding.value;
}

async function resultsOf({ comparison, until }) {
  await until(() => comparison.results.value && !comparison.running.value);
  return comparison.results.value;
}

test("the advice is the engine's on any number of cores, and its button gives what it claims", async (t) => {
  const expected = (await trained("lesson=rings&rate=0.3")).diagnose();
  for (const cores of [1, 3]) {
    const reader = await open(t, "lesson=rings&rate=0.3&at=100&speed=max", { cores });
    const { advice, metrics } = await adviceOf(reader);
    assert.deepEqual([advice.cause, metrics], [expected.cause, expected.remedy.metrics]);
    await reader.do(reader.editor.applyRemedy(advice.edit));
    await reader.until(() => reader.scene.progress.finished);
    assert.deepEqual(reader.scene.scores.metrics, metrics);
    assert.equal(await adviceOf(reader), undefined);
    await reader.undo();
    assert.equal((await adviceOf(reader)).advice.cause, "rateTooHigh");
  }
});

test("a remedy gives what it claims after changes, strokes and Keep going", async (t) => {
  const reader = await open(t, "layers=1&epochs=40&changes=10:batch:16&speed=max");
  await reader.seek(20);
  await reader.edit({ learningRate: 0.003 });
  await reader.draw([0.1, 0.2, 1]);
  await reader.playToEnd();
  await reader.playToEnd();
  const { advice, metrics } = await adviceOf(reader);
  await reader.do(reader.editor.applyRemedy(advice.edit));
  await reader.until(() => reader.scene.progress.finished);
  assert.deepEqual(reader.scene.scores.metrics, metrics);
});

test("advice goes as soon as the run is rewound or changed", async (t) => {
  const reader = await open(t, "layers=none&at=200");
  assert.equal((await adviceOf(reader)).advice.cause, "tooLinear");
  await reader.seek(100);
  assert.equal(reader.advisor.finding.value, undefined);
  await reader.seek(200);
  assert.equal((await adviceOf(reader)).advice.cause, "tooLinear");
  await reader.choose("blobs");
  assert.equal(reader.advisor.finding.value, undefined);
});

test("a large run is tried only when the reader asks", async (t) => {
  const reader = await open(t, "layers=64,64&epochs=150&l2=1&batch=4&at=150");
  assert.deepEqual((await adviceOf(reader)).advice.tried, []);
  reader.advisor.insist();
  assert.equal((await adviceOf(reader)).advice.cause, "penalty");
});

test("a rate lowered by hand after a divergence does not train on from the ruined weights", async (t) => {
  const link = "data=line&layers=none&optimizer=sgd";
  const reader = await open(t, `${link}&rate=1`);
  await reader.playToEnd();
  assert.equal(reader.scene.progress.diverged, true);
  await reader.edit({ learningRate: 0.01 });
  await reader.until(() => reader.scene.progress.finished);
  reader.assertShows(await trained(`${link}&rate=0.01`));
});

test("a comparison is the same on one core and on three, and stays when a run is opened", async (t) => {
  const expected = (await createRun("epochs=20")).compare({ sweep: "rate", starts: 2 });
  for (const cores of [1, 3]) {
    const reader = await open(t, "epochs=20&sweep=rate&compare=2", { cores });
    await reader.until(() => !reader.comparison.running.value);
    const results = reader.comparison.results.value;
    assert.deepEqual(results.summary.rows, expected.rows);
    await reader.do(reader.comparison.open(7));
    assert.deepEqual(reader.scene.scores.metrics, expected.runs[7].metrics);
    assert.equal(reader.comparison.results.value, results);
  }
});

test("the starts stay the same when the page is reloaded on one of them", async (t) => {
  const reader = await open(t, "epochs=20&compare=4");
  const { summary } = await resultsOf(reader);
  await reader.do(reader.comparison.open(2));
  assert.deepEqual((await resultsOf(await reload(t, reader))).summary, summary);
});

test("a comparison follows Keep going", async (t) => {
  const reader = await open(t, "epochs=20&compare=3&at=20");
  const before = await resultsOf(reader);
  await reader.playToEnd();
  await reader.until(() => reader.comparison.results.value.trials !== before.trials);
  const { finished } = await resultsOf(reader);
  assert.ok(reader.epoch > 20);
  assert.deepEqual(finished[0].outcome.metrics, reader.scene.scores.metrics);
});

test("swept values that are refused leave the comparison as it was", async (t) => {
  const reader = await open(t, "epochs=5&sweep=noise&compare=1");
  const results = await resultsOf(reader);
  const problem = await reader.do(reader.comparison.choose({ sweep: "noise", values: ["0.1", "lots"] }));
  assert.deepEqual([problem.setting, reader.comparison.results.value], ["values[1]", results]);
});

test("a pinned run outlasts changes, Undo and a reload", async (t) => {
  const reader = await open(t, "at=50");
  const { metrics } = reader.scene.scores;
  reader.view.pinnedRun.value = source.pinOf(reader.scene);
  await reader.edit({ layers: [{ units: 2 }] });
  await reader.undo();
  await reader.choose("xor");
  const pin = (await reload(t, reader)).view.pinnedRun.value;
  assert.deepEqual([pin.metrics, pin.curve.train.at(-1)], [metrics, metrics.train.loss]);
});

test("neurons that are switched off are not taken for bad luck", async (t) => {
  const reader = await open(t, "");
  await reader.edit({ switches: [0, 1, 2].map((unit) => ({ layer: 0, unit, on: false })) });
  await reader.playToEnd();
  const { advice, metrics } = await adviceOf(reader);
  assert.deepEqual([advice.edit, metrics], [{ seed: 1 }, (await trained("")).metrics()]);
});

test("a comparison replays an author's changes, wherever the run stands", async (t) => {
  const link = "data=spiral&layers=8&changes=100:rate:0.001";
  const { finished } = await resultsOf(await open(t, `${link}&compare=1&at=150`));
  assert.deepEqual(finished[0].outcome.metrics, (await trained(link)).metrics());
});

test("a sweep of depth stays the same after its run with no layers is opened and reloaded", async (t) => {
  const reader = await open(
    t,
    "data=moons&layers=8&activation=relu&epochs=9&sweep=depth&values=0,2&compare=2",
  );
  const results = await resultsOf(reader);
  for (const index of [3, 1]) await reader.do(reader.comparison.open(index));
  assert.deepEqual([reader.comparison.results.value, reader.comparison.opened.value], [results, 1]);
  assert.deepEqual((await resultsOf(await reload(t, reader))).summary, results.summary);
});

test("opening a compared run says when typed weights go", async (t) => {
  const reader = await open(t, "epochs=5");
  await reader.edit({ setWeights: [{ layer: 0, unit: 0, input: 2, value: 1 }] });
  reader.view.tab = "compare";
  await resultsOf(reader);
  await reader.do(reader.comparison.open(0));
  assert.equal(reader.notice.dropped.weights, true);
});

test("a sweep of a setting that has gone becomes a comparison of starts", async (t) => {
  const reader = await open(t, "epochs=5&sweep=beta1&compare=2");
  await resultsOf(reader);
  await reader.edit({ optimizer: "sgd" });
  await reader.until(() => !reader.comparison.results.value.trials.sweep);
  assert.equal(reader.notice, undefined);
});

test("the runs of one sweep are never on offer once another has been chosen", async (t) => {
  const reader = await open(t, "epochs=5&sweep=rate&compare=1");
  const { comparison } = reader;
  await resultsOf(reader);
  const chosen = comparison.choose({ sweep: "width" });
  assert.equal(comparison.outdated.value, true);
  await chosen;
  assert.deepEqual(
    [comparison.outdated.value, comparison.results.value.trials.sweep.setting],
    [false, "width"],
  );
});
