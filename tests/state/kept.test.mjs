// What the reader made is never lost without a word.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { count, trained } from "../support/runs.mjs";
import { open, reload } from "./reader.mjs";

const cluster = (target, size) => count(size).map((i) => [target - 1 + i / 50, Math.sin(i), target]);

/** Three classes, 69 points in all, of which 25 were drawn before epoch 20. */
async function drawnWhilePlaying(t) {
  const reader = await open(t);
  await reader.choose("drawing", { classes: 3 });
  for (const [target, size] of [25, 22, 22].entries()) {
    await reader.draw(...cluster(target, size));
    await reader.seek(30 * (target + 1));
  }
  return reader;
}

for (const [name, act] of Object.entries({
  Restart: (reader) => reader.restart(),
  "New weights": (reader) => reader.do(reader.editor.reseed("seed")),
  "a new rate": (reader) => reader.edit({ learningRate: 0.1 }),
  "new layers": (reader) => reader.edit({ layers: [{ units: 6 }] }),
}))
  test(`a rewind and then ${name} keeps every drawn point`, async (t) => {
    const reader = await drawnWhilePlaying(t);
    await reader.seek(20);
    assert.deepEqual([reader.scene.setup.data.train, reader.pointCount], [25, 69]);
    await act(reader);
    assert.equal(reader.scene.setup.data.train, 69);
    reader.assertShows(await reader.replay());
  });

test("a point that is drawn after a rewind takes the place of none", async (t) => {
  const reader = await drawnWhilePlaying(t);
  await reader.seek(20);
  await reader.draw([2, 2, 0]);
  assert.equal(reader.scene.setup.data.train, 70);
});

test("more classes keep the drawing, and fewer say what they leave out", async (t) => {
  const reader = await drawnWhilePlaying(t);
  await reader.choose("drawing", { classes: 4 });
  assert.deepEqual(
    [reader.pointCount, reader.scene.setup.data.labels.length, reader.notice],
    [69, 4, undefined],
  );
  await reader.choose("drawing", { classes: 2 });
  assert.deepEqual([reader.pointCount, reader.notice.dropped.points], [47, true]);
  await reader.undo();
  assert.equal(reader.pointCount, 69);
});

test("a drawing, a formula and points added to a dataset come back when they are chosen again", async (t) => {
  let reader = await drawnWhilePlaying(t);
  await reader.choose("moons");
  await reader.draw([0, 0, 1]);
  await reader.choose("formula");
  await reader.edit({ formula: "sin(x)", range: [0, 9] });
  await reader.choose("formula");
  await reader.choose("curve");
  await reader.do(reader.opener.openLesson("disc"));
  reader = await reload(t, reader);
  for (const [choice, points] of [
    ["drawing", 69],
    ["moons", 401],
    ["formula", 400],
  ]) {
    await reader.choose(choice);
    assert.equal(reader.pointCount, points, choice);
  }
  const { formula, range } = reader.scene.setup.settings;
  assert.deepEqual([formula, range], ["sin(x)", [0, 9]]);
  await reader.choose("drawing");
  await reader.do(reader.editor.clearPoints());
  await reader.choose("moons");
  await reader.choose("drawing");
  assert.equal(reader.pointCount, 0);
});

test("added points outlive new generated ones, and a moved one that cannot is mentioned", async (t) => {
  const reader = await open(t, "points=40");
  await reader.draw([2, 2, 1]);
  await reader.edit({ points: 60 });
  assert.deepEqual([reader.pointCount, reader.notice], [61, undefined]);
  await reader.touch({ row: 3, place: [1, 1] });
  await reader.edit({ noise: 0.2 });
  assert.equal(reader.notice, undefined);
  await reader.do(reader.editor.reseed("dataSeed"));
  assert.deepEqual([reader.pointCount, reader.notice.dropped.points], [61, true]);
});

test("weights typed on a finished run are where Restart starts from", async (t) => {
  const reader = await open(t, "at=200");
  await reader.edit({ setWeights: [{ layer: 0, unit: 0, input: 0, value: 5 }] });
  assert.equal(reader.scene.setup.ownWeights, false);
  await reader.restart();
  reader.assertShows(await createRun("changes=0:set:0,0,0,5"));
  assert.equal(reader.scene.setup.ownWeights, true);
  await reader.do(reader.editor.reseed("seed"));
  assert.deepEqual([reader.scene.setup.ownWeights, reader.notice.dropped.weights], [false, true]);
});

test("a reload keeps the epoch, and does not play over typed weights", async (t) => {
  let reader = await open(t, "autoplay=1");
  await reader.seek(0);
  await reader.edit({ setWeights: [{ layer: 0, unit: 0, input: 0, value: 5 }] });
  reader = await reload(t, reader);
  assert.deepEqual([reader.scene.playing, reader.epoch, reader.scene.viewKeys], [false, 0, ""]);
  await reader.seek(80);
  await reader.seek(42, 3);
  reader = await reload(t, reader);
  reader.assertShows(await createRun("changes=0:set:0,0,0,5&at=42:3"));
  assert.equal(reader.scene.progress.reached.epoch, 80);
});

test("Play on a diverged run can be undone", async (t) => {
  const link = "data=line&layers=none&optimizer=sgd&rate=1";
  const reader = await open(t, `${link}&at=200&speed=batch`);
  await reader.do(reader.transport.play(), reader.transport.pause());
  assert.equal(reader.scene.progress.diverged, false);
  await reader.undo();
  reader.assertShows(await trained(link));
});

test("a new rate after a divergence starts again, and not from the ruined weights", async (t) => {
  const reader = await open(t, "data=line&layers=none&optimizer=sgd&rate=1&at=200");
  await reader.edit({ learningRate: 0.01 });
  await reader.playToEnd();
  reader.assertShows(await trained("data=line&layers=none&optimizer=sgd"));
});

test("Undo after a branch brings the whole old curve back", async (t) => {
  const reader = await open(t, "lesson=rings&at=100");
  const { losses } = reader.scene;
  await reader.seek(10);
  await reader.edit({ learningRate: 0.03 });
  assert.deepEqual(reader.session.earlierCurve.value, losses);
  await reader.undo();
  assert.deepEqual([reader.epoch, reader.scene.losses], [10, losses]);
});

test("Undo with Instant on lands on a trained run, even from the middle of training", async (t) => {
  const reader = await open(t, "lesson=disc&instant=1");
  await reader.editor.edit({ learningRate: 0.002 });
  assert.ok(reader.epoch < 10_001);
  await reader.edit({ learningRate: 0.003 });
  await reader.undo();
  reader.assertShows(await trained("lesson=disc&rate=0.002"));
});

test("Undo of a lesson brings back the views, and keeps the theme", async (t) => {
  const reader = await open(t, "lesson=line&regions=hard");
  await reader.do(reader.opener.openLesson("rings"));
  reader.view.change({ theme: "dark" });
  await reader.undo();
  const { extras, scale, regions, theme } = reader.view.settings;
  assert.deepEqual([extras, scale, regions, theme], [["predictions"], "log", "hard", "dark"]);
});

test("an engine that is lost is replaced, and Restart still knows the reader's changes", async (t) => {
  const reader = await open(t, "changes=9:l2:0.01&at=5");
  await reader.edit({ learningRate: 0.05 });
  reader.engines[0].close();
  await reader.restart();
  assert.deepEqual([await reader.link(), reader.engines.length], ["v=1&rate=0.05&changes=9:l2:0.01", 2]);
});
