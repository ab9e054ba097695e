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
type ScheduleKey = "schedule" | "scheduleEpochs" | "scheduleFactor" | "patience";
type Nested =
  ScheduleKey | DataKey | TableKey | OptimizerKey | "data" | "optimizer" | "kernelInit" | "biasInit";

export interface DataConfig extends Pick<Settings, DataKey | TableKey> {
  kind?: Settings["data"];
}

export interface OptimizerConfig extends Pick<Settings, OptimizerKey> {
  name?: Settings["optimizer"];
}

/** Over `epochs` epochs, the learning rate falls to `factor` times what it was. */
export interface ScheduleConfig {
  name?: Settings["schedule"];
  epochs?: number;
  factor?: number;
}

export interface InitConfig {
  kernel?: Settings["kernelInit"];
  bias?: Settings["biasInit"];
}

export interface Config extends Omit<Settings, Nested | "setWeights" | "switches" | "pointEdits"> {
  data?: DataConfig;
  optimizer?: OptimizerConfig;
  init?: InitConfig;
  schedule?: ScheduleConfig;
  /** Stops after `patience` epochs with no lower validation loss, and ends on the best epoch's weights. */
  earlyStopping?: { patience: number };
  /** Updates to make in mid-run, in order. */
  changes?: Change[];
}

/** What can change without restarting the run. */
export interface Update
  extends Pick<Config, "loss" | "optimizer" | "l1" | "l2" | "batchSize" | "shuffle" | "weights">,
    Pick<Config, "dropout" | "schedule" | "earlyStopping">,
    Pick<Settings, "epochs" | "threshold" | "setWeights" | "switches"> {
  points?: PointEdit[];
}

export interface Change {
  at: Position;
  update: Update;
}
