// Things that people ask of the engine API. Each returns the milliseconds that its timed part took.
import { createRun } from "neuroline/engine";

/**
 * @typedef {import("neuroline/engine").Run} Run
 * @typedef {import("neuroline/engine").Config} Config
 */

/** @type {WebAssembly.Memory | undefined} */
let memory;
// The engine keeps its memory to itself, so it is noted as the wasm starts.
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  async apply(instantiate, self, args) {
    const instance = await Reflect.apply(instantiate, self, args);
    memory = instance.exports.memory;
    return instance;
  },
});

/** The most that the wasm has needed in this tab, since its memory never shrinks. */
export const megabytes = () => (memory?.buffer.byteLength ?? NaN) / 1e6;

/** @param {() => unknown} work */
async function time(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** @param {Config | string} source */
export const create = (source) => time(async () => (await createRun(source)).free());

/** @type {Run} */
let run;

/** @param {Config} config */
export async function train(config) {
  run?.free();
  run = await createRun(config);
  return time(() => run.train());
}

/**
 * Calls a method of the run that `train` left.
 * @param {keyof Run} method
 * @param {unknown[]} args
 */
export const ask = (method, ...args) => time(() => Reflect.apply(run[method], run, args));

/**
 * Leaves a link's run for `ask`.
 * @param {string} link
 */
export async function openLink(link) {
  run?.free();
  run = await createRun(link);
}

export const reopen = () => create(run.link());

/** @param {number} count */
export function predict(count) {
  const inputs = Array.from({ length: count }, (_, i) => [Math.sin(i), Math.cos(3 * i)]);
  return time(() => run.predict(inputs));
}

/** @type {Map<number, string>} */
const tables = new Map();

/**
 * Nine columns of numbers and a label, in just under 100 bytes a row.
 * @param {number} rows
 * @returns {Config}
 */
function table(rows) {
  const cells = (/** @type {number} */ row) =>
    Array.from({ length: 9 }, (_, column) => (50 + 40 * Math.sin(row * (column + 1))).toFixed(6));
  const line = (/** @type {number} */ row) => `${cells(row)},${Math.sin(row) > 0 ? "present" : "absent"}`;
  const text =
    tables.get(rows) ??
    ["a,b,c,d,e,f,g,h,i,label", ...Array.from({ length: rows }, (_, row) => line(row))].join("\n");
  tables.set(rows, text);
  return { data: { kind: "table", text, inputs: ["a", "b"], target: "label" }, epochs: 1 };
}

/** @param {number} rows */
export const readTable = (rows) => create(table(rows));

/** @param {number} rows */
export const trainOnTable = (rows) => train(table(rows));
