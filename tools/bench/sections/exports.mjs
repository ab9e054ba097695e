// Each export, on small and large runs: texts from the engine API, and figures from the Export dialog.
import { figure, median, printTable } from "../figures.mjs";
import { LARGEST_LINK } from "../jobs.mjs";

const RUNS = {
  rings: "lesson=rings&at=100",
  "20,000 epochs": "data=moons&points=20&epochs=20000&at=20000",
  "8x128": `${LARGEST_LINK}&at=2`,
  "200,000 points": "data=spiral&points=200000&at=2",
  // A whole epoch would take longer than all the exports.
  "8x128, 200,000 points": `${LARGEST_LINK}&points=200000&at=0:10`,
};
const TEXTS = {
  "Keras script": "keras",
  "PyTorch script": "pytorch",
  "NumPy script": "numpy",
  "points, CSV": "points",
  "history, CSV": "history",
  "saved run": "json",
};
const FIGURES = ["Plot (SVG)", "Plot (PNG)", "Loss curve (SVG)", "Loss curve (PNG)"];

/**
 * @template T
 * @param {() => Promise<T>} measure
 */
const thrice = async (measure) => [await measure(), await measure(), await measure()];

/** @param {import("../browser.mjs").Bench} bench */
export default async function exports({ open }) {
  const engine = await open("page/tasks.mjs");
  const playground = await open("page/playground.mjs");
  await playground.page.setViewportSize({ width: 1440, height: 900 });
  const columns = [["", ...Object.keys(TEXTS), ...FIGURES]];
  for (const [name, link] of Object.entries(RUNS)) {
    const column = [name];
    await engine.call("openLink", link);
    for (const format of Object.values(TEXTS))
      column.push(figure(median(await thrice(() => engine.call("ask", "export", format)))));
    await playground.call("show", link);
    for (const label of FIGURES) {
      const turns = await thrice(() => playground.call("exportFile", label));
      const [took, longest] = [median(turns.map(([ms]) => ms)), median(turns.map(([, ms]) => ms))];
      column.push(figure(took) + (longest > 0 ? ` (${figure(longest)})` : ""));
    }
    columns.push(column);
  }
  for (const { page } of [engine, playground]) await page.close();
  printTable(
    "Exports: milliseconds, medians of 3. In brackets, a figure's longest task, if it is over 50 ms",
    columns[0]?.map((_, row) => columns.map((column) => column[row] ?? "")) ?? [],
  );
}
