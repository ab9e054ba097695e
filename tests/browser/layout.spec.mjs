// The three layouts, reflowing down to 320 pixels.
import { picture, survey } from "./pixels.mjs";
import { expect, SIZES, test } from "./reader.mjs";

const LEAST_PLOT = { wide: 480, frame: 260, phone: 320 };

async function expectNoSidewaysScroll(ui, what) {
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  for (const area of [ui.page.locator("html"), ...(await ui.dialog.all())])
    await expect.poll(() => area.evaluate(overflow), what).toBe(0);
}

for (const [name, viewport] of Object.entries(SIZES))
  test(`${name}: plot, loss curve and Play are in sight together`, async ({ ui, page }) => {
    await page.setViewportSize(viewport);
    await ui.open();
    for (const lesson of await ui.list("Lesson").getByRole("option").allTextContents()) {
      await ui.choose("Lesson", lesson);
      for (const part of [ui.plot, ui.timeline, ui.button("Play")])
        await expect(part, lesson).toBeInViewport({ ratio: 0.99 });
      const { width, height } = await ui.plot.boundingBox();
      expect(Math.min(width, height), lesson).toBeGreaterThanOrEqual(LEAST_PLOT[name]);
      await expectNoSidewaysScroll(ui, lesson);
    }
  });

test("nothing scrolls sideways at 320 pixels, whatever is open", async ({ ui, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await ui.open("data=blobs&classes=10&layers=8,8,8,8,8,8,8,8&epochs=10000000&view=rates&at=1:3");
  const steps = ["More on the data", "More on training", "Neuron b₁", "Draw on the plot", "Hidden space"];
  steps.push("Circle", "Threshold and ROC curve", "Sine", "Predictions for a range", "Formula");
  steps.push("Export", "Close", "Table", "Try the penguins", "Close", "Try 30 starts");
  for (const name of steps) {
    await ui.press(name);
    await expectNoSidewaysScroll(ui, name);
  }
});

test("a change of layout keeps the run, the zoom and the open folds", async ({ ui, page }) => {
  await ui.open("at=30");
  await ui.press("More on training", "Zoom in");
  const { pixelsPerUnit } = await survey(ui);
  const { width } = await ui.plot.boundingBox();
  await page.setViewportSize(SIZES.phone);
  await expect.poll(async () => (await ui.plot.boundingBox())?.width).toBeLessThan(SIZES.phone.width);
  await expect(ui.box("Epochs")).toBeVisible();
  await page.setViewportSize(SIZES.wide);
  await expect.poll(async () => (await ui.plot.boundingBox())?.width).toBe(width);
  expect((await survey(ui)).pixelsPerUnit).toBeCloseTo(pixelsPerUnit, 0);
  await ui.expectEpoch(30);
});

test("nothing jumps as the numbers change", async ({ ui }) => {
  await ui.open("lesson=rings&speed=fast");
  const places = () =>
    Promise.all(
      [ui.plot, ui.timeline, ui.button("Restart"), ui.list("Speed")].map((part) => part.boundingBox()),
    );
  const before = await places();
  await ui.press("Step one batch");
  expect(await places()).toEqual(before);
  await ui.playToEnd();
  expect(await places()).toEqual(before);
});

test("the theme follows the system and the button, canvases included", async ({ ui, page }) => {
  await ui.open();
  const light = await picture(ui.plot);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(ui.button("Dark theme")).toHaveAttribute("aria-pressed", "true");
  expect((await picture(ui.plot)).print).not.toBe(light.print);
  await ui.press("Dark theme");
  expect((await picture(ui.plot)).print).toBe(light.print);
});
