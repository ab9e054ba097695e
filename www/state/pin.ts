// A run that is kept on show beside the present one. It is plain data, so that a reload keeps it.
import type { Metrics, Settings, Setup, Window } from "../model.ts";
import { type Curve, curveOf } from "./curve.ts";
import { isClassification, type Scene } from "./scene.ts";

/** What tells one experiment from another. */
export interface Traits {
  settings: Settings;
  ownPoints: string | undefined;
  ownWeights: string;
  /** The changes in mid-run, as text. */
  changes: string;
}

export interface PinnedRun extends Traits {
  metrics: Metrics;
  /** Up to the epoch at which it was pinned. Null, like NaN, is a gap. */
  curve: Record<"epochs" | "train" | "test", (number | null)[]>;
  /** In the unit square of `window`, on the axes that `axes` names. */
  boundary: (number | null)[];
  window: Window;
  axes: string;
}

export function traitsOf({ settings, hidden, marks, weightsDigest, private: own }: Setup): Traits {
  return {
    settings: { ...settings, layers: hidden, activation: undefined },
    ownPoints: own?.digest,
    ownWeights: weightsDigest,
    changes: JSON.stringify(marks),
  };
}

export function axesOf({ data }: Setup): string {
  return JSON.stringify([data.plot, data.names.slice(0, 2)]);
}

export function pinOf(scene: Scene): PinnedRun {
  const [{ setup, scores, plot }, { losses, present }] = [scene, curveOf(scene)];
  const soFar = (values: Iterable<number>): number[] => [...values].slice(0, present + 1);
  return {
    ...traitsOf(setup),
    metrics: scores.metrics,
    curve: { epochs: soFar(losses.epochs), train: soFar(losses.train), test: soFar(losses.test) },
    boundary: [...plot.boundary],
    window: plot.window,
    axes: axesOf(setup),
  };
}

/** Classes cannot be compared with numbers. */
export function pinFor(pin: PinnedRun | undefined, setup: Setup): PinnedRun | undefined {
  return (pin?.metrics.train.accuracy !== undefined) === isClassification(setup) ? pin : undefined;
}

export function pinnedCurve({ curve }: PinnedRun): Curve {
  const [epochs = [], train = [], test = []] = [curve.epochs, curve.train, curve.test].map((values) =>
    values.map((value) => value ?? Number.NaN),
  );
  return { epochs, train, test, validation: [], penalty: [] };
}

/** Its boundary in the unit square of another window. Empty on other axes. */
export function boundaryIn(pin: PinnedRun, { setup, plot }: Scene): number[] {
  if (pin.axes !== axesOf(setup)) return [];
  return pin.boundary.map((share, i) => {
    const [[low, high], [newLow, newHigh]] =
      i % 2 ? [pin.window.y, plot.window.y] : [pin.window.x, plot.window.x];
    return (low + (share ?? Number.NaN) * (high - low) - newLow) / (newHigh - newLow);
  });
}
