// What the docs point to is there.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/shell.mjs";
import { blocksIn, codeIn, PAGES, read, tableIn } from "../support/docs.mjs";

/** As GitHub makes them from headings. */
const anchorsIn = (text) =>
  text.match(/(?<=^#+ ).*/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("each link between pages reaches its file and its heading", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map((link) => [page, ...link]),
  );
  assert.ok(links.length > 0);
  for (const [page, link, file, anchor] of links) {
    const target = file ? join(dirname(page), file) : page;
    assert.ok(existsSync(join(root, target)), `${page}: ${link}`);
    if (anchor) assert.ok(anchorsIn(read(target)).includes(anchor), `${page}: ${link}`);
  }
});

test("each command names a script, and each section of the benchmark is there", () => {
  const [docs, { scripts }] = [PAGES.map(read).join("\n"), JSON.parse(read("package.json"))];
  for (const name of docs.match(/(?<=npm run )[\w:]+|(?<=npm )(start|test)/g))
    assert.ok(name in scripts, name);
  const [, asked, offered] = blocksIn(docs, "sh")
    .join("")
    .match(/bench -- (.*)# some of:(.*)/);
  for (const name of `${asked} ${offered}`.match(/\w+/g))
    assert.ok(existsSync(join(root, "tools/bench/sections", `${name}.mjs`)), name);
});

test("each file and folder in the map of the source is there", () => {
  for (const folder of ["crate/", "www/"]) {
    const paths = tableIn(read("docs/architecture.md"), `\`${folder}\``).flatMap(([cell]) => codeIn(cell));
    for (const path of paths) assert.ok(existsSync(join(root, folder, path)), folder + path);
  }
});
