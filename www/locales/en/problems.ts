// The words for everything that the core can refuse. The engine API uses these too.
import type { Cause, Expected, ForeignFormat, FormulaFault, TableFault } from "../../model.ts";
import { type Cases, isOnlyFloor, megabytes, number } from "../wording.ts";

const expected: Record<Expected, string> = {
  number: "a number",
  wholeNumber: "a whole number",
  boolean: "true or false",
  text: "text",
  list: "a list",
  object: "an object",
  column: "a column’s name or index",
  interval: "a low number and then a higher one",
};

const formula: Record<FormulaFault, string> = {
  unknownSymbol: "this symbol means nothing in a formula",
  unknownName: "this name is unknown",
  unknownInput: "the data has no such input",
  expectedValue: "a number, x or a bracket should come here",
  expectedOperator: "an operator such as + or * should come here",
  expectedOpening: "a function needs brackets, as in sin(x)",
  expectedClosing: "a closing bracket should come here",
  expectedComma: "a comma and a second value should come here",
  expectedRule: "“and” and “or” join comparisons, such as x > 0",
};

const formats: Record<ForeignFormat, string> = {
  workbook: "a workbook",
  utf16: "UTF-16 text",
  binary: "a binary file",
  json: "JSON",
  html: "a web page",
};

const table: Cases<TableFault, "fault"> = {
  tooLarge: (f) => `The table is larger than the limit of ${megabytes(f.limit)}.`,
  tooManyRows: (f) => `The table has more than the limit of ${number(f.limit)} rows.`,
  tooManyColumns: (f) => `The table has more than the limit of ${number(f.limit)} columns.`,
  notATable: (f) =>
    `This looks like ${formats[f.format]}. Save it as CSV UTF-8, or copy its cells and paste them.`,
  empty: () => "The table has no rows of data.",
  oneColumn: (f) =>
    `Only one column was found (line ${f.line}: “${f.value}”). Separate columns with commas, semicolons or tabs.`,
  unclosedQuote: (f) => `The quote that opens on line ${f.line} is never closed.`,
  raggedRow: (f) =>
    `Line ${f.line} has ${f.cells} cells, not ${f.expected}. Put quotes round values that hold the separator, and write NA in gaps.`,
  unknownColumn: (f) => `The table has no column “${f.column}”.`,
  inputCount: (f) => `Choose one or two input columns, not ${f.count}.`,
  sameColumn: (f) => `The column “${f.column}” is chosen twice.`,
  noNumbers: (f) => `The column “${f.column}” holds no numbers (line ${f.line}: “${f.value}”).`,
  ambiguousNumber: (f) =>
    `“${f.value}” (column “${f.column}”, line ${f.line}) can be read in two ways. Choose the decimal mark: point or comma.`,
  mixedUnits: (f) =>
    `The column “${f.column}” mixes units: “${f.other}” and, on line ${f.line}, “${f.value}”.`,
  numberTooLarge: (f) =>
    `“${f.value}” (column “${f.column}”, line ${f.line}) is beyond the limit of ±${number(f.limit)}.`,
  noCompleteRows: (f) =>
    `No row has all the chosen columns. On line ${f.line}, “${f.column}” is “${f.value}”.`,
  oneClass: (f) => `The column “${f.column}” has only one class, “${f.value}”.`,
  tooManyClasses: (f) =>
    `The column “${f.column}” has ${number(f.count)} classes, and the limit is ${f.limit}. Choose another target, or treat it as numbers.`,
};

const causes: Cases<Cause, "code", [setting: string]> = {
  unknownKey: (c, s) => `There is no setting “${s}”. The settings are: ${c.known.join(", ")}.`,
  misspelt: (c, s) => `The attribute “${s}” was ignored. Did you mean “${c.meant}”?`,
  unknownValue: (c, s) => `${s} cannot be “${c.value}”. It can be: ${c.known.join(", ")}.`,
  missing: (_, s) => `${s} is missing.`,
  wrongType: (c, s) => `${s} must be ${expected[c.expected]}.`,
  outOfRange: (c, s) =>
    isOnlyFloor(c)
      ? `${s} must be at least ${number(c.min)}, not ${number(c.value)}.`
      : `${s} must be from ${number(c.min)} to ${c.below ? "below " : ""}${number(c.max)}, not ${number(c.value)}.`,
  tooMany: (c, s) => `${s} is longer than the limit of ${number(c.limit)}.`,
  tooLarge: (c, s) => `${s} makes the link larger than the limit of ${megabytes(c.limit)}.`,
  wrongLength: (c, s) => `${s} must have a length of ${number(c.expected)}, not ${number(c.found)}.`,
  mismatch: (c, s) => `${s} “${c.value}” does not work with ${c.other} “${c.with}”.`,
  unused: (c, s) => `${s} does not apply to “${c.by}”.`,
  unfitTargets: (c, s) => `${s} “${c.by}” does not suit this data’s targets, or the output that they need.`,
  sameWeight: (_, s) => `${s} names the same weight twice. A surface needs two different weights.`,
  needsRestart: (_, s) =>
    `${s} cannot change in mid-run, since the run’s shape and data are fixed. Start a new run.`,
  undefined: (_, s) => `${s} gives no finite value.`,
  formula: (c, s) => `${s}, at character ${c.place + 1} of “${c.text}”: ${formula[c.fault]}.`,
  table: (c) => table[c.fault.fault](c.fault as never),
  unreachable: (c) =>
    `The table at “${c.address}” could not be fetched. It must be on this site, or allow other sites to read it.`,
  notUtf8: () =>
    "This file is not UTF-8 text: it may be a workbook, or in another encoding. Save it as “CSV UTF-8”, or copy its cells and paste them.",
  damagedLink: (_, s) => `The link is damaged or cut short (at “${s}”). Copy all of it again.`,
  damagedFile: () => "The saved run is damaged or cut short. Save it again.",
  foreignFile: () => "This is not a run saved by Neuroline.",
  newerVersion: (c) =>
    `This was made by a newer Neuroline (format version ${c.version}). Open it with an up-to-date copy.`,
};

export const problems = {
  causes,
  formula,
  /** Stands in for a setting's name when the whole request is at fault. */
  whole: "The input",
};
