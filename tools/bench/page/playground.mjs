// Runs in the browser: drives the shipped element as a reader does, and times what appears.
import { createRun } from "neuroline/engine";

/** @type {any} */
let playground;
let longestTask = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
}).observe({ type: "longtask" });

const frame = () => new Promise(requestAnimationFrame);
/** @type {(milliseconds: number) => Promise<void>} */
const wait = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
/** @type {(selector: string) => any} */
const find = (selector) => playground.shadowRoot.querySelector(selector);

/**
 * Milliseconds from an action to the end of the frame in which its effect is drawn.
 * @param {() => unknown} act
 * @param {() => unknown} isShown
 */
async function timeUntil(act, isShown) {
  const start = performance.now();
  act();
  do {
    await frame();
    await wait(0);
    if (performance.now() - start > 30_000) throw new Error(`This never showed: ${isShown}`);
  } while (!isShown());
  return performance.now() - start;
}

/**
 * @param {string} link
 * @param {number} [count] Several are laid out in a grid, all in sight.
 */
export async function show(link, count = 1) {
  if (!customElements.get("neuroline-playground")) {
    const script = Object.assign(document.createElement("script"), { src: "/dist/neuroline.js" });
    await new Promise((loaded) => document.head.append(Object.assign(script, { onload: loaded })));
  }
  const all = Array.from({ length: count }, () => document.createElement("neuroline-playground"));
  for (const element of all) element.setAttribute("link", link);
  document.body.style.cssText = `margin: 0; display: grid; grid-template-columns: repeat(${Math.min(count, 7)}, 1fr)`;
  document.body.replaceChildren(...all);
  playground = all[0];
  await Promise.all(all.map((element) => /** @type {any} */ (element).ready));
  await wait(500);
  longestTask = 0;
}

/** For two seconds: the browser's frames a second, and the new pictures that one element drew. */
export async function frames() {
  let [painted, drawn] = [0, 0];
  const count = () => drawn++;
  playground.addEventListener("neuroline-progress", count);
  const start = performance.now();
  for (; performance.now() - start < 2000; painted++) await frame();
  playground.removeEventListener("neuroline-progress", count);
  return [painted, drawn].map((total) => (1000 * total) / (performance.now() - start));
}

/**
 * The page's rate of training at full speed, as a share of the bare engine's.
 * @param {string} link
 */
export async function shareOfEngine(link) {
  await show(`${link}&epochs=10000000&speed=max&autoplay=1`);
  const epochAt = () =>
    new Promise((resolve) => {
      const note = (/** @type {any} */ event) => resolve([event.detail.epoch, performance.now()]);
      playground.addEventListener("neuroline-progress", note, { once: true });
    });
  const [first, start] = await epochAt();
  await wait(1500);
  const [last, end] = await epochAt();
  document.body.replaceChildren();
  const run = await createRun(link);
  run.train(Math.ceil((last - first) / 4));
  const began = performance.now();
  run.train(last - first);
  const bare = performance.now() - began;
  run.free();
  return bare / (end - start);
}

/** The slowest of some clicks on datasets and on the layers, and the longest task meanwhile. */
export async function clicks() {
  const times = [];
  for (let i = 0; i < 3; i++) {
    const tiles = () => find(".diagram canvas").ariaLabel;
    const before = tiles();
    times.push(
      await timeUntil(
        () => find(".heads .stepper button").click(),
        () => tiles() !== before,
      ),
    );
    await wait(300);
  }
  const xor = find(".thumbnails button:nth-child(2)");
  times.push(
    await timeUntil(
      () => xor.click(),
      () => xor.ariaPressed === "true",
    ),
  );
  return [Math.max(...times), longestTask];
}

