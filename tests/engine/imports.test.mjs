// Imports run the way that the manual says, types included.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => pattern.test(file));

/** A file's row in one of the manual's tables. */
function ranksIn(heading) {
  const table = read("docs/architecture.md").split(`| \`${heading}\``)[1].split("\n\n")[0];
  const rows = table.split("\n").map((row) => row.split("|")[1]?.match(/(?<=`)[\w./]+(?=`)/g) ?? []);
  return (file) => {
    const rank = rows.findIndex((names) => names.some((name) => file.startsWith(name)));
    assert.ok(rank >= 0, `${file} is not in the table`);
    return rank;
  };
}

const imports = new Map(
  filesIn("www", /(?<!\.d)\.tsx?$/).map((file) => {
    const paths = [...read(`www/${file}`).matchAll(/^(?:import|export) [^;]*from "(\.[^"]+)";/gm)];
    const files = paths.map(([, path]) => posix.join(posix.dirname(file), path));
    return [file, files.filter((imported) => !imported.startsWith("../build/"))];
  }),
);

test("no file of the page imports from higher up the table", () => {
  const rank = ranksIn("www/");
  assert.ok(imports.size > 50);
  for (const [file, all] of imports)
    for (const imported of all) assert.ok(rank(imported) >= rank(file), `${file} imports ${imported}`);
});

test("no file of the page imports itself, however indirectly", () => {
  const cleared = new Set();
  const visit = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(" → "));
    if (!cleared.has(file)) for (const imported of imports.get(file)) visit(imported, [...path, file]);
    cleared.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
});

test("no module of the core uses one from higher up the table", () => {
  const rank = ranksIn("crate/");
  for (const file of filesIn("crate/src", /(?<!lib)\.rs$/)) {
    const used = [...read(`crate/src/${file}`).matchAll(/\bcrate::(\w+)/g)].map(([, module]) => module);
    for (const module of used.filter((name) => !["net", "kernels", "names", "random"].includes(name)))
      assert.ok(
        rank(`src/${module}${["limits", "decimal"].includes(module) ? ".rs" : "/"}`) >= rank(`src/${file}`),
        `${file} uses ${module}`,
      );
  }
});
