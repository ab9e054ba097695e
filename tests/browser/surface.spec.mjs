// The loss surface, and the gradients of each layer.
import { createRun, expect, expectRounded, numbersIn, test, trained } from "./reader.mjs";

const mapOf = (page) => page.getByRole("application", { name: "Loss surface" });
const reading = async (page, name) =>
  (await page.locator(".readings").getByText(name).first().textContent()).split(" ").at(-1);

test("a press on the map starts from there, and Undo takes it back", async ({ ui, page }) => {
  await ui.open("lesson=descent&instant=1");
  const startOf = async () => (await createRun((await ui.link()).replace(/&at=\d+/, ""))).weights()[0];
  const before = await startOf();
  await ui.clickAt(mapOf(page), [0.8, 0.2]);
  const high = await startOf();
  await ui.clickAt(mapOf(page), [0.3, 0.2]);
  const left = await startOf();
  // The map stood still between the two presses.
  expect(left.bias).toEqual(high.bias);
  expect(left.kernel[0][0]).toBeLessThan(high.kernel[0][0] - 5);
  await ui.expectRun(await trained(await ui.link()));
  await mapOf(page).press("ArrowDown");
  await expect.poll(async () => (await startOf()).bias[0]).toBeLessThan(left.bias[0]);
  await ui.press("Undo", "Undo", "Undo");
  expect(await startOf()).toEqual(before);
});

test("Standardise lets go of a start that was pressed in other units", async ({ ui, page }) => {
  await ui.open("lesson=descent&instant=1");
  await ui.clickAt(mapOf(page), [0.8, 0.7]);
  await ui.check("Standardise").check();
  await ui.expectRun(await trained("lesson=descent&standardize=1"));
  await expect(ui.message).toContainText("no longer apply");
});

test("the race gives each optimiser's own loss, and follows rewinding", async ({ ui, page }) => {
  await ui.open("lesson=descent&at=60");
  await ui.check("Race four optimisers").check();
  await ui.timeline.press("PageDown");
  await ui.expectEpoch(54);
  const racers = { SGD: "sgd", momentum: "sgd&momentum=0.9", RMSprop: "rmsprop", Adam: "adam" };
  for (const [name, keys] of Object.entries(racers)) {
    const run = await createRun(`lesson=descent&optimizer=${keys}&rate=0.01&at=54`);
    await expect(async () => expectRounded(await reading(page, name), run.metrics().train.loss)).toPass();
  }
});

test("a larger network's map says that it is a slice, and how much of the path it holds", async ({
  ui,
  page,
}) => {
  await ui.open("view=surface&at=30");
  const run = await trained("");
  const share = async () =>
    numbersIn(await page.getByText("It is a slice through 17 dimensions").textContent()).at(-1);
  expect(await share()).toBe(Math.floor(100 * run.surface().shareHeld));
  await ui.choose("Axes", "Two weights");
  await ui.choose("Up: the weight to", "ŷ");
  const [across, up] = [0, 1].map((layer) => ({ layer, unit: 0, input: 0 }));
  await expect.poll(share).toBe(Math.floor(100 * run.surface({ across, up }).shareHeld));
  await expect(page).toHaveURL(/axes=0,0,0;1,0,0/);
  await ui.press("Network", "Remove a layer", "Loss surface");
  await expect(ui.list("Axes")).toHaveValue("path");
});

test("a run that flies out leaves a map with no NaN", async ({ ui, page }) => {
  for (const link of [
    "lesson=descent&rate=3",
    "data=parabola&activation=relu&optimizer=sgd&rate=30&view=surface",
  ]) {
    await ui.open(`${link}&at=60`);
    await expect(page.getByRole("img", { name: "A contour map" })).toBeVisible();
    expect(await ui.words()).not.toMatch(/NaN|Infinity/);
  }
});

test("six sigmoid layers lose the gradient, and ReLU with He's weights keeps it", async ({ ui, page }) => {
  await ui.open("lesson=vanishing");
  const ratio = async () => {
    const [first, last] = numbersIn(await page.getByText("The gradient is").textContent());
    return first / last;
  };
  expect(await ratio()).toBeLessThan(0.01);
  await ui.choose("Activation", "ReLU");
  await ui.choose("First weights", "He");
  await expect.poll(ratio).toBeGreaterThan(0.1);
});

test("dead and saturated neurons are counted", async ({ ui, page }) => {
  await ui.open("view=gradients&layers=3&activation=relu&weights=0,0,-1;1,0,-99;1,1,0/1,1,1,0");
  await expect(page.getByText("2 dead")).toBeVisible();
  await ui.open("view=gradients&layers=3&weights=90,0,0;0.1,0,0;0.1,0.1,0/1,1,1,0");
  await expect(page.getByText("1 saturated")).toBeVisible();
});
