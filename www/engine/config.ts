// The nested objects that the engine API takes. Their values' types come from the core's settings.
import type { PointEdit, Position, Settings } from "../model.ts";

type DataKey = "formula" | "points" | "noise" | "classes" | "range" | "columns" | "labels" | "rows";
type TableKey = "inputs" | "targets" | "text" | "target" | "header" | "decimal" | "keepApart";
type OptimizerKey =
  | "learningRate"
  | "momentum"
  | "nesterov"
  | "rho"
  | "beta1"
  | "beta2"
  | "epsilon"
  | "weightDecay"
  | "initialAccumulator";
type Nested = DataKey | TableKey | OptimizerKey | "data" | "optimizer" | "kernelInit" | "biasInit";

export interface DataConfig extends Pick<Settings, DataKey | TableKey> {
  kind?: Settings["data"];
}

export interface OptimizerConfig extends Pick<Settings, OptimizerKey> {
  name?: Settings["optimizer"];
}

export interface InitConfig {
  kernel?: Settings["kernelInit"];
  bias?: Settings["biasInit"];
}

export interface Config extends Omit<Settings, Nested | "setWeights" | "switches" | "pointEdits"> {
  data?: DataConfig;
  optimizer?: OptimizerConfig;
  init?: InitConfig;
  /** Updates to make in mid-run, in order. */
  changes?: Change[];
}

/** What can change without restarting the run. */
export interface Update
  extends Pick<Config, "loss" | "optimizer" | "l1" | "l2" | "batchSize" | "shuffle" | "weights">,
    Pick<Settings, "epochs" | "threshold" | "setWeights" | "switches"> {
  points?: PointEdit[];
}

export interface Change {
  at: Position;
  update: Update;
}
