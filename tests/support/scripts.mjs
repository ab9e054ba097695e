// Set-ups whose exported scripts are checked, and a way to run those scripts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { assertClose, seeded } from "./numbers.mjs";
import { ACTIVATIONS } from "./runs.mjs";

const LESSONS = ["rings", "tumour", "line", "parabola", "disc"];
export const AWKWARD_NAMES = ['a "b"\n""" \\', "<b>$\\frac{$ \u202e§weights§", "种类\r\0\u2028\u{1f427}"];
export const AWKWARD_LABELS = ["=1+1", "_it's\\", "-2"];

const random = seeded(1);
const rows = Array.from({ length: 90 }, (_, i) => [
  40 + 5 * (i % 3) + 4 * random.next(),
  1.7e9 + 50 * (i % 3) + 90 * random.next(),
  i % 3,
]);
const table = rows.map(([length, time, kind]) => `${length},${time},${["ant", "bee", "cat"][kind]}`);
const UNUSED_BY_LESSONS = ACTIVATIONS.filter((name) => !["relu", "tanh", "sigmoid"].includes(name));

export const SETUPS = {
  ...Object.fromEntries(LESSONS.map((lesson) => [lesson, { lesson }])),
  "standardised parabola": { lesson: "parabola", standardize: true, epochs: 2 },
  "multi-class table": { data: { kind: "table", text: `length,time,kind\n${table.join("\n")}` } },
  "awkward names": { data: { kind: "points", columns: AWKWARD_NAMES, labels: AWKWARD_LABELS, rows } },
  features: {
    data: { kind: "bumps" },
    standardize: true,
    epochs: 20,
    features: [
      "x1 x2",
      "-x1^2 - (x2 - 1) - -2",
      "(-x1)^2 / (2 / 3 x2^2 + 1)",
      "2^-x1^2 + (-2)^2",
      "sin(pi x1) cos(x2) tanh(e x1)",
      "ln(x1 + 2.5) + log10(abs(x2)) + sqrt(exp(x2)) + atan(x1) + tan(x2 / 3)",
      "floor(x1) + ceil(x2) + sign(x1) + min(x1, 1/0) + max(x1, x2)",
      "-1 < x1 <= 1 and x2 > 0 or x2 >= 2",
      "1 / (1 + (x1 < 0)) - (x2 < 0)",
      "3",
    ],
  },
  perceptron: { data: { kind: "moons" }, layers: [], output: "step", threshold: 0.9, epochs: 3 },
  "dropout and early stopping": {
    data: { kind: "sine", points: 60 },
    layers: [{ units: 8 }, { units: 8 }],
    dropout: 0.3,
    schedule: { name: "cosine" },
    earlyStopping: { patience: 3 },
  },
  "every activation": {
    layers: UNUSED_BY_LESSONS.map((activation) => ({ units: 5, activation })),
    epochs: 10,
    changes: [{ at: { epoch: 5 }, update: { switches: [{ layer: 1, unit: 2, on: false }] } }],
  },
};

export function allInputs(run) {
  return Object.values(run.data()).flatMap((part) => part.inputs);
}

/** Within 1e-4, of the largest value where that is above 1. */
export function assertAgrees(actual, expected, what) {
  const largest = expected.flat().reduce((top, value) => Math.max(top, Math.abs(value)), 1);
  assertClose(actual, expected, 1e-4 * largest, what);
}

/** Runs each job, `{ script, inputs, epochs?, picture? }`, as run_scripts.py describes. */
export function runScripts(python, jobs) {
  const folder = mkdtempSync(join(tmpdir(), "neuroline-"));
  try {
    writeFileSync(join(folder, "jobs.json"), JSON.stringify(jobs));
    const runner = fileURLToPath(new URL("run_scripts.py", import.meta.url));
    const { status, stderr } = spawnSync(python, [runner, folder], {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
      timeout: 20 * 60_000,
      env: { KERAS_BACKEND: "torch", ...process.env, MPLBACKEND: "Agg", OMP_NUM_THREADS: "1" },
    });
    assert.equal(status, 0, stderr);
    return JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
