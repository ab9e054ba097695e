// The network diagram, the probe, and weights set by hand.
import { changedBy, distanceTo, picture, shareOf, survey } from "./pixels.mjs";
import { createRun, expect, expectRounded, numbersIn, test } from "./reader.mjs";

const RINGS = "lesson=rings&at=60";

/** A neuron's weights, and then its bias, as its formula shows them. */
async function shownWeights(ui, name) {
  await ui.press(`Neuron ${name}`);
  const texts = await ui.formula.getByRole("textbox").evaluateAll((boxes) => boxes.map((box) => box.value));
  return texts.map(Number);
}

function weightedSum(weights, inputs) {
  return weights.reduce((sum, weight, i) => sum + weight * (inputs[i] ?? 1), 0);
}

test("a prediction can be redone by hand from the numbers on screen", async ({ ui }) => {
  await ui.openWhole(RINGS);
  await ui.clickAt(ui.plot, [0.62, 0.41]);
  await ui.page.mouse.move(0, 0);
  const [x1, x2, answer] = numbersIn(await ui.probe.textContent());
  let values = [x1, x2];
  for (const layer of [["a₁", "a₂", "a₃"], ["b₁", "b₂"], ["ŷ"]]) {
    const outputs = [];
    for (const name of layer) {
      const sum = weightedSum(await shownWeights(ui, name), values);
      const worked = numbersIn(await ui.formula.getByText("Here the sum is").textContent());
      expect(worked[0]).toBeCloseTo(sum, 2);
      expect(worked[1]).toBeCloseTo(Math.tanh(sum), 2);
      outputs.push(Math.tanh(sum));
    }
    const inDiagram = numbersIn(await ui.diagram.innerText());
    for (const output of outputs)
      expect(inDiagram.some((value) => Math.abs(value - output) < 0.01)).toBe(true);
    values = outputs;
  }
  expect(answer).toBeCloseTo(values[0], 2);
  expect(answer).toBeCloseTo((await createRun(RINGS)).predict([[x1, x2]])[0][0], 2);
});

