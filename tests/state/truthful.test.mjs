// What is on screen is up to date, and is what gets exported, saved and shared.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { count, trained } from "../support/runs.mjs";
import { open } from "./reader.mjs";
import { source } from "./source.mjs";

const openSaved = (reader, text) => reader.do(reader.opener.openFile(new File([text], "run.json")));

test("the threshold is part of the experiment, and alters no training", async (t) => {
  const reader = await open(t, "data=rings&at=200");
  await reader.seek(150);
  const before = reader.scene;
  await reader.edit({ threshold: 0.8 });
  const { scores, diagram, progress } = reader.scene;
  assert.notEqual(scores.metrics.train.accuracy, before.scores.metrics.train.accuracy);
  assert.deepEqual([diagram.weights, progress], [before.diagram.weights, before.progress]);

  for (const stored of [await reader.link(), await reader.ask("export", "json")])
    reader.assertShows(await createRun(stored));
  const rows = (await reader.ask("export", "points")).split("\n").map((line) => line.split(","));
  const right = rows.filter(([, , actual, predicted, , set]) => set === "train" && actual === predicted);
  assert.equal(right.length / 320, scores.metrics.train.accuracy);
  for (const format of ["numpy", "keras", "pytorch"])
    assert.match(await reader.ask("export", format), /^THRESHOLD = 0\.8$/m);
});

test("the threshold attribute leaves the run where it is", async (t) => {
  const reader = await open(t, { data: "rings" });
  await reader.seek(30);
  reader.attributes.threshold = "0.8";
  await reader.do(reader.opener.followAttributes(["threshold"]));
  assert.equal(await reader.link(), "v=1&data=rings&threshold=0.8&at=30");
});

test("with Instant on, a saved run opens where it was saved", async (t) => {
  const [reader, saved] = [await open(t, "instant=1"), await createRun("epochs=400&at=40")];
  await openSaved(reader, saved.export("json"));
  reader.assertShows(saved);
});

test("Restart replays an author's changes", async (t) => {
  const link = "data=spiral&layers=8,8&changes=100:rate:0.001";
  const reader = await open(t, `${link}&at=200`);
  await reader.restart();
  await reader.playToEnd();
  reader.assertShows(await trained(link));
});

test("an address without the reader's points says so, and shows no other data as theirs", async (t) => {
  const reader = await open(t, "layers=5");
  await reader.choose("drawing");
  await reader.draw([1.234, 1, 0]);
  const { publicLink } = reader.scene.setup.private;
  assert.doesNotMatch(publicLink, /1\.234/);
  const recipient = await open(t, publicLink);
  assert.deepEqual([recipient.notice.kind, recipient.pointCount], ["omitted", 0]);
  assert.equal(recipient.scene.setup.hidden[0].units, 5);
});

test("an author's figure that is refused shows no data, and does not play", async (t) => {
  const reader = await open(t, { lesson: "knots", caption: "Knots", autoplay: "" });
  assert.deepEqual(
    [reader.notice.problem.setting, reader.pointCount, reader.scene.playing],
    ["lesson", 0, false],
  );
});

test("the fitted line, as it is shown, gives the predictions", async (t) => {
  const rows = count(25, 2000).map((year) => [year, 2.247 * year - 4124 + Math.sin(year)]);
  const run = await trained({ data: { kind: "points", rows }, layers: [], epochs: 2000 });
  const { line, digits } = (await open(t, run.link())).scene.scores.equation;
  const [a, c] = [line.a, line.c].map((term) => Number(term.toPrecision(digits)));
  for (const [year] of rows) assert.ok(Math.abs(a * year + c - run.predict([[year]])[0][0]) < 0.005);
});

test("the fitted boundary follows the threshold", async (t) => {
  const reader = await open(t, "lesson=tumour&threshold=0.8&at=50");
  const { a, b, c } = reader.scene.scores.equation.line;
  const [[output]] = (await reader.replay()).predict([[2, -(2 * a + c) / b]]);
  assert.ok(Math.abs(output - 0.8) < 1e-5);
});

test("the curve starts at epoch 0 and ends on the table's number, with the penalty apart", async (t) => {
  for (const link of ["lesson=line&at=40", "l2=0.01&at=200", "l2=0.01&epochs=3000&at=2999:3"]) {
    const { scene } = await open(t, link);
    const { epochs, train, test, penalty } = source.curveOf(scene).losses;
    const [first, last] = [await createRun(link.replace(/&at.*/, "")), await createRun(link)];
    assert.deepEqual([epochs[0], train[0]], [0, Math.fround(first.metrics().train.loss)]);
    assert.deepEqual([train.at(-1), test.at(-1)], [last.metrics().train.loss, last.metrics().test.loss]);
    const squares = last
      .weights()
      .flatMap(({ kernel }) => kernel.flat())
      .reduce((sum, w) => sum + w * w, 0);
    assert.ok(
      link.includes("l2") ? Math.abs(penalty.at(-1) - 0.01 * squares) < 1e-6 : Number.isNaN(penalty.at(-1)),
    );
  }
});

test("a lesson's note holds only while its network and data do", async (t) => {
  const reader = await open(t, "lesson=tumour");
  await reader.edit({ learningRate: 0.1, standardize: true });
  assert.equal(reader.scene.setup.followsLesson, true);
  await reader.edit({ layers: [{ units: 4 }] });
  assert.equal(reader.scene.setup.followsLesson, false);
});

test("the epoch is never past the last one", async (t) => {
  const reader = await open(t, "epochs=50&at=402");
  assert.equal(reader.scene.setup.settings.epochs, 402);
  await reader.edit({ epochs: 50 });
  reader.assertShows(await createRun("at=50"));
  assert.equal(reader.scene.progress.reached.epoch, 50);
  await reader.do(reader.transport.step("batch"));
  assert.equal(reader.scene.setup.settings.epochs, 51);
});

test("a question is answered while an endless run plays flat out", async (t) => {
  const reader = await open(t, "lesson=rings&epochs=10000000&speed=max&autoplay=1");
  for (const _ of count(3)) await reader.do(reader.ask("metrics"));
  await reader.until(() => reader.epoch > 0);
  assert.equal(reader.scene.playing, true);
});
