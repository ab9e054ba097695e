// The loss curve is a timeline.
import { picture } from "./pixels.mjs";
import { createRun, expect, test, trained } from "./reader.mjs";

const at = (epoch) => createRun(`lesson=rings&at=${epoch}`);

function faintPixels({ data }) {
  return data.filter((value, i) => i % 4 === 3 && value > 20 && value < 100).length;
}

test("a drag shows that epoch exactly in every view, and playing on ends as before", async ({ ui, page }) => {
  await ui.openWhole("lesson=rings&at=100&speed=max");
  await ui.drag(ui.timeline, [0.9, 0.5], [0.4, 0.5]);
  await expect(ui.message).toContainText("Rewound");
  const epoch = await ui.epoch();
  expect(epoch).toBeGreaterThan(20);
  expect(epoch).toBeLessThan(45);
  await ui.expectRun(await at(epoch));
  await page.mouse.move(0, 0);
  const prints = async () => [(await picture(ui.plot)).print, (await picture(ui.diagram)).print];
  const rewound = await prints();
  await ui.playToEnd();
  await ui.expectRun(await at(100));
  await ui.openWhole(`lesson=rings&at=${epoch}`);
  expect(await prints()).toEqual(rewound);
});

test("keys move along it, and quick presses add up", async ({ ui }) => {
  await ui.openWhole("lesson=rings");
  await ui.timeline.focus();
  for (const [keys, epoch] of [
    [["End"], 100],
    [Array(7).fill("ArrowLeft"), 93],
    [["Shift+ArrowLeft", "PageDown", "ArrowRight"], 74],
    [["Home", "ArrowLeft", "ArrowUp"], 1],
  ]) {
    await ui.keys(...keys);
    await ui.expectRun(await at(epoch));
  }
  await ui.press("Step one epoch");
  await ui.timeline.press("ArrowRight");
  await ui.expectEpoch(3);
});

test("a change after a rewind branches, leaves the old curve faintly, and can be undone", async ({ ui }) => {
  await ui.openWhole("lesson=rings&at=100&speed=max");
  await ui.timeline.focus();
  await ui.keys("Home", "PageUp");
  await ui.type("Learning rate", 0.03);
  await ui.playToEnd();
  const branch = "lesson=rings&changes=10:rate:0.03";
  await ui.expectRun(await trained(branch));
  const withOldCurve = await picture(ui.timeline);
  await ui.press("Undo");
  await ui.expectRun(await at(10));
  await ui.timeline.press("End");
  await ui.expectRun(await at(100));

  await ui.open(`${branch}&at=100`);
  expect(faintPixels(withOldCurve) - faintPixels(await picture(ui.timeline))).toBeGreaterThan(400);
});

test("changes, weights set by hand and drawn points all replay", async ({ ui }) => {
  await ui.openWhole("lesson=rings&at=10&speed=max");
  await ui.type("Learning rate", 0.01);
  await ui.press("Step one epoch", "Neuron a₁");
  await ui.type("Bias of a₁", 2);
  await ui.press("Step one epoch", "Draw on the plot");
  await ui.clickAt(ui.plot, [0.5, 0.5]);
  await ui.playToEnd();
  const run = await ui.replay();
  await expect(ui.plot.getByRole("img")).toHaveAccessibleName(/^321 training/);
  await ui.timeline.press("Home");
  await ui.expectRun(await at(0));
  await expect(ui.box("Learning rate")).toHaveValue("0.001");
  await expect(ui.plot.getByRole("img")).toHaveAccessibleName(/^320 training/);
  await ui.playToEnd();
  await ui.expectRun(run);
});
