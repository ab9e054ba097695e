// Step by step: one training step, with every number in it.
import { readFile } from "node:fs/promises";
import { calculate } from "../support/paper.mjs";
import { createRun, expect, numbersIn, test } from "./reader.mjs";

const numberAt = (page, key) => page.locator(`[data-quantity="${key}"]`);

async function shownNumbers(page) {
  const pairs = await page
    .locator("[data-quantity]")
    .evaluateAll((all) => all.map((each) => [each.dataset.quantity, each.textContent]));
  return Object.fromEntries(pairs.map(([key, text]) => [key, numbersIn(text)[0]]));
}

test.use({ viewport: { width: 1280, height: 720 } });

for (const [name, link, outputs] of [
  ["2-2-1", "lesson=backprop&stage=last", 1],
  ["presented 2-2-1", "lesson=backprop&stage=last&present=1", 1],
  ["2-2-2 softmax", "lesson=backprop&stage=last&output=softmax&loss=cce", 2],
]) {
  test(`a whole step of a ${name} network can be redone from the numbers on screen`, async ({ ui, page }) => {
    await ui.open(link);
    const shown = await shownNumbers(page);
    for (const number of await page.locator("[data-quantity]").all()) {
      await expect(number).toBeInViewport({ ratio: 1 });
      await expect(number).toHaveCSS("font-size", "12px");
    }
    // The last line reads "w′ = … = w − rate × gradient = …".
    const [, rate] = numbersIn(await page.locator(".line .substituted").last().textContent());
    const [two, units] = [[0, 1], [0, 1].slice(0, outputs)];
    const w = (layer, unit, input) => shown[`weight ${layer} ${unit} ${input}`];
    const sum = (layer, unit, inputs) => inputs.reduce((total, x, i) => total + w(layer, unit, i) * x, 0);
    const sigmoid = (z) => 1 / (1 + Math.exp(-z));

    const x = [shown["input 0"], shown["input 1"], 1];
    const a = [...two.map((unit) => sigmoid(sum(0, unit, x))), 1];
    const [z, y] = [units.map((unit) => sum(1, unit, a)), units.map((unit) => shown[`target ${unit}`])];
    const out = z.map((own, unit) => sigmoid(own - (z[1 - unit] ?? 0)));
    const last = out.map((o, unit) => (o - y[unit]) * (outputs === 1 ? o * (1 - o) : 1));
    const first = two.map(
      (i) => units.reduce((back, j) => back + w(1, j, i) * last[j], 0) * a[i] * (1 - a[i]),
    );
    const worked = { loss: outputs === 1 ? (out[0] - y[0]) ** 2 / 2 : -Math.log(out[y.indexOf(1)]) };
    for (const [layer, [inputs, values, deltas]] of [
      [x, a, first],
      [a, out, last],
    ].entries()) {
      for (const [unit, delta] of deltas.entries()) {
        const at = `${layer} ${unit}`;
        Object.assign(worked, {
          [`sum ${at}`]: sum(layer, unit, inputs),
          [`output ${at}`]: values[unit],
          [`delta ${at}`]: delta,
        });
        for (const [i, input] of inputs.entries()) {
          worked[`gradient ${at} ${i}`] = delta * input;
          worked[`update ${at} ${i}`] = w(layer, unit, i) - rate * delta * input;
        }
      }
    }
    for (const [key, value] of Object.entries(worked)) expect(shown[key], key).toBeCloseTo(value, 4);

    await ui.press("Take this step");
    for (const [layer, { kernel, bias }] of (await ui.weights()).entries())
      for (const [i, row] of [...kernel, bias].entries())
        for (const [unit, weight] of row.entries())
          expect(weight).toBeCloseTo(worked[`update ${layer} ${unit} ${i}`], 6);
  });
}

