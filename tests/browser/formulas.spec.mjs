// Data and features that are typed.
import { createRun, expect, test } from "./reader.mjs";

test("a formula makes a curve, a surface or two classes", async ({ ui }) => {
  await ui.open();
  await ui.press("Formula");
  for (const formula of ["x^2 - 1", "6x-4", "sin(x1)*x2", "x1^2 + x2^2 < 1"]) {
    await ui.type("Formula", formula);
    await ui.expectRun(await createRun({ data: { kind: "formula", formula } }));
  }
  await ui.type("To", 1);
  await ui.expectRun(
    await createRun({ data: { kind: "formula", formula: "x1^2 + x2^2 < 1", range: [-3, 1] } }),
  );
});

test("a mistake is marked at its place, and the run stays", async ({ ui, page }) => {
  await ui.open("formula=x^2&at=5");
  for (const [formula, before, words] of [
    ["x + * 2", "x + ", "a number, x or a bracket should come here"],
    ["2 + alert(1)", "2 + ", "this name is unknown"],
    ["sin(x", "sin(x", "a closing bracket should come here"],
    ["x $ <b>", "x ", "this symbol means nothing"],
  ]) {
    await ui.type("Formula", formula);
    await expect(ui.box("Formula")).toHaveAttribute("aria-invalid", "true");
    await expect(ui.message).toContainText(
      new RegExp(`^Formula, at character ${before.length + 1} .*${words}`),
    );
    expect(await page.locator("mark").evaluate((mark) => mark.previousSibling.textContent)).toBe(before);
  }
  await ui.type("Formula", "x+".repeat(250).concat("x"));
  await expect(ui.message).toContainText("limit of 500");
  await ui.expectRun(await createRun("formula=x^2&at=5"));
});

test("a mistake does not outlive its formula", async ({ ui, page }) => {
  await ui.open("formula=x^2");
  await ui.type("Formula", "x^3");
  await ui.type("Formula", "x^");
  await ui.press("Undo");
  await expect(ui.box("Formula")).toHaveValue("x^2");
  await expect(page.locator("mark")).toBeHidden();
});

test("points without a value are counted and left out", async ({ ui, page }) => {
  await ui.open("formula=x&points=200");
  await ui.type("Formula", "sqrt(x)");
  const { train, test } = (await ui.replay()).metrics();
  await expect(page.getByText("Points left out")).toContainText(`: ${200 - train.count - test.count}.`);
  await ui.expectOnlyFiniteNumbers();
});

test("a feature of one's own is added, refused and taken away", async ({ ui }) => {
  await ui.open();
  await ui.type("Your own feature", "x3");
  await expect(ui.message).toContainText("the data has no such input");
  await ui.type("Your own feature", "abs(x1)");
  await expect(ui.box("Your own feature")).toHaveValue("");
  await ui.type("Your own feature", "abs(x1)");
  await ui.expectRun(await createRun({ features: ["x1", "x2", "abs(x1)"] }));
  await ui.press("abs(x₁)");
  await ui.expectRun(await createRun());
});

test("a range can be typed one end at a time", async ({ ui }) => {
  await ui.open("formula=x^2");
  await ui.type("From", 5);
  await ui.type("To", 10);
  expect(await ui.link()).toContain("range=5,10");
});
