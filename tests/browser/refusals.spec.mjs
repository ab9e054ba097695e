// Bad input is named, and the run survives it.
import { createRun, expect, SIZES, test } from "./reader.mjs";

const LINK = "lesson=rings&at=20";
const MISTAKES = [
  ["Neurons in layer 1", "129", "Neurons in layer 1 must be from 1 to 128, not 129."],
  ["Neurons in layer 2", "2.5", "Neurons in layer 2 must be a whole number."],
  ["Learning rate", "fast", "Learning rate must be a number."],
  ["Learning rate", "-1", "Learning rate must be at least 0, not -1."],
  ["Points", "200,001", /^Points must be from \d+ to 200,000, not 200,001/],
  ["Noise", "", "Noise must be a number."],
  ["Noise", "2", /^Noise must be from 0 to 1/],
  ["Batch size", "0", /^Batch size must be/],
  ["Epochs", "10000001", /^Epochs must be from \d to 10,000,000/],
  ["L2 penalty", "1e999", "L2 penalty must be a number."],
  ["Beta 1", "1", /^Beta 1 must be from 0 to below 1/],
  ["Bias of a₁", "1e40", /^Bias of a₁ must be/],
];

test("a wrong number is refused by its label, and the box and the run are as they were", async ({ ui }) => {
  await ui.openWhole(LINK);
  await ui.press("More on the data", "More on training", "Rare options", "Neuron a₁");
  for (const [label, text, message] of MISTAKES) {
    const before = await ui.box(label).inputValue();
    await ui.type(label, text);
    await expect(ui.message).toHaveText(message);
    await expect(ui.box(label)).toHaveValue(before);
  }
  await ui.expectRun(await createRun(LINK));
  await expect(ui.button("Undo")).toBeHidden();
  await ui.type("Learning rate", "0,03");
  await expect(ui.box("Learning rate")).toHaveValue("0.03");
  await expect(ui.message).toHaveText("Paused.");
});

test("a refusal is shown beside its box, however far down that is", async ({ ui, page }) => {
  await page.setViewportSize(SIZES.phone);
  await ui.openWhole(LINK);
  await ui.press("More on training");
  await ui.type("Epsilon", "-1");
  await expect(ui.plot).not.toBeInViewport();
  await expect(page.locator(".hint")).toHaveText(/^Epsilon must be/);
  await expect(page.locator(".hint")).toBeInViewport();
});

test("an old refusal stays out of a dialog, and goes when the reader plays on", async ({ ui }) => {
  await ui.openWhole(LINK);
  await ui.type("Learning rate", "-1");
  await ui.press("Export");
  await expect(ui.dialog.getByRole("alert")).toHaveCount(0);
  await ui.keys("Escape");
  await ui.type("Learning rate", "-1");
  await ui.press("Step one epoch");
  await expect(ui.message).toHaveText("Paused.");
});

test("a refusal does not stop a run that is playing", async ({ ui }) => {
  await ui.open("epochs=100000&speed=20&autoplay=1");
  await ui.type("Neurons in layer 1", "0");
  await expect(ui.message).toContainText("must be from 1");
  await expect.poll(ui.epoch).toBeGreaterThan(await ui.epoch());
});

test("a wrong link names its key, and leaves a page that works", async ({ ui }) => {
  await ui.open("layers=500");
  await expect(ui.message).toContainText(/layers.* 128/);
  await ui.press("Step one epoch");
  await ui.expectRun(await createRun("at=1"));
});

test("the limits on layers and neurons can be reached, but not passed", async ({ ui }) => {
  await ui.open("layers=1,2,2,2,2,2,127");
  await ui.press("Add a neuron to layer 7", "Add a layer");
  for (const name of ["Remove a neuron from layer 1", "Add a neuron to layer 8", "Add a layer"])
    await expect(ui.button(name)).toBeDisabled();
  await ui.expectRun(await createRun("layers=1,2,2,2,2,2,128,128"));
});

test("a diverging run stops on finite weights, says why, and shows no NaN in any view", async ({ ui }) => {
  await ui.open("data=plane&activation=relu&optimizer=sgd&layers=8,8&speed=fast");
  await ui.type("Learning rate", 3);
  await ui.playToEnd();
  await expect(ui.message).toContainText(/diverged .* learning rate is too high/);
  const run = await ui.replay();
  expect(run.metrics().diverged).toBe(true);
  await ui.expectRun(run);
  await ui.clickAt(ui.plot, [0.6, 0.4]);
  for (const view of [
    "Neuron ŷ",
    "log scale",
    "deeper",
    "Step one epoch",
    "Hidden space",
    "Step by step",
    "Loss surface",
    "Gradients",
  ]) {
    await ui.press(view);
    await ui.expectOnlyFiniteNumbers();
  }
});
