// The training, validation and test points.
import type { Points, Setup } from "../model.ts";

/** In the order in which they are shown. */
export const SUBSETS = ["train", "validation", "test"] as const;
export type Subset = (typeof SUBSETS)[number];
export type HeldOut = Exclude<Subset, "train">;

/** Each one's place in the core's lists. */
export const INDEX_OF: Record<Subset, number> = { train: 0, test: 1, validation: 2 };

/** The training points count even when there are none. */
export function subsetsOf({ data }: Setup): Subset[] {
  return SUBSETS.filter((subset) => subset === "train" || data[subset] > 0);
}

export function subsetOf({ trained, tested }: Points, index: number): Subset {
  return index < trained ? "train" : index < trained + tested ? "test" : "validation";
}

/** The points that settings are judged on: the test points, unless there are others to spare them. */
export function tuningSet({ data }: Setup): HeldOut {
  return data.validation > 0 ? "validation" : "test";
}