/** The slowest of ten seeks back along a finished run. */
export async function seeks() {
  const times = [];
  const timeline = find("[part=loss]");
  const last = Number(timeline.ariaValueMax);
  for (let step = 1; step <= 10; step++) {
    const goal = String(Math.max(last - step * Math.ceil(last / 10), 0));
    const press = () =>
      timeline.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
    times.push(await timeUntil(press, () => timeline.ariaValueNow === goal));
  }
  return Math.max(...times);
}

export function plotCentre() {
  const { x, y, width, height } = find("[part=plot]").getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** With the mouse down on a point: how many retrained pictures a second a drag gives. */
export async function drag() {
  const [x, y] = plotCentre();
  let retrained = 0;
  const timeline = find("[part=loss]");
  // Each new place for the point is a new link, and it counts only if it is trained to the end.
  const count = () =>
    queueMicrotask(() => (retrained += Number(timeline.ariaValueNow === timeline.ariaValueMax)));
  playground.addEventListener("neuroline-change", count);
  const start = performance.now();
  for (let i = 0; performance.now() - start < 2000; i++) {
    const place = { clientX: x + 120 * Math.cos(i / 20), clientY: y + 120 * Math.sin(i / 20) };
    find("[part=plot]").dispatchEvent(
      new PointerEvent("pointermove", { ...place, isPrimary: true, buttons: 1 }),
    );
    await frame();
  }
  return (1000 * retrained) / (performance.now() - start);
}

export async function compare() {
  find(".tabs .menu > button").click();
  await wait(100);
  const done = () => playground.shadowRoot.querySelectorAll("button.cell").length === 30;
  return timeUntil(() => find(".tabs .menu > div > button:nth-child(3)").click(), done);
}

/** From the end of a failed run to its advice, and the longest task meanwhile. */
export async function advice() {
  await new Promise((done) => {
    playground.addEventListener("neuroline-done", done, { once: true });
    find("[part~=play]").click();
  });
  longestTask = 0;
  const time = await timeUntil(
    () => undefined,
    () => find(".status.warning button"),
  );
  return [time, longestTask];
}

/** Drops a table just under the limit: the times to its preview and to its run, and the longest task. */
export async function dropTable() {
  const cell = (/** @type {number} */ n) => (100 * Math.sin(n)).toFixed(4);
  const row = (/** @type {number} */ i) => [
    ...Array.from({ length: 11 }, (_, j) => cell(11 * i + j)),
    "ab"[i % 2],
  ];
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(
    new File([Array.from({ length: 200_000 }, (_, i) => row(i)).join("\n")], "large.csv"),
  );
  await wait(100);
  longestTask = 0;
  const drop = () => find(".app").dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  const preview = await timeUntil(drop, () => find("dialog .counts"));
  const started = await timeUntil(
    () => find("dialog .primary").click(),
    // The run must be drawn: a dialog could close long before that.
    () => !find("dialog") && playground.shadowRoot.textContent.includes("of 200,000 points"),
  );
  await wait(1000);
  return [preview, started, longestTask];
}

/**
 * Presses a button of the Export dialog: the time until its file is handed over, and the longest task.
 * @param {string} label
 */
export async function exportFile(label) {
  /** @type {(name: string) => HTMLElement} */
  const button = (name) =>
    [...playground.shadowRoot.querySelectorAll("button")].find((each) => each.textContent === name);
  if (!find("dialog")) {
    await timeUntil(
      () => find(".header .menu > button").click(),
      () => button("Export"),
    );
    await timeUntil(
      () => button("Export").click(),
      () => find("dialog"),
    );
  }
  await wait(100);
  longestTask = 0;
  const start = performance.now();
  // The file goes no further than its link, so that the disk is not measured.
  await new Promise((handed) => {
    HTMLAnchorElement.prototype.click = () => handed(undefined);
    button(label).click();
  });
  const took = performance.now() - start;
  Reflect.deleteProperty(HTMLAnchorElement.prototype, "click");
  // A task is reported only after it has ended.
  await wait(100);
  return [took, longestTask];
}
