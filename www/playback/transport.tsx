// Playback: play, step, restart, and how fast.

import type { ReadonlySignal } from "@preact/signals";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { count } from "../draw/format.ts";
import { OptionsButton } from "../labels/more.tsx";
import type { Speed } from "../model.ts";
import type { ControlProps, ViewProps } from "../state/props.ts";
import type { Transport } from "../state/transport.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Check, Select } from "../ui/fields.tsx";

interface Props extends ViewProps, ControlProps {
  transport: Transport;
  canUndo: ReadonlySignal<boolean>;
  onUndo(): unknown;
}

export function PlaybackBar(props: Props): JSX.Element {
  const [t, { view, transport, canUndo, onUndo }] = [useWords(), props];
  const { shows } = view;
  // Undo comes with the first change, and then stays, since it may have the focus.
  const hasChanged = useRef(false);
  hasChanged.current ||= canUndo.value;
  return (
    <div class="transport" role="group" aria-label={t.transport.title}>
      <div class="row">
        {shows("play") && <Play {...props} />}
        {shows("restart") && (
          <Button
            icon="restart"
            label={t.controls.restart}
            hint={t.hints.restart}
            onClick={() => transport.restart()}
          />
        )}
        {view.hasFewParts && <StepBatch {...props} />}
        {shows("step") && (
          <Button
            icon="epoch"
            label={t.transport.stepEpoch}
            hint={t.hints.stepEpoch}
            onClick={() => transport.step("epoch")}
          />
        )}
        {view.hasFewParts && <NewWeights {...props} />}
        <Button
          icon="undo"
          class={hasChanged.current ? "" : "unneeded"}
          label={t.transport.undo}
          hint={t.hints.undo}
          disabled={!canUndo.value}
          onClick={onUndo}
        />
      </div>
      <Counter {...props} />
    </div>
  );
}

type OptionProps = ControlProps & { transport: Transport };

function StepBatch({ view, transport }: OptionProps): JSX.Element | null {
  const t = useWords();
  if (!view.shows("step")) return null;
  return (
    <Button
      icon="batch"
      label={t.transport.stepBatch}
      hint={t.hints.stepBatch}
      onClick={() => transport.step("batch")}
    />
  );
}

function NewWeights({ view, editor }: OptionProps): JSX.Element | null {
  const t = useWords();
  if (!view.shows("seed")) return null;
  return (
    <Button icon="dice" label={t.controls.seed} hint={t.hints.seed} onClick={() => editor.reseed("seed")} />
  );
}

/** How fast the run is shown; and, in the whole playground, the buttons that are seldom needed. */
export function PlaybackOptions(props: OptionProps): JSX.Element | null {
  const [t, { view, catalogue, transport }] = [useWords(), props];
  const [{ shows, settings }, isOpen] = [view, view.reveals("playback")];
  const speedName = (speed: Speed): string =>
    typeof speed === "number" ? t.transport.perSecond(speed) : t.speeds[speed];
  // While it is on, it changes what every control does, so it stays in sight.
  const instant = settings.instant ? view.allows("instant") : isOpen && shows("instant");
  const folds = !view.hasFewParts && (["step", "seed", "speed", "instant"] as const).some(shows);
  if (!folds && !shows("speed") && !instant) return null;
  return (
    <div class="pace row">
      {folds && <OptionsButton group="playback" view={view} text />}
      {folds && isOpen && <StepBatch {...props} />}
      {folds && isOpen && <NewWeights {...props} />}
      {isOpen && shows("speed") && (
        <Select<Speed>
          bare
          label={t.controls.speed}
          hint={t.hints.speed}
          options={catalogue.speeds}
          name={speedName}
          value={settings.speed}
          onChange={(speed) => view.change({ speed })}
        />
      )}
      {instant && (
        <Check
          label={t.controls.instant}
          hint={t.hints.instant}
          checked={settings.instant}
          onChange={(on) => {
            view.unfold("playback");
            return transport.setInstant(on);
          }}
        />
      )}
    </div>
  );
}

/** A `copy` is for pointers alone: the keyboard and a host's styles reach the first. */
export function Play({
  scene,
  transport,
  copy = false,
}: Pick<Props, "scene" | "transport"> & { copy?: boolean }): JSX.Element {
  const t = useWords();
  const state = useComputed(() => {
    const { playing, seeking, progress } = scene.value;
    if (playing || seeking) return "pause";
    return progress.finished && !progress.diverged ? "keepGoing" : "play";
  }).value;
  return (
    <Button
      text
      primary
      {...(copy ? { tabIndex: -1 } : { part: "play" })}
      icon={state === "keepGoing" ? undefined : state}
      label={t.transport[state]}
      hint={t.hints[state]}
      onClick={() => (state === "pause" ? transport.pause() : transport.play())}
    />
  );
}

function Counter({ scene: live, view }: ViewProps): JSX.Element {
  const t = useWords();
  const scene = live.value;
  const { setup } = scene;
  const { epoch, batch } = scene.scores.metrics;
  // Batches go by too fast to read, except at the slowest speed.
  const slow = !scene.playing || view.settings.speed === "batch";
  return (
    <p class="counter">
      {t.loss.epoch} <b style={{ minWidth: `${count(setup.settings.epochs).length}ch` }}>{count(epoch)}</b> /{" "}
      {count(setup.settings.epochs)}
      {slow && batch > 0 && <small>{t.transport.batch(batch, setup.batchesPerEpoch)}</small>}
    </p>
  );
}
