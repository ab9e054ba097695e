// Confusion matrices, rates, the threshold, and the loss curve's readout.
import { changedBy, picture, shareOf, survey } from "./pixels.mjs";
import { createRun, expect, expectRounded, numbersIn, test } from "./reader.mjs";

const RINGS = "lesson=rings&at=100";

test("three classes have their matrices, and rates for the class chosen", async ({ ui, page }) => {
  await ui.open("data=penguins&at=3");
  await ui.press("More on the scores");
  const metrics = (await ui.replay()).metrics();
  for (const part of ["train", "test"]) {
    const cells = page.getByRole("table", { name: `${part}: actual` }).getByRole("button");
    await expect(cells).toHaveText(metrics[part].confusion.flat().map(String));
  }
  await ui.choose("Positive class", "Gentoo");
  expectRounded((await ui.scores("Rates")).train.PPV, metrics.train.rates[2].ppv);
});

test("a cell lights its own points", async ({ ui, page }) => {
  await ui.openWhole(RINGS);
  const [map, run] = [await survey(ui), await createRun(RINGS)];
  const { inputs, targets } = run.data().train;
  const cell = page.getByRole("table", { name: "train: actual" }).getByRole("button", { name: "FN" });
  const faded = new Set(
    (await changedBy(ui.plot, () => cell.hover())).map((pixel) => String(pixel.map(Math.floor))),
  );
  const isFaded = (place) => faded.has(String(map.toPixel(place).map(Math.floor)));
  const missed = inputs.filter((place, i) => targets[i][0] > 0 && run.predict([place])[0][0] < 0);
  // A few lie under a neighbour.
  expect(shareOf(missed, isFaded)).toBeLessThan(0.3);
  const others = inputs.filter((place) => !missed.includes(place));
  expect(shareOf(others, isFaded)).toBeGreaterThan(0.9);
});

test("the threshold moves the boundary, the scores and the dot on the ROC curve", async ({ ui, page }) => {
  await ui.openWhole(RINGS);
  await ui.press("Threshold and ROC curve");
  const run = await createRun(RINGS);
  const { inputs, targets } = run.data().train;
  const points = run.predict(inputs).map(([output], i) => ({ output, positive: targets[i][0] > 0 }));
  const [inner, outer] = [true, false].map((side) => points.filter(({ positive }) => positive === side));
  const ranked = inner.flatMap((a) => outer.map((b) => a.output > b.output));
  expectRounded((await ui.scores("AUC")).train.AUC, shareOf(ranked, Boolean));

  const curve = page.getByRole("img", { name: "The ROC curve" });
  const before = await picture(curve);
  expect((await changedBy(ui.plot, () => ui.slider("Threshold").fill("69"))).length).toBeGreaterThan(1000);
  await expect(ui.slider("Threshold")).toHaveAttribute("aria-valuetext", "0.40");
  expect((await picture(curve)).print).not.toBe(before.print);
  const accuracy = shareOf(points, ({ output, positive }) => output > 0.4 === positive);
  expectRounded((await ui.scores()).train.accuracy, accuracy);
  await ui.press("Threshold and ROC curve");
  await expect(ui.button("Threshold and ROC curve (0.40)")).toBeVisible();
});

test("a ratio with nothing below the line is undefined, and each rate explains itself", async ({
  ui,
  page,
}) => {
  await ui.open("init=zero&view=rates");
  const { PPV, NPV } = (await ui.scores("Rates")).train;
  expect([PPV, NPV]).toContain("undefined");
  await ui.button("PPV").hover();
  await expect(page.locator(".hint")).toHaveText(await ui.button("PPV").getAttribute("aria-description"));
});

test("pointing at the loss curve reads out the epoch and both losses", async ({ ui, page }) => {
  await ui.openWhole(RINGS);
  await ui.timeline.hover();
  const [epoch, ...losses] = (await page.getByText(/^epoch \d+:/).textContent()).split(/[:/]/);
  const run = await createRun(RINGS);
  run.seek(numbersIn(epoch)[0]);
  expectRounded(losses[0], run.metrics().train.loss);
  expectRounded(losses[1], run.metrics().test.loss);
  await ui.expectEpoch(100);
});
