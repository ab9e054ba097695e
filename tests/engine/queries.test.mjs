import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose } from "../support/numbers.mjs";
import { count, mean, spread, sum, trained } from "../support/runs.mjs";

const largest = (row) => row.indexOf(Math.max(...row));

test("class scores match a plain reference", async () => {
  const cases = [
    [{ lesson: "rings" }, ([y]) => +(y > 0), (y, t) => (y[0] - t[0]) ** 2],
    [{ lesson: "tumour" }, ([y]) => +(y > 0.5), (y, t) => -Math.log(t[0] ? y[0] : 1 - y[0])],
    [{ data: { kind: "spiral", classes: 4 } }, largest, (y, t) => -Math.log(y[largest(t)])],
  ];
  for (const [config, classOf, loss] of cases) {
    const run = await trained({ ...config, epochs: 30, l2: 0.001 });
    for (const [part, { inputs, targets }] of Object.entries(run.data())) {
      const [scores, outputs] = [run.metrics()[part], run.predict(inputs)];
      const pairs = outputs.map((y, i) => [classOf(targets[i]), classOf(y)]);
      const tally = (holds) => pairs.filter(([actual, predicted]) => holds(actual, predicted)).length;
      const classes = count(Math.max(2, targets[0].length));
      assertClose(scores.loss, mean(outputs.map((y, i) => loss(y, targets[i]))), 1e-5);
      assert.equal(scores.accuracy, tally((a, p) => a === p) / inputs.length);
      assert.deepEqual(
        scores.confusion,
        classes.map((row) => classes.map((column) => tally((a, p) => a === row && p === column))),
      );
      const cell = (is, said) => tally((a, p) => (a === 1) === is && (p === 1) === said);
      const [tp, fn, fp, tn] = [cell(true, true), cell(true, false), cell(false, true), cell(false, false)];
      const share = (part, rest) => (part + rest ? part / (part + rest) : null);
      assert.deepEqual(scores.rates[1], {
        ...{ tp, tn, fp, fn, f1: share(2 * tp, fp + fn) },
        ...{ tpr: share(tp, fn), fnr: share(fn, tp), tnr: share(tn, fp), fpr: share(fp, tn) },
        ...{ ppv: share(tp, fp), npv: share(tn, fn) },
      });
    }
  }
});

test("regression errors are in the data's units, and the loss in the network's", async () => {
  const run = await trained({ data: { kind: "parabola", range: [0, 50] }, standardize: true, epochs: 5 });
  const unit = spread(run.data().train.targets.flat());
  for (const [part, { inputs, targets }] of Object.entries(run.data())) {
    const errors = run.predict(inputs).map(([y], i) => y - targets[i][0]);
    const mse = mean(errors.map((error) => error ** 2));
    const { mae, rmse, r2, loss } = run.metrics()[part];
    const expected = [mean(errors.map(Math.abs)), Math.sqrt(mse), 1 - mse / spread(targets.flat()) ** 2];
    assertClose([mae, rmse, r2, loss], [...expected, mse / unit ** 2], 1e-6);
  }
});

test("an undefined ratio is null", async () => {
  assert.equal((await createRun("init=zero")).metrics().train.rates[1].ppv, null);
  assert.equal((await createRun("formula=5")).metrics().train.r2, null);
});

test("history starts at epoch 1 and includes the penalties, which metrics leaves out", async () => {
  const run = await trained({ l1: 0.1, l2: 0.2, optimizer: { learningRate: 0 }, epochs: 2 });
  const kernels = run.weights().flatMap((layer) => layer.kernel.flat());
  const penalty = sum(kernels.map((w) => 0.1 * Math.abs(w) + 0.2 * w * w));
  const [{ epoch, loss, testLoss }, { train, test: held }] = [run.history(), run.metrics()];
  assert.deepEqual(epoch, [1, 2]);
  assertClose([loss[1], testLoss[1]], [train.loss + penalty, held.loss + penalty], 1e-5);
});

test("neuron lines are the weights, in the data's own units", async () => {
  const rings = await trained({ lesson: "rings" });
  const [{ kernel, bias }] = rings.weights();
  assert.deepEqual(
    rings.neuronLines(),
    bias.map((c, unit) => ({ a: kernel[0][unit], b: kernel[1][unit], c })),
  );
  // With no hidden layer, the one line is the decision boundary.
  for (const features of [undefined, ["x2", "x1"], ["x2"]]) {
    const run = await trained({ lesson: "tumour", standardize: true, features });
    const [{ a, b, c }] = run.neuronLines();
    const onLine = [-2, 7].map((x1) => [x1, -(a * x1 + c) / b]);
    assertClose(run.predict(onLine), [[0.5], [0.5]], 1e-5);
  }
  assert.equal((await createRun({ lesson: "line" })).neuronLines()[0].b, 0);
});

test("there are no lines with derived features, or more than two inputs", async () => {
  const data = { kind: "arrays", inputs: [[1, 2, 3]], targets: [[4]] };
  for (const config of [{ features: ["x1", "x1*x2"] }, { data }]) {
    assert.deepEqual((await createRun(config)).neuronLines(), []);
  }
});

test("a freed run says so, and can be freed again", async () => {
  const run = await createRun();
  run.free();
  run.free();
  assert.throws(() => run.train(), /freed/);
});
