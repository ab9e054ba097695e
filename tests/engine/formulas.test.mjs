import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose } from "../support/numbers.mjs";
import { pointsOf, refusal } from "../support/runs.mjs";

test("formulas mean what they do on paper", async () => {
  const atTwo = {
    "6x-4": 8,
    "y = x^2 - 1": 3,
    "-x^2": -4,
    "2^x^3": 256,
    "2^-x": 0.25,
    "8/x/2": 2,
    "1 - x - 3": -4,
    "2(x + 1)(x - 5)": -18,
    "x**3 + x²": 12,
    "３Ｘ − x₁ × ２": 2,
    "1e2x + .5": 200.5,
    "2e x": 4 * Math.E,
    "sin(pi/x) + cos(0) + ln(e) + log10(100)": 5,
    "min(x, 1) + max(x, 1) + abs(-x) + sign(-x)": 4,
    "floor(x/3) + ceil(x/3) + sqrt(8x)": 5,
    "x < 2": 0,
    "x <= 2": 1,
    "1 < x < 3": 1,
    "1 < x < 1.5": 0,
    "x > 1 or x > 5 and x < 0": 1,
  };
  for (const [formula, value] of Object.entries(atTwo)) {
    const [first] = await pointsOf({ kind: "formula", formula, range: [2, 3], points: 2 });
    assertClose(first, [2, value], 1e-12, formula);
  }
});

test("an error points at its place", async () => {
  const faults = [
    ["", 0, "expectedValue"],
    ["x +", 3, "expectedValue"],
    ["(x", 2, "expectedClosing"],
    ["x)", 1, "expectedOperator"],
    ["1 000", 2, "expectedOperator"],
    ["sin x", 4, "expectedOpening"],
    ["min(x)", 5, "expectedComma"],
    ["π + sinh(x)", 4, "unknownName"],
    ["alert(1)", 0, "unknownName"],
    ["x₁ $ 2", 3, "unknownSymbol"],
    ["x1 + x3", 5, "unknownInput"],
    ["x0", 0, "unknownInput"],
    ["x and x > 1", 2, "expectedRule"],
  ];
  for (const [text, place, fault] of faults) {
    const problem = { setting: "data.formula", cause: { code: "formula", text, place, fault } };
    await assert.rejects(createRun({ data: { kind: "formula", formula: text } }), { problem });
  }
});

test("points where a formula or a feature has no value are left out", async () => {
  const data = { kind: "formula", range: [-2, 2], points: 4 };
  const places = async (formula, more) => (await pointsOf({ ...data, formula }, more)).map(([x]) => x);
  assert.deepEqual(await places("sqrt(x)"), [0, 1]);
  assert.deepEqual(await places("1/x"), [-2, -1, 1]);
  assert.deepEqual(await places("x", { features: ["ln(x)"] }), [1]);
  await assert.rejects(places("sqrt(x - 9)"), refusal("data.formula", "undefined"));
  await assert.rejects(places("x", { features: ["0/0"] }), refusal("features", "undefined"));
  const run = await createRun({ features: ["ln(x1)"] });
  assert.throws(() => run.predict([[-1, 0]]), refusal("inputs[0]", "undefined"));
});
