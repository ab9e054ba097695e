// The core's types, generated from the Rust ones. Importing them loads no code.
import type { ExportFormat } from "../build/core/types.d.ts";

export type * from "../build/core/types.d.ts";
/** `json` is the saved run, which `createRun` opens again. */
export type RunFormat = ExportFormat | "json";
