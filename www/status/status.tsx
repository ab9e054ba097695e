// How things stand, in a sentence or two: a notice, advice, or the run's progress.

import { type ReadonlySignal, type Signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { count } from "../draw/format.ts";
import { noticeText } from "../labels/notices.ts";
import type { Messages } from "../locales/index.ts";
import type { Settings } from "../model.ts";
import type { Advisor, Finding } from "../state/advisor.ts";
import { isError, type Notice } from "../state/notice.ts";
import { isBefore, type Scene } from "../state/scene.ts";
import type { ViewState } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { useWordsSignal } from "../ui/context.ts";
import { adviceText, undoesHandwork } from "./advice.ts";

interface Props {
  scene: ReadonlySignal<Scene | undefined>;
  notice: Signal<Notice | undefined>;
  view: ViewState;
  advisor: Advisor;
  onStop(): unknown;
  onRemedy(settings: Settings): unknown;
}

interface Line {
  words: string;
  tone?: "error" | "warning" | undefined;
  seeking?: boolean;
  remedy?: { label: string; edit: Settings } | undefined;
  /** The run is too large to be tried unasked. */
  untried?: boolean;
  trying?: boolean;
}

function lineOfAdvice(finding: Finding, scene: Scene, t: Messages): Line {
  const { cause, edit, withheld, tried } = finding.advice;
  const label = edit && undoesHandwork(edit, scene.setup) ? t.advice.withoutThem : t.advice.remedies[cause];
  const remedy = edit && !withheld ? { label, edit } : undefined;
  return { words: adviceText(finding, scene, t), tone: "warning", remedy, untried: tried.length === 0 };
}

function lineOfRun(scene: Scene, { view: { shows }, advisor }: Props, t: Messages): Line {
  const { setup, progress, scores, seeking } = scene;
  const { at, finished, diverged, reached } = progress;
  if (seeking) return { words: t.status.travelling(count(seeking.epoch)), seeking: true };
  if (finished && setup.marks.at(-1)?.at.epoch === at.epoch && shows("diagnosis") && shows("play"))
    return { words: t.status.changedAtEnd };
  if (advisor.isInsisting.value) return { words: t.advice.trying, tone: "warning", trying: true };
  if (advisor.finding.value) return lineOfAdvice(advisor.finding.value, scene, t);
  if (diverged) return { words: t.advice.diverged(count(at.epoch)), tone: "warning" };
  if (!shows("diagnosis")) return { words: "" };
  const { rates, count: points } = scores.metrics.train;
  if (setup.data.train === 0) return { words: t.status.blank };
  if (rates?.some(({ tp, fn }) => tp + fn === points)) return { words: t.status.soleClass };
  if (scene.playing) return { words: t.status.training };
  const { stopped } = scores.metrics;
  if (stopped && stopped.best < stopped.last)
    return { words: t.status.stopped(count(stopped.best), count(stopped.last), stopped.outOfPatience) };
  if (finished) return { words: t.status.finished(count(at.epoch)) };
  if (isBefore(at, reached)) return { words: t.status.rewound };
  if (at.epoch || at.batch) return { words: t.status.paused };
  return { words: setup.ownWeights ? t.status.readyWithOwn : t.status.ready };
}

/** A notice takes the place of plain progress, but never hides trouble or a way to stop. */
function lineFor(props: Props, t: Messages): Line {
  const { scene, notice } = props;
  const run = scene.value ? lineOfRun(scene.value, props, t) : { words: t.status.loading };
  if (!notice.value) return run;
  const [words, tone] = [noticeText(notice.value, t), isError(notice.value) ? "error" : "warning"] as const;
  return run.tone || run.seeking ? { ...run, words: `${words} ${run.words}`, tone } : { words, tone };
}

export function Status(props: Props): JSX.Element {
  const { scene, notice, advisor, onStop, onRemedy } = props;
  const language = useWordsSignal();
  const t = language.value;
  // As text, so that it is rendered, and read aloud, only when it says something new.
  const { words, tone, seeking, remedy, untried, trying }: Line = JSON.parse(
    useComputed(() => JSON.stringify(lineFor(props, language.value))).value,
  );
  return (
    <div class={`status ${tone ?? ""} ${words ? "" : "silent"}`} tabIndex={-1}>
      <p part="message" role="status" aria-busy={advisor.isTrying.value}>
        {words}
      </p>
      {seeking && <Progress scene={scene} label={t.status.progress} />}
      {seeking && <Button text framed label={t.status.stop} onClick={onStop} />}
      {remedy && <Button text framed label={remedy.label} onClick={() => onRemedy(remedy.edit)} />}
      {untried && <Button text framed label={t.advice.tryAnyway} onClick={() => advisor.insist()} />}
      {trying && <Button text framed label={t.cancel} onClick={() => advisor.insist(false)} />}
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
