// What the page has to tell the reader. It is worded when it is shown, so that it follows the language.
import type { Dropped, Problem } from "../model.ts";

export type Notice =
  | { kind: "refused"; problem: Problem; label?: string | undefined }
  | { kind: "noWasm" }
  | { kind: "engineLost" }
  | { kind: "imported"; lost: string[] }
  | { kind: "omitted" }
  | { kind: "dropped"; dropped: Dropped };

export function isError(notice: Notice | undefined): boolean {
  return notice?.kind === "refused" || notice?.kind === "noWasm" || notice?.kind === "engineLost";
}
