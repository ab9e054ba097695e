// Training one edit of an experiment on an engine of the pool.
import type { Engine } from "../engine/connection.ts";
import type { Settings, ThumbnailRequest, TrialResult } from "../model.ts";
import { isProblem } from "../problem.ts";
import type { Notice } from "./notice.ts";

/** Milliseconds of training between looks at whether it is still wanted. */
const SLICE = { worker: 30, onPage: 6 };

/** Resolves to null if it is aborted first. */
export async function runTrial(
  engine: Engine,
  { base, edit, thumbnail }: { base: string; edit: Settings; thumbnail?: ThumbnailRequest },
  signal: AbortSignal,
): Promise<TrialResult | null> {
  await engine.call("startTrial", base, edit);
  const milliseconds = SLICE[engine.onPage ? "onPage" : "worker"];
  let result: TrialResult | null = null;
  while (!result && !signal.aborted) result = await engine.call("advanceTrial", milliseconds, thumbnail);
  return result;
}

export function noticeOfFailure(thrown: unknown): Notice {
  return isProblem(thrown) ? { kind: "refused", problem: thrown } : { kind: "engineLost" };
}
