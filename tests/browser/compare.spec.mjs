// Thirty starts, and sweeps of one setting.
import { createRun, expect, test, trained } from "./reader.mjs";

const cellsOf = (page) => page.getByRole("button", { name: /^(−?[\d.,]+%?|diverged)$/ });

test("thirty starts are summed up, and a cell opens exactly its run", async ({ ui, page }) => {
  const { rows, runs } = (await createRun("layers=3&epochs=60")).compare();
  const [{ stuck, reached }] = rows;
  await ui.open("layers=3&epochs=60");
  await ui.press("Try 30 starts");
  const sentence = `${30 - stuck.length} of 30 reached ${Math.floor(100 * reached)}%`;
  await expect(page.getByText(`${sentence}; ${stuck.length} got stuck.`)).toBeVisible();
  await expect(page.getByRole("img", { name: "The boundaries of 30 runs" })).toBeVisible();
  await expect(page.getByRole("img", { name: "The median training loss" })).toBeVisible();
  const cells = cellsOf(page);
  await cells.nth(stuck[0]).click();
  await ui.expectRun(await createRun(runs[stuck[0]].link));
  await cells.nth(28).focus();
  await ui.keys("Tab", "Enter");
  await ui.expectRun(await createRun(runs[29].link));
  await expect(cells.nth(29)).toHaveAttribute("aria-pressed", "true");
  await expect(cells).toHaveCount(30);
});

test("each setting can be swept, and its last cell opens exactly that run", async ({ ui, page }) => {
  const link = "points=100&epochs=10";
  const base = await createRun(link);
  await ui.open(link);
  await ui.button("Try 30 starts").press("Enter");
  for (const sweep of ["rate", "width", "depth", "activation", "optimizer", "l1", "l2"]) {
    const { runs } = base.compare({ sweep });
    await ui.list("Vary").selectOption(sweep);
    await expect(cellsOf(page)).toHaveCount(runs.length);
    await cellsOf(page).last().click();
    await ui.expectRun(await createRun(runs.at(-1).link));
    await ui.press("Undo");
    await ui.expectRun(base);
  }
});

test("a sweep of L1 shows what a crushing penalty costs, and a cell brings its penalty", async ({
  ui,
  page,
}) => {
  await ui.open("sweep=l1&values=0,0.5&compare=2");
  await expect(ui.list("Vary").locator(":checked")).toHaveText("L1 penalty");
  await expect(cellsOf(page)).toHaveCount(4);
  const scores = (await cellsOf(page).allTextContents()).map(Number.parseFloat);
  expect(Math.min(...scores.slice(0, 2))).toBeGreaterThan(90);
  expect(Math.max(...scores.slice(2))).toBeLessThan(60);
  await cellsOf(page).nth(2).click();
  await ui.expectRun(await trained("l1=0.5"));
  await ui.press("More on training");
  await expect(ui.box("L1 penalty")).toHaveValue("0.5");
});

test("a link opens a sweep, in which diverged runs are shown as such", async ({ ui, page }) => {
  await ui.open("data=line&layers=none&optimizer=sgd&epochs=20&sweep=rate&values=0.01,100&compare=3");
  await expect(page.getByText("3 of 3 reached")).toBeVisible();
  await expect(page.getByText("3 diverged.")).toBeVisible();
  await ui.button("diverged").first().click();
  await expect(ui.message).toContainText("diverged");
  await ui.expectOnlyFiniteNumbers();
  await expect(page).toHaveURL(/sweep=rate/);
});

test("results come as they finish, and can be cancelled and run again", async ({ ui, page }) => {
  await ui.open("layers=16,16&epochs=500&compare=100");
  await expect(cellsOf(page).first()).toBeVisible();
  await ui.button("Cancel").press("Enter");
  await ui.settle();
  const finished = await cellsOf(page).count();
  expect(finished).toBeLessThan(100);
  await ui.press("Step one epoch", "Step one epoch");
  await expect(cellsOf(page)).toHaveCount(finished);
  await ui.press("Run again");
  await expect(page.getByRole("progressbar")).toBeVisible();
});

test("a change of set-up replaces the results", async ({ ui, page }) => {
  await ui.open("epochs=20&compare=4");
  await expect(cellsOf(page)).toHaveText(Array(4).fill(/%$/));
  await ui.press("Sine");
  await expect(cellsOf(page)).toHaveText(Array(4).fill(/^[^%]+$/));
  await ui.choose("Lesson", "One neuron, one line");
  await ui.press("Try 30 starts");
  await expect(cellsOf(page)).toHaveCount(30);
});
