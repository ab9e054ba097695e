import type { Problem } from "./model.ts";

/** The core throws its problems as plain objects. */
export function isProblem(thrown: unknown): thrown is Problem {
  return typeof thrown === "object" && thrown !== null && "setting" in thrown && "cause" in thrown;
}
