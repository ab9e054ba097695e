// Advice in words: the cause, and the evidence for it.

import { count, figure, scoreText } from "../draw/format.ts";
import { settingsInWords } from "../labels/settings.ts";
import type { Messages } from "../locales/index.ts";
import type { Scores, Settings, Setup } from "../model.ts";
import type { Finding } from "../state/advisor.ts";
import type { Scene } from "../state/scene.ts";
import { tuningSet } from "../state/subsets.ts";

/** The run's own seed again changes nothing else. */
export function undoesHandwork(edit: Settings, setup: Setup): boolean {
  return Object.keys(edit).join() === "seed" && edit.seed === setup.settings.seed;
}

export function adviceText(
  { advice, metrics }: Finding,
  { setup, scores, progress }: Scene,
  t: Messages,
): string {
  const [{ cause, edit, tried }, subset] = [advice, tuningSet(setup)];
  const sentences = progress.diverged ? [t.advice.diverged(count(progress.at.epoch))] : [];
  const score = ({ accuracy, r2 }: Scores): string => scoreText(accuracy ?? r2, accuracy !== undefined);
  if (edit && metrics) {
    const change = settingsInWords(edit, t);
    const reached =
      cause === "overfitting" && metrics[subset]
        ? t.advice.on.heldOut(t.legend[subset], score(metrics[subset]), figure(metrics[subset].loss, 4))
        : t.advice.on.train(score(metrics.train));
    if (undoesHandwork(edit, setup)) return [...sentences, t.advice.byHand(reached)].join(" ");
    if (cause !== "unknown") sentences.push(t.advice.causes[cause]);
    sentences.push(change.length > 0 ? t.advice.evidence(change, reached) : t.advice.restarted(reached));
  } else {
    const { train, [subset]: heldOut } = scores.metrics;
    if (cause === "overfitting" && heldOut)
      sentences.push(t.advice.gap(score(train), score(heldOut), t.legend[subset]));
    else if (!progress.diverged) sentences.push(t.advice.fallsShort(t.advice.on.train(score(train))));
    const trials = [...new Set(tried.map((fault) => t.advice.trials[fault]))].filter(Boolean);
    sentences.push(tried.length > 0 ? t.advice.nothingHelped(trials) : t.advice.untried);
  }
  return sentences.join(" ");
}
