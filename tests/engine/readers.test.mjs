// Seeded damage to everything that the engine reads. Each result opens and works, or is refused in words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { seeded } from "../support/numbers.mjs";
import { count, opensOrRefuses } from "../support/runs.mjs";

const LINKS = [
  "v=1&lesson=tumour&points=30&layers=3,2&activation=relu,sin&optimizer=sgd&rate=0.1&momentum=0.5&at=2:1",
  "data=points&columns=a,b,c&labels=p,q&rows=1,2,0;3,4,1;5,1,1&changes=0:point:3,1,1,0~1:1:set:0,1,2,5:switch:0,1,0",
  "data=arrays&inputs=1,2;3,4&targets=0,1;1,0&layers=none&weights=1,2,3;4,5,6&standardize=1&batch=1",
  "formula=x^2&range=-2,5&points=20&noise=0.1&features=x,1/x&test=0.5&l1=0.1&changes=1:loss:mae:point:2",
  "points=30&test=0.1&validation=0.3&patience=1&dropout=0.2&schedule=step&schedule-epochs=2&schedule-factor=0.5&changes=1:schedule:cosine&at=3",
  "data=xor_gate&layers=none&output=step&init=blackboard&batch=1&changes=1:2:point:3",
  "activation=tanh&batchSize=10&dataset=gauss&networkShape=4,2&regularization=L1&noise=5&x_hide=true",
];

function damaged(text, { below, pick }, pieces) {
  let result = text;
  for (const _ of count(1 + below(3))) {
    const at = below(result.length + 1);
    result = result.slice(0, at) + pick(["", pick(pieces)]) + result.slice(at + below(3));
  }
  return result;
}

async function assertSurvives(rounds, make) {
  const random = seeded(rounds);
  let opened = 0;
  for (const _ of count(rounds)) opened += await opensOrRefuses(make(random));
  assert.ok(opened > rounds / 50 && opened < rounds, `${opened} of ${rounds} opened`);
}

test("links", () => {
  const pieces = [..."&=,;:~/%#\\()-.09é", "NaN", "inf", "e-300", "%ff"];
  return assertSurvives(3000, (random) => damaged(random.pick(LINKS), random, pieces));
});

test("links with extreme numbers", () => {
  const extremes = ["0", "-0", "1", "2", "1e-320", "1e-160", "1e19", "-1e19", "1e30", "3e38", "1e308"];
  const extreme = (random) => (number) => (random.below(9) ? number : random.pick(extremes));
  return assertSurvives(3001, (random) => random.pick(LINKS).replace(/(?<=[=,;:])[\d.]+/g, extreme(random)));
});

test("saved files", async () => {
  const files = await Promise.all(LINKS.map(async (link) => (await createRun(link)).export("json")));
  const values = [null, true, "", "full", "points", -1, 0, 1, 0.5, 1e300, [], [[]], [0, 1], {}];
  await assertSurvives(1000, (random) => damaged(random.pick(files), random, [...'{}[]",:-.0\\']));
  await assertSurvives(2000, (random) => {
    const swap = (key, value) => (key && random.below(25) === 0 ? random.pick(values) : value);
    return JSON.stringify(JSON.parse(random.pick(files), swap));
  });
});

test("formulas", () => {
  const formulas = ["sin(x1)*x2^2 - 1/x", "1 < x < 2 or max(x, y) >= e", "exp(x^3) + ln(x)", "6x²-4"];
  const pieces = [..."+-*/^()<>=,.xye9²π（🐧 ", "tan(", "and", "1e308", "x99999999999999999999"];
  return assertSurvives(2000, (random) => {
    const formula = damaged(random.pick(formulas), random, pieces);
    return { data: { kind: "formula", formula, points: 12 }, features: random.pick([undefined, [formula]]) };
  });
});

test("formulas nested as deeply as their length allows", async () => {
  const nest = (open, close, depth) => `${open.repeat(depth)}x${close.repeat(depth)}`;
  for (const formula of [
    nest("(", ")", 249),
    nest("1^", "", 249),
    nest("x<", "", 249),
    nest("(1<", ")", 124),
  ]) {
    assert.ok(await opensOrRefuses({ data: { kind: "formula", formula } }));
  }
  // Each level would double the formula.
  assert.equal(await opensOrRefuses({ data: { kind: "formula", formula: nest("(1<", "<2)", 80) } }), false);
});

test("tables", () => {
  const tables = [
    'a,b,"c d"\n1,2,x\n3,4,y\n5,6,x\n',
    "sep=;\nα;β\r\n1,5;2\r\n3,5;1.000,5\r\n",
    "1 2\n3 4.5\n",
  ];
  const pieces = [...',;\t\n\r" #\0\ufeff\ud800é', "NA", "1e400", "-", "2024-01-01"];
  return assertSurvives(2000, (random) => ({
    data: { kind: "table", text: damaged(random.pick(tables), random, pieces) },
  }));
});
