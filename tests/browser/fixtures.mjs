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

/** The button that brings each of these controls into sight. */
const OPENERS = [
  ["Classification", /^(Circle|XOR|Spirals|Moons|Checkers|Blobs|Rings|Tumours|Disc)$/],
  ["Regression", /^(Plane|Bumps|Line|Parabola|Sine|Step)$/],
  ["Your own", /^(Draw|Formula|Table|Penguins)$/],
  ["Menu", /^(Present|Embed|Export|Open a link or file|Dark theme|Language)$/],
  [
    "Plot options",
    /^(Zoom \w+|train|test|wrong|boundary|predicted|neuron lines|kinks|midpoints|deeper|contributions)$/,
  ],
  ["Plot options", /^(best rule|smooth|hard|sprinkle)$/],
  [
    "Rare options",
    /^(Momentum|Nesterov|Rho|Beta \d|Epsilon|Weight decay|First total|Activation of layer \d)$/,
  ],
];

/** Finds a control as a reader does, by opening the tab, menu or fold that holds it. */
export async function reach(within, name, role = "button") {
  const named = (role, name) => within.getByRole(role, { name, exact: true });
  const [opener] = OPENERS.find(([, holds]) => holds.test(name)) ?? [];
  if (!opener) return named(role, name);
  await named(role, name)
    .or(named("button", opener))
    .or(named("button", "More on training"))
    .first()
    .waitFor();
  if (await named(role, name).count()) return named(role, name);
  if (opener === "Rare options" && !(await named("button", opener).count()))
    await named("button", "More on training").click();
  await named("button", opener).first().click();
  return named(role, name);
}
