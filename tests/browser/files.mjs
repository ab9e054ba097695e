// Bringing files to the page, and taking them away.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "./reader.mjs";

/** Writes a file among the present test's results, and returns its path. */
export function fileOf(name, content) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** The browser's own drag and drop, onto the middle of the window. */
export async function drop({ page }, path) {
  const browser = await page.context().newCDPSession(page);
  const { width, height } = page.viewportSize();
  const drag = { x: width / 2, y: height / 2, data: { items: [], files: [path], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, ...drag });
}

export async function pick(ui, button, path) {
  const [chooser] = await Promise.all([ui.page.waitForEvent("filechooser"), ui.button(button).click()]);
  await chooser.setFiles(path);
}

export async function paste({ page }, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function download(ui, button) {
  const [file] = await Promise.all([ui.page.waitForEvent("download"), ui.button(button).click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return { path, bytes: readFileSync(path), text: readFileSync(path, "utf8") };
}
