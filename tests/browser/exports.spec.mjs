// Taking a run away, and bringing it back.

import { download, drop, fileOf, pick } from "./files.mjs";
import { survey } from "./pixels.mjs";
import { createRun, expect, test } from "./reader.mjs";

const LINK = "lesson=rings&changes=20:rate:0.01&at=60";
const TEXTS = {
  Keras: "keras",
  PyTorch: "pytorch",
  NumPy: "numpy",
  "Points and predictions": "points",
  "Loss history": "history",
  "Save the run": "json",
};

/** The texts of an SVG file, which must be well formed and hold nothing that runs. */
function textsOf(page, svg) {
  return page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    if (parsed.querySelector("parsererror, script, img, foreignObject"))
      throw new Error("Not a plain figure.");
    return [...parsed.querySelectorAll("text")].map((text) => text.textContent);
  }, svg);
}

/** The mean difference between two pictures, at a size where only their layout counts. */
function gapBetween(page, png, svg) {
  const sources = [
    `data:image/png;base64,${png.toString("base64")}`,
    `data:image/svg+xml;base64,${svg.toString("base64")}`,
  ];
  return page.evaluate(async (sources) => {
    const shrunk = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(300, 300).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, 300, 300);
      return context.getImageData(0, 0, 300, 300).data;
    };
    const [a, b] = await Promise.all(sources.map(shrunk));
    return a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
  }, sources);
}

test("scripts and tables are the engine's own", async ({ ui }) => {
  const run = await createRun(LINK);
  await ui.open(LINK);
  await ui.press("Export");
  for (const [button, format] of Object.entries(TEXTS))
    expect((await download(ui, button)).text, button).toBe(run.export(format));
});

test("figures are sharp, have axes and a legend, and are alike in PNG and SVG", async ({ ui, page }) => {
  await ui.open(LINK);
  await ui.press("Export");
  for (const [figure, texts] of [
    ["Plot", ["x₁", "x₂", "−2", "inner (+1)", "neuron lines"]],
    ["Loss curve", ["epoch", "loss", "100", "train", "test"]],
  ]) {
    const [png, svg] = [await download(ui, `${figure} (PNG)`), await download(ui, `${figure} (SVG)`)];
    expect(png.bytes.readUInt32BE(16), "the PNG's width").toBeGreaterThan(1500);
    expect(await textsOf(page, svg.text)).toEqual(expect.arrayContaining(texts));
    expect(await gapBetween(page, png.bytes, svg.bytes)).toBeLessThan(3);
  }
});

test("training waits behind the dialog, so that every file is of one moment, and then goes on", async ({
  ui,
}) => {
  await ui.open("speed=200&epochs=100000&autoplay=1");
  await ui.press("Export");
  const first = await download(ui, "Save the run");
  await download(ui, "Plot (PNG)");
  expect((await download(ui, "Save the run")).text).toBe(first.text);
  await ui.press("Close");
  await expect.poll(ui.epoch).toBeGreaterThan(await ui.epoch());
});

test("a saved run opens whole, by chooser and by drop", async ({ ui }) => {
  await ui.openWhole(LINK);
  await ui.press("Draw on the plot");
  await ui.clickAt(ui.plot, [0.5, 0.5]);
  await ui.press("Step one batch", "Export");
  const [run, { path, text }] = [await ui.replay(), await download(ui, "Save the run")];
  await ui.open("autoplay=1");
  await ui.press("Export");
  await pick(ui, "Open a saved run", fileOf("cut.json", text.slice(0, -20)));
  await expect(ui.dialog.getByRole("alert")).toContainText("damaged or cut short");
  await pick(ui, "Open a saved run", path);
  await expect(ui.dialog).toBeHidden();
  await ui.expectRun(run);
  await ui.press("Open the whole playground", "Sine");
  await drop(ui, path);
  await ui.expectRun(run);
  expect(await ui.link()).toBe(run.link());
});

test("names with markup, quotes and formulas stay text, on the page and in files", async ({ ui, page }) => {
  const [across, up] = ["<img src=x onerror=alert(1)>", `a"b' & </text>`];
  const rows = Array.from(
    { length: 20 },
    (_, i) => `${(i * 7) % 20},${(i * i) % 13},${i % 2 ? "=1+1" : "<script>"}`,
  );
  await ui.open();
  await drop(
    ui,
    fileOf("odd.csv", [`${across},"${up.replaceAll('"', '""')}","two\nlines"`, ...rows].join("\n")),
  );
  await expect(ui.dialog.getByRole("columnheader")).toHaveText([across, up, "two lines"]);
  await ui.press("Use this data", "Export");
  await expect(page.getByText("<script>", { exact: true })).toBeVisible();
  await expect(ui.element.locator("img, script")).toHaveCount(0);
  const texts = await textsOf(page, (await download(ui, "Plot (SVG)")).text);
  expect(texts).toEqual(expect.arrayContaining([`x₁: ${across}`, `x₂: ${up}`, "<script>", "=1+1"]));
  const { text } = await download(ui, "Points and predictions");
  expect(text).toContain("'=1+1");
  expect(text).not.toMatch(/(^|,)"?=/m);
});

test("an exported plot leaves out the handle of a line in hand", async ({ ui }) => {
  await ui.open("layers=1&weights=1,0,0/1,0");
  const exported = async () => {
    await ui.press("Export");
    const { text } = await download(ui, "Plot (SVG)");
    await ui.press("Close");
    return text.match(/<path/g).length;
  };
  const { toScreen } = await survey(ui);
  const paths = await exported();
  await ui.page.mouse.click(...toScreen([0, 2]));
  await ui.settle();
  expect(await exported()).toBe(paths);
});
