// The main job: open the page, and watch a network learn.
import { changedBy, colourAt, differences, distanceTo, picture, shareOf, survey } from "./pixels.mjs";
import { createRun, expect, test, trained } from "./reader.mjs";

test("a dataset and a layer size are clicked, and the pictures follow the weights", async ({ ui }) => {
  await ui.open("speed=fast");
  await ui.press("Moons", "Remove a neuron from layer 1");
  const run = await createRun({ data: { kind: "moons" }, layers: [{ units: 3 }] });
  await ui.expectRun(run);
  const map = await survey(ui);

  async function look() {
    await ui.press("train", "test", "boundary");
    const lines = await changedBy(ui.plot, () => ui.press("neuron lines"));
    const regions = await picture(ui.plot);
    await ui.press("train", "test", "boundary", "neuron lines");
    // Each neuron's line, from its weights alone.
    const [{ kernel, bias }] = run.weights();
    const expected = bias.map((c, unit) => ({ a: kernel[0][unit], b: kernel[1][unit], c }));
    const isOn = (line) => (pixel) => distanceTo(line, pixel, map) < 2;
    for (const line of expected) expect(lines.filter(isOn(line)).length).toBeGreaterThan(200);
    // Only a line's label reaches further.
    const strays = lines.filter((pixel) => expected.every((line) => distanceTo(line, pixel, map) > 24));
    expect(strays).toEqual([]);
    return { lines, isOnALine: (pixel) => expected.some((line) => isOn(line)(pixel)), regions };
  }

  const [before, emptyCurve] = [await look(), await picture(ui.timeline)];
  await ui.playToEnd();
  run.train();
  await ui.expectRun(run);
  const after = await look();
  expect(shareOf(after.lines, before.isOnALine)).toBeLessThan(0.2);
  expect(differences(before.regions, after.regions).length).toBeGreaterThan(50_000);
  expect(differences(emptyCurve, await picture(ui.timeline)).length).toBeGreaterThan(500);

  // Class 0's region is blue and class 1's orange, where the engine says so.
  const places = run.data().train.inputs;
  const agrees = (place) => {
    const [red, , blue] = colourAt(after.regions, map.toPixel(place));
    return red > blue === run.predict([place])[0][0] > 0.5;
  };
  expect(shareOf(places, agrees)).toBeGreaterThan(0.98);
});

test("the final weights are the engine's at every speed", async ({ ui }) => {
  const link = "data=xor&points=80&epochs=40";
  const run = await trained(link);
  // The slower speeds start nearer the end, to keep the test short.
  const starts = { "By the batch": 38, Slow: 36, Normal: 28, Fast: 0, "Flat out": 0 };
  for (const [speed, epoch] of Object.entries(starts)) {
    await ui.open(`${link}&at=${epoch}`);
    await ui.choose("Speed", speed);
    await ui.playToEnd();
    await ui.expectRun(run);
  }
});

test("changes of speed and pauses leave the result alone", async ({ ui }) => {
  await ui.openWhole("lesson=rings");
  await ui.choose("Speed", "Slow");
  await ui.press("Play");
  await expect.poll(ui.epoch).toBeGreaterThan(0);
  await ui.press("Pause");
  await expect(ui.message).toHaveText("Paused.");
  await ui.expectRun(await ui.replay());
  await ui.press("Play");
  await ui.choose("Speed", "Fast");
  await ui.expectRun(await trained("lesson=rings"));
});

test("the bare page opens already learning, and succeeds", async ({ ui }) => {
  await ui.open("");
  await expect(ui.button("Pause")).toBeVisible();
  await expect.poll(async () => Number.parseFloat((await ui.scores()).test.accuracy)).toBeGreaterThan(95);
});

test("the bare page waits for Play under reduced motion", async ({ ui, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await ui.open("");
  await ui.press("XOR");
  await expect(ui.message).toContainText("Press Play");
  await ui.expectEpoch(0);
  await ui.press("Play");
  await expect.poll(ui.epoch).toBeGreaterThan(0);
});

test("it steps by a batch and by an epoch", async ({ ui, page }) => {
  await ui.openWhole("lesson=rings");
  await ui.press("Step one epoch", "Step one epoch");
  await ui.expectRun(await createRun("lesson=rings&at=2"));
  await ui.press("Step one batch", "Step one batch", "Step one batch");
  await expect(page.getByText("+ batch 3/64")).toBeVisible();
  await ui.expectRun(await createRun("lesson=rings&at=2:3"));
  await ui.press("Step one epoch");
  await ui.expectRun(await createRun("lesson=rings&at=3"));
});

test("Restart keeps the starting weights, and New weights keeps the points", async ({ ui }) => {
  const start = await createRun("lesson=rings");
  await ui.openWhole("lesson=rings&at=30");
  await ui.press("Restart");
  await ui.expectRun(start);
  await ui.press("New weights");
  const fresh = await ui.replay();
  await ui.expectRun(fresh);
  expect(fresh.weights()).not.toEqual(start.weights());
  expect(fresh.data()).toEqual(start.data());
});

test("it stops exactly at the set epoch, and offers to keep going", async ({ ui }) => {
  await ui.open("speed=max");
  await ui.press("More on training");
  await ui.type("Epochs", 37);
  await ui.playToEnd();
  await expect(ui.message).toHaveText("Finished at epoch 37.");
  await ui.expectRun(await createRun("at=37"));
  await ui.press("Keep going");
  await expect(ui.message).toHaveText("Finished at epoch 74.");
  await ui.press("Step one epoch");
  await ui.expectRun(await createRun("at=75"));
});
