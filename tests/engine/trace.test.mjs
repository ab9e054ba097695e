// crate/tests/trace.rs holds the same numbers to the plain reference.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose } from "../support/numbers.mjs";
import { answers, mean, refusal, spread, trained } from "../support/runs.mjs";

const SETUPS = [
  "layers=2&init=blackboard&loss=half_mse",
  "data=blobs&classes=3&layers=3,2",
  "data=blobs&classes=3&layers=3&loss=mse",
  "data=parabola&range=-50,90&standardize=1&layers=3&activation=gelu",
];

test("a trace's gradients are the finite differences of its loss", async () => {
  for (const setup of SETUPS) {
    const run = await trained(`${setup}&epochs=1`);
    const [[input], [target]] = Object.values(run.data().train);
    const [weights, { layers }] = [run.weights(), run.trace(input, target)];
    for (const [layer, { kernel, bias }] of weights.entries()) {
      const difference = (from, unit, weight) => {
        const [above, below] = [0.01, -0.01].map((step) => {
          run.update({ weights, setWeights: [{ layer, unit, input: from, value: weight + step }] });
          return run.trace(input, target).loss;
        });
        return (above - below) / 0.02;
      };
      const slopes = [...kernel, bias].map((row, from) =>
        row.map((weight, unit) => difference(from, unit, weight)),
      );
      const { gradient, deltas } = layers[layer];
      assertClose([...gradient.kernel, gradient.bias], slopes, 1e-3, `${setup}: layer ${layer}`);
      assert.deepEqual(deltas, gradient.bias);
    }
  }
});

test("a trace's losses average to the score, with no penalty and nothing dropped", async () => {
  for (const setup of SETUPS) {
    const run = await trained(`${setup}&epochs=2&l2=0.1&dropout=0.5`);
    const { inputs, targets } = run.data().train;
    const losses = inputs.map((input, i) => run.trace(input, targets[i]).loss);
    assertClose(mean(losses), run.metrics().train.loss, 1e-5, setup);
  }
});

test("a trace takes the data's units, and answers in the network's", async () => {
  const run = await createRun("data=parabola&range=-50,90&standardize=1&layers=none&weights=2,1");
  const [xs, ys] = Object.values(run.data().train).map((rows) => rows.flat());
  const [x, y] = [(70 - mean(xs)) / spread(xs), (300 - mean(ys)) / spread(ys)];
  const { loss, layers } = run.trace([70], 300);
  assertClose([layers[0].sums[0], loss], [2 * x + 1, (2 * x + 1 - y) ** 2], 1e-4);
});

test("a class may be given by name, by index or as the outputs wanted", async () => {
  const rows = [0, 1, 2].map((i) => [i, i]);
  const open = (labels, output) =>
    createRun({ data: { kind: "points", labels, rows: rows.slice(0, labels.length) }, output });
  const [three, two] = [await open(["ant", "bee", "cat"]), await open(["no", "yes"], "tanh")];
  for (const [run, targets] of [
    [three, ["cat", 2, [0, 0, 1], Float32Array.of(0, 0, 1)]],
    [two, ["no", -1, [-1]]],
  ]) {
    const [first, ...others] = targets.map((target) => run.trace([1], target));
    for (const other of others) assert.deepEqual(other, first);
  }
  assert.notDeepEqual(three.trace([1], "bee"), three.trace([1], "cat"));
});

test("a trace leaves the run, and how it goes on, as they were", async () => {
  const [run, twin] = [await createRun("dropout=0.2&at=2:3"), await createRun("dropout=0.2&at=2:3")];
  run.trace([1, 2], 1);
  assert.deepEqual(answers(run), answers(twin));
  for (const each of [run, twin]) each.train(2);
  assert.deepEqual(answers(run), answers(twin));
});

test("a sample that cannot be traced is refused by name", async () => {
  const [classes, values] = [
    await createRun("data=blobs&classes=3"),
    await createRun("data=sine&features=sqrt(x)"),
  ];
  const huge = await createRun("data=line&layers=none&weights=1e15,0");
  for (const [run, input, target, setting, code] of [
    [classes, [1], 0, "input", "wrongLength"],
    [classes, undefined, 0, "input", "wrongType"],
    [classes, [1, Number.NaN], 0, "input[1]", "wrongType"],
    [classes, [1, 2], undefined, "target", "wrongType"],
    [classes, [1, 2], 3, "target", "outOfRange"],
    [classes, [1, 2], 0.5, "target", "wrongType"],
    [classes, [1, 2], [0, 1], "target", "wrongLength"],
    [classes, [1, 2], "cat", "target", "unknownValue"],
    [values, [1], "cat", "target", "wrongType"],
    [values, [-1], 0, "input", "undefined"],
    // The output is finite, but its square is not.
    [huge, [1e15], 0, "input", "undefined"],
  ]) {
    assert.throws(() => run.trace(input, target), refusal(setting, code), `${input} for ${target}`);
  }
});
