// axe-core on every view, and words for every picture.
import axe from "axe-core";
import { expect, SIZES, test } from "./reader.mjs";

/** Each list of buttons leads to a view that the ones before did not show. */
const TOUR = [
  ["More on the data", "More on training", "Neuron a₁", "Draw on the plot"],
  ["Features", "Playback options", "Loss curve options"],
  ["Export"],
  ["Close", "Table", "Try the penguins"],
  ["Use this data", "Try 30 starts"],
  ["Sine", "Predictions for a range", "Hidden space"],
  ["Step by step"],
  ["Loss surface"],
  ["Gradients"],
];

async function violations(page) {
  const results = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

for (const [name, viewport] of Object.entries(SIZES))
  for (const colorScheme of ["light", "dark"])
    test(`axe finds nothing: ${name}, ${colorScheme}`, async ({ ui, page }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await ui.openWhole("lesson=rings&epochs=10&at=10&view=rates,roc");
      await page.evaluate(axe.source);
      for (const buttons of TOUR) {
        await ui.press(...buttons);
        await expect(page.getByRole("progressbar")).toHaveCount(0);
        expect.soft(await violations(page), buttons.join()).toEqual([]);
      }
    });

test("each canvas has a summary that keeps up, and each control an explanation", async ({ ui, page }) => {
  await ui.openWhole("lesson=rings&view=roc");
  await ui.press("More on the data", "More on training", "Step one epoch");
  const { accuracy } = (await ui.scores()).train;
  for (const name of [
    `At epoch 1, ${accuracy}`,
    "Epoch 1. The training loss",
    "A 2–3–2–1 network",
    "The ROC curve",
  ])
    await expect(page.getByRole("img", { name })).toBeVisible();
  const unexplained = await page
    .locator("button:not([aria-expanded]), input, select")
    .evaluateAll((controls) =>
      controls
        .filter((control) => !control.closest("[aria-description], [data-hint]"))
        .map((control) => control.outerHTML),
    );
  expect(unexplained).toEqual([]);
});
