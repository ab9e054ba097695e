// Version 1 links are stored data. If one of these fails, mend the code: never record it again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { batchOrder, fingerprint } from "../support/fingerprint.mjs";
import { assertClose } from "../support/numbers.mjs";
import { answers, trained } from "../support/runs.mjs";

const golden = JSON.parse(readFileSync(new URL("../fixtures/version-1.json", import.meta.url)));

test("points, splits and starting weights", async () => {
  for (const [link, expected] of Object.entries(golden.starts)) {
    assert.deepEqual(await fingerprint(link), expected, link);
  }
});

test("batch orders", async () => {
  for (const { seed, epoch, order } of golden.orders) {
    assert.deepEqual(await batchOrder(seed, epoch, order.length), order);
  }
});

test("defaults and lessons are the same runs as when every key is spelt out", async () => {
  for (const [short, spelt] of Object.entries(golden.spelt)) {
    assert.deepEqual(answers(await trained(short)), answers(await trained(spelt)), short);
  }
});

test("a stored link and a stored file, with changes of every kind, reach their weights", async () => {
  for (const source of [golden.stored.link, JSON.stringify(golden.stored.file)]) {
    const run = await createRun(source);
    assertClose(
      run.weights().map((layer) => [...layer.kernel, layer.bias]),
      golden.stored.weights,
      1e-4,
    );
  }
});
