// A table of the reader's own: dropped, chosen or pasted.
import { drop, fileOf, paste, pick } from "./files.mjs";
import { survey } from "./pixels.mjs";
import { createRun, expect, test } from "./reader.mjs";

const ROWS = Array.from({ length: 40 }, (_, i) => [
  i + 1,
  150 + ((i * 7) % 40),
  50.5 + ((i * 11) % 30),
  i % 2 ? "yes" : "no",
]);
const HEADER = ["id", "height", "weight", "plays"];
const csv = (rows, separator = ",") => `${rows.map((row) => row.join(separator)).join("\n")}\n`;
const CLEAN = csv([HEADER, ...ROWS]);
const runOf = (text, choices = {}) =>
  createRun({ data: { kind: "table", text, inputs: ["height", "weight"], target: "plays", ...choices } });

async function use(ui) {
  await ui.press("Use this data");
  await expect(ui.dialog).toBeHidden();
}

test("a dropped table is previewed, and trains in its own units", async ({ ui }) => {
  await ui.open("speed=max");
  await drop(ui, fileOf("team.csv", CLEAN));
  await expect(ui.dialog).toContainText("40 of 40 rows kept. 2 classes: no, yes.");
  await expect(ui.dialog.getByRole("columnheader")).toHaveText(HEADER);
  await expect(ui.dialog.locator("option:checked")).toHaveText(["height", "weight", "plays"]);
  await use(ui);
  await ui.playToEnd();
  const run = await runOf(CLEAN);
  run.train();
  await ui.expectRun(run);
  const { width } = await ui.plot.boundingBox();
  const middle = (await survey(ui)).toData([width / 2, width / 2]);
  expect(middle).toEqual([expect.closeTo(170, -1), expect.closeTo(65, -1)]);
});

test("a chosen European file and pasted cells give the same run as a clean file", async ({ ui }) => {
  const run = await runOf(CLEAN);
  const european = `\ufeffsep=;\n${csv([HEADER, ...ROWS], ";")}\n`
    .replaceAll(".", ",")
    .replaceAll("\n", "\r\n");
  await ui.open();
  await ui.press("Table");
  await pick(ui, "Choose a file", fileOf("team.csv", european));
  await use(ui);
  await ui.expectRun(run);

  await ui.press("Undo");
  await ui.press("Table");
  await paste(ui, csv([HEADER, ...ROWS], "\t"));
  await use(ui);
  await ui.expectRun(run);

  await ui.press("Undo");
  await paste(ui, CLEAN);
  await use(ui);
  await ui.expectRun(run);
});

test("columns and the kind of target are the reader's to choose", async ({ ui }) => {
  await ui.open();
  await drop(ui, fileOf("team.csv", CLEAN));
  await ui.choose("Second input", "(none)");
  await ui.choose("Target", "weight");
  await ui.press("Classes");
  await expect(ui.dialog.getByRole("alert")).toContainText("has 30 classes, and the limit is 10");
  await expect(ui.button("Use this data")).toBeDisabled();
  await ui.press("Numbers");
  await use(ui);
  await ui.expectRun(await runOf(CLEAN, { inputs: ["height"], target: "weight" }));
});

test("rows are skipped only for a chosen column, and are listed", async ({ ui, page }) => {
  await ui.open();
  await drop(ui, fileOf("gaps.csv", `${CLEAN}41,170,NA,no\n42,171,#DIV/0!,yes\n,172,60,no\n`));
  await expect(ui.dialog).toContainText("41 of 43 rows kept.");
  await expect(ui.dialog.getByRole("listitem")).toHaveText([
    "Line 42: “weight” is “NA”",
    "Line 43: “weight” is “#DIV/0!”",
  ]);
  await ui.choose("Second input", "(none)");
  await expect(ui.dialog).toContainText("43 of 43 rows kept.");
  await ui.choose("Second input", "weight");
  await use(ui);
  await expect(page.getByText("41 of 43 rows kept.")).toBeVisible();
});

test("a stray spelling is merged, and the merge can be undone", async ({ ui }) => {
  const text = `${CLEAN}41,170,60,Yes\n`;
  await ui.open();
  await drop(ui, fileOf("stray.csv", text));
  await expect(ui.dialog).toContainText("“Yes” is counted as “yes” (rows: 1).");
  await ui.press("Keep apart");
  await expect(ui.dialog).toContainText("3 classes");
  await ui.press("Merge");
  await expect(ui.dialog).toContainText("2 classes");
  await ui.press("Keep apart");
  await use(ui);
  await ui.expectRun(await runOf(text, { keepApart: ["Yes"] }));
});

test("an ambiguous number asks for the decimal mark, and a header can be denied", async ({ ui }) => {
  await ui.open();
  await drop(ui, fileOf("marks.tsv", "a\tb\n1,250\t3\n2,500\t4\n3,125\t9\n4,750\t7\n"));
  await expect(ui.dialog.getByRole("alert")).toContainText("can be read in two ways");
  await ui.press("Comma: 1.234,5");
  await expect(ui.dialog).toContainText("4 of 4 rows kept.");
  await ui.check("The first row names the columns").uncheck();
  await expect(ui.dialog.getByRole("cell").first()).toHaveText("a");
});

test("a refused file is explained, and leaves the run as it was", async ({ ui }) => {
  await ui.open("at=20");
  const workbook = Buffer.concat([Buffer.from("PK\x03\x04"), Buffer.from([0x14, 0, 0xff, 0xfe, 0x9c])]);
  for (const [name, content, words] of [
    ["wide.csv", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), /Save it as “CSV UTF-8”/],
    ["huge.csv", Buffer.alloc(20_000_001, "1,2\n"), /limit of 20 MB/],
    ["book.xlsx", workbook, /workbook/],
    ["other.json", "{}", /not a run saved by Neuroline/],
    ["empty.csv", "", /no rows/],
  ]) {
    await drop(ui, fileOf(name, content));
    await expect(ui.message).toHaveText(words);
  }
  await expect(ui.dialog.getByRole("alert")).toHaveText(/no rows/);
  await ui.press("Cancel");
  await ui.expectRun(await createRun("at=20"));
});

test("a refused file does not stop a run that is playing", async ({ ui }) => {
  await ui.open("speed=20&epochs=100000&autoplay=1");
  await drop(ui, fileOf("other.json", "{}"));
  await expect(ui.message).toContainText("not a run saved");
  await ui.settle();
  await expect(ui.button("Pause")).toBeVisible();
});

test("the penguins are built in, with their credit", async ({ ui, page }) => {
  await ui.open();
  await ui.press("Penguins");
  await expect(page.getByText("Palmer penguins (CC0)")).toBeVisible();
  await expect(page.getByText("342 points")).toBeVisible();
  await ui.press("Table", "Try the penguins");
  await expect(ui.dialog).toContainText("342 of 344 rows kept. 3 classes");
  await ui.expectOnlyFiniteNumbers();
});

test("a table outlives a reload, but enters neither the address nor a request", async ({ ui, page }) => {
  await ui.open();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await drop(ui, fileOf("team.csv", CLEAN));
  await use(ui);
  await ui.press("Add a layer");
  const run = await ui.replay();
  await expect(page).toHaveURL(/layers=4,4/);
  expect(page.url()).not.toMatch(/rows|height|yes|~/);
  expect(requests).toEqual([]);
  await page.reload();
  await ui.expectRun(run);
});

test("cells can be pasted before anything has the focus", async ({ ui }) => {
  await ui.open();
  await paste(ui, CLEAN);
  await expect(ui.dialog).toContainText("40 of 40 rows kept.");
});
