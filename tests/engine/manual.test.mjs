import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { known } from "../support/runs.mjs";

const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const engine = new URL("../../dist/engine.js", import.meta.url);

test("the manual's examples run", async () => {
  const examples = [...manual.matchAll(/```js\r?\n(.*?)```/gs)];
  assert.ok(examples.length > 0);
  for (const [, code] of examples) {
    await import(`data:text/javascript,${encodeURIComponent(code.replace("neuroline/engine", engine))}`);
  }
});

test("the manual names every key and option that the engine knows", async () => {
  const unknown = { unknown: 1 };
  const configs = [unknown, { data: unknown }, { optimizer: unknown }, { data: { kind: "" } }];
  const words = ["lesson", "activation", "loss"].map((key) => ({ [key]: "" }));
  const update = { changes: [{ at: { epoch: 0 }, update: unknown }] };
  // The link keys after `at` are the element's.
  const linkKeys = await known("unknown=1");
  const names = await Promise.all([...configs, ...words, update].map(known));
  for (const name of [...names.flat(), ...linkKeys.slice(0, linkKeys.indexOf("at") + 1)]) {
    assert.ok(manual.includes(`\`${name}\``), name);
  }
});
