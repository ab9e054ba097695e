import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** What another library computed, from a file in tests/fixtures/. */
export const recordedCases = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url))).cases;

/** Compares numbers, or nested lists of them with the same shape. */
export function assertClose(actual, expected, tolerance, what = "value") {
  if (!Array.isArray(expected)) {
    return assert.ok(
      // Subtraction would take null for 0.
      typeof actual === "number" && Math.abs(actual - expected) <= tolerance,
      `${what}: ${actual} is not within ${tolerance} of ${expected}`,
    );
  }
  assert.equal(actual.length, expected.length, `${what}: length`);
  for (const [i, item] of expected.entries()) assertClose(actual[i], item, tolerance, `${what}[${i}]`);
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A seeded stream of numbers from 0 to below 1, with the usual ways of using one. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return { next, below, pick: (items) => items[below(items.length)] };
}
