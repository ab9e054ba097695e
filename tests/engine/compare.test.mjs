import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose, median } from "../support/numbers.mjs";
import { answers, assertFinite, count, refusal, trained } from "../support/runs.mjs";
import { scoreOf } from "../support/setups.mjs";

async function assertReproduced({ runs }) {
  for (const { link, metrics } of runs) assert.deepEqual((await createRun(link)).metrics(), metrics, link);
}

test("thirty starts share the points, and the first is the run itself", async () => {
  const run = await trained({ lesson: "rings", seed: 3 });
  const before = answers(run);
  const comparison = run.compare();
  await assertReproduced(comparison);
  const copies = await Promise.all(comparison.runs.map(({ link }) => createRun(link)));
  assert.deepEqual([answers(copies[0]), answers(run)], [before, before]);
  assert.deepEqual(copies[29].data(), run.data());
  assert.deepEqual(
    comparison.runs.map(({ seed }) => seed),
    count(30, 3),
  );
  const [{ band, epochs, slow, stuck, reached }] = comparison.rows;
  assert.deepEqual([epochs[0], epochs.at(-1)], [1, 100]);
  assertClose(band.at(-1)[1], median(copies.map((copy) => copy.history().loss.at(-1))), 1e-6);
  const accuracies = comparison.runs.map(({ metrics }) => metrics.train.accuracy);
  assert.equal(reached, Math.min(...accuracies.filter((_, i) => ![...slow, ...stuck].includes(i))));
  assert.ok(slow.length > 0 && [...slow, ...stuck].every((i) => accuracies[i] < reached));
});

test("each sweep changes its own setting, over today's settings and points", async () => {
  const run = await createRun("layers=3,2&epochs=4&changes=1:batch:9:point:0&at=2");
  const present = { layers: "3,2", epochs: 4, batch: 9, changes: "0:point:0" };
  const sweeps = {
    rate: [0.5, "rate=0.5"],
    width: [6, "layers=6,6"],
    depth: [3, "layers=3,3,3"],
    activation: ["relu", "activation=relu"],
    optimizer: ["sgd", "optimizer=sgd&rate=0.01"],
    l1: [0.1, "l1=0.1"],
    l2: [0.1, "l2=0.1"],
    dropout: [0.4, "dropout=0.4"],
    patience: [1, "patience=1"],
    batch: ["full", "batch=full"],
    epochs: [7, "epochs=7"],
    beta1: [0.5, "beta1=0.5"],
    noise: [0.3, "noise=0.3"],
    // The erased point was one of the old ones.
    points: [50, "points=50&changes="],
  };
  for (const [sweep, [value, keys]] of Object.entries(sweeps)) {
    const expected = await trained(
      String(new URLSearchParams({ ...present, ...Object.fromEntries(new URLSearchParams(keys)) })),
    );
    assert.deepEqual(run.compare({ sweep, values: [value], starts: 1 }).runs[0].metrics, expected.metrics());
    const usual = run.compare({ sweep });
    assert.deepEqual([usual.rows.length, usual.runs.length], [5, 25]);
    await assertReproduced(usual);
  }
});

test("a sweep of schedules gives each its own defaults, over a run that has another", async () => {
  const run = await createRun("epochs=60&schedule=step&schedule-epochs=2&schedule-factor=0.1");
  const { runs, sweep } = run.compare({ sweep: "schedule", starts: 1 });
  assert.deepEqual(sweep.values, ["constant", "step", "exponential", "cosine"]);
  const expected = ["epochs=60", run.link(), "epochs=60&schedule=exponential", "epochs=60&schedule=cosine"];
  for (const [i, link] of expected.entries())
    assert.deepEqual(runs[i].metrics, (await trained(link)).metrics(), link);
});

