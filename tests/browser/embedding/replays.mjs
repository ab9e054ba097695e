// Links that must give the same bits everywhere.
import { createRun } from "../../../dist/engine.js";
import { ACTIVATIONS } from "../../support/runs.mjs";

async function eventful() {
  const run = await createRun({ data: { kind: "spiral", classes: 3 }, layers: [{ units: 9 }, { units: 5 }] });
  for (const update of [
    { setWeights: [{ layer: 0, unit: 1, input: 0, value: -1.25 }] },
    { optimizer: { learningRate: 0.03 }, l2: 0.001 },
    { optimizer: { name: "rmsprop", momentum: 0.5 }, batchSize: 7 },
    { switches: [{ layer: 0, unit: 2, on: false }], l1: 0.0001 },
    { optimizer: { name: "adagrad" }, points: [{ id: 3, values: [0.5, -0.25, 1] }] },
    { optimizer: { name: "adamw" }, shuffle: false },
  ]) {
    run.update(update);
    run.train(4);
  }
  return [run.link(), JSON.stringify(run.weights())];
}

async function opened(link) {
  return [link, JSON.stringify((await createRun(link)).weights())];
}

/** Each link, with the weights that Node has there. */
export function replays() {
  return Promise.all([
    eventful(),
    ...ACTIVATIONS.map((name) =>
      opened(`data=moons&layers=7,3&activation=${name}&changes=5:2:rate:0.03&at=15:3`),
    ),
    opened("data=xor&layers=2&weights=1,1,-0.5;1,1,0.5/2,-2,0.1&optimizer=sgd&momentum=0.9&nesterov=1&at=25"),
    opened(
      "formula=exp(sin(3x))%2Bln(x^2%2B1)&features=x,tanh(x),x^3&loss=huber&noise=0.2&init=normal&at=20",
    ),
    opened("data=penguins&layers=33&at=10"),
    opened("lesson=parabola&loss=mae&at=20"),
  ]);
}

/** Runs in the standalone page: types a link in the address bar, and reads the weights. */
export async function weightsAfterOpening(link) {
  const opened = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  location.hash = link;
  await opened;
  return JSON.stringify(await document.querySelector("neuroline-playground").weights());
}
