// Changes in mid-run, and taking a restart back.
import { changedBy } from "./pixels.mjs";
import { createRun, expect, test } from "./reader.mjs";

const RINGS = "lesson=rings&at=20";

test("rate, optimiser, batch size and penalties keep the weights and mark the curve", async ({
  ui,
  page,
}) => {
  const run = await createRun(RINGS);
  await ui.openWhole(`${RINGS}&speed=max`);
  await ui.press("More on training");
  expect((await changedBy(ui.timeline, () => ui.type("Learning rate", 0.02))).length).toBeGreaterThan(30);
  await ui.choose("Optimiser", "SGD");
  await ui.type("Momentum", 0.9);
  await ui.check("Nesterov").check();
  await ui.type("Batch size", "full");
  await ui.type("L1 penalty", 0.0001);
  await ui.slider("L2 penalty").press("ArrowRight");
  await ui.check("Shuffle").uncheck();
  await ui.expectRun(run);
  await ui.playToEnd();
  const optimizer = { name: "sgd", learningRate: 0.02, momentum: 0.9, nesterov: true };
  run.update({ optimizer, batchSize: "full", l1: 0.0001, l2: 0.00001, shuffle: false });
  run.train();
  await ui.expectRun(run);

  const [x, y] = await ui.within(ui.timeline, [0, 0.5]);
  const readout = page.getByText(/^epoch 20:/);
  for (let offset = 60; offset < 400 && !(await readout.isVisible()); offset += 4)
    await page.mouse.move(x + offset, y);
  await expect(readout).toContainText("Learning rate → 0.02");
});

test("a change while it plays does not stop it", async ({ ui }) => {
  await ui.open("epochs=100000&speed=20&autoplay=1");
  await expect.poll(ui.epoch).toBeGreaterThan(2);
  await ui.type("Learning rate", 0.1);
  await expect.poll(ui.epoch).toBeGreaterThan((await ui.epoch()) + 2);
  await ui.press("Pause");
  expect(await ui.link()).toMatch(/changes=[1-9][\d:]*rate:0.1/);
  await ui.expectRun(await ui.replay());
});

test("each restart is undone in turn, back to the very epoch", async ({ ui }) => {
  await ui.openWhole(RINGS);
  const links = [];
  for (const name of ["Add a layer", "Sine", "New weights", "Restart"]) {
    links.push(await ui.link());
    await ui.press(name, "Step one epoch");
  }
  links.push(await ui.link());
  await ui.chooseLesson("One neuron, one line");
  await ui.button("Undo").focus();
  for (const [i, link] of links.reverse().entries()) {
    await ui.keys(i % 2 ? "Control+z" : "Enter");
    await ui.expectRun(await createRun(link));
  }
  await expect(ui.button("Undo")).toBeDisabled();
  await expect(ui.list("Lesson")).toHaveValue("rings");
});

test("each drag of a slider is one undo", async ({ ui }) => {
  await ui.openWhole(RINGS);
  await ui.press("More on the data");
  await ui.drag(ui.slider("Noise"), [0.02, 0.5], [0.4, 0.5]);
  const noise = await ui.box("Noise").inputValue();
  await ui.drag(ui.slider("Noise"), [0.4, 0.5], [0.8, 0.5]);
  await ui.press("Undo");
  await expect(ui.box("Noise")).toHaveValue(noise);
  await ui.press("Undo");
  await ui.expectRun(await createRun(RINGS));
});

test("Undo takes back a typed weight or a new rate, and no more than that", async ({ ui }) => {
  await ui.openWhole("lesson=rings&at=40");
  await ui.press("Neuron a₁");
  await ui.type("Learning rate", 0.1);
  await ui.type("Bias of a₁", 5);
  await expect(ui.box("Bias of a₁")).toBeFocused();
  await ui.page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  // The first is Redo, which must take nothing back.
  await ui.keys("ControlOrMeta+Shift+z", "ControlOrMeta+z");
  await ui.expectRun(await createRun("lesson=rings&at=40"));
  await expect(ui.box("Learning rate")).toHaveValue("0.1");
  await ui.press("Undo");
  await expect(ui.box("Learning rate")).toHaveValue("0.001");
  await ui.expectEpoch(40);
});

test("a change after the last epoch says how to see its effect, and is in the legend", async ({
  ui,
  page,
}) => {
  await ui.open("at=200");
  await ui.type("Learning rate", 0.1);
  await expect(ui.message).toContainText("The change applies from here.");
  await expect(page.locator(".loss .key")).toHaveText(["train", "test", "change"]);
});

test("Undo brings a diverged run back with its diagnosis", async ({ ui }) => {
  await ui.open("data=line&layers=none&optimizer=sgd&rate=1&speed=max");
  await ui.playToEnd();
  await ui.press("Lower the rate", "Undo");
  await expect(ui.message).toContainText("diverged");
});
