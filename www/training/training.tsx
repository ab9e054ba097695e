// How the network is trained. Most of this can change in mid-run.

import type { JSX } from "preact";
import { More } from "../labels/more.tsx";
import { settingsInBrief } from "../labels/settings.ts";
import type { Messages } from "../locales/index.ts";
import type { HiddenLayer } from "../model.ts";
import type { EditOrigin, Pending } from "../origin.ts";
import type { ControlProps } from "../state/props.ts";
import { isSheet } from "../state/scene.ts";
import { useWords } from "../ui/context.ts";
import { Check, NumberField, Select, Slider } from "../ui/fields.tsx";
import { ScheduleControls, StoppingControls } from "./course.tsx";

const PENALTIES = [0, 0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1];
const DROPOUTS = [0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const FEWEST_TO_STOP = 4;
const BATCHES = [1, 2, 4, 5, 8, 10, 16, 25, 32, 64, 128, 256, 512];
/** Stands for the full batch on the slider, past every other stop. */
const FULL = 1e9;

type Tunable = Exclude<keyof Messages["tunables"], "nesterov">;

export function TrainingControls(props: ControlProps): JSX.Element | null {
  const [t, { setup, catalogue, view }, { edit }] = [useWords(), props, props.editor];
  const { settings, hidden } = setup;
  const { optimizer, batchSize } = settings;
  const { shows } = view;

  const own = catalogue.optimizers.find(([name]) => name === optimizer)?.[1] ?? [];
  const tunable = (key: string): JSX.Element =>
    key === "nesterov" ? (
      <Check
        key={key}
        label={t.tunables.nesterov}
        hint={t.hints.tunables.nesterov}
        checked={settings.nesterov}
        onChange={(nesterov) => edit({ nesterov })}
      />
    ) : (
      <NumberField
        key={key}
        label={t.tunables[key as Tunable]}
        hint={t.hints.tunables[key as Tunable]}
        value={settings[key as Tunable]}
        onChange={(value, origin) => edit({ [key]: value }, origin)}
      />
    );
  const init = (label: string, hint: string, key: "kernelInit" | "biasInit"): JSX.Element => (
    <Select
      key={key}
      label={label}
      hint={hint}
      options={catalogue.inits}
      name={(name) => t.inits[name]}
      value={settings[key]}
      onChange={(name) => edit({ [key]: name })}
    />
  );
  const penalty = (key: "l1" | "l2"): JSX.Element | false =>
    shows(key) && (
      <Slider
        key={key}
        label={t.controls[key]}
        hint={t.hints[key]}
        stops={PENALTIES}
        value={settings[key]}
        onChange={(value, origin) => edit({ [key]: value }, origin)}
      />
    );
  const setBatch = (rows: number, origin?: EditOrigin): Pending =>
    edit({ batchSize: rows === FULL ? "full" : rows }, origin);

  const more = [
    penalty("l2"),
    penalty("l1"),
    shows("dropout") && hidden.length > 0 && (
      <Slider
        key="dropout"
        label={t.controls.dropout}
        hint={t.hints.dropout}
        stops={DROPOUTS}
        value={settings.dropout}
        onChange={(dropout, origin) => edit({ dropout }, origin)}
      />
    ),
    // It needs points to hold back, which a drawing or a logic gate does not have.
    shows("patience") && !isSheet(setup) && setup.data.train > FEWEST_TO_STOP && (
      <StoppingControls key="patience" {...props} />
    ),
    shows("schedule") && <ScheduleControls key="schedule" {...props} />,
    shows("optimizer") && (
      <Select
        key="optimizer"
        label={t.controls.optimizer}
        hint={t.hints.optimizer}
        options={catalogue.optimizers.map(([name]) => name)}
        name={(name) => t.optimizers[name]}
        value={optimizer}
        onChange={(optimizer) => edit(({ settings: { learningRate } }) => ({ optimizer, learningRate }))}
      />
    ),
    shows("loss-function") && (
      <Select
        key="loss"
        label={t.controls["loss-function"]}
        hint={t.hints.loss}
        options={setup.losses}
        name={(name) => t.losses[name]}
        value={settings.loss}
        onChange={(loss) => edit({ loss })}
      />
    ),
    shows("output") && (
      <Select
        key="output"
        label={t.controls.output}
        hint={t.hints.output}
        options={setup.outputs}
        name={(name) => t.activations[name]}
        value={setup.output.activation}
        onChange={(output) => edit({ output })}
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
        value={settings.epochs}
        onChange={(epochs, origin) => edit({ epochs }, origin)}
      />
    ),
    shows("shuffle") && (
      <Check
        key="shuffle"
        label={t.controls.shuffle}
        hint={t.hints.shuffle}
        checked={settings.shuffle}
        onChange={(shuffle) => edit({ shuffle })}
      />
    ),
    shows("init") && init(t.controls.init, t.hints.init, "kernelInit"),
    shows("init") && init(t.training.biasInit, t.hints.biasInit, "biasInit"),
  ].filter(Boolean);
  const layerActivation = ({ activation }: HiddenLayer, index: number): JSX.Element => (
    <Select
      key={index}
      label={t.network.activation(index + 1)}
      hint={t.hints.layerActivation}
      options={catalogue.activations}
      name={(name) => t.activations[name]}
      value={activation}
      onChange={(next) =>
        edit(({ hidden }) => ({
          layers: hidden.map((layer, i) => (i === index ? { ...layer, activation: next } : layer)),
        }))
      }
    />
  );
  const tunables = [...own, ...(optimizer === "adamw" ? ["weightDecay"] : [])];
  const finer = [
    ...(shows("optimizer")
      ? tunables.filter((key) => !view.settings.picked || key === "momentum").map(tunable)
      : []),
    ...(shows("activation") && !view.isFocused && hidden.length > 1 ? hidden.map(layerActivation) : []),
  ];
  if (more.length + finer.length === 0) return null;
  const penalties = { l1: settings.l1 || undefined, l2: shows("l2") ? settings.l2 : undefined };
  const summary = [settingsInBrief(penalties, t), t.optimizers[optimizer], t.shortLosses[settings.loss]];
  return (
    <div class="group" role="group" aria-label={t.training.title}>
      <More group="training" view={view} summary={summary.filter(Boolean).join(" · ")}>
        {more}
        {finer.length > 0 && (
          <More group="finer" view={view}>
            {finer}
          </More>
        )}
      </More>
    </div>
  );
}
