// The standalone page: the same element, tied to the address bar and to this tab's history.
import type { NeurolineEvents } from "../element/event-types.ts";
import { HEADLINES, languageFor } from "../locales/language.ts";
import { linkIn } from "../state/link.ts";
import type { Snapshot } from "../state/session.ts";
import { enterEntry, keep, kept } from "./history.ts";

/** Browsers limit how often the address may change. */
const INTERVAL_MS = 350;

const playground = document.createElement("neuroline-playground");
/** A frame has no address bar, and must open on what its author wrote every time. */
const framed = window.top !== window;
/** The entry of the tab's history that is on screen, and its address as last read or written. */
let entry = { id: "", address: "" };
/** The points that came in the address. They stay in it, or a bookmark would lose them. */
let pointsInAddress: string | undefined;
let unwritten: NeurolineEvents["neuroline-change"] | undefined;
let resting = false;
/** The entry's run as it was last drawn. By the time that a new lesson is heard of, it has gone. */
let shown: Snapshot | undefined;

function snapshot(): Snapshot | undefined {
  return playground.snapshot() as Snapshot | undefined;
}

function confirmLeaving(event: Event): void {
  event.preventDefault();
}

function save(now = snapshot()): void {
  if (!now || framed) return;
  const isSafe = keep(entry.id, { address: entry.address, snapshot: now, pointsInAddress });
  removeEventListener("beforeunload", confirmLeaving);
  // Where the reader's points cannot be kept, the browser asks before losing them.
  if (!isSafe && now.ownPoints !== pointsInAddress) addEventListener("beforeunload", confirmLeaving);
}

function writeAddress(now = snapshot()): void {
  // The reader may have typed an address that is yet to be opened.
  if (!unwritten || location.hash !== entry.address) return;
  const { link, privateLink } = unwritten;
  unwritten = undefined;
  const keys = privateLink && now?.ownPoints === pointsInAddress ? privateLink : link;
  history.replaceState(history.state, "", `${location.href.split("#")[0]}#${keys}`);
  entry.address = location.hash;
  save(now);
}

function writeAddressSoon(): void {
  if (resting || !unwritten) return;
  writeAddress();
  resting = true;
  setTimeout(() => {
    resting = false;
    writeAddressSoon();
  }, INTERVAL_MS);
}

function lessonOf({ link }: Snapshot): string | null {
  return new URLSearchParams(link).get("lesson");
}

/** Each lesson has an entry of its own in the history, so that Back returns to the one before. */
function followLesson(): void {
  const now = snapshot();
  if (shown && now && lessonOf(shown) !== lessonOf(now) && location.hash === entry.address) {
    writeAddress(shown);
    save(shown);
    history.pushState(null, "");
    entry = { ...entry, id: enterEntry() };
  }
  shown = now;
}

/** For the tab's title, the scrollbar, and whatever shows round the element. */
function followView(): void {
  const { theme, lang = "" } = snapshot()?.view ?? {};
  const language = languageFor([lang, ...navigator.languages]);
  document.documentElement.style.colorScheme = theme && theme !== "auto" ? theme : "";
  document.documentElement.lang = language;
  document.title = `Neuroline · ${HEADLINES[language]}`;
}

function openAddress(): void {
  save();
  const opened = { id: framed ? "" : enterEntry(), address: location.hash };
  const earlier = framed ? undefined : kept(opened.id, opened.address);
  [entry, unwritten, shown, pointsInAddress] = [opened, undefined, undefined, earlier?.pointsInAddress];
  // What follows the `#` may be a whole address, such as one of TensorFlow Playground's.
  const link = linkIn(location.hash.slice(1))?.link ?? location.hash;
  playground.setAttribute("link", link || "autoplay=1");
  if (earlier) playground.restore(earlier.snapshot);
}

playground.addEventListener("neuroline-open", () => {
  followView();
  shown = snapshot();
  // The page is nothing else, so its keys should work at once. A frame must not take them from its host.
  if (!framed && document.activeElement === document.body) playground.focus({ preventScroll: true });
  if (!kept(entry.id, entry.address)) pointsInAddress = snapshot()?.ownPoints;
});
addEventListener("popstate", openAddress);
if (!framed) {
  playground.addEventListener("neuroline-progress", followLesson);
  playground.addEventListener("neuroline-change", (event) => {
    followLesson();
    unwritten = event.detail;
    followView();
    writeAddressSoon();
  });
  const leave = (): void => {
    writeAddress();
    save();
  };
  addEventListener("pagehide", leave);
  // A phone may close a tab in the background without a word.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isBox = (at: EventTarget): boolean => at instanceof Element && at.matches("[type=text], dialog");
    if (event.composedPath().some(isBox)) return;
    const found = linkIn(text);
    if (found?.isCertain) location.hash = found.link;
    else if (event.target !== playground) playground.paste(text);
  });
}

// A reload can set off just before the address catches up with the last change.
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const left = !framed && navigation?.type === "reload" ? kept(enterEntry()) : undefined;
if (left) history.replaceState(history.state, "", location.href.split("#")[0] + left.address);
playground.setAttribute("page", location.href.split("#")[0] ?? "");
openAddress();
const main = document.querySelector("main");
// The page has no text of its own, so the browser's language decides.
main?.setAttribute("lang", "");
main?.append(playground);
