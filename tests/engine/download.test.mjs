import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const script = readFileSync(new URL("../../dist/neuroline.js", import.meta.url));

test("the script is at most 550 KB gzipped", () => {
  const bytes = gzipSync(script).length;
  assert.ok(bytes <= 550_000, `it is ${bytes} bytes`);
});

test("the script is ASCII, so no page can misread it", () => {
  assert.equal(
    script.findIndex((byte) => byte > 127),
    -1,
  );
});
