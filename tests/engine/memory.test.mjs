// In a file of its own, so that no other test has grown the memory first.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";

test("memory stays flat over a million epochs, and freed runs give theirs back", async (t) => {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const run = await createRun({ data: { points: 8 }, epochs: 1_000_000 });
  // Node has WebAssembly of its own.
  const instances = await Promise.all(instantiate.mock.calls.map((call) => call.result));
  const { memory } = instances.find((instance) => instance.exports?.corerun_weights).exports;
  const megabytes = () => memory.buffer.byteLength / 2 ** 20;
  run.train(100_000);
  const [early, weights] = [megabytes(), run.weights()];
  run.train();
  assert.equal(run.metrics().epoch, 1_000_000);
  run.seek(100_000);
  assert.deepEqual(run.weights(), weights);
  for (let i = 0; i < 500; i++) (await createRun({ lesson: "rings" })).free();
  t.diagnostic(`${early} MB at 100,000 epochs, and ${megabytes()} MB at the end`);
  assert.ok(megabytes() < early + 1);
});
