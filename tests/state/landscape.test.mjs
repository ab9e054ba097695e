// The loss surface and the gradients are of the present moment, wherever that is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose } from "../support/numbers.mjs";
import { open } from "./reader.mjs";

async function atRest(t, link) {
  const reader = await open(t, link);
  await reader.until(() => !reader.scene.rough);
  return reader.scene;
}

for (const [racer, link] of [
  ["sgd", "lesson=backprop&at=501:1"],
  ["sgd", "lesson=descent&changes=10:rate:0.05~30:rate:0.3&at=20"],
  ["adam", "layers=48,48&points=60&epochs=40&at=30:1"],
]) {
  test(`the racer with the run's own optimiser is where the run is, at ${link}`, async (t) => {
    const { own, racers } = (await atRest(t, `${link}&view=surface,race`)).surface;
    assert.equal(Object.fromEntries(racers)[racer].loss, own.loss);
  });
}

test("the gradient's size is that of the present weights", async (t) => {
  const link = "data=xor_gate&layers=2&epochs=1000&changes=51:set:1,0,0,20&at=51";
  const [{ gradients }, run] = [await atRest(t, `${link}&view=gradients`), await createRun(link)];
  const { inputs, targets } = run.data().train;
  const traces = inputs.map((input, i) => run.trace(input, targets[i]));
  const sizeOf = (layer) => {
    const all = traces.map(({ layers }) => layers[layer].gradient.kernel.flat());
    const means = all[0].map((_, i) => all.reduce((sum, each) => sum + each[i], 0) / all.length);
    return Math.hypot(...means) / Math.sqrt(means.length);
  };
  assertClose([...gradients.present], [sizeOf(0), sizeOf(1)], 1e-5, "sizes");
});

test("a full batch marks every training point that is shown", async (t) => {
  const { step, points } = await atRest(t, "points=20000&batch=full&view=steps");
  assert.deepEqual(
    [...step.inBatch],
    Array.from(points.rows, (_, i) => Number(i < points.trained)),
  );
});
