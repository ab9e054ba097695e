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
  ["Menu", /^(Present|Embed|Export|Open a link or file|Dark theme|Language)$/],
  ["More views", /^(Loss surface|Gradients|Hidden space|Try 30 starts|Enlarge this view)$/],
  ["Playback options", /^(Step one batch|New weights|Speed|Instant)$/],
  ["Loss curve options", /^(pin|log scale|Enlarge the loss curve)$/],
  [
    "Plot options",
    /^(Zoom \w+|train|test|wrong|boundary|predicted|neuron lines|kinks|midpoints|deeper|contributions)$/,
  ],
  ["Plot options", /^(best rule|smooth|hard|sprinkle|Draw on the plot|Enlarge the plot)$/],
  ["Features", /^(x[₁₂].*|Your own feature)$/],
  ["More on the data", /^(Noise|Validation share)$/],
  ["More on training", /^(L2 penalty|Dropout|Rate schedule|Early stopping|Rare options)$/],
  ["More on the scores", /^Threshold and ROC curve$/],
  [
    "Rare options",
    /^(Momentum|Nesterov|Rho|Beta \d|Epsilon|Weight decay|First total|Activation of layer \d)$/,
  ],
];
/** The kind of data under which each of these is listed. */
const KINDS = [
  ["Classification", /^(Circle|XOR|Spirals|Moons|Checkers|Blobs|Rings|Tumours|Disc)$/],
  ["Regression", /^(Plane|Bumps|Line|Parabola|Sine|Step)$/],
  ["Logic gates", /^(AND|OR|XOR gate)$/],
  ["Your own", /^(Draw|Formula|Table|Penguins)$/],
];

/** Finds a control as a reader does, by opening the list, menu or fold that holds it. */
export async function reach(within, name, role = "button") {
  const named = (role, name) => within.getByRole(role, { name, exact: true });
  const [[opener] = [], [kind] = []] = [OPENERS, KINDS].map((all) =>
    all.find(([, holds]) => holds.test(name)),
  );
  const control = named(role, name);
  if (!opener && !kind) return control;
  await within.locator(".toolbar").first().waitFor({ state: "attached" });
  if (await control.count()) return control;
  if (kind) await named("combobox", "Kind of data").selectOption({ label: kind });
  else {
    const button = (await reach(within, opener)).first();
    if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
  }
  return control;
}
