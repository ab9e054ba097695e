// Playback: play, step, restart, and how fast.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useScene, useSetup } from "../context.ts";
import { count } from "../draw/format.ts";
import { SPEEDS, type Speed } from "../pace.ts";
import { isOver } from "../scene.ts";
import { Button } from "../widgets/button.tsx";
import { Check, Select } from "../widgets/fields.tsx";

export function Transport(): JSX.Element {
  const { store, t } = useSetup();
  const shows = store.shows.bind(store);
  const speedName = (speed: Speed): string =>
    typeof speed === "number" ? t.transport.perSecond(speed) : t.speeds[speed];
  return (
    <div class="transport" role="group" aria-label={t.transport.title}>
      <div class="row">
        {shows("play") && <Play />}
        {shows("restart") && (
          <Button
            icon="restart"
            label={t.controls.restart}
            hint={t.hints.restart}
            onClick={() => store.playback.restart()}
          />
        )}
        {shows("step") && (
          <Button
            icon="batch"
            label={t.transport.stepBatch}
            hint={t.hints.stepBatch}
            onClick={() => store.playback.step("batch")}
          />
        )}
        {shows("step") && (
          <Button
            icon="epoch"
            label={t.transport.stepEpoch}
            hint={t.hints.stepEpoch}
            onClick={() => store.playback.step("epoch")}
          />
        )}
        {shows("seed") && (
          <Button
            icon="dice"
            label={t.controls.seed}
            hint={t.hints.seed}
            onClick={() => store.reseed("seed")}
          />
        )}
        <Button
          icon="undo"
          label={t.transport.undo}
          hint={t.hints.undo}
          disabled={store.undos.empty.value}
          onClick={() => store.undo()}
        />
      </div>
      <div class="row grow">
        <Counter />
        {shows("speed") && (
          <Select<Speed>
            bare
            label={t.controls.speed}
            hint={t.hints.speed}
            options={SPEEDS}
            name={speedName}
            value={store.speed.value}
            onChange={(speed) => store.setOption({ speed })}
          />
        )}
        {shows("instant") && (
          <Check
            label={t.controls.instant}
            hint={t.hints.instant}
            checked={store.options.value.instant ?? false}
            onChange={(instant) => store.playback.setInstant(instant)}
          />
        )}
      </div>
    </div>
  );
}

/** A `copy` is for pointers alone: the keyboard and a host's styles reach the first. */
export function Play({ copy = false }: { copy?: boolean }): JSX.Element {
  const { store, t } = useSetup();
  const { playing, journey, scene } = store.player;
  const state = useComputed(() => {
    if (playing.value || journey.value) return "pause";
    return scene.value && !scene.value.metrics.diverged && isOver(scene.value) ? "keepGoing" : "play";
  }).value;
  return (
    <Button
      text
      primary
      {...(copy ? { tabIndex: -1 } : { part: "play" })}
      icon={state === "keepGoing" ? undefined : state}
      label={t.transport[state]}
      hint={t.hints[state]}
      onClick={() => (state === "pause" ? store.playback.pause() : store.playback.play())}
    />
  );
}

function Counter(): JSX.Element {
  const { store, t, scene, setup } = useScene();
  const { epoch, batch } = scene.metrics;
  // Batches go by too fast to read, except at the slowest speed.
  const slow = !store.player.playing.value || store.speed.value === "batch";
  return (
    <p class="counter">
      {t.loss.epoch} <b style={{ minWidth: `${count(setup.epochs).length}ch` }}>{count(epoch)}</b> /{" "}
      {count(setup.epochs)}
      {slow && batch > 0 && <small>{t.transport.batch(batch, setup.batchesPerEpoch)}</small>}
    </p>
  );
}
