// Settings in words: for a mark on the loss curve, a remedy, or what tells two runs apart.
import { count, percent } from "../draw/format.ts";
import type { Messages } from "../locales/index.ts";
import type { LayerConfig, Settings } from "../model.ts";

type Wording = {
  [Key in keyof Settings]?: [label: string, value?: (value: NonNullable<Settings[Key]>) => string];
};

/** A setting that is not here follows from the others, such as a table's labels. */
function wordingOf(t: Messages): Wording {
  const { controls, tunables } = t;
  const flag = (on: boolean): string => (on ? t.settings.on : t.settings.off);
  const layer = ({ units, activation }: LayerConfig): string =>
    `${units} ${activation ? t.activations[activation] : ""}`.trim();
  return {
    data: [t.data.title, (kind) => t.kinds[kind]],
    formula: [controls.formula],
    range: [t.settings.range, (range) => range.join(" … ")],
    points: [controls.points, count],
    noise: [controls.noise],
    classes: [controls.classes],
    testShare: [controls.test, (share) => percent(share, 0)],
    validationShare: [controls.validation, (share) => percent(share, 0)],
    standardize: [controls.standardize, flag],
    features: [controls.features, (features) => features.join(", ")],
    layers: [controls.layers, (layers) => layers.map(layer).join(" + ") || t.table.none],
    activation: [controls.activation, (name) => t.activations[name]],
    output: [controls.output, (name) => t.activations[name]],
    kernelInit: [controls.init, (name) => t.inits[name]],
    biasInit: [t.training.biasInit, (name) => t.inits[name]],
    loss: [controls["loss-function"], (name) => t.losses[name]],
    optimizer: [controls.optimizer, (name) => t.optimizers[name]],
    learningRate: [controls.rate],
    momentum: [tunables.momentum],
    nesterov: [tunables.nesterov, flag],
    rho: [tunables.rho],
    beta1: [tunables.beta1],
    beta2: [tunables.beta2],
    epsilon: [tunables.epsilon],
    weightDecay: [tunables.weightDecay],
    initialAccumulator: [tunables.initialAccumulator],
    l1: [controls.l1],
    l2: [controls.l2],
    dropout: [controls.dropout],
    schedule: [controls.schedule, (name) => t.schedules[name]],
    scheduleFactor: [t.training.scheduleFactor],
    scheduleEpochs: [t.training.scheduleEpochs, count],
    patience: [t.training.patience, (epochs) => (epochs > 0 ? count(epochs) : t.settings.off)],
    batchSize: [controls.batch, (size) => (size === "full" ? t.fullBatch : count(size))],
    shuffle: [controls.shuffle, flag],
    epochs: [controls.epochs, count],
    threshold: [controls.threshold],
    seed: [t.settings.seed],
    dataSeed: [t.settings.dataSeed],
  };
}

/** Each setting that has a value, as its label and that value. */
export function settingsInWords(settings: Settings, t: Messages): [label: string, value: string][] {
  return Object.entries(wordingOf(t)).flatMap(([key, [label, show = String]]) => {
    const value = settings[key as keyof Settings];
    return value === undefined ? [] : [[label, show(value as never)]];
  });
}

/** The same, on one line. */
export function settingsInBrief(settings: Settings, t: Messages): string {
  return settingsInWords(settings, t)
    .map((setting) => setting.join(" "))
    .join(" · ");
}