test("the walk reveals a stage at a time, and each line of working gives its result", async ({
  ui,
  page,
}) => {
  await ui.open("view=steps&layers=2&batch=4&l2=0.01&at=3");
  await ui.press("Walk through");
  const titles = [];
  for (let known = 0; ; await ui.press("Next")) {
    titles.push((await page.locator(".stage-name").textContent()).replace(/^\S+ /, ""));
    for (const line of await page.locator(".line").all()) {
      const [formula, result] = [
        await line.locator(".substituted").allTextContents(),
        await line.locator("b").textContent(),
      ];
      // Each factor is rounded to five decimals, or to three figures.
      const slack = 1e-5 + 0.01 * Math.abs(calculate(result));
      for (const text of formula)
        expect(Math.abs(calculate(text) - calculate(result)), text).toBeLessThan(slack);
    }
    const count = await page.locator("[data-quantity]").count();
    // The mean takes the place of the point's own gradient.
    if (!titles.at(-1).includes("mean")) expect(count).toBeGreaterThan(known);
    known = count;
    if (await ui.button("Walk through").isVisible()) break;
  }
  expect(titles).toEqual([
    "One point goes in",
    "Forwards to hidden layer 1",
    "Forwards to the output",
    "The loss",
    "Backwards: δ at the output",
    "Backwards: δ at hidden layer 1",
    "Each weight’s gradient",
    "The batch’s mean gradient",
    "The new weights",
  ]);
  await expect(page.getByText("Adam divides a running mean")).toBeVisible();
});

test("choosing a number lights its factors, and marks the activation's slope", async ({ ui, page }) => {
  await ui.open("lesson=backprop&stage=last");
  const lit = () =>
    page.locator(".board .lit").evaluateAll((all) => all.map((each) => each.dataset.quantity).sort());
  await numberAt(page, "gradient 1 0 1").click();
  await expect.poll(lit).toEqual(["delta 1 0", "output 0 1"]);
  await numberAt(page, "delta 0 1").click();
  await expect.poll(lit).toEqual(["delta 1 0", "output 0 1", "weight 1 0 1"]);
  await expect(page.getByRole("img", { name: "The activation’s graph" })).toBeVisible();
});

test("a large network shows the chosen neuron, and dropout crosses others out", async ({ ui, page }) => {
  await ui.open("view=steps&layers=16,16&dropout=0.5");
  await expect(page.locator(".card")).toHaveCount(1);
  const dropped = page.getByRole("button", { name: /, dropped$/ });
  expect(await dropped.count()).toBeGreaterThan(7);
  expect(await dropped.count()).toBeLessThan(25);
  await dropped.last().click();
  await page.locator('.card [data-quantity^="output"]').click();
  await expect(page.locator(".line b").last()).toHaveText("0");
});

test("the stage and the point outlast a reload, and Undo and rewinding keep the step true", async ({
  ui,
  page,
}) => {
  await ui.open("view=steps&layers=2&at=5");
  await ui.press("Next point of the batch", "Previous stage");
  const before = await shownNumbers(page);
  await expect(page).toHaveURL(/stage=8&follow=\d+/);
  await page.reload();
  await expect(page.getByText("point 2 of the batch’s 32")).toBeVisible();
  expect(await shownNumbers(page)).toEqual(before);
  await ui.type("Learning rate", 0.3);
  await ui.press("Step one epoch", "Undo");
  expect(await shownNumbers(page)).toEqual(before);
});

test("the perceptron's line moves only on a mistake, until there are none", async ({ ui, page }) => {
  await ui.open("lesson=perceptron");
  let mistakes = 0;
  for (let step = 0; step < 28; step++) {
    const [shown, weights] = [await shownNumbers(page), JSON.stringify(await ui.weights())];
    await ui.press("Take this step");
    const isMistake = shown["output 0 0"] !== shown["target 0"];
    expect(JSON.stringify(await ui.weights()) !== weights).toBe(isMistake);
    mistakes += isMistake;
  }
  expect(mistakes).toBeGreaterThan(5);
  await ui.expectRun(await createRun("lesson=perceptron&at=7"));
  expect((await ui.scores()).train.accuracy).toBe("100.0%");
  await ui.press("XOR gate");
  await expect(page.getByText("It looks at one point at a time")).toBeVisible();
});

test("an exported plot has the step's marks, and says what they are", async ({ ui, page }) => {
  await ui.open("lesson=perceptron");
  await ui.press("Export");
  const [download] = await Promise.all([page.waitForEvent("download"), ui.button("Plot (SVG)").click()]);
  const svg = await readFile(await download.path(), "utf8");
  for (const label of ["this point", "after the step"]) expect(svg).toContain(label);
  // The dotted line, and its sample in the legend.
  expect(svg.match(/stroke-dasharray="1\.5[ ,]3\.5"/g)).toHaveLength(2);
});
