// The loss curve's numbers: the measured epochs, and among them the present moment.
import { bisectLeft, bisectRight, extent } from "d3-array";
import { epochsAt, type Scene } from "./scene.ts";
import type { Subset } from "./subsets.ts";

export type Curve = Record<"epochs" | Subset | "penalty", ArrayLike<number> & Iterable<number>>;

/** The present moment's values are the scores' own, so the curve always ends on their number. */
export function curveOf({ losses, scores, progress, setup }: Scene): { losses: Curve; present: number } {
  const [now, { train, test, validation }] = [epochsAt(progress.at, setup), scores.metrics];
  const [present, after] = [bisectLeft(losses.epochs, now), bisectRight(losses.epochs, now)];
  const withPresent = (values: Float32Array, value: number | undefined): number[] => [
    ...values.subarray(0, present),
    value ?? Number.NaN,
    ...values.subarray(after),
  ];
  return {
    losses: {
      epochs: withPresent(losses.epochs, now),
      train: withPresent(losses.train, train.count > 0 ? train.loss : undefined),
      test: withPresent(losses.test, test?.loss),
      validation: withPresent(losses.validation, validation?.loss),
      penalty: withPresent(losses.penalty, scores.penalty || undefined),
    },
    present,
  };
}

/** The lowest value above zero, and the highest. */
export function extentOf(curves: Curve[]): [number, number] {
  const values = curves.flatMap(({ train, test, validation, penalty }) => [
    ...train,
    ...test,
    ...validation,
    ...penalty,
  ]);
  const [lowest = 0, highest = 0] = extent(values.filter((value) => value > 0));
  // A lone value is shown with room below it to fall into.
  return [curves[0]?.epochs.length === 1 ? lowest / 10 : lowest, highest];
}
