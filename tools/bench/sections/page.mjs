// The page and the element, at 1440x900 with everything drawn.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { root } from "../../shell.mjs";
import { figure, judged, median, printTable } from "../figures.mjs";
import { LARGEST_LINK } from "../jobs.mjs";

const SIZE = { width: 1440, height: 900 };
const PLAYING = "autoplay=1&epochs=100000&speed=20";
const DEEP = "data=spiral&layers=8,8,8,8,8,8";
const FAILURES = ["lesson=rings&rate=0.3", "data=checkerboard&layers=16,16&optimizer=sgd&l2=1"];
const LESSONS = { rings: 100, tumour: 50, line: 40, parabola: 40, disc: 10_001 };

/** @type {(value: number, most: number) => string} */
const within = (value, most) => judged(value, " ms", value <= most);
/** The browser reports no task under 50 ms. @type {(value: number) => string} */
const task = (value) => (value > 0 ? within(value, 50) : "under 50 ms");

/** @param {import("../browser.mjs").Bench} bench */
export default async function page(bench) {
  const tab = await bench.open("page/playground.mjs");
  await tab.page.setViewportSize(SIZE);
  const rows = [["What", "Measured", "Target"]];
  /** The median of three, for each number that the task returns. */
  const measure = async (/** @type {string} */ link, /** @type {string} */ name, count = 1) => {
    /** @type {number[][]} */
    const rounds = [];
    for (let round = 0; round < 3; round++) {
      await tab.call("show", link, count);
      rounds.push([await tab.call(name)].flat());
    }
    return /** @type {[number, number, number]} */ (
      rounds[0]?.map((_, i) => median(rounds.map((round) => round[i] ?? NaN)))
    );
  };
  /** @type {(what: string, link: string, target?: boolean, count?: number) => Promise<void>} */
  const frames = async (what, link, target = false, count = 1) => {
    const [painted, drawn] = await measure(`${link}&${PLAYING}`, "frames", count);
    const pictures = judged(drawn, " pictures", !target || drawn >= 58);
    rows.push([`${what}, a second`, `${figure(painted)} frames, ${pictures}`, target ? "60" : ""]);
  };

  await frames("the first set-up", "v=1", true);
  await frames("6x8", DEEP, true);
  await frames("6x8 with deeper lines, rates and ROC", `${DEEP}&view=deep,best,rates,roc`, true);
  for (const view of ["steps", "surface,race", "gradients"]) {
    await frames(`the first set-up with \`view=${view}\``, `view=${view}`, true);
    await frames(`6x8 with \`view=${view}\``, `${DEEP}&view=${view}`, true);
  }
  await frames("ten classes, with their confusion matrices", "data=blobs&classes=10&view=rates");
  await frames("one of twenty elements, all in sight", "show=plot&hide=playback", false, 20);

  for (const link of ["lesson=rings", "lesson=disc", DEEP]) {
    const shares = [];
    for (let round = 0; round < 3; round++) shares.push(100 * (await tab.call("shareOfEngine", link)));
    const name = link === DEEP ? "6x8" : link.slice(7);
    rows.push([
      `${name} flat out, against the bare engine`,
      judged(median(shares), "%", median(shares) >= 60),
      "60%",
    ]);
  }
  const heavy = {
    "100,000 points": "points=100000",
    "8x128": LARGEST_LINK,
    "8x128, 200,000 points, full batch": `${LARGEST_LINK}&points=200000&batch=full`,
  };
  for (const [what, link] of Object.entries(heavy)) {
    const [click, longest] = await measure(`${link}&autoplay=1&speed=max`, "clicks");
    rows.push([
      `${what}: slowest click; longest task`,
      `${within(click, 100)}; ${task(longest)}`,
      "100 ms; 50 ms",
    ]);
  }

  const seeks = [];
  for (const [lesson, epochs] of Object.entries(LESSONS))
    seeks.push((await measure(`lesson=${lesson}&at=${epochs}`, "seeks"))[0]);
  rows.push(["the slowest seek on any lesson", within(Math.max(...seeks), 50), "50 ms"]);

  await tab.call("show", "lesson=rings&instant=1&tool=add");
  const [x, y] = await tab.call("plotCentre");
  // A point is put in the middle, so that there is one there to pick up.
  await tab.page.mouse.click(x, y);
  await tab.page.getByRole("button", { name: "Move points" }).click();
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down();
  const drags = median([await tab.call("drag"), await tab.call("drag"), await tab.call("drag")]);
  await tab.page.mouse.up();
  rows.push(["rings, dragging a point: retrained pictures a second", judged(drags, "", drags >= 30), "30"]);

  for (const [lesson, most] of Object.entries({ rings: 300, disc: 3000 })) {
    rows.push([
      `30 starts of ${lesson} on screen`,
      within((await measure(`lesson=${lesson}&whole=1`, "compare"))[0], most),
      `${figure(most)} ms`,
    ]);
  }
  for (const link of FAILURES) {
    const [time, longest] = await measure(`${link}&speed=max`, "advice");
    rows.push([
      `advice on \`${link}\`; longest task`,
      `${within(time, 1000)}; ${task(longest)}`,
      "1,000 ms; 50 ms",
    ]);
  }
  const [preview, started, longest] = await measure("v=1", "dropTable");
  rows.push([
    "a 19 MB table: preview; its run; longest task",
    `${figure(preview)} ms; ${figure(started)} ms; ${task(longest)}`,
    "",
  ]);

  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tab.page.setViewportSize({ width: 390, height: 844 });
  await frames("a phone's screen, main thread throttled 4x", "v=1");
  await frames("the same at 6x8", DEEP);
  await tab.page.close();

  const starts = [];
  for (let round = 0; round < 5; round++) starts.push(await startUp(bench));
  rows.push(
    [
      "the first picture, from opening the file",
      within(median(starts.map(({ picture }) => picture)), 500),
      "500 ms",
    ],
    ["the longest task in starting up", task(median(starts.map(({ longest }) => longest))), "50 ms"],
  );
  const size = gzipSync(readFileSync(join(root, "dist", "neuroline.js"))).length / 1000;
  rows.push(["dist/neuroline.js, gzipped", judged(size, " KB", size <= 550), "550 KB"]);
  printTable("The page", rows);
}

/**
 * Opens the page: the time to its first picture, and the longest task until just after that.
 * @param {import("../browser.mjs").Bench} bench
 */
async function startUp({ browser }) {
  const page = await browser.newPage({ viewport: SIZE });
  await page.addInitScript(() => {
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) performance.measure("task", { start: 0, duration });
    }).observe({ type: "longtask", buffered: true });
    const look = () => {
      const canvas = document
        .querySelector("neuroline-playground")
        ?.shadowRoot?.querySelector(".surface canvas");
      if (canvas?.hasAttribute("width")) performance.mark("picture");
      else requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(pathToFileURL(join(root, "dist", "index.html")).href);
  const marked = await page.waitForFunction(() => performance.getEntriesByName("picture")[0]?.startTime);
  const picture = (await marked.jsonValue()) ?? NaN;
  await page.waitForTimeout(500);
  const tasks = await page.evaluate(() =>
    performance.getEntriesByName("task").map(({ duration }) => duration),
  );
  await page.close();
  return { picture, longest: Math.max(0, ...tasks) };
}
