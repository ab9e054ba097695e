import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { seeded } from "../support/numbers.mjs";
import { answers, count, trained } from "../support/runs.mjs";

function randomUpdate({ pick, below, next }) {
  return pick([
    { optimizer: { name: pick(["sgd", "rmsprop", "adagrad", "adam", "adamw"]) } },
    { optimizer: { learningRate: next() / 20 } },
    { batchSize: pick([1, 9, "full"]), shuffle: pick([true, false]) },
    { dropout: pick([0, 0.4]) },
    { schedule: { name: "constant" } },
    { schedule: { name: pick(["step", "exponential", "cosine"]), epochs: pick([undefined, 3]) } },
    { l1: next() / 100, l2: next() / 100 },
    { setWeights: [{ layer: 1, unit: below(3), input: below(6), value: next() }] },
    { switches: [{ layer: 0, unit: below(5), on: pick([true, false]) }] },
    { points: [{ id: below(61), values: pick([[], [next(), next(), below(2)]]) }] },
  ]);
}

test("any sequence of changes and seeks equals a run that never looked back", async () => {
  const config = { data: { points: 60 }, standardize: true, layers: [{ units: 5 }, { units: 3 }] };
  for (const seed of count(40)) {
    const [random, run] = [seeded(seed), await createRun({ ...config, seed })];
    let log = [];
    for (const _ of count(20)) {
      if (random.below(4)) run.seek(random.below(12));
      if (random.below(3) === 0) continue;
      const [{ epoch }, update] = [run.metrics(), randomUpdate(random)];
      run.update(update);
      log = [...log.filter((change) => change.epoch <= epoch), { epoch, update }];
    }
    run.seek(random.below(12));
    const copies = [await createRun(run.link()), await createRun(run.export("json"))];
    for (const copy of copies) assert.deepEqual(answers(copy), answers(run));

    const straight = await createRun({ ...config, seed });
    for (const { epoch, update } of log) {
      straight.train(epoch - straight.metrics().epoch);
      straight.update(update);
    }
    for (const each of [run, straight, ...copies]) each.train(15 - each.metrics().epoch);
    for (const each of [run, ...copies]) assert.deepEqual(answers(each), answers(straight), run.link());
  }
});

test("a saved file reopens in mid-epoch", async () => {
  const run = await createRun("changes=2:3:batch:7&at=2:5");
  const copy = await createRun(run.export("json"));
  assert.deepEqual([copy.metrics().epoch, copy.metrics().batch], [2, 5]);
  assert.deepEqual(answers(copy), answers(run));
});

test("train stops at the config's epochs, and goes past them when given a count", async () => {
  const run = await trained({ epochs: 7 });
  const epochAfter = (epochs) => {
    run.train(epochs);
    return run.metrics().epoch;
  };
  assert.deepEqual([epochAfter(), epochAfter(5), epochAfter()], [7, 12, 12]);
  run.update({ epochs: 20 });
  assert.equal(epochAfter(), 20);
});

test("a new optimiser keeps the weights and starts afresh, but a new rate keeps its memory", async () => {
  const config = { shuffle: false, epochs: 5, optimizer: { name: "rmsprop" } };
  const fresh = async (change, optimizer) => {
    const run = await trained(config);
    const restarted = await trained({ ...config, optimizer, weights: run.weights() });
    run.update({ optimizer: change });
    run.train(5);
    return [run.weights(), restarted.weights()];
  };
  assert.deepEqual(...(await fresh({ name: "adam" }, { name: "adam" })));
  assert.notDeepEqual(...(await fresh({ learningRate: 0.1 }, { name: "rmsprop", learningRate: 0.1 })));
});

test("history is whole up to 20,000 epochs, and thinned after", async () => {
  const run = await trained({ data: { points: 4 }, epochs: 20_000 });
  assert.deepEqual(run.history().epoch, count(20_000, 1));
  run.train(80_000);
  const { epoch } = run.history();
  assert.ok(epoch.length < 25_000);
  assert.equal(epoch.at(-1), 100_000);
});
