// A student on a phone.
import { expect, numbersIn, SIZES, test } from "./reader.mjs";

test.use({ viewport: SIZES.phone, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

async function swipe(ui, locator, from, to) {
  const [[x0, y0], [x1, y1]] = [await ui.within(locator, from), await ui.within(locator, to)];
  const screen = await ui.page.context().newCDPSession(ui.page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = [{ x: x0 + ((x1 - x0) * step) / 8, y: y0 + ((y1 - y0) * step) / 8 }];
    await screen.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await ui.settle();
}

/** Spreads two fingers to twice as far apart. */
async function pinch(ui) {
  const [x, y] = await ui.within(ui.plot, [0.55, 0.45]);
  const screen = await ui.page.context().newCDPSession(ui.page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = [-1, 1].map((side) => ({ x: x + side * (40 + 5 * step), y, id: side + 1 }));
    await screen.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await ui.settle();
}

test("taps play, probe and explain, on canvases as sharp as the screen", async ({ ui, page }) => {
  await ui.open("speed=max");
  await ui.button("Play").tap();
  await ui.expectEpoch(200);
  await ui.plot.tap();
  await expect(ui.probe).toBeVisible();
  await ui.plot.tap();
  await expect(ui.probe).toBeHidden();
  await ui.button("accuracy").tap();
  await expect(page.locator(".hint")).toBeVisible();
  expect(await ui.plot.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
});

test("a finger rewinds along the loss curve, and scrolls the page across it or the plot", async ({
  ui,
  page,
}) => {
  await ui.open("at=200");
  await swipe(ui, ui.timeline, [0.9, 0.5], [0.4, 0.5]);
  const epoch = await ui.epoch();
  expect(epoch).toBeLessThan(100);
  for (const view of [ui.timeline, ui.plot]) {
    await page.evaluate(() => scrollTo(0, 0));
    await swipe(ui, view, [0.8, 0.9], [0.8, 0.1]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  }
  await ui.expectEpoch(epoch);
  await expect(ui.button("Fit the data")).toHaveCount(0);
});

test("a finger draws without scrolling the page", async ({ ui, page }) => {
  await ui.open();
  await (await ui.reach("Draw")).tap();
  // The sheet is far above its button.
  await expect(ui.plot).toBeInViewport({ ratio: 0.9 });
  await ui.plot.tap();
  await swipe(ui, ui.plot, [0.3, 0.8], [0.3, 0.2]);
  const { train, test } = (await ui.replay()).data();
  expect(train.inputs.length + test.inputs.length).toBeGreaterThan(5);
  await expect(page.getByRole("group", { name: "Drawing tools" })).toBeInViewport();
});

test("two fingers zoom the plot, and not the page", async ({ ui, page }) => {
  await ui.open();
  const probed = async () => {
    await ui.plot.tap({ position: { x: 330, y: 170 } });
    await ui.settle();
    const [x] = numbersIn(await ui.probe.textContent());
    await ui.plot.tap({ position: { x: 330, y: 170 } });
    return x;
  };
  const before = await probed();
  await pinch(ui);
  expect((await probed()) / before).toBeCloseTo(0.5, 1);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("a copy of the plot stays in sight, and plays, while the controls below it are used", async ({
  ui,
  page,
}) => {
  await ui.open("speed=max");
  const copy = page.locator(".mini-plot canvas").first();
  await expect(copy).toHaveCount(0);
  await ui.button("More on training").tap();
  await ui.check("Shuffle").tap();
  await expect(ui.plot).not.toBeInViewport();
  await expect(copy).toBeInViewport({ ratio: 1 });
  const picture = () => copy.evaluate((canvas) => canvas.toDataURL());
  const untrained = await picture();
  await page.locator(".mini-plot button").tap();
  await ui.expectEpoch(200);
  await expect.poll(picture).not.toBe(untrained);
  await expect(page.locator(".mini-plot")).toContainText((await ui.scores()).train.accuracy);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(copy).toHaveCount(0);
});

test("a pinch with the pencil in hand draws nothing", async ({ ui }) => {
  await ui.open("tool=add");
  const before = await ui.link();
  await pinch(ui);
  await expect(ui.button("Fit the data")).toBeEnabled();
  expect(await ui.link()).toBe(before);
});
