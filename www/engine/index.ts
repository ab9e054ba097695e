// The public engine: `import { createRun } from "neuroline/engine"`. It needs no DOM.
import init, { CoreComparison, type CoreRun } from "../../build/core/neuroline.js";
import type {
  Config,
  LayerWeights,
  Line,
  Metrics,
  Outcome,
  Plan,
  RunFormat,
  Series,
  Split,
  Summary,
  Update,
} from "../model.ts";
import { asking } from "./errors.ts";
import { compileCore } from "./module.ts";
import { exportRun, openRun } from "./saved.ts";

export type * from "../model.ts";
export { NeurolineError } from "./errors.ts";

export interface Run {
  /** Trains up to the config's `epochs`, or for this many more. It stops early if it diverges. */
  train(epochs?: number): void;
  /** On the present weights, without penalties. */
  metrics(): Metrics;
  history(): Series;
  /** Inputs, and a regression's outputs, are in the data's own units. */
  predict(inputs: ArrayLike<number>[]): number[][];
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
  /** Gives the run's memory back. */
  free(): void;
}

export interface Comparison extends Omit<Summary, "progress" | "count"> {
  /** Row by row. Each link opens that run at its last epoch. */
  runs: (Outcome & { link: string })[];
}

let loaded: Promise<unknown> | undefined;

/** Takes a config, a link or a saved run. Rejects with a `NeurolineError` that names the setting at fault. */
export async function createRun(source: Config | string = {}): Promise<Run> {
  loaded ??= init({ module_or_path: compileCore() });
  await loaded;
  let core: CoreRun | undefined = asking(() => openRun(source));
  core.finish();

  function use<T>(ask: (core: CoreRun) => T): T {
    const live = core;
    if (!live) throw new Error("This run has been freed.");
    return asking(() => ask(live));
  }
  function travel(aim: (core: CoreRun) => void): void {
    use(aim);
    core?.finish();
  }
  return {
    train: (epochs) => travel((core) => core.aimAhead(epochs)),
    seek: (epoch) => travel((core) => core.aim(epoch, 0)),
    metrics: () => use((core) => core.metrics()),
    history: () => use((core) => core.history()),
    predict: (inputs) => use((core) => core.predict(inputs)),
    weights: () => use((core) => core.weights()),
    neuronLines: () => use((core) => core.neuronLines()),
    data: () => use((core) => core.data()),
    update: (update) => use((core) => core.update(update)),
    link: () => use((core) => core.link(true)),
    export: (format) => use((core) => exportRun(core, format)),
    compare: (plan = {}) => use((core) => compare(core, plan)),
    free() {
      core?.free();
      core = undefined;
    },
  };
}

function compare(base: CoreRun, plan: Plan): Comparison {
  // Anything but a list goes through as it is, for the core to refuse by name.
  const worded = Array.isArray(plan?.values) ? { ...plan, values: plan.values.map(String) } : plan;
  const comparison = new CoreComparison(base, worded);
  try {
    const { cells, summary } = comparison.work(Number.POSITIVE_INFINITY, undefined);
    const runs = cells.map(({ outcome }, index) => ({ ...outcome, link: comparison.link(index) }));
    return { starts: summary.starts, sweep: summary.sweep, rows: summary.rows, runs };
  } finally {
    comparison.free();
  }
}
