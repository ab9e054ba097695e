import type { Metrics, Problem } from "../model.ts";

export interface NeurolineEvents {
  /** The run that the attributes describe, or a snapshot's, is first shown. */
  "neuroline-open": undefined;
  "neuroline-progress": Metrics;
  "neuroline-done": Metrics;
  "neuroline-error": { message: string; problem: Problem | undefined };
  /** `link` holds none of the reader's own points. If there are any, `privateLink` has them. */
  "neuroline-change": { link: string; privateLink: string | undefined };
}
