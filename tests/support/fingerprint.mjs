// What a link means, in terms that do not depend on how the kernels round.
import { createHash } from "node:crypto";
import { createRun } from "../../dist/engine.js";

function digest(value) {
  const rounded = (_, item) => (typeof item === "number" ? Number(item.toPrecision(6)) : item);
  return createHash("sha256").update(JSON.stringify(value, rounded)).digest("hex").slice(0, 16);
}

export async function fingerprint(link) {
  const run = await createRun(link);
  const { train, test } = run.data();
  const weights = run.weights();
  return {
    counts: [train.inputs.length, test.inputs.length],
    firstPoint: train.inputs[0].map((x) => Number(x.toPrecision(6))),
    train: digest(train),
    test: digest(test),
    shape: weights.map((layer) => layer.bias.length),
    weights: digest(weights),
  };
}

/** Each point has an input of its own, so the weight that a step moves tells which point it took. */
export async function batchOrder(seed, epoch, points) {
  const inputs = Array.from({ length: points }, (_, i) =>
    Array.from({ length: points }, (_, j) => +(i === j)),
  );
  const data = { kind: "arrays", inputs, targets: inputs.map(() => [100]) };
  const link = (await createRun({ data, seed, layers: [], optimizer: { name: "sgd" }, batchSize: 1 })).link();
  const kernel = async (batch) => (await createRun(`${link}&at=${epoch}:${batch}`)).weights()[0].kernel;
  const order = [];
  for (let batch = 0; batch < points; batch++) {
    const [before, after] = [await kernel(batch), await kernel(batch + 1)];
    order.push(before.findIndex(([weight], i) => weight !== after[i][0]));
  }
  return order;
}
