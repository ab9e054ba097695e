// Each lesson shows what its tutorial shows.
import { changedBy, distanceTo, survey } from "./pixels.mjs";
import { expect, expectRounded, numbersIn, test, trained } from "./reader.mjs";

async function study(ui, title, lesson) {
  await ui.open("speed=max");
  await ui.chooseLesson(title);
  await ui.playToEnd();
  const run = await trained(`lesson=${lesson}`);
  await ui.expectRun(run);
  await ui.expectOnlyFiniteNumbers();
  return run;
}

async function expectDrawn(ui, ...keys) {
  for (const key of keys)
    expect((await changedBy(ui.plot, () => ui.press(key))).length, key).toBeGreaterThan(50);
}

async function expectPredictions(ui, run, [from, to], truth) {
  const rows = ui.page.getByRole("group", { name: "Predictions for a range" }).locator("tbody tr");
  await expect.poll(async () => numbersIn(await rows.last().innerText())[0]).toBe(to);
  const table = (await rows.allInnerTexts()).map((row) => row.split("\t"));
  expect(numbersIn(table[0][0])).toEqual([from]);
  for (const [input, predicted, right] of table) {
    const [x] = numbersIn(input);
    expectRounded(predicted, run.predict([[x]])[0][0]);
    expectRounded(right, truth(x));
  }
}

test("rings: marked points, three lines, sprinkles and every rate", async ({ ui, page }) => {
  const run = await study(ui, "Overlapping rings", "rings");
  await expect(page.getByText("The rings overlap")).toBeVisible();
  await expect(ui.plot.getByRole("img")).toHaveAccessibleName(
    /320 training points, 80 test points and 3 neuron lines/,
  );
  await expectDrawn(ui, "wrong", "test", "train", "neuron lines", "sprinkle");
  const shown = await ui.scores("Rates");
  for (const part of ["train", "test"]) {
    const rates = run.metrics()[part].rates[1];
    const matrix = page.getByRole("table", { name: `${part}: actual` });
    for (const name of ["TP", "TN", "FP", "FN"])
      await expect(matrix.getByRole("button", { name })).toHaveText(`${name} ${rates[name.toLowerCase()]}`);
    for (const name of ["TPR", "TNR", "FPR", "FNR", "PPV", "NPV", "F1"])
      expectRounded(shown[part][name], rates[name.toLowerCase()]);
  }
});

test("tumour: the fitted line and its equation", async ({ ui, page }) => {
  const run = await study(ui, "One neuron, one line", "tumour");
  const [line] = run.neuronLines();
  const equation = (await page.getByText("The fitted line:").textContent()).replace(/([+−]) /g, "$1");
  const terms = equation.match(/−?\d[\d.]*/g);
  for (const [i, value] of [line.a, line.b, line.c, 0].entries()) expectRounded(terms[i], value);
  const map = await survey(ui);
  await ui.press("neuron lines");
  const boundary = await changedBy(ui.plot, () => ui.press("boundary"));
  expect(boundary.length).toBeGreaterThan(500);
  expect(boundary.filter((pixel) => distanceTo(line, pixel, map) > 3)).toEqual([]);
});

test("line: the curve, its kinks, a log scale and predictions for a range", async ({ ui }) => {
  const run = await study(ui, "Fitting a line", "line");
  await expect(ui.button("log scale")).toHaveAttribute("aria-pressed", "true");
  expect((await changedBy(ui.timeline, () => ui.press("log scale"))).length).toBeGreaterThan(500);
  await expectDrawn(ui, "predicted", "kinks");
  await expectPredictions(ui, run, [100, 199], (x) => 6 * x - 4);
  await ui.type("From", -9);
  await ui.type("To", 0);
  await expectPredictions(ui, run, [-9, 0], (x) => 6 * x - 4);
});

test("parabola: it will not fit, until one click standardises it", async ({ ui }) => {
  const run = await study(ui, "A parabola that will not fit", "parabola");
  await expectPredictions(ui, run, [100, 199], (x) => x * x - 1);
  await ui.check("Standardise").click();
  const mended = await trained("lesson=parabola&standardize=1");
  await ui.expectRun(mended);
  expect(mended.metrics().test.mae).toBeLessThan(run.metrics().test.mae / 20);
});

test("disc: the loss falls over 10,001 steps", async ({ ui }) => {
  await study(ui, "Four lines make a disc", "disc");
  await expect(ui.message).toHaveText("Finished at epoch 10,001.");
  await expect(ui.plot.getByRole("img")).toHaveAccessibleName(/512 training points, 0 test points/);
  const [, first, last] = numbersIn(await ui.timeline.getAttribute("aria-valuetext"));
  expect(last).toBeLessThan(first / 5);
});

test("disc: all four lines close round the circle", async ({ ui }) => {
  await ui.open("lesson=disc&at=10001");
  await expect(ui.plot.getByRole("img")).toHaveAccessibleName(/4 neuron lines/);
});
