// Ten times the work should take at most twelve times as long, and epochs should cost no memory.
import { judged, median, printTable } from "../figures.mjs";

const spiral = (/** @type {number} */ points) => ({ data: { kind: "spiral", points }, epochs: 20 });
const tiny = (/** @type {number} */ epochs) => ({ data: { kind: "moons", points: 20 }, epochs });

/** @type {[what: string, task: string, smaller: number, input: (size: number) => unknown][]} */
const CASES = [
  ["points: create", "create", 20_000, spiral],
  ["points: train", "train", 20_000, spiral],
  ["epochs: train rings", "train", 1000, (epochs) => ({ lesson: "rings", epochs })],
  ["epochs: train 20 points", "train", 100_000, tiny],
  ["table rows, to 20 MB", "readTable", 20_000, (rows) => rows],
];

/** @param {import("../browser.mjs").Bench} bench */
export default async function scaling({ open }) {
  const { call, page } = await open("page/tasks.mjs");
  const rows = [];
  for (const [what, task, size, input] of CASES) {
    await call(task, input(size));
    const turns = [];
    for (let turn = 0; turn < 5; turn++)
      turns.push([await call(task, input(size)), await call(task, input(10 * size))]);
    const [small, large] = [median(turns.map(([ms]) => ms)), median(turns.map(([, ms]) => ms))];
    rows.push([what, size, small, large, judged(large / small, "x", large <= 12 * small)]);
  }
  await page.close();
  printTable("Scaling: milliseconds, medians of 5", [
    ["", "size", "time", "at ten times", "ratio (12x)"],
    ...rows,
  ]);

  const fresh = await open("page/tasks.mjs");
  const sizes = [];
  for (const epochs of [100_000, 1_000_000, 10_000_000]) {
    await fresh.call("train", tiny(epochs));
    sizes.push([epochs, await fresh.call("megabytes")]);
  }
  await fresh.page.close();
  printTable("Memory of a long run on 20 points", [["epochs", "wasm memory, MB"], ...sizes]);
}
