// Medians, and tables of them.

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

/** @param {number[]} values */
export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** @param {number} value */
export function figure(value) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/**
 * A figure, marked if it misses its target.
 * @param {number} value
 * @param {string} unit
 * @param {boolean} met
 */
export function judged(value, unit, met) {
  return `${figure(value)}${unit}${met ? "" : " (missed)"}`;
}

/**
 * Prints Markdown, ready for the docs. The first row is the heading.
 * @param {string} title
 * @param {(string | number)[][]} rows
 */
export function printTable(title, rows) {
  const [head = [], ...body] = rows.map((row) => row.map((x) => (typeof x === "number" ? figure(x) : x)));
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column]?.length ?? 0)));
  console.log(`\n${title}\n`);
  for (const row of [head, widths.map((width) => "-".repeat(width)), ...body]) {
    console.log(`| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`);
  }
}
