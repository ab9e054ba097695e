// Links and saved runs are stored data. If one of these fails, mend the code: never record it again.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { bitsOf } from "../support/bits.mjs";

const folder = new URL("../fixtures/releases/", import.meta.url);

for (const name of readdirSync(folder)) {
  const pinned = JSON.parse(readFileSync(new URL(name, folder)));
  for (const form of ["link", "file"]) {
    test(`each ${form} in ${name} trains to the same bits, and so does its copy`, async () => {
      assert.ok(pinned.length > 100);
      for (const { [form]: stored, link, bits } of pinned) {
        const run = await createRun(stored);
        const copy = await createRun(form === "link" ? run.link() : run.export("json"));
        for (const each of [run, copy]) {
          assert.deepEqual(bitsOf(each), bits, link);
          each.free();
        }
      }
    });
  }
}
