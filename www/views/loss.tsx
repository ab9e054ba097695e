// The loss curve. Dragging along it, or the arrow keys, rewinds the run.
import { useSignal } from "@preact/signals";
import { bisectCenter } from "d3-array";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useScene, useSetup } from "../context.ts";
import { count, figure } from "../draw/format.ts";
import { type Box, unitOf } from "../draw/pen.ts";
import type { Messages } from "../locales/index.ts";
import type { Update } from "../model.ts";
import { lossKeys } from "../paint/keys.ts";
import { lastEpoch, lossArea, paintLosses } from "../paint/losses.ts";
import type { Scene } from "../scene.ts";
import { Button } from "../widgets/button.tsx";
import { Canvas, pointerAt } from "../widgets/canvas.tsx";
import { KeyList } from "./legend.tsx";

export function Loss(): JSX.Element {
  const { store, t, setup } = useSetup();
  const { logScale } = store.sight;
  /** The epoch under the pointer. */
  const pointed = useSignal<number | undefined>(undefined);
  return (
    <div class="loss">
      <div class="bar">
        <KeyList keys={lossKeys(setup, store.theme.value, t)} />
        <Readout pointed={pointed} />
        <Button
          text
          label={t.loss.log}
          hint={t.hints.log}
          pressed={logScale.value}
          onClick={() => (logScale.value = !logScale.value)}
        />
      </div>
      <Timeline pointed={pointed} />
    </div>
  );
}

interface Props {
  pointed: { value: number | undefined };
}

function entryNear({ losses, reached }: Scene, epoch: number | undefined): number | undefined {
  return epoch === undefined || losses.epochs.length === 0 || epoch > reached.epoch + 1
    ? undefined
    : bisectCenter(losses.epochs, epoch);
}

function changed({ optimizer, l1, l2, batchSize, loss, shuffle, points }: Update, t: Messages): string {
  const settings = [
    [t.controls.optimizer, optimizer?.name && t.optimizers[optimizer.name]],
    [t.controls.rate, optimizer?.learningRate],
    [t.controls.l1, l1],
    [t.controls.l2, l2],
    [t.controls.batch, batchSize === "full" ? t.fullBatch : batchSize],
    [t.controls["loss-function"], loss && t.losses[loss]],
  ].filter(([, value]) => value !== undefined);
  const other = points
    ? t.loss.pointsChanged
    : optimizer || shuffle !== undefined
      ? t.loss.settingChanged
      : t.loss.weightsChanged;
  return settings.map((setting) => setting.join(" → ")).join(", ") || other;
}

function Readout({ pointed }: Props): JSX.Element {
  const { t, scene } = useScene();
  const [{ losses, setup }, index] = [scene, entryNear(scene, pointed.value)];
  if (index === undefined)
    return <p class="readout">{scene.reached.epoch > 0 && setup.marks.length === 0 ? t.loss.rewind : ""}</p>;
  const epoch = losses.epochs[index] ?? 0;
  const mark = setup.marks.find(({ at }) => Math.abs(at.epoch - epoch) <= lastEpoch(scene) / 120);
  const values = [losses.train[index], ...(setup.data.test > 0 ? [losses.test[index]] : [])].map((loss) =>
    figure(loss, 4),
  );
  return (
    <p class="readout live">
      {t.loss.readout(count(epoch), values.join(" / "))}
      {mark && ` · ${changed(mark.update, t)}`}
    </p>
  );
}

function Timeline({ pointed }: Props): JSX.Element {
  const { store, t, scene } = useScene();
  const area = useRef<Box | undefined>(undefined);
  /** The epoch asked for, until it is drawn, so that quick key presses add up. */
  const asked = useRef<{ epoch: number } | undefined>(undefined);
  const [last, { epoch }] = [lastEpoch(scene), scene.metrics];
  const view = {
    scene,
    t,
    theme: store.theme.value,
    log: store.sight.logScale.value,
    ghost: store.ghost.value,
    pointed: entryNear(scene, pointed.value),
  };

  const within = (value: number): number => Math.min(Math.max(Math.round(value), 0), last);
  const epochAt = (event: PointerEvent): number =>
    within(area.current ? unitOf(area.current, ...pointerAt(event))[0] * last : 0);
  const seek = (to: number): void => {
    const goal = { epoch: within(to) };
    const forget = (): void => {
      if (asked.current === goal) asked.current = undefined;
    };
    asked.current = goal;
    store.playback.travel({ to: goal });
    store.player.settled().then(forget, forget);
  };
  const key = (event: KeyboardEvent): void => {
    const from = asked.current?.epoch ?? store.player.scene.peek()?.metrics.epoch ?? epoch;
    const [step, page] = [event.shiftKey ? 10 : 1, Math.ceil(last / 10)];
    const moves = {
      ArrowLeft: -step,
      ArrowDown: -step,
      ArrowRight: step,
      ArrowUp: step,
      PageDown: -page,
      PageUp: page,
      Home: -last,
      End: last,
    };
    if (!(event.key in moves) || event.altKey || event.metaKey) return;
    event.preventDefault();
    seek(from + moves[event.key as keyof typeof moves]);
  };
  const summary = t.loss.summary(
    count(epoch),
    figure(scene.losses.train[0] ?? scene.metrics.train.loss),
    figure(scene.metrics.train.loss),
  );
  return (
    <div
      part="loss"
      class="timeline"
      role="slider"
      tabIndex={0}
      aria-label={t.loss.timeline}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={epoch}
      aria-valuetext={summary}
      aria-description={t.hints.timeline}
      data-focus-hint={t.hints.timeline}
      onKeyDown={key}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        // A finger may only be starting to scroll the page.
        if (event.pointerType !== "touch") seek(epochAt(event));
      }}
      onPointerMove={(event) => {
        pointed.value = epochAt(event);
        if (event.currentTarget.hasPointerCapture(event.pointerId) && event.pointerType !== "touch")
          seek(epochAt(event));
        else if (event.pointerType === "touch" && Math.abs(event.movementX) > Math.abs(event.movementY))
          seek(epochAt(event));
      }}
      onPointerUp={(event) => event.pointerType === "touch" && seek(epochAt(event))}
      onPointerLeave={() => (pointed.value = undefined)}
    >
      <Canvas
        summary={summary}
        paint={(pen, box) => {
          area.current = lossArea(box);
          paintLosses(pen, box, view);
        }}
      />
    </div>
  );
}
