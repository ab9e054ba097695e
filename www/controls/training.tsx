// How the network is trained. Most of this can change in mid-run.
import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import type { Init, Optimizer } from "../model.ts";
import { TRAINING_CONTROLS } from "../state/options.ts";
import { Check, More, NumberField, Select, Slider } from "../widgets/fields.tsx";

const RATES = [
  0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.002, 0.003, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1,
  3, 10, 30,
];
const PENALTIES = [0, 0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1];
const BATCHES = [1, 2, 4, 5, 8, 10, 16, 25, 32, 64, 128, 256, 512];
/** Stands for the full batch on the slider, past every other stop. */
const FULL = 1e9;

type Tunable = Exclude<keyof Optimizer, "name" | "learningRate" | "nesterov">;

export function TrainingControls(): JSX.Element | null {
  const { store, t, setup, catalogue } = useSetup();
  const { tuning, hidden } = setup;
  const { optimizer, batchSize } = tuning;
  const shows = store.shows.bind(store);
  const activations = new Set(hidden.map((layer) => layer.activation));
  const [activation = "tanh"] = activations;

  const own = catalogue.optimizers.find(([name]) => name === optimizer.name)?.[1] ?? [];
  const tunable = (key: string): JSX.Element =>
    key === "nesterov" ? (
      <Check
        key={key}
        label={t.tunables.nesterov}
        hint={t.hints.tunables.nesterov}
        checked={optimizer.nesterov}
        onChange={(nesterov) => store.update({ optimizer: { nesterov } })}
      />
    ) : (
      <NumberField
        key={key}
        label={t.tunables[key as Tunable]}
        hint={t.hints.tunables[key as Tunable]}
        value={optimizer[key as Tunable]}
        onChange={(value) => store.update({ optimizer: { [key]: value } })}
      />
    );
  const init = (label: string, hint: string, value: Init, key: "kernel" | "bias"): JSX.Element => (
    <Select
      key={key}
      label={label}
      hint={hint}
      options={catalogue.inits}
      name={(name) => t.inits[name]}
      value={value}
      onChange={(name) => store.revise({ init: { [key]: name } })}
    />
  );
  const penalty = (key: "l1" | "l2"): JSX.Element | false =>
    shows(key) && (
      <Slider
        key={key}
        label={t.controls[key]}
        hint={t.hints[key]}
        stops={PENALTIES}
        value={tuning[key]}
        onChange={(value) => store.update({ [key]: value }, key)}
      />
    );
  const setBatch = (rows: number): Promise<unknown> =>
    store.update({ batchSize: rows === FULL ? "full" : rows }, "batch");

  const more = [
    shows("optimizer") && (
      <Select
        key="optimizer"
        label={t.controls.optimizer}
        hint={t.hints.optimizer}
        options={catalogue.optimizers.map(([name]) => name)}
        name={(name) => t.optimizers[name]}
        value={optimizer.name}
        onChange={(name) =>
          store.update(async (_, { setup }) => ({
            optimizer: { name, learningRate: setup.tuning.optimizer.learningRate },
          }))
        }
      />
    ),
    shows("loss-function") && (
      <Select
        key="loss"
        label={t.controls["loss-function"]}
        hint={t.hints.loss}
        options={setup.losses}
        name={(name) => t.losses[name]}
        value={tuning.loss}
        onChange={(loss) => store.revise({ loss })}
      />
    ),
    shows("output") && (
      <Select
        key="output"
        label={t.controls.output}
        hint={t.hints.output}
        options={setup.outputs}
        name={(name) => t.activations[name]}
        value={setup.head.activation}
        onChange={(output) => store.revise({ output })}
      />
    ),
    shows("batch") && (
      <Slider
        key="batch"
        label={t.controls.batch}
        hint={t.hints.batch}
        stops={[...BATCHES, FULL]}
        value={batchSize === "full" ? FULL : batchSize}
        typed={batchSize === "full" ? t.fullBatch : batchSize}
        word={{ text: t.fullBatch, choose: () => setBatch(FULL) }}
        onChange={setBatch}
      />
    ),
    shows("epochs") && (
      <NumberField
        key="epochs"
        label={t.controls.epochs}
        hint={t.hints.epochs}
        value={setup.epochs}
        onChange={(epochs) => store.update({ epochs })}
      />
    ),
    penalty("l1"),
    penalty("l2"),
    shows("shuffle") && (
      <Check
        key="shuffle"
        label={t.controls.shuffle}
        hint={t.hints.shuffle}
        checked={tuning.shuffle}
        onChange={(shuffle) => store.update({ shuffle })}
      />
    ),
    shows("init") && init(t.controls.init, t.hints.init, setup.init[0], "kernel"),
    shows("init") && init(t.training.biasInit, t.hints.biasInit, setup.init[1], "bias"),
    ...(shows("optimizer")
      ? [...own, ...(optimizer.name === "adamw" ? ["weightDecay"] : [])]
          .filter((key) => !store.options.value.show || key === "momentum")
          .map(tunable)
      : []),
  ].filter(Boolean);
  if (!TRAINING_CONTROLS.some(shows)) return null;
  return (
    <div class="group" role="group" aria-label={t.training.title}>
      <p class="heading" aria-hidden="true">
        {t.training.title}
        <span>
          {t.optimizers[optimizer.name]}, {t.shortLosses[tuning.loss]}
        </span>
      </p>
      {shows("activation") && hidden.length > 0 && (
        <Select
          label={t.controls.activation}
          hint={t.hints.activation}
          options={catalogue.activations as (typeof activation | "")[]}
          name={(name) => (name ? t.activations[name] : t.training.mixed)}
          value={activations.size > 1 ? "" : activation}
          onChange={(name) => name && store.revise({ activation: name })}
        />
      )}
      {shows("rate") && (
        <Slider
          label={t.controls.rate}
          hint={t.hints.rate}
          stops={RATES}
          value={optimizer.learningRate}
          onChange={(learningRate) => store.update({ optimizer: { learningRate } }, "rate")}
        />
      )}
      {more.length > 0 && <More group="training">{more}</More>}
    </div>
  );
}
