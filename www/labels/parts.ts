// The parts of the page that belong together.
import type { PagePart } from "../model.ts";

export const VIEWS: PagePart[] = [
  "plot",
  "loss",
  "network",
  "steps",
  "surface",
  "gradients",
  "scores",
  "diagnosis",
  "note",
];
export const DATA_CONTROLS: PagePart[] = [
  "data",
  "draw",
  "formula",
  "table",
  "classes",
  "points",
  "noise",
  "test",
  "validation",
  "standardize",
  "data-seed",
  "features",
];
export const TRAINING_CONTROLS: PagePart[] = [
  "activation",
  "rate",
  "optimizer",
  "loss-function",
  "output",
  "batch",
  "epochs",
  "l1",
  "l2",
  "dropout",
  "schedule",
  "patience",
  "init",
  "shuffle",
];
