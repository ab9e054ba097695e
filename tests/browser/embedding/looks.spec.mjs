// What an author can choose of the element's looks: its parts and its colours.
import { expect, idle, part, press, ready, setAttributes, tag, test } from "./fixtures.mjs";

const role = (kind, name) => (element) => element.getByRole(kind, { name, exact: true });
const css = (selector) => (element) => element.locator(selector);

/** For each key of `show` and `hide`, something that is there only with it. */
const SIGNS = {
  plot: css("[part=plot]"),
  loss: css("[part=loss]"),
  network: css("[part=network]"),
  scores: css(".scores"),
  diagnosis: css("[part=message]:not(:empty)"),
  note: css(".note"),
  steps: role("button", "Step by step"),
  surface: role("button", "Loss surface"),
  gradients: role("button", "Gradients"),
  data: role("button", "Penguins"),
  draw: role("button", "Draw"),
  formula: role("button", "Formula"),
  table: role("button", "Table"),
  classes: role("combobox", "Classes"),
  points: role("slider", "Points"),
  noise: role("slider", "Noise"),
  test: role("slider", "Test share"),
  standardize: role("checkbox", "Standardise"),
  "data-seed": role("button", "New points"),
  features: role("group", "Features"),
  validation: role("slider", "Validation share"),
  activation: role("combobox", "Activation"),
  rate: role("slider", "Learning rate"),
  optimizer: role("combobox", "Optimiser"),
  "loss-function": role("combobox", "Loss"),
  output: role("combobox", "Output"),
  batch: role("slider", "Batch size"),
  epochs: role("textbox", "Epochs"),
  l1: role("slider", "L1 penalty"),
  l2: role("slider", "L2 penalty"),
  init: role("combobox", "First weights"),
  shuffle: role("checkbox", "Shuffle"),
  dropout: role("slider", "Dropout"),
  schedule: role("combobox", "Rate schedule"),
  patience: role("checkbox", "Early stopping"),
  lesson: role("combobox", "Lesson"),
  layers: role("button", "Add a layer"),
  weights: css(".terms input"),
  seed: role("button", "New weights"),
  instant: role("checkbox", "Instant"),
  compare: role("button", "Try 30 starts"),
  share: role("button", "Copy link"),
  export: role("button", "Export"),
  lang: role("combobox", "Language"),
  theme: role("button", "Dark theme"),
  play: css("[part=play]"),
  step: role("button", "Step one epoch"),
  restart: role("button", "Restart"),
  speed: role("combobox", "Speed"),
  regions: role("button", "hard"),
  threshold: role("slider", "Threshold"),
  task: role("button", "Parabola"),
};
const KEYS = Object.keys(SIGNS);
const PLAYBACK = ["play", "step", "restart", "speed"];
/** What lies inside a view, or among the datasets, and so goes with it. */
const INSIDE = { regions: "plot", weights: "network", threshold: "scores", task: "data" };
const contentsOf = (outer) => Object.keys(INSIDE).filter((key) => INSIDE[key] === outer);

/** With every fold and menu open, a neuron chosen, and each kind of data in turn. */
async function present(element) {
  const found = new Set();
  for (const shelf of [0, 1, 2, 3]) {
    await element.evaluate(async ({ shadowRoot }, shelf) => {
      await new Promise(requestAnimationFrame);
      const kinds = shadowRoot.querySelector("[part=datasets] select");
      if (kinds?.options[shelf]) kinds.selectedIndex = shelf;
      kinds?.dispatchEvent(new Event("change"));
      for (const fold of shadowRoot.querySelectorAll("[aria-expanded=false]")) fold.click();
      if (!shadowRoot.querySelector(".terms")) shadowRoot.querySelector("button.tile")?.click();
    }, shelf);
    for (const key of KEYS) if (!found.has(key) && (await SIGNS[key](element).count())) found.add(key);
  }
  return KEYS.filter((key) => found.has(key));
}

