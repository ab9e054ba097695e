// The chapters of course notes: their playgrounds open, and every figure in their text is true.
import { createRun } from "../../dist/engine.js";
import { sum, trained } from "../support/runs.mjs";
import { expect, test } from "./fixtures.mjs";

const CHAPTER = new URL("../../dist/chapter.html", import.meta.url).href;

const LEARNING = new URL("learning.html", CHAPTER).href;

const within = (value, path) => path.split(".").reduce((part, key) => part[key], value);

async function figureOf(link, [what, detail]) {
  // Of the point that the backpropagation lesson starts with.
  if (what === "trace") return within((await createRun(link)).trace([1, 1], 0), detail);
  const run = await trained(link);
  const metrics = run.metrics();
  if (what === "predict") return run.predict([[Number(detail)]])[0][0];
  if (what === "weights") return within(run.weights(), detail);
  if (what === "stuck") return run.compare().rows[0].stuck.length;
  if (what === "count") return metrics.train.count + metrics.test.count;
  if (what !== "missed") return metrics[what][detail];
  const missed = metrics.train.rates.map((rates) => rates.fn);
  return detail ? missed[detail] : sum(missed);
}

for (const [name, chapter, sections] of [
  ["the first chapter", CHAPTER, 9],
  ["the second chapter", LEARNING, 8],
]) {
  test(`each figure in ${name} holds for the run that it embeds`, async ({ page }) => {
    await page.goto(chapter);
    const claims = await page
      .locator("data")
      .evaluateAll((all) => all.map((data) => [data.value, data.textContent]));
    expect(claims.length).toBeGreaterThan(30);
    for (const [claim, text] of claims) {
      const [run, figure, slack] = claim.split(" | ");
      const [id, ...changes] = run.split(" ");
      const embedded = await page.locator(`#${id}`).evaluate((playground) => playground.link());
      const link = [embedded.replace(/&at=[\d:]+/, ""), ...changes].join("&");
      const actual = (await figureOf(link, figure.split(" "))) * (text.endsWith("%") ? 100 : 1);
      const written = text.replace(/[,%]/g, "").replace("−", "-");
      if (slack === "below") expect.soft(actual, claim).toBeLessThan(Number(written));
      else if (slack === "above") expect.soft(actual, claim).toBeGreaterThan(Number(written));
      // The text says "about" wherever a run is chaotic enough for rounding to move it.
      else if (slack)
        expect.soft(Math.abs(actual - Number(written)), `${claim}: ${actual}`).toBeLessThan(Number(slack));
      else expect.soft(actual.toFixed(written.split(".")[1]?.length ?? 0), claim).toBe(written);
    }
  });

  test(`every playground in ${name} opens without complaint, and every section asks a question`, async ({
    page,
  }) => {
    await page.goto(chapter);
    const playgrounds = await page.locator("neuroline-playground").all();
    expect(playgrounds).not.toEqual([]);
    for (const playground of playgrounds) {
      await playground.scrollIntoViewIfNeeded();
      await expect(playground.locator('[part="plot"]')).toBeVisible();
      await expect(playground.locator(".status.error")).toHaveCount(0);
    }
    await expect(page.locator("main > h2")).toHaveCount(sections);
    await expect(page.locator("main > details:not([open])")).toHaveCount(sections);
  });
}

test("the XOR exercise can be solved as the text says", async ({ page }) => {
  await page.goto(CHAPTER);
  const xor = page.locator("#xor");
  await xor.scrollIntoViewIfNeeded();
  await xor.getByRole("button", { name: "Neuron ŷ" }).click();
  for (const neuron of ["a₃", "a₄"]) {
    await xor.getByLabel(`Weight from ${neuron} to ŷ`).fill("-1");
    await page.keyboard.press("Enter");
  }
  await expect(xor.getByRole("row", { name: /^train/ })).toContainText("100.0%");
});

test("the page links to the chapter when it is served with it", async ({ page }) => {
  await page.goto(new URL("index.html", CHAPTER).href);
  await page.getByRole("button", { name: "Menu" }).click();
  // In a tab of its own, so that it never opens inside a frame.
  const [chapter] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Course notes" }).click(),
  ]);
  await expect(chapter.getByRole("heading", { level: 1 })).toHaveText("From lines to shapes");
});

test("on a small phone, the boundary stays in sight while the rate is dragged", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(CHAPTER);
  const rates = page.locator("#rates");
  await rates.scrollIntoViewIfNeeded();
  await rates
    .getByRole("slider", { name: "Learning rate" })
    .evaluate((slider) => slider.scrollIntoView({ block: "center" }));
  await expect(rates.locator("[part=plot]")).toBeInViewport({ ratio: 0.7 });
});
