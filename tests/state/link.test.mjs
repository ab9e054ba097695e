// What is taken for a link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.mjs";

const PLAYGROUND = "https://playground.tensorflow.org/";

test("a link is found in an address or as bare keys, and is certain only as it is written", () => {
  for (const [text, link, isCertain] of [
    [" https://example.org/?week=2#v=1&data=xor\n", "v=1&data=xor", true],
    ["index.html%23v=1", "v=1", true],
    ["#lesson=rings", "lesson=rings", false],
    ["caption=a%23b=c", "caption=a%23b=c", false],
    ["https://example.org/sheet#gid=0", "gid=0", false],
    [PLAYGROUND, PLAYGROUND, true],
    [`${PLAYGROUND}%23dataset=xor`, `${PLAYGROUND}#dataset=xor`, true],
  ])
    assert.deepEqual(source.linkIn(text), { link, isCertain }, text);
});

test("an address with no keys, or a table, is not a link", () => {
  for (const text of ["", "https://example.org/?a=1", "https://example.org/#top", "v=1,b\n1,2"])
    assert.equal(source.linkIn(text), undefined, text);
});
