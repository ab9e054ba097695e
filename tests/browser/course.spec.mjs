// Dropout, schedules, the validation set and early stopping, on the page.
import { createRun, expect, expectRounded, test, trained } from "./reader.mjs";

const STOPPING = "lesson=stopping&patience=30";

test("early stopping ends on the best epoch, through a reload, and Keep going lifts it", async ({
  ui,
  page,
}) => {
  const run = await trained(STOPPING);
  const { best, last } = run.metrics().stopped;
  const stopped = `Stopped early at epoch ${last}, and went back to epoch ${best}`;
  await ui.open("lesson=stopping&speed=fast");
  await ui.check("Early stopping").check();
  await ui.playToEnd();
  await ui.expectRun(run);
  await expect(ui.message).toContainText(stopped);
  expect(await ui.link()).toBe(run.link());
  await page.reload();
  await ui.expectRun(run);
  await expect(ui.message).toContainText(stopped);

  // The wait after the best epoch can be looked at, and playing on from there stops again.
  await ui.timeline.press("Shift+ArrowRight");
  await ui.expectRun(await createRun(`lesson=stopping&at=${best + 10}`));
  await ui.playToEnd();
  await ui.expectRun(run);

  await ui.playToEnd();
  expect(await ui.epoch()).toBeGreaterThan(last);
  await expect(ui.check("Early stopping")).not.toBeChecked();
  await ui.expectRun(await ui.replay());
});

test("early stopping brings a validation set, and goes when that does", async ({ ui }) => {
  await ui.open("epochs=30");
  await (await ui.reach("Early stopping", "checkbox")).check();
  await ui.settle();
  expectRounded(
    (await ui.scores()).validation.loss,
    (await createRun("patience=30")).metrics().validation.loss,
  );
  await (await ui.reach("Validation share", "slider")).fill("0");
  await expect(ui.check("Early stopping")).not.toBeChecked();
  await ui.expectRun(await createRun("epochs=30"));
});

test("a comparison is judged on the validation set, and keeps the test scores out of sight", async ({
  ui,
  page,
}) => {
  await ui.open("validation=0.2&epochs=20&sweep=dropout&values=0,0.5&compare=2");
  await expect(page.getByRole("img", { name: /0\.5: train \d+% · validation \d+%/ })).toBeVisible();
  await expect(page.locator(".compare")).not.toContainText(/test \d/);
});

test("a schedule and dropout that are set in mid-run replay exactly", async ({ ui, page }) => {
  await ui.open("epochs=40&at=10&speed=max");
  await ui.choose("Rate schedule", "cosine");
  await expect(page.locator(".timeline.with-rate")).toBeVisible();
  await ui.type("Dropout", 0.25);
  await ui.playToEnd();
  await ui.expectRun(await trained("epochs=40&changes=10:dropout:0.25:schedule:cosine"));
});
