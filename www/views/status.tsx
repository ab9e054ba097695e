// One plain sentence on how things stand: an error, a diagnosis, or the run's progress.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useStore } from "../context.ts";
import { count } from "../draw/format.ts";
import type { Messages } from "../locales/index.ts";
import type { Diagnosis, Remedy } from "../model.ts";
import { className } from "../paint/names.ts";
import { isBefore, isOver, type Scene } from "../scene.ts";
import type { Store } from "../state/store.ts";
import { Button } from "../widgets/button.tsx";

interface Line {
  words: string;
  tone?: "error" | "warning";
  offer?: "dismiss" | "stop" | undefined;
  remedy?: Remedy;
}

function diagnosed({ symptom, remedy }: Diagnosis, { setup, metrics }: Scene, t: Messages): Line {
  const about = symptom.code === "oneClass" ? className(setup, symptom.class, t) : count(metrics.epoch);
  return { words: t.symptoms[symptom.code](symptom as never, about), tone: "warning", remedy };
}

function lineFor(store: Store): Line {
  const [t, notice, scene] = [store.t.value, store.notice.value, store.player.scene.value];
  if (notice)
    return { words: notice.words(t), tone: notice.error ? "error" : "warning", offer: scene && "dismiss" };
  if (!scene) return { words: t.status.loading };
  const [{ setup, metrics, diagnosis }, journey] = [scene, store.player.journey.value];
  if (journey) return { words: t.status.travelling(count(journey.epoch)), offer: "stop" };
  const [over, change] = [isOver(scene), setup.marks.at(-1)];
  if (over && change?.at.epoch === metrics.epoch && store.shows("diagnosis") && store.shows("play"))
    return { words: t.status.changedAtEnd };
  if (diagnosis && (metrics.diverged || store.shows("diagnosis"))) return diagnosed(diagnosis, scene, t);
  if (!store.shows("diagnosis")) return { words: "" };
  if (setup.data.train === 0) return { words: t.status.blank };
  if (metrics.train.rates?.some(({ tp, fn }) => tp + fn === metrics.train.count))
    return { words: t.status.soleClass };
  if (store.player.playing.value) return { words: t.status.training };
  if (over) return { words: t.status.finished(count(metrics.epoch)) };
  if (isBefore(metrics, scene.reached)) return { words: t.status.rewound };
  return { words: metrics.epoch + metrics.batch === 0 ? t.status.ready : t.status.paused };
}

export function Status(): JSX.Element {
  const store = useStore();
  const t = store.t.value;
  // As text, so that it is rendered, and read aloud, only when it says something new.
  const { words, tone, offer, remedy }: Line = JSON.parse(
    useComputed(() => JSON.stringify(lineFor(store))).value,
  );
  return (
    <div class={`status ${tone ?? ""} ${words ? "" : "silent"}`} tabIndex={-1}>
      <p part="message" role="status">
        {words}
      </p>
      {offer === "stop" && <Progress />}
      {offer === "stop" && (
        <Button text framed label={t.status.stop} onClick={() => store.playback.pause()} />
      )}
      {offer === "dismiss" && (
        <Button icon="close" label={t.close} onClick={() => (store.notice.value = undefined)} />
      )}
      {remedy && (
        <Button text framed label={t.remedies[remedy.action]} onClick={() => store.revise(remedy.patch)} />
      )}
    </div>
  );
}

function Progress(): JSX.Element {
  const { player, t } = useStore();
  return (
    <progress
      aria-label={t.value.status.progress}
      max={player.journey.value?.epoch || 1}
      value={player.scene.value?.metrics.epoch ?? 0}
    />
  );
}
