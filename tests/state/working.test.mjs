// Each formula that Step by step shows gives the number that it claims to, and the step shown is the step taken.
import assert from "node:assert/strict";
import { test } from "node:test";
import { calculate } from "../support/paper.mjs";
import { open } from "./reader.mjs";
import { source } from "./source.mjs";

const each = (key, values, more = "") => values.split(" ").map((value) => `${key}=${value}${more}`);
const LINKS = [
  ...each("activation", "linear relu leaky_relu tanh sigmoid gelu silu elu softplus sin", "&layers=3,2"),
  ...each("loss", "mse half_mse mae huber", "&data=plane&standardize=1"),
  ...each("loss", "cce mse huber", "&data=blobs&classes=3&output=softmax"),
  ...each("output", "sigmoid tanh step", "&layers=none&batch=1"),
  ...each("optimizer", "sgd rmsprop adagrad adam adamw", "&l1=0.01&l2=0.02&weight-decay=0.5&rate=0.05"),
  ...each("optimizer", "sgd sgd&nesterov=1 rmsprop", "&momentum=0.8"),
  "data=parabola&loss=huber&layers=none",
  "layers=4,3&dropout=0.4&schedule=exponential&schedule-epochs=1",
  "layers=3&changes=0:switch:0,1,0",
  "layers=none&weights=9,9,0&rate=0",
  "data=or_gate&layers=none&output=step&init=zero&batch=1&optimizer=sgd&shuffle=0&at=0",
];

function quantitiesOf({ layers, inputs }) {
  const all = [{ kind: "loss" }];
  for (const [layer, { sums }] of layers.entries()) {
    for (const unit of sums.keys()) {
      all.push(...["sum", "output", "delta"].map((kind) => ({ kind, layer, unit })));
      for (let input = 0; input <= (layers[layer - 1]?.sums ?? inputs).length; input++)
        all.push(...["gradient", "mean", "update"].map((kind) => ({ kind, layer, unit, input })));
    }
  }
  return all;
}

for (const link of LINKS) {
  test(`the working is right for ${link}`, async (t) => {
    const reader = await open(
      t,
      `points=40&batch=5&at=2:1&view=steps&${link}`.replace(/points=40&(?=.*gate)/, ""),
    );
    for (const quantity of quantitiesOf(reader.scene.step)) {
      const { layer, unit, input } = quantity;
      if (input !== undefined) {
        reader.view.walk.choose({ kind: "weight", layer, unit, input });
        await reader.until(() =>
          Object.entries(reader.scene.step.detail.weight).every(([key, at]) => quantity[key] === at),
        );
      }
      const { step, setup } = reader.scene;
      const lines = source.workingOf(quantity, { step, setup, t: source.LANGUAGES[0] });
      assert.deepEqual(lines.at(-1).result.quantity, quantity);
      for (const { result, formula } of lines) {
        const text = formula.map((part) => (typeof part === "string" ? part : `(${part.value})`)).join("");
        const error = Math.abs(calculate(text) - result.value);
        assert.ok(
          error <= 2e-6 + 1e-4 * Math.abs(result.value),
          `${result.symbol} = ${text} is not ${result.value}`,
        );
      }
    }
    const promised = reader.scene.step.layers.map(({ newWeights }) => newWeights);
    await reader.do(reader.transport.step("batch"));
    assert.deepEqual(
      reader.scene.step.layers.map(({ weights }) => weights),
      promised,
    );
  });
}

test("a point of a later batch is followed once training has come to it", async (t) => {
  const reader = await open(t, "view=steps&at=3:4");
  const row = reader.scene.points.rows.find((_, i) => !reader.scene.step.inBatch[i]);
  reader.view.change({ follow: row });
  await reader.until(() => reader.scene.step.turn);
  await reader.do(reader.transport.seek(reader.scene.step.turn));
  const { rows, inBatch, turn } = reader.scene.step;
  assert.deepEqual([rows[1], turn, inBatch[reader.scene.points.rows.indexOf(row)]], [row, null, 1]);
});

test("a number is short, and close enough to redo on paper", () => {
  for (let power = -12; power <= 12; power += 0.37) {
    const [value, text] = [-(10 ** power), source.numberText(-(10 ** power))];
    assert.ok(text.length <= 9 && Math.abs(calculate(text) / value - 1) < 0.005, text);
  }
  assert.deepEqual([0, 1, 100, Math.fround(0.3)].map(source.numberText), ["0", "1", "100", "0.3"]);
});
