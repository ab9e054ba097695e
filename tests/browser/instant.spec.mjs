// With Instant on, each change retrains to the last epoch.
import { survey } from "./pixels.mjs";
import { expect, test, trained } from "./reader.mjs";

test("the rate and the noise retrain from the start, by pointer and by keyboard", async ({ ui }) => {
  await ui.openWhole("lesson=rings");
  await (await ui.reach("Instant", "checkbox")).click();
  await ui.expectRun(await trained("lesson=rings"));
  await ui.drag(ui.slider("Learning rate"), [0.24, 0.5], [0.5, 0.5]);
  const rate = await ui.box("Learning rate").inputValue();
  expect(Number(rate)).toBeGreaterThan(0.001);
  await ui.expectRun(await trained(`lesson=rings&rate=${rate}`));
  await ui.press("More on the data");
  await ui.slider("Noise").focus();
  await ui.keys("ArrowRight", "ArrowRight", "ArrowRight");
  await ui.expectRun(await trained(`lesson=rings&rate=${rate}&noise=0.06`));
  await ui.press("Undo", "Undo");
  await ui.expectRun(await trained("lesson=rings"));
});

test("the trained network follows a point while it is dragged", async ({ ui, page }) => {
  await ui.openWhole("lesson=rings&points=40&instant=1");
  const [map, before] = [await survey(ui), await trained("lesson=rings&points=40")];
  await page.mouse.move(...map.toScreen(before.data().train.inputs[0]));
  await page.mouse.down();
  for (const place of [
    [2, 2],
    [-2, 1],
  ]) {
    await page.mouse.move(...map.toScreen(place), { steps: 5 });
    const run = await ui.replay();
    expect(run.data().train.inputs[0]).toEqual(place.map((value) => expect.closeTo(value, 1)));
    expect(run.weights()).not.toEqual(before.weights());
    await ui.expectEpoch(100);
    await ui.expectRun(run);
  }
  await page.mouse.up();
  await ui.press("Undo");
  await ui.expectRun(before);
});

test("a slow set-up shows progress, gives way to a newer change, and can be stopped", async ({
  ui,
  page,
}) => {
  await ui.open("epochs=10000000");
  await (await ui.reach("Instant", "checkbox")).press("Space");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await ui.button("XOR").click();
  await expect(ui.button("XOR")).toHaveAttribute("aria-pressed", "true");
  await expect(ui.message).toHaveText("Training to epoch 10,000,000…");
  await ui.press("Stop");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(ui.button("Play")).toBeVisible();
});