test("so can a standardised one, in the data's own units", async ({ ui }) => {
  await ui.open("formula=50x%2B300&range=10,20&layers=none&at=20");
  await ui.clickAt(ui.plot, [0.8, 0.8]);
  const [x, answer] = numbersIn(await ui.probe.textContent());
  const [mean, spread, targetSpread, targetMean] = numbersIn(
    await ui.formula.getByText(/^x′ = \(/).textContent(),
  );
  const output = weightedSum(await shownWeights(ui, "ŷ"), [(x - mean) / spread]);
  expect((targetSpread * output + targetMean) / answer).toBeCloseTo(1, 2);
});

test("a training point shows its loss, and the gradient at each weight", async ({ ui }) => {
  await ui.openWhole("lesson=tumour&at=1");
  await ui.plot.press("n");
  await ui.settle();
  const [x1, x2, output] = numbersIn(await ui.probe.textContent());
  const [, , target, loss] = numbersIn(await ui.formula.getByText("Here the sum is").textContent());
  expect(loss).toBeCloseTo(-Math.log(target ? output : 1 - output), 2);
  const gradients = (await ui.formula.getByText("∂L/∂").allTextContents()).flatMap(numbersIn);
  expect(gradients).toEqual([x1, x2, 1].map((input) => expect.closeTo((output - target) * input, 2)));
});

test("the values under the pointer stay live while it trains", async ({ ui, page }) => {
  await ui.open("speed=5&epochs=100000&autoplay=1");
  await page.mouse.move(...(await ui.within(ui.plot, [0.6, 0.4])));
  await expect(ui.probe).not.toHaveText(await ui.probe.textContent());
});

test("pointing at a neuron lights its line, and the reverse", async ({ ui, page }) => {
  await ui.openWhole(RINGS);
  const [map, line] = [await survey(ui), (await createRun(RINGS)).neuronLines()[1]];
  await ui.press("neuron lines");
  const lit = await changedBy(ui.plot, () => ui.button("Neuron a₂").hover());
  expect(shareOf(lit, (pixel) => distanceTo(line, pixel, map) < 4)).toBeGreaterThan(0.8);
  await ui.press("neuron lines");
  // The line's nearest place to the origin.
  const foot = [line.a, line.b].map((value) => (-value * line.c) / (line.a ** 2 + line.b ** 2));
  await page.mouse.move(...map.toScreen(foot));
  await expect(ui.diagram.locator(".lit")).toHaveAccessibleName("Neuron a₂");
});

test("pointing at a link shows its weight, and leaving it hides that", async ({ ui, page }) => {
  await ui.openWhole(RINGS);
  const weights = (await createRun(RINGS)).weights();
  const flag = ui.diagram.getByText("→");
  const boxOf = (name) =>
    (name.startsWith("x")
      ? ui.diagram.locator(".tile", { hasText: name })
      : ui.button(`Neuron ${name}`)
    ).boundingBox();
  await ui.diagram.scrollIntoViewIfNeeded();
  for (const [from, to, weight] of [
    ["x₂", "a₁", weights[0].kernel[1][0]],
    ["a₃", "b₂", weights[1].kernel[2][1]],
    ["b₁", "ŷ", weights[2].kernel[0][0]],
  ]) {
    const [start, end] = [await boxOf(from), await boxOf(to)];
    // Away from the middle, where links cross.
    const along = (a, b) => a + 0.85 * (b - a);
    await page.mouse.move(
      along(start.x + start.width, end.x),
      along(start.y + start.height / 2, end.y + end.height / 2),
    );
    await expect(flag).toContainText(`${from} → ${to}: `);
    expectRounded(await flag.textContent(), weight);
  }
  await page.mouse.move(0, 0);
  await expect(flag).toBeHidden();
});

test("every bias is in sight, and a chosen neuron's own output fills the plot", async ({ ui, page }) => {
  await ui.openWhole(RINGS);
  const biases = (await ui.weights()).flatMap((layer) => layer.bias);
  const shown = await ui.diagram.getByText(/^bias [+−]\d/).allTextContents();
  expect(shown).toHaveLength(6);
  for (const [i, text] of shown.entries()) expectRounded(text, biases[i]);
  expect((await changedBy(ui.plot, () => ui.press("Neuron b₁"))).length).toBeGreaterThan(50_000);
  await expect(page.getByText("The output of b₁ alone")).toBeVisible();
  await ui.press("Remove a layer", "Remove a layer");
  await expect(page.getByText("The output of")).toBeHidden();
});

test("a weight is typed, a bias is nudged, and a neuron is switched off", async ({ ui }) => {
  const run = await createRun(RINGS);
  await ui.openWhole(RINGS);
  await ui.press("Neuron a₂");
  await ui.type("Weight from x₂ to a₂", "−1.5");
  await ui.type("Bias of a₂", 1);
  await ui.keys("ArrowUp", "ArrowUp", "ArrowUp", "Shift+ArrowDown");
  await expect(ui.box("Bias of a₂")).toHaveValue("0.3");
  await ui.press("Switch off");
  const neuron = { layer: 0, unit: 1 };
  run.update({
    setWeights: [
      { ...neuron, input: 1, value: -1.5 },
      { ...neuron, input: 2, value: 0.3 },
    ],
    switches: [{ ...neuron, on: false }],
  });
  await ui.expectRun(run);
  await ui.press("Switch on");
  run.update({ switches: [{ ...neuron, on: true }] });
  await ui.expectRun(run);
});

test("a weight that has the focus catches up when training stops", async ({ ui }) => {
  await ui.open("speed=20&epochs=100000&autoplay=1");
  await ui.press("Neuron a₁");
  const box = ui.box("Bias of a₁");
  await box.focus();
  await expect.poll(ui.epoch).toBeGreaterThan((await ui.epoch()) + 10);
  await ui.element.evaluate((playground) => playground.pause());
  const [{ bias }] = await ui.weights();
  expectRounded(await box.inputValue(), bias[0]);
});

test("each layer has an activation of its own", async ({ ui }) => {
  await ui.open("layers=3,2");
  await ui.choose("Activation of layer 2", "ReLU");
  await expect(ui.list("Activation").locator(":checked")).toHaveText("mixed");
  await ui.expectRun(await createRun("layers=3,2&activation=tanh,relu"));
  await ui.choose("Activation", "GELU");
  await ui.expectRun(await createRun("layers=3,2&activation=gelu"));
});

test("eight layers of 128 show every neuron, and the arrows go through them", async ({ ui }) => {
  await ui.open(`points=40&layers=${Array(8).fill(128)}`);
  await expect(ui.diagram.locator("[part=neuron]")).toHaveCount(1025);
  await expect(ui.button("Neuron h₁₂₈")).toBeInViewport({ ratio: 1 });
  await ui.button("Neuron a₁").press("ArrowDown");
  await expect(ui.button("Neuron a₂")).toBeFocused();
  await ui.keys("Tab");
  await expect(ui.button("Neuron b₁")).toBeFocused();
  await ui.type("Neurons in layer 1", 2);
  await ui.press("Neuron a₁", "Neuron b₁");
  await expect(ui.formula.getByRole("textbox")).toHaveCount(3);
});

test("the hidden space follows training, and the two neurons chosen", async ({ ui, page }) => {
  await ui.openWhole("lesson=rings");
  await ui.press("Hidden space");
  const space = page.getByRole("img", { name: "warped grid" });
  await expect(space).toHaveAccessibleName(/b₁ across .* b₂ upwards/);
  expect((await changedBy(space, () => ui.timeline.press("End"))).length).toBeGreaterThan(2000);
  await ui.choose("Layer", "1");
  const before = await picture(space);
  await ui.choose("Up", "a₃");
  await expect(space).toHaveAccessibleName(/a₁ across .* a₃ upwards/);
  expect((await picture(space)).print).not.toBe(before.print);
  await ui.press("Remove a layer", "Remove a layer");
  await expect(page.getByText("needs a hidden layer")).toBeVisible();
});
