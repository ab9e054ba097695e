// The playback state machine, and the queue of commands.
import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.mjs";

const { STILL, next, goalOf, goalAt, batchesIn } = source.playback;
const after = (...events) => events.reduce(next, STILL);
const [PLAY, PAUSE, HOLD] = ["play", "pause", "hold"].map((type) => ({ type }));
const tick = (batches) => ({ type: "tick", batches });
const frame = (arrived, ended = false) => ({ type: "frame", arrived, ended });
const restart = (instant = false) => ({ type: "restart", instant });

test("playing takes a batch at once, and then as many as the clock has called for", () => {
  assert.deepEqual(goalOf(after(PLAY)), { batches: 1 });
  assert.equal(goalOf(after(PLAY, frame(true), tick(0.6))), "stay");
  assert.deepEqual(goalOf(after(PLAY, frame(true), tick(0.6), frame(true), tick(2.6))), { batches: 3 });
  assert.equal(goalOf(after(tick(5))), "stay");
});

test("a run that cannot keep up runs up no debt", () => {
  assert.deepEqual(goalOf(after(PLAY, tick(500), frame(false), tick(500), frame(false))), { batches: 1 });
});

test("playing is never a goal to wait for, however fast", () => {
  const state = after(PLAY, tick(batchesIn(0.01, "max")), frame(false), frame(false));
  assert.deepEqual([state.goal, state.playing], [undefined, true]);
});

test("an opened run goes to its position before it plays", () => {
  const opened = { type: "open", goal: goalAt({ epoch: 9 }), playing: true };
  assert.deepEqual(goalOf(after(opened, tick(4), frame(false))), opened.goal);
  assert.deepEqual(goalOf(after(opened, tick(4), frame(true), tick(2))), { batches: 2 });
  assert.equal(after(opened, frame(true, true)).playing, false);
});

test("a new run plays if the last one was left to play, even to its end", () => {
  assert.equal(after(PLAY, frame(true, true), restart()).playing, true);
  assert.equal(after(PLAY, HOLD, restart()).playing, true);
  for (const stop of [PAUSE, { type: "seek", goal: "end" }])
    assert.equal(after(PLAY, stop, restart()).playing, false);
  assert.deepEqual([goalOf(after(PLAY, restart(true))), after(PLAY, restart(true)).playing], ["end", false]);
});

test("at the normal speed a run of any length takes 5 to 10 seconds", () => {
  for (const [epochs, batchesPerEpoch] of [
    [40, 500],
    [200, 10],
    [10_001, 1],
  ]) {
    let [epoch, seconds] = [0, 0];
    for (; epoch < epochs; seconds += 0.01)
      epoch += batchesIn(0.01, "normal", { settings: { epochs }, batchesPerEpoch }, epoch) / batchesPerEpoch;
    assert.ok(seconds > 5 && seconds < 10, `${seconds} for ${epochs}`);
  }
});

test("commands run in order, a newer one replaces its like, and each settles once it is shown", async () => {
  const [queue, ran, settled] = [new source.CommandQueue(), [], []];
  const push = (name, key) =>
    queue.push(async () => ran.push(name) && name, key).then((got) => settled.push(got));
  const all = [push("a"), push("b", "drag"), push("c", "drag"), push("d"), push("e", "drag")];
  while (await queue.runNext());
  assert.deepEqual([ran, settled], [["a", "c", "d", "e"], [undefined]]);
  queue.takeDone()();
  await Promise.all(all);
  assert.deepEqual(settled, [undefined, "a", "c", "d", "e"]);
});

test("a refused command rejects, and one whose engine is lost stays for the next engine", async () => {
  const [queue, problem] = [new source.CommandQueue(), { setting: "l2", cause: { code: "missing" } }];
  const refused = queue.push(() => Promise.reject(problem));
  const retried = queue.push((engine) => engine());
  await queue.runNext();
  await assert.rejects(
    queue.runNext(() => Promise.reject(new Error("lost"))),
    /lost/,
  );
  await queue.runNext(async () => "done");
  queue.takeDone()();
  await assert.rejects(refused, problem);
  assert.equal(await retried, "done");
});
