import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { ensurePython } from "../../tools/python.mjs";
import { assertClose } from "../support/numbers.mjs";
import {
  AWKWARD_LABELS,
  AWKWARD_NAMES,
  allInputs,
  assertAgrees,
  runScripts,
  SETUPS,
} from "../support/scripts.mjs";

function readCsv(csv) {
  const rows = [[]];
  for (const [, quoted, plain, end] of csv.matchAll(/(?:"((?:[^"]|"")*)"|([^,\n]*))([,\n])/gy)) {
    rows.at(-1).push(plain ?? quoted.replaceAll('""', '"'));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

test("the NumPy script predicts as the engine does", async (t) => {
  const jobs = [];
  for (const [name, config] of Object.entries(SETUPS)) {
    const run = await createRun(config);
    run.train();
    jobs.push({ name, run, script: run.export("numpy"), inputs: allInputs(run) });
  }
  const results = runScripts(ensurePython("numpy", ["numpy"]), jobs);
  for (const [index, { name, run, inputs }] of jobs.entries()) {
    await t.test(name, () => assertAgrees(results[index].imported, run.predict(inputs), "predictions"));
  }
  const { names, classes } = results[jobs.findIndex((job) => job.name === "awkward names")];
  assert.deepEqual([names, classes], [AWKWARD_NAMES, AWKWARD_LABELS]);
});

test("no script holds a control character or a direction mark", async () => {
  const run = await createRun(SETUPS["awkward names"]);
  for (const format of ["keras", "pytorch", "numpy"]) {
    assert.doesNotMatch(run.export(format).replaceAll("\n", ""), /[\p{C}\p{Zl}]/u);
  }
});

test("the points come with predictions, in the data's own names and units", async () => {
  const text = "depth,heat\n-1,-100\n2,250\n3,300\n5,480\n8,810";
  const run = await createRun({ data: { kind: "table", text }, task: "regression" });
  run.train();
  const [headings, ...rows] = readCsv(run.export("points"));
  assert.deepEqual(headings, ["depth", "heat", "predicted heat", "set"]);
  assert.deepEqual(rows[0].slice(0, 2), ["-1", "-100"]);
  const column = (index, chosen = rows) => chosen.map((row) => [Number(row[index])]);
  assertClose(column(2), run.predict(column(0)), 1e-9);
  const held = rows.filter((row) => row[3] === "test");
  assert.deepEqual(column(0, held), run.data().test.inputs);
});

test("classes are written by name, and agree with the scores", async () => {
  const run = await createRun({ lesson: "rings" });
  run.train();
  const [headings, ...rows] = readCsv(run.export("points"));
  assert.deepEqual(headings, ["x1", "x2", "y", "predicted y", "output", "set"]);
  assert.deepEqual(new Set(rows.map((row) => row[2])), new Set(["-1", "+1"]));
  const right = rows.filter((row) => row[5] === "train" && row[2] === row[3]);
  assert.equal(right.length / 320, run.metrics().train.accuracy);
});

test("no name or label can become a spreadsheet formula", async () => {
  const labels = ["=1+1", "+A1", "-A1", "@SUM(1)", " \t=1", "a;=1", "a\n=1", "＝1", "-2.5", 'a,"b"'];
  const rows = labels.map((_, i) => [i, i]);
  const run = await createRun({ data: { kind: "points", columns: ["=x", "-y"], labels, rows } });
  const csv = run.export("points");
  assert.equal(csv[0], "\ufeff");
  const [headings, ...cells] = readCsv(csv.slice(1));
  assert.deepEqual(headings.slice(0, 3), ["'=x", "'-y", "predicted -y"]);
  assert.deepEqual(
    cells.map((row) => row[1]),
    ["'=1+1", "'+A1", "'-A1", "'@SUM(1)", " \t'=1", "a;'=1", "a\n'=1", "'＝1", "-2.5", 'a,"b"'],
  );
});

test("the history has a test column only with a test set", async () => {
  const run = await createRun({});
  run.train(3);
  const [headings, ...rows] = readCsv(run.export("history"));
  const { epoch, loss, testLoss } = run.history();
  assert.deepEqual(headings, ["epoch", "loss", "test loss"]);
  assert.deepEqual(
    rows.map((row) => row.map(Math.fround)),
    epoch.map((_, i) => [epoch[i], loss[i], testLoss[i]]),
  );
  assert.equal((await createRun({ lesson: "disc" })).export("history"), "epoch,loss\n");
});

test("validation points are named as such in the tables", async () => {
  const run = await createRun({ data: { kind: "moons", noise: 0.5 }, earlyStopping: { patience: 1 } });
  run.train();
  const held = readCsv(run.export("points")).filter((row) => row.at(-1) === "validation");
  assert.deepEqual(
    held.map((row) => row.slice(0, 2).map(Number)),
    run.data().validation.inputs,
  );
  const [headings, ...rows] = readCsv(run.export("history"));
  assert.deepEqual(headings, ["epoch", "loss", "validation loss", "test loss"]);
  assert.deepEqual(
    rows.map((row) => Math.fround(row[2])),
    run.history().validationLoss,
  );
  assert.equal(rows.length, run.metrics().stopped.last);
});

test("an unknown format is refused with the list of formats", async () => {
  const run = await createRun({});
  assert.throws(() => run.export("onnx"), /format cannot be “onnx”.*keras, .*history, json/);
  assert.throws(() => run.export(), /format must be text/);
});
