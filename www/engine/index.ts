// The public engine: `import { createRun } from "neuroline/engine"`. It needs no DOM.
import init, { CoreRun } from "../../build/core/neuroline.js";
import type {
  ComparisonReport,
  Diagnosis,
  LayerWeights,
  Line,
  Metrics,
  Plan,
  RunFormat,
  Series,
  Split,
  SurfaceOptions,
  SurfaceReport,
  TraceReport,
} from "../model.ts";
import type { Config, Update } from "./config.ts";
import { asking } from "./errors.ts";
import { compileCore } from "./module.ts";

export type * from "../model.ts";
export type * from "./config.ts";
export type Comparison = ComparisonReport;
export { NeurolineError } from "./errors.ts";

export interface Run {
  /** Trains up to the config's `epochs`, or for this many more. It stops early if it diverges. */
  train(epochs?: number): void;
  /** On the present weights, without penalties. */
  metrics(): Metrics;
  history(): Series;
  /** Inputs, and a regression's outputs, are in the data's own units. */
  predict(inputs: ArrayLike<number>[]): number[][];
  /**
   * One sample's way forwards and back, on the present weights, which stay as they are. The target is what
   * `predict` should give, or a class's name.
   */
  trace(input: ArrayLike<number>, target: ArrayLike<number> | number | string): TraceReport;
  /** The training loss on a plane through the present weights, and the path that led to them. */
  surface(options?: SurfaceOptions): SurfaceReport;
  weights(): LayerWeights[];
  neuronLines(): Line[];
  data(): Split;
  /** A change in mid-run. The weights stay, and whatever lay ahead of a seek is discarded. */
  update(update: Update): void;
  /** Back or forward to that epoch, exactly. */
  seek(epoch: number): void;
  /** Reopens this run at this epoch. */
  link(): string;
  /** A Python script, a CSV table, or with `json` the saved run, which `createRun` opens. */
  export(format: RunFormat): string;
  /** Trains today's settings from several starts, and across one setting's values if asked. */
  compare(plan?: Plan): Comparison;
  /**
   * Tries changes on a run that has ended badly, and gives the smallest that helps. Null if it is healthy
   * or has not ended. A very large run is tried only `atAnyCost`.
   */
  diagnose(options?: { atAnyCost?: boolean }): Diagnosis | null;
  /** Gives the run's memory back. */
  free(): void;
}

let loaded: Promise<unknown> | undefined;

/** Takes a config, a link or a saved run. Rejects with a `NeurolineError` that names the setting at fault. */
export async function createRun(source: Config | string = {}): Promise<Run> {
  loaded ??= init({ module_or_path: compileCore() });
  await loaded;
  let core: CoreRun | undefined = asking(() => new CoreRun(source));

  function use<T>(ask: (core: CoreRun) => T): T {
    const live = core;
    if (!live) throw new Error("This run has been freed.");
    return asking(() => ask(live));
  }
  return {
    train: (epochs) => use((core) => core.train(epochs)),
    seek: (epoch) => use((core) => core.seek(epoch)),
    metrics: () => use((core) => core.metrics()),
    history: () => use((core) => core.history()),
    predict: (inputs) => use((core) => core.predict(inputs)),
    trace: (input, target) => use((core) => core.trace(input, target)),
    surface: (options = {}) => use((core) => core.surface(options)),
    weights: () => use((core) => core.weights()),
    neuronLines: () => use((core) => core.neuronLines()),
    data: () => use((core) => core.data()),
    update: (update) => use((core) => core.update(update)),
    link: () => use((core) => core.link()),
    export: (format) => use((core) => core.export(format)),
    compare: (plan = {}) => use((core) => core.compare(withValuesAsText(plan))),
    diagnose: (options) => use((core) => core.diagnose(Boolean(options?.atAnyCost))),
    free() {
      core?.free();
      core = undefined;
    },
  };
}

/** Anything but a list goes through as it is, for the core to refuse by name. */
function withValuesAsText(plan: Plan): Plan {
  return Array.isArray(plan?.values) ? { ...plan, values: plan.values.map(String) } : plan;
}
