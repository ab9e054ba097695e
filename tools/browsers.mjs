// Finds the browsers that the tests drive, installing them if it can.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { aptInstall } from "./setup.mjs";
import { attempt, fail, root, which } from "./shell.mjs";

/** Keeps Chromium from calling home. */
const CHROMIUM_ARGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    process.env.NEUROLINE_CHROMIUM ??
    [
      which("chromium", "google-chrome", "chromium-browser"),
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      chromium.executablePath(),
    ].find((path) => path && existsSync(path));
  if (!find()) aptInstall("chromium", "fonts-dejavu-core");
  if (!find())
    attempt(process.execPath, [join(root, "node_modules/@playwright/test/cli.js"), "install", "chromium"], 5);
  return find() ?? fail("Install Chromium or Chrome, or set NEUROLINE_CHROMIUM to its program.");
}

/** For Playwright's `launch`. */
export async function chromiumOptions() {
  return { executablePath: await ensureChromium(), args: CHROMIUM_ARGS };
}

export function ensureFirefox() {
  const find = () =>
    process.env.NEUROLINE_FIREFOX ??
    [
      which("firefox-esr", "firefox"),
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ].find((path) => path && existsSync(path));
  if (!find()) aptInstall("firefox-esr");
  return find() ?? fail("Install Firefox, or set NEUROLINE_FIREFOX to its program.");
}
