// Firefox, which Playwright cannot drive unless it is its own build.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { ensureFirefox } from "../../../tools/browsers.mjs";
import { PAGE } from "../fixtures.mjs";
import { PATHS } from "./fixtures.mjs";
import { HOSTS, soundOutcome, WITHOUT_WASM } from "./hosts.mjs";
import { replays, weightsAfterOpening } from "./replays.mjs";
import { startSite } from "./site.mjs";

let firefox;
let tab;
let site;
let cdn;

test.beforeAll(async () => {
  firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: ensureFirefox(),
    defaultViewport: { width: 1440, height: 900 },
    // As a reader's Firefox treats file://, and with no way to call home.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, "network.dns.disabled": true },
  });
  [tab, site, cdn] = await Promise.all([firefox.newPage(), startSite(), startSite()]);
});
test.afterAll(async () => {
  await firefox?.close();
  site?.close();
  cdn?.close();
});

async function visit(address) {
  await tab.goto("about:blank");
  await tab.goto(address);
}

async function outcomeAt(address) {
  await visit(address);
  await expect.poll(() => tab.evaluate(() => window.outcome), { timeout: 45_000 }).toBeDefined();
  return tab.evaluate(() => window.outcome);
}

/** It polls, since `waitForSelector` misses changes within a shadow root. */
async function inside(selector) {
  const find = () => tab.$(`neuroline-playground >>> ${selector}`);
  await expect.poll(async () => (await find()) !== null, selector).toBe(true);
  return find();
}

const click = async (selector) => (await inside(selector)).click();
const textOf = async (selector) =>
  (await inside(selector)).evaluate((node) => node.value ?? node.textContent);

test("Firefox replays each link to the same bits as Node", async () => {
  await visit(PAGE);
  for (const [link, weights] of await replays())
    expect(await tab.evaluate(weightsAfterOpening, link), link).toBe(weights);
});

test("in Firefox the page trains, is changed, and is shared", async () => {
  const errors = [];
  tab.on("pageerror", (error) => errors.push(String(error)));
  await visit(`${PAGE}#lesson=rings&speed=fast`);
  await click("[part=play]");
  await expect.poll(() => textOf(".counter b")).toBe("100");
  await tab.screenshot({ path: test.info().outputPath("trained.png") });
  await click("[aria-label='Add a layer']");
  await expect.poll(() => tab.evaluate(() => location.hash)).toContain("layers=");
  await click("[aria-label=Menu]");
  await click("[aria-label=Embed]");
  expect(await textOf("textarea")).toContain("index.html#v=1&amp;lesson=rings&amp;layers=");
  await inside(".preview neuroline-playground >>> [part=plot]");
  await tab.screenshot({ path: test.info().outputPath("share.png") });
  tab.removeAllListeners("pageerror");
  expect(errors).toEqual([]);
});

for (const path of PATHS) {
  for (const [name, build] of Object.entries(HOSTS)) {
    test(`in Firefox, with the engine in the ${path}, it works in ${name}`, async () => {
      const address = build({ site, cdn, path, folder: test.info().outputPath() });
      expect(await outcomeAt(address)).toEqual(await soundOutcome(path));
    });
  }
}

test("in Firefox, it says so where a policy forbids wasm", async () => {
  const address = WITHOUT_WASM["a policy forbids wasm"]({ site, path: "worker" });
  expect((await outcomeAt(address)).refused).toContain("needs WebAssembly");
});
