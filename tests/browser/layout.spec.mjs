// The three layouts, reflowing down to 320 pixels.
import { picture, survey } from "./pixels.mjs";
import { expect, SIZES, test } from "./reader.mjs";

async function expectNoSidewaysScroll(ui, what) {
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  for (const area of [ui.page.locator("html"), ...(await ui.dialog.all())])
    await expect.poll(() => area.evaluate(overflow), what).toBe(0);
}

const SCREENS = [
  { width: 1440, height: 900, plot: 480, tile: 32 },
  { width: 1280, height: 720, plot: 400, tile: 32 },
  { width: 1366, height: 650, plot: 400, tile: 28 },
  { width: 700, height: 500, plot: 260 },
  { width: 390, height: 844, plot: 320 },
];
/** A 1440x900 window at 200%. */
const ZOOMED = { width: 720, height: 450 };
const LANGUAGES = ["en", "zh-Hant", "zh-Hans"];

/** Words and controls that are cut short, run off the side, or lie on one another. */
function faultsOfLayout(ui) {
  return ui.element.evaluate(({ shadowRoot }) => {
    const all = shadowRoot.querySelectorAll("button, select, input, p, td, a, h2, .key, .surface, .timeline");
    const shown = [...all].filter(
      (each) => each.checkVisibility() && each.offsetHeight > 0 && !each.closest(".mini-plot"),
    );
    const boxes = shown.map((each) => each.getBoundingClientRect());
    const name = (each) => each.ariaLabel ?? (each.textContent || each.className);
    return shown.flatMap((each, i) => {
      const { left, right, top, bottom } = boxes[i];
      const isCut = !each.matches("select, [part=neuron]") && each.scrollWidth > each.clientWidth + 1;
      const under = shown.filter((other, j) => {
        const across = Math.min(right, boxes[j].right) - Math.max(left, boxes[j].left);
        const down = Math.min(bottom, boxes[j].bottom) - Math.max(top, boxes[j].top);
        return j > i && across > 1 && down > 1 && !each.contains(other);
      });
      const faults = under.map((other) => `${name(each)} lies on ${name(other)}`);
      return isCut || left < 0 || right > innerWidth ? [...faults, `${name(each)} is cut`] : faults;
    });
  });
}

for (const { plot, tile, ...viewport } of SCREENS) {
  const size = `${viewport.width}x${viewport.height}`;
  test(`${size}: the plot, the loss, Play, the scores, the data and the layers are in sight together`, async ({
    ui,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const link of [
      "v=1",
      "data=spiral&layers=8,8,8",
      "data=sine",
      ...LANGUAGES.slice(1).map((lang) => `lang=${lang}`),
    ]) {
      await ui.open(link);
      for (const part of [
        "plot",
        "loss",
        "play",
        "scores",
        "datasets",
        "layers",
        ...(tile ? ["network"] : []),
      ])
        await expect(page.locator(`[part=${part}]`), `${link}: ${part}`).toBeInViewport({ ratio: 0.99 });
      expect((await ui.plot.boundingBox()).width, link).toBeGreaterThanOrEqual(plot);
      if (tile)
        expect(
          (await page.locator("[part=neuron]").first().boundingBox()).width,
          link,
        ).toBeGreaterThanOrEqual(tile);
    }
  });

  test(`${size}: each lesson has its plot, its loss curve and Play in sight`, async ({ ui, page }) => {
    await page.setViewportSize(viewport);
    await ui.open();
    for (const lesson of await ui.list("Lesson").getByRole("option").allTextContents()) {
      await ui.choose("Lesson", lesson);
      for (const part of [ui.plot, ui.timeline, ui.button("Play")])
        await expect(part, lesson).toBeInViewport({ ratio: 0.99 });
      expect((await ui.plot.boundingBox()).width, lesson).toBeGreaterThanOrEqual(plot);
      await expect.poll(() => faultsOfLayout(ui), lesson).toEqual([]);
    }
  });
}

for (const { width, height } of [...SCREENS, ZOOMED])
  test(`${width}x${height}: nothing is cut short or lies on anything else, in any language`, async ({
    ui,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const lang of LANGUAGES)
      for (const link of [
        "layers=8,8,8&view=rates,roc",
        "data=bumps&view=hidden",
        "layers=5,3&view=steps&validation=0.2&schedule=step&at=9",
        "view=surface,race&axes=0,0,0;1,0,0",
        "layers=20,6,6&view=gradients",
        "epochs=5&sweep=l2&compare=2",
      ]) {
        await ui.open(`${link}&lang=${lang}`);
        await expect(page.getByRole("progressbar")).toHaveCount(0);
        await expect.poll(() => faultsOfLayout(ui), `${link} in ${lang}`).toEqual([]);
        await expectNoSidewaysScroll(ui, link);
      }
  });

test("the first screen has few controls, and names the settings that are one press away", async ({
  ui,
  page,
}) => {
  await ui.open("noise=0.2&l2=0.01");
  const controls = page
    .locator("button:not([part=neuron], .hinted), select, input, a")
    .filter({ visible: true });
  expect(await controls.count()).toBeLessThanOrEqual(36);
  for (const [fold, summary, control] of [
    ["More on training", "L2 penalty 0.01", ui.slider("L2 penalty")],
    ["Features", "x₁, x₂", ui.button("x₁x₂")],
    ["More on the data", "Noise 0.2", ui.slider("Noise")],
  ]) {
    await expect(page.getByText(summary)).toBeInViewport({ ratio: 1 });
    await ui.press(fold);
    await expect(control).toBeInViewport({ ratio: 1 });
  }
});

