// Takes examples out of the Markdown, so that the tests run the very text that people read.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/shell.mjs";

export const PAGES = [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export const read = (path) => readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");

/** A test that loops over nothing would pass. */
function some(found, what) {
  assert.ok(found.length > 0, `The docs have no ${what}.`);
  return found;
}

/** The code of each fenced block in a language. */
export function blocksIn(text, language) {
  const blocks = [...text.matchAll(/^(`{3,})(.*?)\n(.*?)^\1$/gms)].filter((block) => block[2] === language);
  return some(
    blocks.map((block) => block[3]),
    `${language} block`,
  );
}

/** The rows of the table that has these first headings, each a list of its cells. */
export function tableIn(text, ...headings) {
  const cellsOf = (line) =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim());
  const tables = text.match(/(^\|.*\n)+/gm).map((table) => table.trim().split("\n").map(cellsOf));
  const table = tables.find(([first]) => headings.every((heading, i) => first[i] === heading));
  return some(table?.slice(2) ?? [], `table headed ${headings}`);
}

/** What stands between backticks. */
export const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The code in the row whose first cell starts with these words, and in that row's given column. */
export function codeInRow(rows, start, column = 1) {
  const row = rows.find(([first]) => first.startsWith(start));
  return some(codeIn(row?.[column] ?? ""), `code in a row that starts with ${start}`);
}
