// `node tests/pin-release.mjs`: records what this build's links and saved runs train to, so that
// every later release can be held to the same bits. Add a run here for each new setting.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRun } from "../dist/engine.js";
import manifest from "../package.json" with { type: "json" };
import { root } from "../tools/shell.mjs";
import { bitsOf } from "./support/bits.mjs";

const each = (key, values, more = "") => values.split(" ").map((value) => `${key}=${value}${more}`);
const SMALL = "&points=120&epochs=60";
const ROWS = Array.from({ length: 60 }, (_, i) => [Math.sin(i), Math.cos(3 * i), i % 3]);

const LINKS = [
  "v=1",
  ...each("lesson", "rings tumour line parabola disc xor shape features depth rate overfitting"),
  ...each("lesson", "perceptron descent schedule backprop vanishing stopping dropout"),
  ...each("data", "and_gate or_gate xor_gate", "&init=blackboard&loss=half_mse"),
  ...each("schedule", "step exponential cosine", `&layers=5,3&dropout=0.2${SMALL}`),
  "lesson=stopping&patience=30&changes=20:dropout:0.1:schedule:step:schedule-epochs:10",
  ...each("data", "circle xor spiral moons checkerboard blobs rings tumour disc penguins"),
  ...each("data", "plane bumps line parabola sine step"),
  ...each("data", "circle xor spiral moons blobs rings tumour disc bumps sine", `&noise=0.3&seed=5${SMALL}`),
  ...each("data", "spiral blobs", `&classes=5&data-seed=9${SMALL}`),
  ...each("activation", "linear relu leaky_relu tanh sigmoid gelu silu elu softplus sin", "&layers=6,3"),
  ...each("output", "linear relu leaky_relu tanh sigmoid gelu silu elu softplus sin", `&data=sine${SMALL}`),
  ...each("output", "tanh linear softmax", SMALL),
  ...each("loss", "mse mae huber bce cce", SMALL),
  ...each("loss", "mae huber", `&data=plane&standardize=1${SMALL}`),
  ...each("optimizer", "sgd rmsprop adagrad adam adamw", "&data=moons"),
  ...each("optimizer", "sgd adam rmsprop", "&lesson=tumour"),
  ...each("init", "he normal zero", `&bias-init=glorot${SMALL}`),
  ...each("batch", "1 2 3 7 full", `&layers=20,17&activation=relu${SMALL}`),
  ...each("data", "sine blobs penguins", "&lesson=rings"),
  ...each("formula", "x^2-1 sin(x1)*x2 x1^2+x2^2<4 sqrt(x) x>0.5", `&range=-2,4&noise=0.1${SMALL}`),
  "lesson=parabola&standardize=1",
  "lesson=line&data=line&points=500&rate=0.02",
  "lesson=disc&layers=3&epochs=500&seed=11",
  "lesson=rings&activation=relu,sigmoid&loss=bce",
  "optimizer=sgd&momentum=0.9&nesterov=1&weight-decay=0.01&rate=0.05",
  "optimizer=rmsprop&rho=0.8&momentum=0.5&epsilon=0.001",
  "optimizer=adagrad&accumulator=0.5&rate=0.2",
  "beta1=0.7&beta2=0.95&shuffle=0&test=0.45&l1=0.001&l2=0.002",
  "layers=none&features=x1^2,x2^2,x1*x2,sin(x1),ln(x2+2)&standardize=1",
  "data=spiral&layers=64,64,64&activation=relu&points=700&batch=300&epochs=40",
  "formula=1/(1+exp(x))&loss=bce",
  "data=xor&layers=2&weights=1,-1,0.1;-1,1,0.2/1,1,-0.3",
  "data=parabola&activation=relu&optimizer=sgd&rate=30",
  "data=points&labels=a,b&changes=0:point:0,1,1,0;1,-1,0.5,1~5:point:2,2,2,1;3,0,-1,0~9:1:point:0",
  "data=points&columns=x,y&range=0,9&standardize=0&changes=0:point:0,1,1;1,2,3~20:point:2,4,4",
  "https://playground.tensorflow.org/#dataset=spiral&noise=20&xSquared=true&sinX=true",
  "https://playground.tensorflow.org/#problem=regression&regularization=L1&regularizationRate=0.001",
  ...each(
    "changes",
    [
      "20:rate:0.05",
      "0:optimizer:adagrad:accumulator:2~30:optimizer:sgd:momentum:0.8~30:optimizer:adagrad",
      "10:optimizer:adam~20:2:optimizer:rmsprop:rho:0.7~40:optimizer:adamw:beta1:0.6:weight-decay:0.1",
      "10:loss:mse~20:loss:huber",
      "10:1:l1:0.001~30:l2:0.01:l1:0",
      "5:2:batch:7~15:batch:full~25:batch:16:shuffle:0",
      "0:set:0,0,0,2~30:1:set:1,0,4,-3;0,2,1,0.125",
      "0:switch:0,1,0~20:switch:0,1,1;0,3,0",
      "12:weights:1,2,3;-1,2,0;0.5,0.5,1;2,-2,0/1,-1,1,-1,0",
      "0:point:3,1,1,0;120,2,2,1~10:2:point:5;6;121,-2,0,0~30:point:5,0,0,1;120",
    ].join(" "),
    `&standardize=1${SMALL}`,
  ),
];

const CONFIGS = [
  { data: { kind: "points", columns: ["高さ", "a,b", "c"], labels: ["x", "y (z", "é"], rows: ROWS } },
  { data: { kind: "table", text: "hours;score\n1,5;35\n2;40\n4;NA\n5;70\n6,5;85" }, task: "regression" },
  { data: { kind: "arrays", inputs: ROWS, targets: ROWS.map(([x = 0, y = 0]) => [x * y, -0]) } },
  { data: { kind: "arrays", inputs: ROWS, targets: ROWS.map(([x = 0]) => [x > 0 ? 1 : -1]) } },
  { data: { kind: "arrays", inputs: ROWS, targets: ROWS.map(([x = 0]) => [x * x]) }, loss: "bce" },
  {
    data: { kind: "arrays", inputs: ROWS, targets: ROWS.map(([x = 0]) => (x > 0 ? [1, 0] : [0, 1])) },
    task: "classification",
    output: "linear",
  },
];

const lines = [];
for (const source of [...LINKS, ...CONFIGS]) {
  const run = await createRun(source);
  run.train();
  lines.push(JSON.stringify({ link: run.link(), file: run.export("json"), bits: bitsOf(run) }));
  run.free();
}
// A release is pinned once, so an existing record is never written over.
const record = join(root, "tests/fixtures/releases", `${manifest.version}.json`);
writeFileSync(record, `[\n${lines.join(",\n")}\n]\n`, { flag: "wx" });
