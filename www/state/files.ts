// Files that the reader brings or takes away. None of them leaves the browser.
import type { Cause, Problem } from "../model.ts";
import type { Store } from "./store.ts";

/** A saved run holds its numbers at greater length than a table does. */
const SAVED_RUN_ALLOWANCE = 3;

/** Rejects with a `Problem` if the file is too large, or is not UTF-8. */
export async function readText(store: Store, file: Blob, allowance = 1): Promise<string> {
  const limit = allowance * (store.catalogue.value?.limits.bytes ?? 0);
  const refusal = (cause: Cause): Problem => ({ setting: "", cause });
  if (file.size > limit)
    throw refusal({ code: "table", fault: { fault: "tooLarge", bytes: file.size, limit } });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw refusal({ code: "notUtf8" });
  }
}

/** A saved run opens at once, and a table goes to the preview. */
export async function bring(store: Store, file: File): Promise<void> {
  const saved = file.name.toLowerCase().endsWith(".json");
  const text = await readText(store, file, saved ? SAVED_RUN_ALLOWANCE : 1).catch((problem: Problem) =>
    store.refuse(problem),
  );
  if (text === undefined) return;
  store.notice.value = undefined;
  if (!saved) store.dialog.value = { name: "table", text };
  else if (!(await store.openSaved(text))) store.dialog.value = undefined;
}

/** Text of several lines goes to the table's preview. */
export function offerPasted(store: Store, text: string | undefined): void {
  if (text?.includes("\n") && store.shows("table")) store.dialog.value = { name: "table", text };
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(content),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
