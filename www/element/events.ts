// The element's events, each of which follows from its state.
import type { ReadonlySignal } from "@preact/signals";
import { noticeText } from "../labels/notices.ts";
import type { Messages } from "../locales/index.ts";
import { isError } from "../state/notice.ts";
import type { Scene } from "../state/scene.ts";
import type { Session } from "../state/session.ts";
import type { NeurolineEvents } from "./event-types.ts";

export function reportEvents(element: Element, session: Session, words: ReadonlySignal<Messages>): void {
  function fire<Name extends keyof NeurolineEvents>(name: Name, detail: NeurolineEvents[Name]): void {
    element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  let before: Scene | undefined;
  session.player.scene.subscribe((scene) => {
    const last = before;
    before = scene;
    if (!scene) return;
    const { scores, progress, setup, viewKeys } = scene;
    const isSameOpening = last?.opening === scene.opening;
    if (!isSameOpening) fire("neuroline-open", undefined);
    // Pointing at the plot makes frames too, with the same scores.
    const isNews = scoresOf(scene) !== (last && scoresOf(last));
    if (isNews) fire("neuroline-progress", scores.metrics);
    if (isDone(scene) && (isNews || !last || !isDone(last))) fire("neuroline-done", scores.metrics);

    if (!setup.link || !isSameOpening || (last.setup.link === setup.link && last.viewKeys === viewKeys))
      return;
    fire("neuroline-change", {
      link: (setup.private?.publicLink ?? setup.link) + viewKeys,
      privateLink: setup.private ? setup.link + progress.bookmarkKey + viewKeys : undefined,
    });
  });

  session.notice.subscribe((notice) => {
    if (!notice || !isError(notice)) return;
    const problem = notice.kind === "refused" ? notice.problem : undefined;
    fire("neuroline-error", { message: noticeText(notice, words.peek()), problem });
  });
}

function scoresOf({ scores: { metrics, estimated } }: Scene): string {
  const { epoch, batch, diverged, train } = metrics;
  return String([epoch, batch, diverged, train.loss, train.accuracy, estimated]);
}

function isDone({ progress, scores, seeking }: Scene): boolean {
  return (progress.diverged || progress.finished) && !scores.estimated && !seeking;
}
