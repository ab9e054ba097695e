// Ways of looking at the plot.
import { changedBy, colourAt, picture, survey } from "./pixels.mjs";
import { expect, test } from "./reader.mjs";

test("regions are smooth, hard or sprinkled, and deeper neurons show on request", async ({ ui }) => {
  await ui.openWhole("lesson=rings&at=100");
  const map = await survey(ui);
  expect((await changedBy(ui.plot, () => ui.press("deeper"))).length).toBeGreaterThan(200);
  await ui.press("deeper", "train", "test", "neuron lines", "boundary");
  const shades = async () => {
    const plot = await picture(ui.plot);
    const row = Array.from({ length: 50 }, (_, i) => colourAt(plot, map.toPixel([i / 10 - 2.5, 0])));
    return new Set(row.map(String)).size;
  };
  expect(await shades()).toBeGreaterThan(20);
  await ui.press("hard");
  expect(await shades()).toBeLessThan(7);
  expect((await changedBy(ui.plot, () => ui.press("sprinkle"))).length).toBeGreaterThan(5000);
});

test("it zooms and pans, and fits the data again", async ({ ui, page }) => {
  await ui.open("at=50");
  const [home, map] = [await picture(ui.plot), await survey(ui)];
  await ui.press("Zoom out");
  const wider = await survey(ui);
  expect(map.pixelsPerUnit / wider.pixelsPerUnit).toBeCloseTo(1.5, 1);
  await ui.drag(ui.plot, [0.5, 0.5], [0.7, 0.5]);
  const { width } = await ui.plot.boundingBox();
  expect((await survey(ui)).toPixel([0, 0])[0] - wider.toPixel([0, 0])[0]).toBeCloseTo(0.2 * width, -1);
  await ui.press("Fit the data");
  expect((await picture(ui.plot)).print).toBe(home.print);

  // A plain wheel is for the page.
  await ui.plot.hover();
  await page.mouse.wheel(0, -100);
  await ui.settle();
  await expect(ui.button("Fit the data")).toHaveCount(0);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect(ui.button("Fit the data")).toBeEnabled();
});

test("a click pins the probe, and a second lets go", async ({ ui, page }) => {
  await ui.open();
  for (const pinned of [1, 0]) {
    await ui.clickAt(ui.plot, [0.4, 0.4]);
    await page.mouse.move(0, 0);
    await expect(ui.probe).toHaveCount(pinned);
  }
});

test("with one input, each neuron's contribution is drawn on request", async ({ ui }) => {
  await ui.open("data=sine&at=100");
  expect((await changedBy(ui.plot, () => ui.press("contributions"))).length).toBeGreaterThan(2000);
});

/** Flashes a second at one spot of the plot. A flash is a swing there and back of at least `swing`. */
function flashRate(ui, swing) {
  return ui.plot.locator("canvas").evaluate(async (canvas, swing) => {
    const spot = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const start = performance.now();
    let [turns, direction, extreme] = [0, 0, undefined];
    for (let frame = 0; frame < 120; frame++) {
      await new Promise(requestAnimationFrame);
      spot.drawImage(canvas, 0.75 * canvas.width, 0.25 * canvas.height, 1, 1, 0, 0, 1, 1);
      const [red, , blue] = spot.getImageData(0, 0, 1, 1).data;
      const change = red - blue - (extreme ?? red - blue);
      if (Math.abs(change) >= swing && Math.sign(change) !== direction)
        [turns, direction] = [turns + 1, Math.sign(change)];
      if (extreme === undefined || Math.sign(change) === direction) extreme = red - blue;
    }
    return turns / 2 / ((performance.now() - start) / 1000);
  }, swing);
}

test("the regions never flash, even at a rate that flips them at every step", async ({ ui }) => {
  await ui.open("optimizer=sgd&rate=30&batch=4&layers=none&regions=hard&speed=10&epochs=1000000");
  await ui.press("train", "test", "neuron lines", "boundary");
  // The two regions are about equally bright, so hue is the stricter measure.
  const { data } = await picture(ui.plot);
  let [bluest, reddest] = [0, 0];
  for (let i = 0; i < data.length; i += 4)
    [bluest, reddest] = [Math.min(bluest, data[i] - data[i + 2]), Math.max(reddest, data[i] - data[i + 2])];
  await ui.press("Play");
  // WCAG allows three a second.
  expect(await flashRate(ui, (reddest - bluest) / 2)).toBeLessThan(3);

  // The same while the run is being changed.
  await ui.slider("Learning rate").focus();
  let measuring = true;
  const rate = flashRate(ui, (reddest - bluest) / 2).finally(() => {
    measuring = false;
  });
  while (measuring) await ui.keys("End", "ArrowLeft");
  expect(await rate).toBeLessThan(3);
  // A run that had stopped would not flash either.
  await expect.poll(ui.epoch).toBeGreaterThan(await ui.epoch());
});