test("on a short screen the introduction is whole, and the plot's options move and cover no result", async ({
  ui,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await ui.open();
  await expect(page.locator(".note")).toBeInViewport({ ratio: 1 });
  const scores = await page.locator("[part=scores]").boundingBox();
  await ui.press("Plot options");
  expect(await page.locator("[part=scores]").boundingBox()).toEqual(scores);
  const options = await page.getByRole("group", { name: "Plot options" }).boundingBox();
  expect(options.x + options.width).toBeLessThanOrEqual((await ui.plot.boundingBox()).x);
});

test("advice is in sight on a phone", async ({ ui, page }) => {
  await page.setViewportSize(SIZES.phone);
  await ui.open("layers=8,8,8&rate=10&at=200");
  await expect(ui.button("Lower the rate")).toBeInViewport({ ratio: 1 });
  await expect(ui.message).toBeInViewport({ ratio: 1 });
});

test("each view can fill the element, and Escape brings the rest back", async ({ ui }) => {
  await ui.open("at=20");
  const views = {
    "Enlarge the plot": ui.plot,
    "Enlarge the loss curve": ui.timeline,
    "Enlarge this view": ui.diagram,
  };
  const areaOf = async (view) => view.evaluate(({ offsetWidth, offsetHeight }) => offsetWidth * offsetHeight);
  for (const [name, view] of Object.entries(views)) {
    const before = await areaOf(view);
    await ui.press(name);
    expect(await areaOf(view)).toBeGreaterThan(1.5 * before);
    await expect(view).toBeInViewport({ ratio: 0.99 });
    await expect(ui.button("Circle")).toBeHidden();
    await ui.keys("Escape");
    await expect.poll(() => areaOf(view)).toBe(before);
  }
});

test("on a wide, short screen an enlarged plot takes the whole height", async ({ ui, page }) => {
  for (const [width, height, least] of [
    [1366, 650, 620],
    [700, 500, 350],
  ]) {
    await page.setViewportSize({ width, height });
    await ui.open("enlarge=plot");
    expect((await ui.plot.boundingBox()).height).toBeGreaterThan(least);
    for (const part of [ui.plot, ui.button("Play"), page.locator("[part=scores]")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expect.poll(() => faultsOfLayout(ui)).toEqual([]);
  }
});

test("on a phone an enlarged loss curve takes most of the screen", async ({ ui, page }) => {
  await page.setViewportSize(SIZES.phone);
  await ui.open("enlarge=loss");
  expect((await ui.timeline.boundingBox()).height).toBeGreaterThan(600);
  await expect(ui.timeline).toBeInViewport({ ratio: 0.99 });
});

test("type and pictures grow with a large screen, and stay sharp", async ({ ui, page }) => {
  await page.setViewportSize({ width: 2560, height: 1440 });
  await ui.open();
  await expect.poll(async () => (await ui.button("Play").boundingBox()).height).toBeGreaterThan(48);
  const sharpness = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
  await expect.poll(() => ui.plot.locator("canvas").evaluate(sharpness)).toBeCloseTo(1, 1);
  await expect(ui.timeline).toBeInViewport({ ratio: 0.99 });
});

test("the focus stays through a change of layout, and Undo works after a press on blank space", async ({
  ui,
  page,
}) => {
  await ui.open();
  await ui.press("XOR");
  await page.setViewportSize(SIZES.phone);
  await expect(page.locator(".narrow")).toHaveCount(1);
  await expect(ui.button("XOR")).toBeFocused();
  await page.mouse.click(2, 300);
  await ui.keys("Control+z");
  expect(await ui.link()).toBe("v=1");
});

test("nothing scrolls sideways at 320 pixels, whatever is open", async ({ ui, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await ui.open("data=blobs&classes=10&layers=8,8,8,8,8,8,8,8&epochs=10000000&view=rates&at=1:3");
  const steps = ["More on the data", "More on training", "Neuron b₁", "Draw on the plot", "Hidden space"];
  steps.push("Circle", "Threshold and ROC curve", "Sine", "Predictions for a range", "Formula");
  steps.push("Export", "Close", "Table", "Try the penguins", "Close", "Try 30 starts");
  for (const name of steps) {
    await ui.press(name);
    await expectNoSidewaysScroll(ui, name);
  }
});

test("a change of layout keeps the run, the zoom and the open folds", async ({ ui, page }) => {
  await ui.open("at=30");
  await ui.press("More on training", "Zoom in");
  const { pixelsPerUnit } = await survey(ui);
  const { width } = await ui.plot.boundingBox();
  await page.setViewportSize(SIZES.phone);
  await expect.poll(async () => (await ui.plot.boundingBox())?.width).toBeLessThan(SIZES.phone.width);
  await expect(ui.box("Epochs")).toBeVisible();
  await page.setViewportSize(SIZES.wide);
  await expect.poll(async () => (await ui.plot.boundingBox())?.width).toBe(width);
  expect((await survey(ui)).pixelsPerUnit).toBeCloseTo(pixelsPerUnit, 0);
  await ui.expectEpoch(30);
});

test("nothing jumps as the numbers change", async ({ ui }) => {
  await ui.open("lesson=rings&speed=fast");
  const places = () =>
    Promise.all(
      [ui.plot, ui.timeline, ui.button("Restart"), ui.list("Speed")].map((part) => part.boundingBox()),
    );
  const before = await places();
  await ui.press("Step one batch");
  expect(await places()).toEqual(before);
  await ui.playToEnd();
  expect(await places()).toEqual(before);
});

test("the theme follows the system and the button, canvases included", async ({ ui, page }) => {
  await ui.open();
  const light = await picture(ui.plot);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(await ui.reach("Dark theme")).toHaveAttribute("aria-pressed", "true");
  expect((await picture(ui.plot)).print).not.toBe(light.print);
  await ui.press("Dark theme");
  expect((await picture(ui.plot)).print).toBe(light.print);
});
