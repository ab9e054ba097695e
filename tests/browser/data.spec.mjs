// Choosing the data and its features.
import { changedBy, picture, shareOf, survey } from "./pixels.mjs";
import { createRun, expect, expectRounded, test } from "./reader.mjs";

const DATASETS = {
  Plane: "plane",
  XOR: "xor",
  Sine: "sine",
  Spirals: "spiral",
  Bumps: "bumps",
  Penguins: "penguins",
  Line: "line",
  Moons: "moons",
  Parabola: "parabola",
  Checkers: "checkerboard",
  Step: "step",
  Blobs: "blobs",
  Rings: "rings",
  Tumours: "tumour",
  Disc: "disc",
  Circle: "circle",
};

test("each dataset brings a fitting output and loss, and leaves no number behind", async ({ ui }) => {
  await ui.open("output=tanh&loss=huber&features=x1,x2,x1*x2&view=rates,roc,predictions");
  for (const [name, kind] of Object.entries(DATASETS)) {
    await ui.press("Step one epoch");
    await ui.clickAt(ui.plot, [0.5, 0.5]);
    await ui.press(name);
    const run = await ui.replay();
    expect(run.data()).toEqual((await createRun({ data: { kind } })).data());
    await ui.expectRun(run);
    await expect(ui.message).toContainText("Ready");
    await expect(ui.probe).toBeHidden();
    await ui.expectOnlyFiniteNumbers();
  }
});

test("every output goes with every loss on offer, for classes and for numbers", async ({ ui }) => {
  await ui.open();
  await ui.press("More on training");
  for (const data of ["Circle", "Penguins", "Sine"]) {
    await ui.press(data);
    for (const list of ["Output", "Loss"])
      for (const option of await ui.list(list).getByRole("option").allTextContents()) {
        await ui.choose(list, option);
        await expect(ui.list(list).locator(":checked")).toHaveText(option);
        await expect(ui.message).toContainText("Ready");
      }
    await ui.expectRun(await ui.replay());
  }
});

test("classes, points, noise, test share and new points", async ({ ui, page }) => {
  await ui.open("data=blobs&view=rates");
  await ui.press("More on the data");
  await ui.choose("Classes", "10");
  await ui.type("Points", "1,000");
  await ui.slider("Noise").press("ArrowRight");
  await ui.slider("Test share").press("ArrowRight");
  const run = await createRun("data=blobs&classes=10&points=1000&test=0.25");
  await ui.type("Noise", 0.3);
  await ui.expectRun(await createRun("data=blobs&classes=10&points=1000&test=0.25&noise=0.3"));
  await expect(page.getByRole("table", { name: "test: actual" }).getByRole("button")).toHaveCount(100);
  const before = (await ui.replay()).data();
  await ui.press("New points");
  expect((await ui.replay()).data()).not.toEqual(before);
  expect(await ui.weights()).toEqual(run.weights());
  await ui.slider("Test share").press("Home");
  await ui.settle();
  expect(Object.keys(await ui.scores())).toEqual(["train"]);
});

test("with derived features, a neuron's line is drawn as the curve that it is", async ({ ui }) => {
  await ui.open("layers=1");
  await ui.press("x₁²", "x₂²", "x₁", "x₂", "Neuron a₁");
  await ui.type("Weight from x₁² to a₁", 1);
  await ui.type("Weight from x₂² to a₁", 1);
  await ui.type("Bias of a₁", -4);
  await ui.press("Neuron a₁", "boundary");
  const map = await survey(ui);
  const curve = await changedBy(ui.plot, () => ui.press("neuron lines"));
  const isOnCircle = (pixel) => Math.abs(Math.hypot(...map.toData(pixel)) - 2) * map.pixelsPerUnit < 2;
  expect(shareOf(curve, isOnCircle)).toBeGreaterThan(0.7);
  await ui.press("x₁²");
  await expect(ui.button("x₂²")).toBeDisabled();
});

test("the best rule is drawn and scored beside the network", async ({ ui }) => {
  await ui.openWhole("lesson=rings");
  const { train } = (await ui.replay()).data();
  const map = await survey(ui);
  const rule = await changedBy(ui.plot, () => ui.press("best rule"));
  expect(shareOf(rule, (pixel) => Math.abs(Math.hypot(...map.toData(pixel)) - 2) < 0.05)).toBe(1);
  const isRight = ([i, place]) => Math.hypot(...place) < 2 === train.targets[i][0] > 0;
  expectRounded((await ui.scores()).train["best rule"], shareOf([...train.inputs.entries()], isRight));
});

test("each dataset's thumbnail is a picture of its own", async ({ ui, page }) => {
  await ui.open();
  const prints = () =>
    page
      .getByRole("group", { name: "Datasets" })
      .locator("canvas")
      .evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  // They are painted a few to a frame.
  await expect.poll(async () => new Set(await prints()).size).toBe(9);
  expect((await picture(ui.button("XOR"))).data.some((value) => value > 0)).toBe(true);
  await ui.choose("Kind of data", "Regression");
  await expect.poll(async () => new Set(await prints()).size).toBe(6);
});
