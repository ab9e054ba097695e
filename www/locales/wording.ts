// What every language's messages are built from.
import type { Cause, Problem } from "../model.ts";

/** A sentence for each member of a tagged union. A missing one fails the type check. */
export type Cases<Union extends Record<Tag, string>, Tag extends string, More extends unknown[] = []> = {
  [Code in Union[Tag]]: (values: Extract<Union, Record<Tag, Code>>, ...more: More) => string;
};

export interface ProblemWords {
  causes: Cases<Cause, "code", [setting: string]>;
  whole: string;
}

export function explain(words: ProblemWords, { setting, cause }: Problem): string {
  return words.causes[cause.code](cause as never, setting || words.whole);
}

/** With grouped thousands, which all the languages write alike. */
export function number(value: number): string {
  const plain = Math.abs(value) >= 1000 && Math.abs(value) < 1e16;
  return plain ? value.toLocaleString("en", { maximumFractionDigits: 6 }) : String(value);
}

/** A value that is too small, where the upper limit is too vast to be worth naming. */
export function isOnlyFloor({ min, max, value }: { min: number; max: number; value: number }): boolean {
  return value < min && max > 1e15;
}

export function megabytes(bytes: number): string {
  return `${bytes / 1e6} MB`;
}
