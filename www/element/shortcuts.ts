// The keys that work anywhere in the playground.
import { lessonBeside } from "../lessons/syllabus.tsx";
import type { Playground } from "../state/playground.ts";
import { isUndoKey } from "../ui/undo-key.ts";

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

export function isTyping(event: Event): boolean {
  return isIn(event, "input:not([type=range], [type=checkbox]), textarea, dialog *");
}

/** Whether the browser will work the focused control with this key. */
function operates(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey) return false;
  if (isIn(event, "[type=range]")) return /^(Arrow|Page|Home|End)/.test(event.key);
  return isIn(event, "select") || (isIn(event, "button, input") && [" ", "Enter"].includes(event.key));
}

/** These come before any control's own use of the key, so that a clicker works wherever the focus is. */
export function presenterKey(event: KeyboardEvent, { session, transport, opener }: Playground): void {
  const [{ view, player }, setup, catalogue] = [session, session.setup.peek(), session.catalogue.peek()];
  if (!setup || !catalogue || !view.settings.present || isIn(event, "dialog *")) return;
  if (event.key === " " && view.shows("play") && !isIn(event, "input:not([type=range])")) {
    void (player.playback.playing ? transport.pause() : transport.play());
  } else if ((event.key === "PageDown" || event.key === "PageUp") && view.shows("lesson")) {
    const lesson = lessonBeside(setup, catalogue, event.key === "PageDown" ? 1 : -1);
    if (lesson !== undefined) void opener.openLesson(lesson);
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

export function usualKey(event: KeyboardEvent, { session }: Playground): void {
  // A box in which nothing has been typed has no change of its own to take back.
  if (isUndoKey(event) && (isIn(event, "[data-clean=true]") || !isTyping(event))) {
    event.preventDefault();
    void session.undo();
  }
  const isUsed = event.defaultPrevented || isTyping(event) || operates(event);
  if (event.key === "Escape" && !isUsed && session.view.linked.peek()?.enlarge)
    session.view.change({ enlarge: null });
  // A notebook or a slide deck would take a key that is typed here for a shortcut of its own.
  if (isUsed && event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
}
