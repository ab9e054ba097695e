// The Chromium that every section shares, and the way to run a module's functions inside it.
import { join } from "node:path";
import { chromiumOptions } from "../browsers.mjs";
import { root } from "../shell.mjs";

/** Answered from the checkout by Playwright: no server listens, and nothing leaves the machine. */
const ORIGIN = "http://localhost";

/**
 * @typedef {object} Tab
 * @property {import("@playwright/test").Page} page
 * @property {(name: string, ...args: unknown[]) => Promise<any>} call Calls one of the module's exports.
 *
 * @typedef {object} Bench
 * @property {import("@playwright/test").Browser} browser
 * @property {(module: string) => Promise<Tab>} open A new tab that has imported a module of tools/bench.
 */

/** @returns {Promise<Bench>} */
export async function openBrowser() {
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch(await chromiumOptions());
  return { browser, open: (module) => openTab(browser, module) };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} module
 * @returns {Promise<Tab>}
 */
async function openTab(browser, module) {
  const body = await bundle(module);
  const page = await browser.newPage();
  await page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") return route.fulfill({ contentType: "text/html", body: "<!doctype html>" });
    if (pathname === "/module.js") return route.fulfill({ contentType: "text/javascript", body });
    return route.fulfill({ path: join(root, pathname) });
  });
  await page.goto(ORIGIN);
  const exports = await page.evaluateHandle((url) => import(url), "/module.js");
  return {
    page,
    call: (name, ...args) => exports.evaluate((all, { name, args }) => all[name](...args), { name, args }),
  };
}

/**
 * The engine stays out of the bundle, so that the file measured is the file shipped.
 * @param {string} module
 */
async function bundle(module) {
  const esbuild = await import("esbuild");
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(root, "tools", "bench", module)],
    bundle: true,
    format: "esm",
    alias: { "neuroline/engine": "/dist/engine.js" },
    external: ["/dist/engine.js"],
    logLevel: "error",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}
