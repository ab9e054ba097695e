import { test as base, expect } from "@playwright/test";

export { expect };
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

/** Any console error, warning or uncaught exception fails a test, unless it empties `complaints`. */
export const test = base.extend({
  complaints: [
    async ({ page }, use) => {
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(String(error.stack ?? error)));
      page.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) complaints.push(message.text());
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens the standalone page from file://, and returns its element once that is drawn. */
export async function open(page, link = "v=1") {
  await page.goto(link ? `${PAGE}#${link}` : PAGE);
  const element = page.locator("neuroline-playground").first();
  await element.evaluate((playground) => playground.ready);
  return element;
}
