// Taking hold of a neuron's line.
import { distanceTo, survey } from "./pixels.mjs";
import { createRun, expect, test, trained } from "./reader.mjs";

/** One neuron, whose line is x₁ = 0 and so passes through the middle of the plot. */
const UPRIGHT = "layers=1&weights=1,0,0/1,0";

async function drag(ui, from, to) {
  const { mouse } = ui.page;
  await mouse.move(...from);
  await ui.settle();
  await mouse.down();
  await mouse.move(...to, { steps: 5 });
  await mouse.up();
  await ui.settle();
}

const lineOf = async (ui) => (await ui.replay()).neuronLines()[0];

test("a dragged line follows the pointer, the scores follow the line, and Undo takes it all back", async ({
  ui,
}) => {
  await ui.open(UPRIGHT);
  const [map, before] = [await survey(ui), await ui.weights()];
  await drag(ui, map.toScreen([0, 2]), map.toScreen([1.5, 1]));
  const line = await lineOf(ui);
  expect([line.a, line.b]).toEqual([1, 0]);
  expect(distanceTo(line, map.toPixel([1.5, 1]), map)).toBeLessThan(2);
  await ui.expectRun(await ui.replay());
  await ui.press("Undo");
  expect(await ui.weights()).toEqual(before);
});

test("the handle turns a line about its middle, and steepens it when pulled out", async ({ ui }) => {
  await ui.open(UPRIGHT);
  const map = await survey(ui);
  await ui.page.mouse.click(...map.toScreen([0, 2]));
  await ui.settle();
  await drag(ui, map.toScreen([0.74, 0]), map.toScreen([0, 1.3]));
  const { a, b, c } = await lineOf(ui);
  expect(b).toBeGreaterThan(5);
  expect(Math.hypot(a, c) / b).toBeLessThan(0.1);
});

test("the keyboard moves, turns and steepens a line", async ({ ui }) => {
  await ui.open(UPRIGHT);
  await ui.plot.focus();
  await ui.keys("l");
  await ui.keys("ArrowRight", "ArrowRight");
  expect((await lineOf(ui)).c).toBeCloseTo(-0.31, 1);
  await ui.keys(...Array(12).fill("Shift+ArrowLeft"));
  expect((await lineOf(ui)).a).toBeCloseTo(0, 3);
  expect((await lineOf(ui)).b).toBeCloseTo(1, 2);
  await ui.keys("Shift+ArrowUp");
  expect((await lineOf(ui)).b).toBeGreaterThan(1.2);
});

test("on a curve, a kink is dragged along", async ({ ui }) => {
  await ui.open("data=sine&layers=1&activation=relu&weights=1,0/1,0");
  const map = await survey(ui);
  await drag(ui, map.toScreen([0, 0]), map.toScreen([1, 0]));
  expect((await lineOf(ui)).c).toBeCloseTo(-1, 1);
});

test("with Instant on, it is the start that moves", async ({ ui }) => {
  await ui.open(`${UPRIGHT}&instant=1&epochs=20`);
  await ui.plot.focus();
  await ui.keys("l");
  await ui.keys("ArrowRight", "ArrowRight");
  const link = (await ui.link()).replace("&at=20", "");
  const [start] = (await createRun(link)).neuronLines();
  expect([start.a, start.b, Math.round(10 * start.c)]).toEqual([1, 0, -3]);
  await ui.expectRun(await trained(link));
});

test("a figure whose author left out the weights has no lines to drag", async ({ ui }) => {
  await ui.open(`${UPRIGHT}&show=plot,loss`);
  const [map, before] = [await survey(ui), await ui.weights()];
  await drag(ui, map.toScreen([0, 2]), map.toScreen([1.5, 1]));
  expect(await ui.weights()).toEqual(before);
});

test.describe("by finger", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  async function swipe(page, [x, y], [toX, toY]) {
    const devtools = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [{ x, y }]);
    for (const share of [0.2, 0.4, 0.6, 0.8, 1])
      await send("touchMove", [{ x: x + share * (toX - x), y: y + share * (toY - y) }]);
    await send("touchEnd", []);
  }

  test("a swipe across a line only scrolls, and a line that was tapped is dragged", async ({ ui, page }) => {
    await ui.open("layers=1&weights=0,1,0/1,0");
    const map = await survey(ui);
    await swipe(page, map.toScreen([1, 0]), map.toScreen([1, -2]));
    await ui.settle();
    expect((await lineOf(ui)).c).toBe(0);
    await page.touchscreen.tap(...map.toScreen([1, 0]));
    await ui.settle();
    await swipe(page, map.toScreen([1, 0]), map.toScreen([1, 2]));
    await expect.poll(async () => (await lineOf(ui)).c).toBeCloseTo(-2, 0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a figure with Instant on still lets the page scroll", async ({ ui, page }) => {
    await ui.open("instant=1&hide=draw,weights");
    await swipe(page, await ui.within(ui.plot, [0.5, 0.8]), await ui.within(ui.plot, [0.5, 0.1]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});
