// Copy link gives what is on screen.
import { button, expect, linkOf, openOn, part, press, ready, test } from "./fixtures.mjs";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Copy link gives this epoch in one press, and says when it holds the reader's points", async ({
  page,
  site,
}) => {
  const element = await openOn(page, site, "data=xor&at=12&view=roc");
  const copy = async () => {
    await button(element, "Copy link").click();
    await expect(element.getByRole("alert")).toContainText("at epoch 12");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copy()).toBe(`${site.playground}#v=1&data=xor&at=12&view=roc`);
  await expect(element.getByRole("alert")).not.toContainText("your own points");
  await press(element, "Draw on the plot");
  await part(element, "plot").click();
  const [link, url] = [await linkOf(element), await copy()];
  await expect(element.getByRole("alert")).toContainText("your own points");
  await page.goto("about:blank");
  await page.goto(url);
  expect(await linkOf(element)).toBe(link);
});

test("it holds the zoom, the hidden space's neurons and the enlarged view", async ({ page, site }) => {
  const element = await openOn(page, site, "data=xor&layers=3,4&at=5&view=hidden");
  const picture = () =>
    part(element, "plot")
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  await element.getByRole("combobox", { name: "Layer", exact: true }).selectOption("0");
  await ready(element);
  await element.getByRole("combobox", { name: "Up" }).selectOption("2");
  for (const name of ["Zoom in", "Enlarge the plot", "Plot options"]) await press(element, name);
  await ready(element);
  await press(element, "Copy link");
  await expect(element.getByRole("alert")).toContainText("at epoch 5");
  const [url, before] = [await page.evaluate(() => navigator.clipboard.readText()), await picture()];
  expect(url).toMatch(/&zoom=(-?\d(\.\d{1,4})?,?){4}&hidden-pair=1,1,3&enlarge=plot$/);

  // Over a run on other data, whose going must not take the new zoom with it.
  await page.goto("about:blank");
  await ready(await openOn(page, site, "data=sine"));
  await page.goto(url);
  await expect.poll(async () => (await picture()) === before).toBe(true);
  await press(element, "Enlarge the plot");
  await expect(element.getByRole("combobox", { name: "Up" })).toHaveValue("2");
  await press(element, "Sine");
  await expect(button(element, "Fit the data")).toHaveCount(0);
});

test("it says that a pinned run is left out", async ({ page, site }) => {
  const element = await openOn(page, site, "at=3");
  for (const name of ["pin", "Copy link"]) await press(element, name);
  await expect(element.getByRole("alert")).toContainText("The pinned run is not in it.");
});

test("a view that cannot be shown is passed over, and the run opens", async ({ page, site }) => {
  for (const [keys, message] of [
    ["zoom=1,0,0,1", "a low number and then a higher one"],
    ["zoom=0,1e-320,0,1", "a low number and then a higher one"],
    ["zoom=-1e308,1e308,0,1", "zoom[0] must be"],
    ["zoom=0,1", "zoom must have a length of 4"],
    ["hidden-pair=0,1,2", "must be from 1"],
    ["hidden-pair=5,1,99&view=hidden", "Paused"],
    ["enlarge=loss&hide=loss", "Paused"],
  ]) {
    await page.goto("about:blank");
    const element = await openOn(page, site, `at=3&${keys}`);
    await expect(part(element, "message"), keys).toContainText(message);
    await expect(part(element, "plot")).toBeVisible();
    expect(await linkOf(element)).toBe("v=1&at=3");
  }
});
