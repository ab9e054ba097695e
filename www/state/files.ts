// Reading the files that a reader brings or an author names. Each rejects with a `Problem`.
import type { Cause, Problem } from "../model.ts";

/** A server that never answers must not keep the element waiting for ever. */
const PATIENCE_MS = 60_000;

export async function readText(file: Blob, limit: number): Promise<string> {
  const refusal = (cause: Cause): Problem => ({ setting: "", cause });
  if (file.size > limit)
    throw refusal({ code: "table", fault: { fault: "tooLarge", bytes: file.size, limit } });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw refusal({ code: "notUtf8" });
  }
}

export async function fetchTable(src: string, limit: number): Promise<string> {
  const response = await fetch(src, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined);
  const file = response?.ok ? await response.blob().catch(() => undefined) : undefined;
  if (!file)
    throw { setting: "src", cause: { code: "unreachable", address: src.slice(0, 200) } } satisfies Problem;
  return readText(file, limit);
}
