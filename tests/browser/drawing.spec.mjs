// Points of the reader's own.
import { survey } from "./pixels.mjs";
import { createRun, expect, test } from "./reader.mjs";

/** Each point's inputs and then its target. */
async function pointsOf(ui) {
  const { train, test } = (await ui.replay()).data();
  return [train, test].flatMap(({ inputs, targets }) => inputs.map((row, i) => [...row, ...targets[i]]));
}

const near = (...values) => values.map((value) => expect.closeTo(value, 1));

test("points are clicked, moved, sprayed and erased, and each stroke is undone", async ({ ui, page }) => {
  await ui.open();
  await ui.press("Draw", "Draw on the plot");
  await expect(ui.message).toContainText("Nothing to learn yet");
  const map = await survey(ui);
  const stroke = async (tool, from, to = from) => {
    await ui.press(tool);
    await page.mouse.move(...map.toScreen(from));
    await page.mouse.down();
    await page.mouse.move(...map.toScreen(to), { steps: 10 });
    await page.mouse.up();
    return pointsOf(ui);
  };
  await ui.press("Draw on the plot");
  const one = await stroke("Add: class 0", [-0.5, 0.5]);
  const two = await stroke("Add: class 1", [0.5, 0.2]);
  expect(two).toEqual([near(-0.5, 0.5, 0), near(0.5, 0.2, 1)]);
  const moved = await stroke("Move points", [0.5, 0.2], [0.8, 0.8]);
  expect(moved).toEqual([near(-0.5, 0.5, 0), near(0.8, 0.8, 1)]);
  const sprayed = await stroke("Add: class 1", [-0.9, -0.8], [0.9, -0.8]);
  expect(sprayed.length).toBeGreaterThan(8);
  expect(await stroke("Erase points", [-0.5, 0.5])).toEqual(sprayed.slice(1));
  for (const points of [sprayed, moved, two, one, []]) {
    await ui.press("Undo");
    expect(await pointsOf(ui)).toEqual(points);
    await ui.expectOnlyFiniteNumbers();
  }
});

test("the keyboard adds, moves and erases too", async ({ ui }) => {
  await ui.open();
  await (await ui.reach("Draw")).press("Enter");
  await ui.settle();
  await ui.plot.focus();
  await ui.keys("Enter", ...Array(4).fill("ArrowRight"), "Enter");
  const [first, second] = await pointsOf(ui);
  expect(second[0]).toBeGreaterThan(first[0]);
  await ui.button("Move points").press("Enter");
  await ui.plot.focus();
  await ui.keys("n", "Enter", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft");
  const [lifted] = await pointsOf(ui);
  expect(lifted).toEqual(near(first[0], first[1] + (second[0] - first[0]) / 2, 0));
  await ui.button("Erase points").press("Enter");
  await ui.plot.focus();
  await ui.keys("n", "Enter");
  expect(await pointsOf(ui)).toEqual([lifted]);
  await ui.keys("Control+z", "Control+z");
  expect(await pointsOf(ui)).toEqual([first, second]);
});

test("a drawn curve is learnt", async ({ ui }) => {
  await ui.open("speed=max");
  await ui.press("Draw");
  await ui.choose("Classes", "None: a curve");
  await ui.drag(ui.plot, [0.2, 0.8], [0.9, 0.1]);
  await ui.playToEnd();
  const run = await ui.replay();
  await ui.expectRun(run);
  expect(run.metrics().train.r2).toBeGreaterThan(0.9);
});

test("on a surface, a point takes the typed value, and keeps it when it is moved", async ({ ui, page }) => {
  await ui.open("data=plane&points=20&speed=max");
  const [map, given] = [await survey(ui), await pointsOf(ui)];
  const drawn = async () =>
    (await pointsOf(ui)).filter((point) => !given.some((old) => `${old}` === `${point}`));
  await ui.press("Draw on the plot");
  for (const [place, value] of [
    [[-1, 1], 2.5],
    [[1.5, -2], -4],
  ]) {
    await ui.type("Value of new points", value);
    await page.mouse.click(...map.toScreen(place));
  }
  expect(await drawn()).toEqual([
    [...near(-1, 1), 2.5],
    [...near(1.5, -2), -4],
  ]);
  await ui.press("Move points");
  await page.mouse.move(...map.toScreen([1.5, -2]));
  await page.mouse.down();
  await page.mouse.move(...map.toScreen([0.5, 2]), { steps: 5 });
  await page.mouse.up();
  expect(await drawn()).toEqual([
    [...near(-1, 1), 2.5],
    [...near(0.5, 2), -4],
  ]);
  await ui.playToEnd();
  await ui.expectRun(await ui.replay());
  await ui.press("Undo", "Undo", "Undo");
  expect(await pointsOf(ui)).toEqual(given);
});

test("points drawn after a run has played to its end are learnt too", async ({ ui }) => {
  await ui.open("autoplay=1&speed=max");
  await ui.press("Draw");
  await ui.drag(ui.plot, [0.3, 0.2], [0.3, 0.8]);
  await expect(ui.button("Keep going")).toBeVisible();
  await ui.press("Add: class 1");
  await ui.drag(ui.plot, [0.8, 0.2], [0.8, 0.8]);
  await expect.poll(async () => (await ui.scores()).train.accuracy).toBe("100.0%");
});

test("training goes on while points are added and taken back", async ({ ui }) => {
  await ui.open("speed=20&epochs=100000&autoplay=1");
  const count = (await pointsOf(ui)).length;
  await ui.press("Draw on the plot");
  await ui.drag(ui.plot, [0.3, 0.2], [0.8, 0.2]);
  expect((await pointsOf(ui)).length).toBeGreaterThan(count + 5);
  await ui.press("Undo");
  await expect.poll(ui.epoch).toBeGreaterThan(await ui.epoch());
  await ui.press("Pause");
  expect(await pointsOf(ui)).toHaveLength(count);
  await ui.expectRun(await ui.replay());
});

test("a stroke that branches off is one undo", async ({ ui }) => {
  await ui.open("at=50");
  await ui.timeline.press("PageDown");
  await ui.press("Draw on the plot");
  await ui.drag(ui.plot, [0.3, 0.2], [0.8, 0.2]);
  await ui.press("Undo");
  await ui.expectRun(await createRun("at=30"));
  await expect(ui.button("Undo")).toBeDisabled();
});

test("the pencil is put away with the sheet, and a second press of Draw keeps the drawing", async ({
  ui,
}) => {
  await ui.open();
  await ui.press("Draw");
  await ui.clickAt(ui.plot, [0.5, 0.5]);
  await ui.press("Draw");
  expect(await pointsOf(ui)).toHaveLength(1);
  await ui.press("Moons");
  await expect(await ui.reach("Draw on the plot")).toHaveAttribute("aria-pressed", "false");
});

test("a reload keeps drawn points, which the address never holds", async ({ ui, page }) => {
  await ui.open();
  await ui.press("Draw");
  await ui.drag(ui.plot, [0.3, 0.2], [0.8, 0.2]);
  await ui.press("Add a layer");
  const points = await pointsOf(ui);
  expect(points.length).toBeGreaterThan(5);
  await expect(page).toHaveURL(/layers=4,4/);
  expect(page.url()).not.toMatch(/changes|rows|~/);
  await page.reload();
  expect(await pointsOf(ui)).toEqual(points);
});
