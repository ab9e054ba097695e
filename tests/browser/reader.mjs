// The page as a reader meets it: by role and label, and by the numbers on screen.
import { createRun } from "../../dist/engine.js";
import { test as base, expect, open, reach } from "./fixtures.mjs";

export { trained } from "../support/runs.mjs";
export { createRun, expect };

export const SIZES = {
  wide: { width: 1440, height: 900 },
  frame: { width: 700, height: 500 },
  phone: { width: 390, height: 844 },
};

/** Every number in a text, however it is typeset. */
export function numbersIn(text) {
  const plain = text.replaceAll("−", "-").replace(/(?<=\d),(?=\d{3})/g, "");
  return (plain.match(/-?\d+(\.\d+)?(e-?\d+)?/g) ?? []).map(Number);
}

/** Whether a number on screen is this value, to its last digit. */
function isRounded(text, value) {
  const [, decimals = "", power = 0] =
    text.replaceAll("−", "-").match(/\d[\d,]*(?:\.(\d+))?(?:e(-?\d+))?/) ?? [];
  const exact = text.includes("%") ? 100 * value : value;
  const slack = 0.5001 * 10 ** (Number(power) - decimals.length) + 1e-6 * Math.abs(exact);
  return Math.abs(numbersIn(text)[0] - exact) <= slack;
}

export function expectRounded(text, value) {
  expect(isRounded(text, value), `“${text}” should be ${value}`).toBe(true);
}

class Reader {
  constructor(page) {
    this.page = page;
    this.element = page.locator("neuroline-playground").first();
    this.plot = page.locator(".plot").getByRole("application");
    this.timeline = page.getByRole("slider", { name: "Loss curve and timeline" });
    this.diagram = page.locator("[part=network]");
    this.message = page.locator("[part=message]");
    this.dialog = page.getByRole("dialog");
    this.formula = page.getByRole("group", { name: "The chosen neuron’s formula" });
    this.probe = page.getByText(/^ŷ\(/);
  }

  async open(link = "v=1") {
    // Going to another hash would keep the page, and all its state.
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await open(this.page, link);
  }

  /** A lesson, with every control in sight. */
  openWhole = (link) => this.open(`${link}&whole=1`);
  reach = (name, role) => reach(this.page, name, role);

  #named(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }
  button = (name) => this.#named("button", name);
  box = (name) => this.#named("textbox", name);
  slider = (name) => this.#named("slider", name);
  list = (name) => this.#named("combobox", name);
  check = (name) => this.#named("checkbox", name);

  /** Waits until all that was asked for is done and drawn. */
  async settle() {
    await this.element.evaluate((playground) => playground.ready);
  }

  async press(...names) {
    for (const name of names) await (await this.reach(name)).click();
    await this.settle();
  }

  async choose(name, label) {
    await (await this.reach(name, "combobox")).selectOption({ label });
    await this.settle();
  }

  async chooseLesson(title) {
    const option = this.list("Lesson").getByRole("option", { name: title });
    await this.choose("Lesson", await option.textContent());
  }

  async type(name, text) {
    await (await this.reach(name, "textbox")).fill(String(text));
    await this.box(name).press("Enter");
    await this.settle();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Plays at the chosen speed until the run stops by itself. */
  async playToEnd() {
    const done = await this.element.evaluateHandle((playground) => ({
      promise: new Promise((resolve) => playground.addEventListener("neuroline-done", () => resolve())),
    }));
    await this.page.locator("[part=play]").click();
    await done.evaluate(({ promise }) => promise);
    await this.settle();
  }

  /** A place on screen, given as shares of an element's width and height. */
  async within(locator, [across, down]) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return [x + across * width, y + down * height];
  }

  async clickAt(locator, shares) {
    await this.page.mouse.click(...(await this.within(locator, shares)));
    await this.settle();
  }

  async drag(locator, from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.within(locator, from)));
    await mouse.down();
    await mouse.move(...(await this.within(locator, to)), { steps: 8 });
    await mouse.up();
    await this.settle();
  }

  weights = () => this.element.evaluate((playground) => playground.weights());
  link = () => this.element.evaluate((playground) => playground.link());
  epoch = async () => Number(await this.timeline.getAttribute("aria-valuenow"));

  /** The page's run, replayed in Node. */
  replay = async () => createRun(await this.link());

  async expectEpoch(epoch) {
    await expect(this.timeline).toHaveAttribute("aria-valuenow", String(epoch));
  }

  /** A table of scores as `{ train: { loss: "0.7225", … }, test: … }`. */
  scores(name = "Scores") {
    return this.page.getByRole("table", { name, exact: true }).evaluate((table) => {
      // A pinned run's score comes before the arrow.
      const present = (cell) => cell.textContent.replace(/.* → /, "");
      const [heads, ...rows] = [...table.rows].map((row) => [...row.cells].map(present));
      const entries = (cells) => cells.map((cell, i) => [heads[i], cell]).slice(1);
      return Object.fromEntries(rows.map((cells) => [cells[0], Object.fromEntries(entries(cells))]));
    });
  }

  /** The epoch, the weights and the scores on screen are those of this run in Node. */
  async expectRun(run) {
    const metrics = run.metrics();
    await expect(async () => {
      expect(await this.weights()).toEqual(run.weights());
      expect(await this.epoch()).toBe(metrics.epoch);
      const shown = await this.scores();
      expect(Object.keys(shown)).toEqual(["train", "validation", "test"].filter((part) => metrics[part]));
      for (const [part, row] of Object.entries(shown)) {
        const { count, loss, accuracy, mae, rmse, r2 } = metrics[part];
        if (count === 0) {
          expect(new Set(Object.values(row))).toEqual(new Set("–"));
          continue;
        }
        const right = accuracy === undefined ? { loss, MAE: mae, RMSE: rmse, "R²": r2 } : { loss, accuracy };
        for (const [name, value] of Object.entries(right)) {
          if (value === null) expect(row[name]).toBe("undefined");
          // A score marked as an estimate is taken from a sample.
          else if (!row[name].startsWith("≈")) expectRounded(row[name], value);
        }
      }
    }).toPass({ timeout: 20_000, intervals: [100, 250] });
  }

  /** All that is written, typed or read aloud. */
  words() {
    return this.element.evaluate(({ shadowRoot }) => {
      const spoken = (node) => [node.ariaLabel, node.ariaValueText, node.matches("input") ? node.value : ""];
      const parts = [...shadowRoot.querySelectorAll("*")].flatMap(spoken);
      return [shadowRoot.textContent, ...parts].filter(Boolean).join("\n");
    });
  }

  async expectOnlyFiniteNumbers() {
    expect(await this.words()).not.toMatch(/NaN|Infinity|\bnull\b|\[object/);
  }
}

export const test = base.extend({ ui: ({ page }, use) => use(new Reader(page)) });
