// Everything by keyboard, with the focus in sight.
import { createRun, expect, numbersIn, test, trained } from "./reader.mjs";

async function tabTo(ui, control) {
  const target = await control.elementHandle();
  for (let presses = 0; presses < 150; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await ui.page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}.`);
}

test("Tab reaches every control, and each shows that it has the focus", async ({ ui, page }) => {
  await ui.openWhole("lesson=rings&at=20&view=rates,roc");
  await ui.press("More on the data", "More on training", "Features", "Neuron a₁");
  await ui.press("Playback options", "Loss curve options", "Plot options", "Step one batch", "New weights");
  const unseen = await ui.element.evaluateHandle(({ shadowRoot }) => {
    const controls = shadowRoot.querySelectorAll("button, input, select, [role=slider], [role=application]");
    const left = new Set(controls);
    shadowRoot.addEventListener("focusin", ({ target }) => {
      const { outlineStyle, outlineWidth } = getComputedStyle(target);
      if (outlineStyle !== "none" && Number.parseFloat(outlineWidth) >= 2) left.delete(target);
    });
    return left;
  });
  const controls = await unseen.evaluate((left) => left.size);
  expect(controls).toBeGreaterThan(100);
  await ui.list("Lesson").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  for (let presses = 0; presses < controls + 5; presses++) await page.keyboard.press("Tab");
  expect(await unseen.evaluate((left) => [...left].map((control) => control.outerHTML))).toEqual([]);
});

test("a run is set up, played and kept going without a pointer", async ({ ui, page }) => {
  await ui.open("speed=max");
  await tabTo(ui, ui.button("XOR"));
  await ui.keys("Space");
  await tabTo(ui, ui.slider("Learning rate"));
  await expect(page.locator(".hint")).toContainText("How far each step");
  await ui.keys("ArrowRight", "ArrowRight");
  await tabTo(ui, ui.box("Neurons in layer 1"));
  await ui.keys("ArrowUp", "ArrowUp");
  await tabTo(ui, ui.button("Play"));
  await ui.keys("Enter");
  await ui.expectRun(await trained("data=xor&rate=0.03&layers=6"));
  await tabTo(ui, ui.button("Keep going"));
  await ui.keys("Enter");
  await ui.expectEpoch(400);
  // The button went when it was pressed, but the focus is still in the playground.
  await ui.keys("Control+z");
  await expect(ui.box("Neurons in layer 1")).toHaveValue("5");
});

test("the plot is probed, pinned, zoomed and panned by keys", async ({ ui }) => {
  await ui.open("at=20");
  await ui.press("train", "test");
  await ui.plot.focus();
  const probeAfter = async (...keys) => {
    await ui.keys(...keys);
    return numbersIn(await ui.probe.textContent());
  };
  const [x1, x2, output] = await probeAfter("ArrowRight", "ArrowUp", "ArrowUp");
  expect(output).toBeCloseTo((await createRun("at=20")).predict([[x1, x2]])[0][0], 2);
  const step = (await probeAfter("ArrowRight"))[0] - x1;
  expect(step).toBeGreaterThan(0);
  expect((await probeAfter("+", "ArrowRight"))[0] - x1 - step).toBeCloseTo(step / 1.5, 2);
  expect((await probeAfter("0", "Shift+ArrowUp", "ArrowRight"))[1] - x2).toBeCloseTo(4 * step, 2);
  await ui.keys("Enter", "Tab");
  await expect(ui.probe).toBeVisible();
  await ui.keys("Shift+Tab", "Escape");
  await expect(ui.probe).toBeHidden();
});

test("a dialog takes the focus, and Escape hands it back", async ({ ui }) => {
  await ui.open();
  for (const [name, opener] of [
    ["Export", "Menu"],
    ["Table", "Table"],
  ]) {
    await (await ui.reach(name)).press("Enter");
    await expect(ui.dialog.locator(":focus")).toHaveCount(1);
    await ui.keys("Escape");
    await expect(ui.dialog).toBeHidden();
    await expect(ui.button(opener)).toBeFocused();
  }
});
