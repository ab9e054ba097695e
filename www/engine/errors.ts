import { problems } from "../locales/en/problems.ts";
import { describe } from "../locales/wording.ts";
import type { Problem } from "../model.ts";

/** A refused request. The run that it was made of is as it was. */
export class NeurolineError extends Error {
  override name = "NeurolineError";
  /** The setting at fault, and the cause as a code with values. */
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(describe(problems, problem));
    this.problem = problem;
  }
}

/** The core throws its problems as plain objects. */
export function isProblem(thrown: unknown): thrown is Problem {
  return typeof thrown === "object" && thrown !== null && "setting" in thrown && "cause" in thrown;
}

export function asking<T>(ask: () => T): T {
  try {
    return ask();
  } catch (thrown) {
    throw isProblem(thrown) ? new NeurolineError(thrown) : thrown;
  }
}
