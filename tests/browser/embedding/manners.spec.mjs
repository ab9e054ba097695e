// What the element leaves alone in the page round it.
import { reach } from "../fixtures.mjs";
import {
  button,
  expect,
  GAP,
  onBothPaths,
  part,
  press,
  ready,
  setAttributes,
  shownEpoch,
  tag,
  test,
} from "./fixtures.mjs";

onBothPaths(() => {
  test("it never touches the address, the storage or the page's own elements", async ({ page, notes }) => {
    await page.addInitScript(() => {
      window.touched = [];
      for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches", "history"])
        Object.defineProperty(window, name, { get: () => window.touched.push(name) });
      Object.defineProperty(document, "cookie", { set: () => window.touched.push("cookie") });
    });
    const element = await notes(tag('lesson="rings"'));
    const outside = () =>
      page.evaluate(() => [
        location.href,
        document.documentElement.outerHTML,
        document.adoptedStyleSheets.length,
      ]);
    await page.evaluate(() => location.assign("#lesson=disc"));
    const before = await outside();
    for (const name of ["Step one epoch", "Add a layer", "Dark theme", "Embed", "Close"])
      await press(element, name);
    expect(await element.evaluate((playground) => playground.link())).toMatch(/^v=1&lesson=rings&layers=/);
    expect(await outside()).toEqual(before);
    expect(await page.evaluate(() => window.touched)).toEqual([]);
  });

  test("it takes no focus, keys or scrolling as it loads, plays, changes and fails", async ({
    page,
    notes,
  }) => {
    const listen =
      "<script>const taken = []; addEventListener('keydown', (event) => taken.push(event.defaultPrevented))</script>";
    const element = await notes(
      `${listen}<input id="answer" autofocus>${tag('autoplay speed="20" epochs="100000"')}${GAP}`,
    );
    await expect.poll(() => shownEpoch(element)).toBeGreaterThan(0);
    await part(element, "plot").hover();
    await setAttributes(element, { lesson: "rings" });
    await ready(element);
    await setAttributes(element, { layers: "999" });
    await expect(part(element, "message")).toContainText("999");
    await page.keyboard.type("+ 0-z");
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator("#answer")).toBeFocused();
    await expect(page.locator("#answer")).toHaveValue("+ 0-z");
    expect(await page.evaluate("[scrollY, taken]")).toEqual([0, Array(6).fill(false)]);

    for (const name of ["plot", "loss", "network"]) {
      await page.evaluate(() => scrollTo(0, 0));
      await part(element, name).hover();
      const before = await page.evaluate(() => scrollY);
      await page.mouse.wheel(0, 50);
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(before + 50);
    }
  });
});

test("a key that works one of its controls is no shortcut for the page, and others are", async ({
  page,
  notes,
}) => {
  const listen =
    "<script>const keys = []; addEventListener('keydown', (event) => keys.push(event.key))</script>";
  const element = await notes(listen + tag('lesson="rings"'));
  await element.getByRole("slider", { name: "Learning rate" }).press("ArrowRight");
  await (await reach(element, "Speed", "combobox")).press("ArrowDown");
  await element.getByRole("textbox", { name: "Learning rate" }).press("s");
  await button(element, "Step one epoch").press(" ");
  await expect.poll(() => shownEpoch(element)).toBe(1);
  for (const key of ["ArrowRight", "Escape", "Tab"]) await page.keyboard.press(key);
  expect(await page.evaluate("keys")).toEqual(["ArrowRight", "Escape", "Tab"]);
});

test("Tab passes through it and out again", async ({ page, notes }) => {
  const element = await notes(`<input autofocus>${tag('show="plot,loss"')}<input id="after">`);
  await ready(element);
  await page.keyboard.press("Tab");
  await expect(element.locator(":focus")).toHaveCount(1);
  let presses = 0;
  while (presses++ < 40 && !(await page.evaluate(() => document.activeElement.id)))
    await page.keyboard.press("Tab");
  await expect(page.locator("#after")).toBeFocused();
});

test("a figure that was never scrolled to is drawn for printing, and then holds no worker", async ({
  notes,
  page,
}) => {
  const element = await notes(`<div style="height: 4000px"></div>${tag('show="plot" at="5"')}`);
  const isInked = (canvas) => canvas.getContext("2d").getImageData(200, 200, 1, 1).data[3] > 0;
  await expect.poll(() => part(element, "plot").locator("canvas").evaluate(isInked)).toBe(true);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a comparison that was never scrolled to is trained for printing", async ({ notes }) => {
  const element = await notes(
    `<div style="height: 4000px"></div>${tag('show="compare" compare="3" epochs="5"')}`,
  );
  const isInked = (canvas) => canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3] > 0;
  await expect(element.locator("button.cell")).toHaveCount(3);
  await expect.poll(() => element.locator("button.cell canvas").last().evaluate(isInked)).toBe(true);
});

test("a misspelt attribute is named, and a host's own are not", async ({ notes }) => {
  for (const [name, meant] of [
    ["layres", "layers"],
    ["learning-rate", "rate"],
  ]) {
    const element = await notes(tag(`${name}="3"`));
    await expect(part(element, "message")).toContainText(`“${name}” was ignored. Did you mean “${meant}”?`);
  }
  const own =
    'id="a" class="b" style="color: red" title="c" role="figure" slot="d" name="e" data-test="f" ref="g" part="h" dir="ltr"';
  await expect(part(await notes(tag(own)), "message")).toContainText("Ready");
});
