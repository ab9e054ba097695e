import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.mjs";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    launchOptions: await chromiumOptions(),
  },
});