test("hide drops what it names and nothing else", async ({ notes }) => {
  const element = await notes(tag('data="spiral" hide="unknown"'));
  await expect(part(element, "message")).toContainText(`It can be: ${KEYS.join(", ")}, playback.`);
  for (const key of [...KEYS, "playback"]) {
    await setAttributes(element, { hide: key });
    const tabs = key === "network" ? ["steps", "surface", "gradients"] : [];
    const gone = key === "playback" ? PLAYBACK : [key, ...contentsOf(key), ...tabs];
    await expect.poll(() => present(element), key).toEqual(KEYS.filter((other) => !gone.includes(other)));
  }
});

test("show keeps what it names, and playback", async ({ notes }) => {
  const element = await notes(tag('data="spiral"'));
  await ready(element);
  for (const key of KEYS.filter((key) => !INSIDE[key] && !PLAYBACK.includes(key))) {
    await setAttributes(element, { show: key });
    const kept = [key, ...PLAYBACK, ...contentsOf(key).filter((inner) => inner !== "weights")];
    await expect.poll(() => present(element), key).toEqual(KEYS.filter((other) => kept.includes(other)));
  }
});

test("each CSS part is one element that the page can style", async ({ page, notes }) => {
  const names = ["plot", "loss", "network", "play", "message", "datasets", "layers", "scores"];
  const rules = names.map((name) => `neuroline-playground::part(${name}) { outline: 7px solid }`);
  const element = await notes(`<style>${rules.join("")}</style>${tag()}`);
  for (const width of [1440, 700, 390]) {
    await page.setViewportSize({ width, height: 900 });
    await idle(page);
    for (const name of names) await expect(part(element, name)).toHaveCSS("outline-width", "7px");
  }
});

test("custom colours reach the canvases, and follow the page's own theme switch", async ({ page, notes }) => {
  const style = `<style>
    body { --neuroline-class-0: rgb(0 200 0); --neuroline-ground: rgb(1 2 3) }
    body[data-scheme=night] { --neuroline-class-0: magenta }
  </style>`;
  const element = await notes(style + tag('lesson="tumour" at="50"'));
  const pixels = (colour) =>
    part(element, "plot")
      .locator("canvas")
      .evaluate((canvas, colour) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        return data.filter(
          (_, at) => at % 4 === 0 && colour.every((value, i) => Math.abs(data[at + i] - value) < 50),
        ).length;
      }, colour);
  await expect(element.locator(".app")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect.poll(() => pixels([0, 200, 0])).toBeGreaterThan(100);
  await page.evaluate(() => document.body.setAttribute("data-scheme", "night"));
  await expect.poll(() => pixels([255, 0, 255])).toBeGreaterThan(100);
  await press(element, "Dark theme");
  await expect(element.locator(".dark")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("a few parts sit together in the middle of a wide page, and fit a small frame", async ({
  page,
  notes,
}) => {
  for (const show of ["plot", "plot,loss,rate"]) {
    const element = await notes(`<style>body { margin: 0 }</style>${tag(`lesson="rings" show="${show}"`)}`);
    await page.setViewportSize({ width: 1900, height: 900 });
    await expect(async () => {
      const [plot, play] = [
        await part(element, "plot").boundingBox(),
        await part(element, "play").boundingBox(),
      ];
      expect(Math.min(plot.x, play.x)).toBeGreaterThan(300);
      expect(Math.abs(plot.x - play.x)).toBeLessThan(700);
    }).toPass({ timeout: 15_000 });
    await page.setViewportSize({ width: 700, height: 500 });
    for (const name of ["plot", "play"]) await expect(part(element, name)).toBeInViewport({ ratio: 0.99 });
  }
});

test("it speaks the language round it, through a shadow root too, unless it has its own", async ({
  page,
  notes,
}) => {
  const inside = `<template shadowrootmode="open">${tag('page="https://notes.example/"')}</template>`;
  const element = await notes(`<main lang="zh-TW"><div>${inside}</div></main>`);
  await expect(element.locator(".app")).toHaveAttribute("lang", "zh-Hant");
  await page.locator("main").evaluate((main) => main.setAttribute("lang", "zh-CN"));
  await expect(element.locator(".app")).toHaveAttribute("lang", "zh-Hans");
  await setAttributes(element, { lang: "en" });
  await expect(element.locator(".app")).toHaveAttribute("lang", "en");
});
