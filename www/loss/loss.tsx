// The loss curve. Dragging along it, or the arrow keys, rewinds the run.

import type { ReadonlySignal } from "@preact/signals";
import { useSignal } from "@preact/signals";
import { bisectCenter } from "d3-array";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { count, figure } from "../draw/format.ts";
import { type Box, unitOf } from "../draw/pen.ts";
import { Enlarge } from "../labels/enlarge.tsx";
import { LegendList } from "../labels/legend.tsx";
import { OptionsButton } from "../labels/more.tsx";
import { settingsInWords } from "../labels/settings.ts";
import type { Messages } from "../locales/index.ts";
import type { Losses, Mark, Position } from "../model.ts";
import { curveOf } from "../state/curve.ts";
import { pinFor, pinOf } from "../state/pin.ts";
import type { ViewProps } from "../state/props.ts";
import type { Scene } from "../state/scene.ts";
import { subsetsOf } from "../state/subsets.ts";
import { Button } from "../ui/button.tsx";
import { Canvas, pointerAt } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { lastEpoch, lossArea, lossEntries, paintLosses, widestEpoch } from "./paint.ts";

interface LossProps extends ViewProps {
  earlierCurve: ReadonlySignal<Losses | undefined>;
  onSeek(to: Position): Promise<unknown>;
}

export function Loss(props: LossProps): JSX.Element {
  const { setup, view } = props;
  const [t, theme] = [useWords(), useTheme()];
  const pin = view.pinnedRun.value;
  const isOpen = view.reveals("loss");
  const log = view.settings.scale === "log";
  /** The epoch under the pointer. */
  const pointed = useSignal<number | undefined>(undefined);
  return (
    <div class="loss">
      <div class="bar">
        <LegendList entries={lossEntries(setup, theme, t, pinFor(pin, setup))} />
        <Readout {...props} pointed={pointed} />
        {!view.hasFewParts && <OptionsButton group="loss" view={view} />}
        {(pin || (isOpen && view.shows("compare") && !view.settings.picked)) && (
          <Button
            text
            label={t.pin.action}
            hint={t.hints.pin}
            pressed={pin !== undefined}
            onClick={() => (view.pinnedRun.value = pin ? undefined : pinOf(props.scene.peek()))}
          />
        )}
        {isOpen && (
          <Button
            text
            label={t.loss.log}
            hint={t.hints.log}
            pressed={log}
            onClick={() => view.change({ scale: log ? "linear" : "log" })}
          />
        )}
        <Enlarge name="loss" view={view} folded={!isOpen} />
      </div>
      <Timeline {...props} pointed={pointed} />
    </div>
  );
}

interface Props extends LossProps {
  pointed: { value: number | undefined };
}

function entryNear(scene: Scene, epoch: number | undefined): number | undefined {
  const isMeasured = epoch !== undefined && epoch <= scene.progress.reached.epoch + 1;
  return isMeasured ? bisectCenter(curveOf(scene).losses.epochs, epoch) : undefined;
}

function changed({ settings, points }: Mark, t: Messages): string {
  const named = settingsInWords(settings, t).map((setting) => setting.join(" → "));
  return named.join(", ") || (points ? t.loss.pointsChanged : t.loss.weightsChanged);
}

function Readout({ scene: live, pointed }: Props): JSX.Element {
  const t = useWords();
  const scene = live.value;
  const [{ losses }, { setup }, index] = [curveOf(scene), scene, entryNear(scene, pointed.value)];
  if (index === undefined)
    return (
      <p class="readout">
        {scene.progress.reached.epoch > 0 && setup.marks.length === 0 ? (
          <span class="rewind">{t.loss.rewind}</span>
        ) : (
          ""
        )}
      </p>
    );
  const epoch = losses.epochs[index] ?? 0;
  const mark = setup.marks.find(({ at }) => Math.abs(at.epoch - epoch) <= lastEpoch(scene) / 120);
  const values = subsetsOf(setup).map((subset) => figure(losses[subset][index], 4));
  return (
    <p class="readout live">
      {t.loss.readout(
        count(Math.floor(epoch)),
        [mark && changed(mark, t), values.join(" / ")].filter(Boolean).join(" · "),
      )}
    </p>
  );
}

function Timeline({ scene: live, view, earlierCurve, pointed, onSeek }: Props): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const scene = live.value;
  const area = useRef<Box | undefined>(undefined);
  /** The epoch asked for, until it is drawn, so that quick key presses add up. */
  const asked = useRef<{ epoch: number } | undefined>(undefined);
  const [last, { epoch }] = [lastEpoch(scene), scene.scores.metrics];
  const picture = {
    scene,
    t,
    theme,
    log: view.settings.scale === "log",
    pin: pinFor(view.pinnedRun.value, scene.setup),
    ghost: earlierCurve.value,
    pointed: entryNear(scene, pointed.value),
  };

  const within = (value: number): number => Math.min(Math.max(Math.round(value), 0), last);
  const epochAt = (event: PointerEvent): number =>
    within(area.current ? unitOf(area.current, ...pointerAt(event))[0] * widestEpoch(scene, picture.pin) : 0);
  const seek = (to: number): void => {
    const goal = { epoch: within(to) };
    asked.current = goal;
    void onSeek(goal).then(() => {
      if (asked.current === goal) asked.current = undefined;
    });
  };
  const key = (event: KeyboardEvent): void => {
    const from = asked.current?.epoch ?? (live.peek().seeking ?? live.peek().progress.at).epoch;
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
    figure(scene.losses.train[0] ?? scene.scores.metrics.train.loss),
    figure(scene.scores.metrics.train.loss),
  );
  return (
    <div
      part="loss"
      class={`timeline ${scene.losses.rates.length > 0 ? "with-rate" : ""}`}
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
          paintLosses(pen, box, picture);
        }}
      />
    </div>
  );
}
