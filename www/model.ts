// The core's types, generated from the Rust ones. Importing them loads no code.
export type * from "../build/core/types.d.ts";