test("runs that stop early are scored, and reopen, at their best epochs", async () => {
  const run = await trained("data=moons&noise=0.5&points=100&patience=3&rate=0.1");
  const comparison = run.compare({ starts: 3 });
  await assertReproduced(comparison);
  const all = comparison.runs.map(({ metrics }) => metrics);
  assert.deepEqual(all[0], run.metrics());
  for (const { epoch, stopped } of all)
    assert.deepEqual(stopped, { best: epoch, last: epoch + 3, outOfPatience: true });
  assert.deepEqual(comparison.rows[0].validation, all.map(({ validation }) => validation.accuracy).sort());
});

test("diverged runs are counted, and reopen as diverged", async () => {
  const run = await createRun("data=line&layers=none&optimizer=sgd");
  const comparison = run.compare({ sweep: "rate", values: [0.01, 10], starts: 3 });
  assert.deepEqual(
    comparison.rows.map((row) => row.diverged),
    [0, 3],
  );
  assertFinite(comparison, "comparison");
  await assertReproduced(comparison);
});

test("runs of no epochs, or no points, can be compared", async () => {
  for (const link of ["epochs=0", "epochs=1", "data=points&labels=a,b"]) {
    const comparison = (await createRun(link)).compare({ starts: 2 });
    assert.equal(comparison.runs.length, 2);
    assertFinite(comparison, link);
  }
});

test("a wrong plan is refused by name", async () => {
  const run = await createRun();
  const wrong = [
    [null, "", "wrongType"],
    [{ starts: 101 }, "starts", "outOfRange"],
    [{ sweep: "colour" }, "sweep", "unknownValue"],
    [{ values: [1] }, "sweep", "missing"],
    [{ sweep: "rate", values: 1 }, "values", "wrongType"],
    [{ sweep: "rate", values: [1, "fast"] }, "values[1]", "wrongType"],
    [{ sweep: "rate", starts: 21 }, "values", "tooMany"],
    [{ sweep: "width", values: [1, 129] }, "layers[0].units", "outOfRange"],
  ];
  for (const [plan, setting, code] of wrong) assert.throws(() => run.compare(plan), refusal(setting, code));
});

test("runs that have all learnt nothing are stuck, and reach no score", async () => {
  const run = await createRun("data=circle&layers=1&activation=linear&init=zero&epochs=50");
  const [{ stuck, reached }] = run.compare({ starts: 4 }).rows;
  assert.deepEqual([stuck, reached], [[0, 1, 2, 3], null]);
});

test("one bar holds for the whole comparison, so a worse run never passes where a better one fails", async () => {
  for (const link of ["", "data=spiral&layers=8", "data=sine", "lesson=rings"])
    for (const sweep of ["rate", "width", "l2"]) {
      const { runs, bar } = (await createRun(link)).compare({ sweep, starts: 2 });
      for (const { metrics, verdict } of runs)
        assert.equal(verdict === "reached", scoreOf(metrics) >= bar, `${link} ${sweep}`);
    }
});

test("a slow run, a stuck one and a diverged one are told apart", async () => {
  const verdicts = async (link, plan) =>
    (await createRun(link)).compare({ ...plan, starts: 1 }).runs.map(({ verdict }) => verdict);
  assert.deepEqual(
    await verdicts("data=line&layers=none&optimizer=sgd", { sweep: "rate", values: [0.00001, 0.01, 10] }),
    ["slow", "reached", "diverged"],
  );
  assert.deepEqual(await verdicts("", { sweep: "width", values: [1, 8] }), ["stuck", "reached"]);
});

test("an empty sheet reaches nothing", async () => {
  const { runs } = (await createRun("data=points&labels=a,b")).compare();
  assert.ok(runs.every(({ verdict }) => verdict === "stuck"));
});

test("each row gives the worst, the median and the best score on the test points", async () => {
  const { rows, runs } = (await createRun("data=moons&noise=0.4")).compare({ sweep: "l2", starts: 3 });
  for (const [row, { test }] of rows.entries()) {
    const scores = runs.slice(3 * row, 3 * row + 3).map(({ metrics }) => metrics.test.accuracy);
    assert.deepEqual(test, scores.sort());
  }
});
