// What the views draw from, and small facts about it.
import type {
  Diagram,
  FrameRequest,
  Landscape,
  LayerGradients,
  Losses,
  Neuron,
  Plot,
  Points,
  Position,
  Predictions,
  ProbeValues,
  Progress,
  Projection,
  Reply,
  ScoreSheet,
  Setup,
  TrainingStep,
  Weight,
} from "../model.ts";
import type { Playback } from "./playback.ts";

/** One moment, with the pictures that did not change filled in from earlier frames. */
export interface Scene {
  progress: Progress;
  playing: boolean;
  /** Where a seek or a replay is heading, while it is still on its way. */
  seeking: Position | undefined;
  /** Another frame would be sharper. */
  rough: boolean;
  /** What follows the set-up's link to make it open with the same views. */
  viewKeys: string;
  /** Which of the host's runs it comes from. */
  opening: number;
  setup: Setup;
  plot: Plot;
  points: Points;
  scores: ScoreSheet;
  losses: Losses;
  diagram: Diagram | undefined;
  probe: ProbeValues | undefined;
  hidden: Projection | undefined;
  predictions: Predictions | undefined;
  step: TrainingStep | undefined;
  surface: Landscape | undefined;
  gradients: LayerGradients | undefined;
}

export function sceneAfter(
  before: Scene | undefined,
  { frame: { progress, pictures, rough }, target, arrived, viewKeys }: Reply,
  request: FrameRequest,
  { playing, goal }: Playback,
  opening: number,
): Scene {
  // A run's first frame has every picture that is always asked for.
  const kept = before as Scene;
  /** Some pictures are there only where the core found something to show. */
  const found = <T>(picture: { found: T | null } | null, before: T | undefined): T | undefined =>
    picture ? (picture.found ?? undefined) : before;
  return {
    progress,
    playing,
    seeking: goal && target,
    rough: rough || !arrived,
    viewKeys,
    opening,
    setup: pictures.setup ?? kept.setup,
    plot: pictures.plot ?? kept.plot,
    points: pictures.points ?? kept.points,
    scores: pictures.scores ?? kept.scores,
    losses: pictures.losses ?? kept.losses,
    diagram: request.diagram && (pictures.diagram ?? kept.diagram),
    probe: request.probe && found(pictures.probe, before?.probe),
    hidden: request.hidden && found(pictures.hidden, before?.hidden),
    predictions: request.predictions && (pictures.predictions ?? kept.predictions),
    step: request.step && found(pictures.step, before?.step),
    surface: request.surface && found(pictures.surface, before?.surface),
    gradients: request.gradients ? (pictures.gradients ?? kept.gradients) : undefined,
  };
}

/** Epochs, with the batches of the next as a fraction. */
export function epochsAt({ epoch, batch = 0 }: Position, setup: Setup): number {
  return epoch + Math.min(batch / setup.batchesPerEpoch, 0.999);
}

export function isBefore(a: Position, b: Position): boolean {
  return a.epoch < b.epoch || (a.epoch === b.epoch && (a.batch ?? 0) < (b.batch ?? 0));
}

export function isClassification(setup: Setup): boolean {
  return setup.output.encoding !== "values";
}

/** A sheet that began blank, for the reader to draw on. */
export function isSheet({ data }: Setup): boolean {
  return data.choice === "drawing" || data.choice === "curve";
}

/** The units of each layer, the output's too. */
export function layerSizes(setup: Setup): number[] {
  return [...setup.hidden.map((layer) => layer.units), setup.output.units];
}

export function hasNeuron(setup: Setup, { layer, unit }: Neuron): boolean {
  return unit < (layerSizes(setup)[layer] ?? 0);
}

export function hasWeight(setup: Setup, weight: Weight): boolean {
  return hasNeuron(setup, weight) && weight.input <= inputCount(setup, weight.layer);
}

export function sameNeuron(a: Neuron | undefined, b: Neuron | undefined): boolean {
  return a !== undefined && a.layer === b?.layer && a.unit === b.unit;
}

/** One weight from a list of layers' weights or gradients. The input after the last is the bias. */
export function weightOf(layers: Float32Array[], setup: Setup, neuron: Neuron, input: number): number {
  const units = setup.hidden[neuron.layer]?.units ?? setup.output.units;
  return layers[neuron.layer]?.[input * units + neuron.unit] ?? 0;
}

export function inputCount(setup: Setup, layer: number): number {
  return setup.hidden[layer - 1]?.units ?? setup.settings.features.length;
}

export function toggled<T>(list: readonly T[], item: T, on: boolean): T[] {
  return [...list.filter((other) => other !== item), ...(on ? [item] : [])];
}
