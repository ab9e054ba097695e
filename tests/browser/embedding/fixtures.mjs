import { createRun } from "../../../dist/engine.js";
import { test as base, expect, reach } from "../fixtures.mjs";
import { startSite } from "./site.mjs";

export { expect };
/** Where the engine runs. */
export const PATHS = ["worker", "page"];

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
async function withSite({}, use) {
  const site = await startSite();
  await use(site);
  site.close();
}

export const test = base.extend({
  site: withSite,
  /** A second origin. */
  cdn: withSite,
  path: ["worker", { option: true }],
  /** Opens course notes with this body, and returns their first element. */
  async notes({ page, site, path }, use) {
    await use(async (body) => {
      const spy = `<script src="/scripts/spy.js" data-path="${path}"></script>`;
      const head = `<!doctype html><html lang="en">${spy}<script src="${site.script}"></script>`;
      await page.goto(site.put("/notes.html", `${head}<body>${body}`));
      return page.locator("neuroline-playground").first();
    });
  },
});

export function onBothPaths(declare) {
  for (const path of PATHS) {
    test.describe(`engine in the ${path}`, () => {
      test.use({ path });
      declare(path);
    });
  }
}

/** Tall enough to put what follows it off-screen. */
export const GAP = '<div style="height: 4000px"></div>';
/** Put before an element, it keeps its events for `heard`. */
export const LISTEN = `<script>
  const heard = { progress: [], done: [], error: [], change: [] };
  for (const name in heard) addEventListener("neuroline-" + name, (event) => heard[name].push(event.detail));
</script>`;
export const heard = (page, name) => page.evaluate(`heard.${name}`);
/** The table that the manual's `src` example names. */
export const MARKS =
  "name;hours;sleep;passed\nAl;1,5;8;no\nBo;2;5;no\nCy;3;7;no\nDi;6;6;yes\nEd;7;8;yes\nFay;9;5;yes\n";

export const tag = (attributes = "") => `<neuroline-playground ${attributes}></neuroline-playground>`;
export const part = (element, name) => element.locator(`[part=${name}]`);
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const press = async (within, name) => (await reach(within, name)).click();
export const ready = (element) => element.evaluate((playground) => playground.ready);
export const linkOf = (element) => element.evaluate((playground) => playground.link());
export const epochOf = (element) =>
  element.evaluate(async (playground) => (await playground.metrics()).epoch);
/** As text, which keeps every bit of a number. */
export const weightsOf = (element) =>
  element.evaluate(async (playground) => JSON.stringify(await playground.weights()));
/** The epoch on screen, which unlike `epochOf` asks nothing of the engine. */
export const shownEpoch = async (element) =>
  Number((await element.locator(".counter b").first().textContent()).replaceAll(",", ""));

export function setAttributes(element, attributes) {
  return element.evaluate((playground, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) playground.removeAttribute(name);
      else playground.setAttribute(name, value);
    }
  }, attributes);
}

export async function setRate(element, rate) {
  const box = element.getByRole("textbox", { name: "Learning rate" });
  await box.fill(rate);
  await box.press("Enter");
}

export async function weightsInNode(link) {
  const run = await createRun(link);
  const weights = JSON.stringify(run.weights());
  run.free();
  return weights;
}

/** Lets the page paint this many times, which is as many chances to do what it should not. */
export function frames(page, count = 20) {
  return page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Waits until the engine has been left alone for a good many frames. */
export function idle(page) {
  const calls = () => page.evaluate(() => window.spy.calls);
  return expect(async () => {
    const before = await calls();
    await frames(page);
    expect(await calls()).toBe(before);
  }).toPass({ timeout: 30_000 });
}

/** Opens the standalone page from a site, and returns its element. */
export async function openOn(page, site, link) {
  await page.goto(`${site.playground}#${link}`);
  return page.locator("neuroline-playground").first();
}
