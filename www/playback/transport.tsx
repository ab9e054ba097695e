// Playback: play, step, restart, and how fast.

import type { ReadonlySignal } from "@preact/signals";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { count } from "../draw/format.ts";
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
  const [t, { view, transport, editor, canUndo, onUndo }] = [useWords(), props];
  const { shows } = view;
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
        {shows("step") && (
          <Button
            icon="batch"
            label={t.transport.stepBatch}
            hint={t.hints.stepBatch}
            onClick={() => transport.step("batch")}
          />
        )}
        {shows("step") && (
          <Button
            icon="epoch"
            label={t.transport.stepEpoch}
            hint={t.hints.stepEpoch}
            onClick={() => transport.step("epoch")}
          />
        )}
        {shows("seed") && (
          <Button
            icon="dice"
            label={t.controls.seed}
            hint={t.hints.seed}
            onClick={() => editor.reseed("seed")}
          />
        )}
        <Button
          icon="undo"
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

/** How fast the run is shown. */
export function Pace({
  view,
  catalogue,
  transport,
}: ControlProps & { transport: Transport }): JSX.Element | null {
  const [t, { shows, settings }] = [useWords(), view];
  const speedName = (speed: Speed): string =>
    typeof speed === "number" ? t.transport.perSecond(speed) : t.speeds[speed];
  // Once it is on, a lesson must leave a way to switch it off.
  const instant = shows("instant") || (settings.instant && view.allows("instant"));
  if (!shows("speed") && !instant) return null;
  return (
    <div class="pace row">
      {shows("speed") && (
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
          onChange={(on) => transport.setInstant(on)}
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
