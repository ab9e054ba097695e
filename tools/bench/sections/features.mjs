// The rest of the engine API, on small and large inputs.
import { median, printTable } from "../figures.mjs";
import { layers } from "../jobs.mjs";

const rings = (/** @type {number} */ points, /** @type {number} */ testShare) => ({
  lesson: "rings",
  data: { points },
  testShare,
  epochs: 3000,
});
const spiral = (/** @type {object} */ more) => ({
  data: { kind: "spiral" },
  layers: layers(2, 32, "tanh"),
  epochs: 1000,
  ...more,
});
const OLD = { lesson: "rings", data: { points: 25 }, epochs: 1_000_000 };
const MANY_POINTS = { data: { kind: "spiral", points: 200_000 }, epochs: 1 };
const LARGEST = { data: { kind: "spiral" }, layers: layers(8, 128, "relu"), epochs: 2 };

/**
 * Each group is a call that sets a run up, and then the calls to time on it.
 * @type {[setUp: [string, unknown], ...timed: [what: string, task: string, ...args: unknown[]][]][]}
 */
const GROUPS = [
  [
    ["train", rings(400, 0.2)],
    ["3,000 epochs of 320 points", "train", rings(320, 0)],
    ["the same, with a test loss on 80 more", "train", rings(400, 0.2)],
  ],
  [
    ["train", { lesson: "rings" }],
    ["rings: compare 30 starts", "ask", "compare"],
    ["rings: compare 5 rates, 5 starts each", "ask", "compare", { sweep: "rate" }],
    ["rings: write the link", "ask", "link"],
    ["rings: open the link at epoch 100", "reopen"],
    ["rings: predict 100,000 points", "predict", 100_000],
  ],
  [
    ["train", { lesson: "tumour" }],
    ["tumour: a 64x64 loss surface", "ask", "surface"],
    ["tumour: trace a sample", "ask", "trace", [1, 2], 0],
  ],
  [
    ["train", spiral({})],
    ["1,000 epochs of the spiral at 2x32", "train", spiral({})],
    ["the same, with a dropout of 0.2", "train", spiral({ dropout: 0.2 })],
    ["the same, with a cosine schedule", "train", spiral({ schedule: { name: "cosine" } })],
    ["2x32: a 64x64 loss surface", "ask", "surface"],
  ],
  [
    ["train", OLD],
    ["a million epochs old: history", "ask", "history"],
    ["a million epochs old: train 10,000 epochs", "ask", "train", 10_000],
    ["a million epochs old: seek back to 654,321", "ask", "seek", 654_321],
  ],
  [
    ["train", MANY_POINTS],
    ["200,000 points: an epoch", "ask", "train", 1],
    ["200,000 points: metrics", "ask", "metrics"],
    ["200,000 points: data", "ask", "data"],
  ],
  [
    ["train", LARGEST],
    ["8x128: create", "create", LARGEST],
    ["8x128: weights", "ask", "weights"],
    ["8x128: predict 10,000 points", "predict", 10_000],
  ],
  [
    ["trainOnTable", 200_000],
    ["20 MB table: read", "readTable", 200_000],
    ["20 MB table: write the link again, its rows already packed", "ask", "link"],
    ["20 MB table: open the link", "reopen"],
  ],
];

/** @param {import("../browser.mjs").Bench} bench */
export default async function features({ open }) {
  const starts = [];
  for (let turn = 0; turn < 5; turn++) {
    const { call, page } = await open("page/tasks.mjs");
    starts.push([await call("create", { lesson: "disc" }), await call("train", { lesson: "disc" })]);
    await page.close();
  }
  const rows = [
    ["new tab: unpack, compile and create a run", median(starts.map(([ms]) => ms))],
    ["new tab: train disc's 10,001 epochs", median(starts.map(([, ms]) => ms))],
  ];

  const { call, page } = await open("page/tasks.mjs");
  for (const [setUp, ...timed] of GROUPS) {
    await call(...setUp);
    // In turns, so that each seek follows other work and really has to travel.
    const turns = timed.map(() => /** @type {number[]} */ ([]));
    for (let turn = 0; turn < 5; turn++) {
      for (const [index, [, task, ...args]] of timed.entries()) turns[index]?.push(await call(task, ...args));
    }
    rows.push(...timed.map(([what], index) => [what, median(turns[index] ?? [])]));
  }
  await page.close();
  printTable("The engine API: medians of 5, on a clock that ticks every 0.1 ms", [
    ["", "milliseconds"],
    ...rows,
  ]);
}
