// The page's imports run the way that the manual says.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("no file of the page imports code from higher up the table", () => {
  const table = read("docs/architecture.md").split("| `www/`")[1].split("\n\n")[0];
  const rows = table.split("\n").map((row) => row.split("|")[1]?.match(/(?<=`)[\w./]+(?=`)/g) ?? []);
  const rank = (file) => rows.findIndex((names) => names.some((name) => file.startsWith(name)));
  const files = readdirSync(new URL("../../www", import.meta.url), { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.tsx?$/.test(file) && !["register.ts", "build.d.ts"].includes(file));
  assert.ok(files.length > 50);
  for (const file of files) {
    assert.ok(rank(file) >= 0, `${file} is not in the table`);
    for (const [, path] of read(`www/${file}`).matchAll(/^import (?!type )[^;]*"(\.[^"]+)";/gm)) {
      const imported = posix.join(posix.dirname(file), path);
      assert.ok(
        imported.startsWith("../build/") || rank(imported) >= rank(file),
        `${file} imports ${imported}`,
      );
    }
  }
});
