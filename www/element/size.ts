// Which layout the element takes, and how large it is drawn. Both follow its own width, not the window's.
import type { Session } from "../state/session.ts";
import { TABS, type ViewState } from "../state/view.ts";

export type Size = "narrow" | "medium" | "wide";

const [MEDIUM, WIDE] = [600, 1040];
/** On a screen larger than this, everything grows with it. */
const FILLS = { usual: { width: 1500, height: 880 }, present: { width: WIDE + 20, height: 600 } };

export function showsWorkbench(view: ViewState): boolean {
  return view.shows("network") || TABS.some((tab) => tab !== "network" && view.opensOn(tab));
}

export function zoomFor({ view }: Session, width: number, screenHeight: number): number {
  const { present, picked } = view.linked.value ?? {};
  // A figure's type should match the text round it.
  if (picked && !present) return 1;
  const fills = FILLS[present ? "present" : "usual"];
  return Math.max(1, Math.floor(20 * Math.min(width / fills.width, screenHeight / fills.height)) / 20);
}

/** A few picked parts get no more columns than they can fill. */
export function sizeFor({ view, catalogue }: Session, width: number): Size {
  if (!view.linked.value) return "narrow";
  const [{ picked, parts }, workbench] = [view.settings, showsWorkbench(view)];
  const listed = parts.filter((part) => !catalogue.value?.standingParts.includes(part));
  if (width < MEDIUM || (!workbench && listed.join() === "plot")) return "narrow";
  return width < WIDE || (picked && !workbench) ? "medium" : "wide";
}
