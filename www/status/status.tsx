// How things stand, in a sentence or two: a notice, a diagnosis, or the run's progress.
import { type ReadonlySignal, type Signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { count } from "../draw/format.ts";
import { className } from "../labels/names.ts";
import { noticeText } from "../labels/notices.ts";
import type { Messages } from "../locales/index.ts";
import type { Diagnosis, Remedy, Settings } from "../model.ts";
import { isError, type Notice } from "../state/notice.ts";
import { isBefore, type Scene } from "../state/scene.ts";
import type { ViewState } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { useWordsSignal } from "../ui/context.ts";

interface Props {
  scene: ReadonlySignal<Scene | undefined>;
  notice: Signal<Notice | undefined>;
  view: ViewState;
  onStop(): unknown;
  onRemedy(settings: Settings): unknown;
}

interface Line {
  words: string;
  tone?: "error" | "warning" | undefined;
  seeking?: boolean;
  remedy?: Remedy;
}

function diagnosed({ symptom, remedy }: Diagnosis, { setup, progress }: Scene, t: Messages): Line {
  const about = symptom.code === "oneClass" ? className(setup, symptom.class, t) : count(progress.at.epoch);
  return { words: t.symptoms[symptom.code](symptom as never, about), tone: "warning", remedy };
}

function lineOfRun(scene: Scene, { shows }: ViewState, t: Messages): Line {
  const { setup, progress, scores, seeking } = scene;
  const { at, finished, diverged, reached } = progress;
  if (seeking) return { words: t.status.travelling(count(seeking.epoch)), seeking: true };
  if (finished && setup.marks.at(-1)?.at.epoch === at.epoch && shows("diagnosis") && shows("play"))
    return { words: t.status.changedAtEnd };
  if (scores.diagnosis && (diverged || shows("diagnosis"))) return diagnosed(scores.diagnosis, scene, t);
  if (!shows("diagnosis")) return { words: "" };
  const { rates, count: points } = scores.metrics.train;
  if (setup.data.train === 0) return { words: t.status.blank };
  if (rates?.some(({ tp, fn }) => tp + fn === points)) return { words: t.status.soleClass };
  if (scene.playing) return { words: t.status.training };
  if (finished) return { words: t.status.finished(count(at.epoch)) };
  if (isBefore(at, reached)) return { words: t.status.rewound };
  if (at.epoch || at.batch) return { words: t.status.paused };
  return { words: setup.ownWeights ? t.status.readyWithOwn : t.status.ready };
}

/** A notice takes the place of plain progress, but never hides trouble or a way to stop. */
function lineFor({ scene, notice, view }: Props, t: Messages): Line {
  const run = scene.value ? lineOfRun(scene.value, view, t) : { words: t.status.loading };
  if (!notice.value) return run;
  const [words, tone] = [noticeText(notice.value, t), isError(notice.value) ? "error" : "warning"] as const;
  return run.tone || run.seeking ? { ...run, words: `${words} ${run.words}`, tone } : { words, tone };
}

export function Status(props: Props): JSX.Element {
  const { scene, notice, onStop, onRemedy } = props;
  const language = useWordsSignal();
  const t = language.value;
  // As text, so that it is rendered, and read aloud, only when it says something new.
  const { words, tone, seeking, remedy }: Line = JSON.parse(
    useComputed(() => JSON.stringify(lineFor(props, language.value))).value,
  );
  return (
    <div class={`status ${tone ?? ""} ${words ? "" : "silent"}`} tabIndex={-1}>
      <p part="message" role="status">
        {words}
      </p>
      {seeking && <Progress scene={scene} label={t.status.progress} />}
      {seeking && <Button text framed label={t.status.stop} onClick={onStop} />}
      {remedy && (
        <Button text framed label={t.remedies[remedy.action]} onClick={() => onRemedy(remedy.patch)} />
      )}
      {notice.value && scene.peek() && (
        <Button icon="close" label={t.close} onClick={() => (notice.value = undefined)} />
      )}
    </div>
  );
}

function Progress({ scene: { value: scene }, label }: Pick<Props, "scene"> & { label: string }): JSX.Element {
  return (
    <progress aria-label={label} max={scene?.seeking?.epoch || 1} value={scene?.progress.at.epoch ?? 0} />
  );
}
