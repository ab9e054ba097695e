// Thirty starts, and sweeps of one setting.
import { createRun, expect, test, trained } from "./reader.mjs";

const cellsOf = (page) => page.getByRole("button", { name: /^(−?[\d.,]+%?|diverged)$/ });

test("thirty starts are summed up, and a cell opens exactly its run", async ({ ui, page }) => {
  const { rows, runs, bar } = (await createRun("data=xor&layers=2")).compare();
  const [{ stuck }] = rows;
  await ui.open("data=xor&layers=2");
  await ui.press("Try 30 starts");
  const sentence = `${30 - stuck.length} of 30 reached ${Math.round(100 * bar)}%`;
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
  await (await ui.reach("Try 30 starts")).press("Enter");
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

test("results come as they finish, and can be cancelled and resumed", async ({ ui, page }) => {
  await ui.open("layers=16,16&epochs=500&compare=100");
  await expect(cellsOf(page).first()).toBeVisible();
  await ui.button("Cancel").press("Enter");
  await ui.settle();
  const finished = await cellsOf(page).count();
  expect(finished).toBeLessThan(100);
  await ui.press("Step one epoch", "Step one epoch");
  await expect(cellsOf(page)).toHaveCount(finished);
  await ui.press("Go on");
  await expect(page.getByRole("progressbar")).toBeVisible();
});

test("a change of set-up replaces the results", async ({ ui, page }) => {
  await ui.open("epochs=20&compare=4");
  await expect(cellsOf(page)).toHaveText(Array(4).fill(/%$/));
  await ui.press("Sine");
  await expect(cellsOf(page)).toHaveText(Array(4).fill(/^[^%]+$/));
  await ui.chooseLesson("Four lines make a disc");
  await ui.press("Try 30 starts");
  await expect(cellsOf(page)).toHaveCount(30);
});

test("the swept values can be edited, and the chart gives both scores for each", async ({ ui, page }) => {
  const link = "data=moons&noise=0.4&epochs=30";
  await ui.open(`${link}&sweep=l2&compare=2`);
  await ui.box("Values").fill("0, lots");
  await ui.keys("Enter");
  await expect(ui.box("Values")).toHaveAttribute("aria-invalid", "true");
  await expect(cellsOf(page)).toHaveCount(10);
  await ui.box("Values").fill("0，0.5");
  await ui.keys("Enter");
  await expect(cellsOf(page)).toHaveCount(4);
  const { rows } = (await createRun(link)).compare({ sweep: "l2", values: [0, 0.5], starts: 2 });
  const [train, test] = [rows[1].train[1], rows[1].test[1]].map((score) => Math.floor(100 * score + 1e-9));
  await expect(page.getByRole("img", { name: `0.5: train ${train}% · test ${test}%` })).toBeVisible();
  await page.reload();
  await expect(ui.box("Values")).toHaveValue("0, 0.5");
});

test("a pinned run is shown beside the present one, with what differs in words", async ({ ui, page }) => {
  const { train } = (await createRun("layers=2&at=200")).metrics();
  await ui.open("layers=2&at=200");
  await ui.press("pin");
  await expect(page.getByText("Change something to compare the two.")).toBeVisible();
  await ui.press("Add a neuron to layer 1");
  await ui.playToEnd();
  await ui.expectRun(await trained("layers=3"));
  await expect(page.getByText("Changed since: Layers 2 tanh → 3 tanh.")).toBeVisible();
  await expect(page.getByText(`${(100 * train.accuracy).toFixed(1)}% →`).first()).toBeVisible();
  await page.reload();
  await expect(page.getByText("Pinned at epoch 200.")).toBeVisible();
  await ui.press("pin");
  await expect(page.getByText("Pinned at")).toHaveCount(0);
});
