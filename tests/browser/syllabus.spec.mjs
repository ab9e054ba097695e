// Going through the lessons, alone or in a lecture hall.
import { createRun, expect, test } from "./reader.mjs";

test("a lesson opens with what it needs, and leads on to the whole playground with its run", async ({
  ui,
  page,
}) => {
  await ui.open();
  await expect(ui.button("Next lesson")).toHaveCount(0);
  await ui.choose("Lesson", await ui.list("Lesson").getByRole("option").nth(2).textContent());
  await ui.press("Next lesson");
  await expect(page.getByRole("heading", { name: "XOR: one line is not enough" })).toBeVisible();
  await expect(page.locator("[part=datasets]")).toHaveCount(0);
  await ui.press("Add a layer", "Step one epoch");
  await expect(page.getByText("opposite corners agree")).toBeVisible();
  await ui.press("Open the whole playground");
  await ui.expectRun(await createRun("lesson=xor&layers=4&at=1"));
  await page.reload();
  await expect(await ui.reach("L2 penalty", "textbox")).toBeVisible();
  await ui.press("Previous lesson");
  await expect(ui.box("L2 penalty")).toHaveCount(0);
  expect(await ui.link()).toBe("v=1&lesson=tumour");
});

test("Back and Forward go through the lessons, each as it was left", async ({ ui, page }) => {
  await ui.open("lesson=tumour");
  await ui.press(
    "Step one epoch",
    "Next lesson",
    "Add a layer",
    "Step one epoch",
    "Step one epoch",
    "Next lesson",
  );
  await expect(page).toHaveURL(/lesson=shape$/);
  for (const [go, link] of [
    ["goBack", "v=1&lesson=xor&layers=4&at=2"],
    ["goBack", "v=1&lesson=tumour&at=1"],
    ["goForward", "v=1&lesson=xor&layers=4&at=2"],
    ["goForward", "v=1&lesson=shape"],
  ]) {
    await page[go]();
    await expect.poll(ui.link).toBe(link);
  }
});

test("Present fills the screen in large type, and is worked by Space and a clicker", async ({ ui, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await ui.open();
  await ui.press("Present");
  await expect(page.locator(":fullscreen").last()).toBeVisible();
  await expect.poll(async () => (await ui.button("Play").boundingBox()).height).toBeGreaterThan(54);
  await expect(ui.button("More on the data")).toBeInViewport();
  await ui.timeline.focus();
  await ui.keys("PageDown");
  await ui.keys("PageDown");
  await ui.keys("PageDown");
  await ui.keys("PageUp");
  expect(await ui.link()).toBe("v=1&lesson=tumour");
  for (const part of [ui.plot, ui.timeline, ui.diagram]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await ui.keys("Space");
  await expect(ui.button("Pause")).toBeVisible();
  await ui.keys("Space");
  await expect(ui.button("Play")).toBeVisible();
  await page.evaluate(() => document.exitFullscreen());
  await expect(ui.button("Present")).toBeVisible();
});

test("in a scaled slide, the canvases are sharp and a hint lands under its control", async ({ ui, page }) => {
  await ui.open();
  await page.locator("main").evaluate((slide) => {
    slide.style.cssText = "width: 720px; transform: scale(2); transform-origin: 0 0";
  });
  const sharpness = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
  await expect(page.locator(".medium")).toHaveCount(1);
  await expect.poll(() => ui.plot.locator("canvas").evaluate(sharpness)).toBeCloseTo(1, 1);
  await ui.button("Step one epoch").hover();
  const [hint, button] = [
    await page.locator(".hint").boundingBox(),
    await ui.button("Step one epoch").boundingBox(),
  ];
  expect(hint.y - button.y - button.height).toBeCloseTo(6, -1);
  expect(hint.x < button.x && button.x < hint.x + hint.width).toBe(true);
});

test("the tab's title and language follow the page's", async ({ ui, page }) => {
  await ui.open();
  await ui.choose("Language", "繁體中文");
  await expect(page).toHaveTitle(/神經網路/);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
});
