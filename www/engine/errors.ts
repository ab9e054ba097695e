import { problems } from "../locales/en/problems.ts";
import { explain } from "../locales/wording.ts";
import type { Problem } from "../model.ts";
import { isProblem } from "../problem.ts";

/** A refused request. The run that it was made of is as it was. */
export class NeurolineError extends Error {
  override name = "NeurolineError";
  /** The setting at fault, and the cause as a code with values. */
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(explain(problems, problem));
    this.problem = problem;
  }
}

export function asking<T>(ask: () => T): T {
  try {
    return ask();
  } catch (thrown) {
    throw isProblem(thrown) ? new NeurolineError(thrown) : thrown;
  }
}
