// The standalone page: the same element, tied to the address bar and to this tab's storage.
import type { NeurolineEvents } from "./element.ts";

const KEPT = "neuroline";
/** Browsers limit how often the address may change. */
const INTERVAL_MS = 350;
/** The keys that can hold a reader's own points. Packed changes might hold anything. */
const PRIVATE_KEY = /^(rows|inputs|targets|columns|labels)=|^changes=(~|.*point:)/;

const playground = document.createElement("neuroline-playground");
/** A frame has no address bar, and must open on what its author wrote every time. */
const framed = window.top !== window;
let unsaved: NeurolineEvents["neuroline-change"] | undefined;
let resting = false;
/** As last read or written. If it differs, the reader has typed one that is yet to be opened. */
let address = "";

/** The reader's own points outlive a reload here, and nowhere else. */
function keep(privateLink: string | undefined): void {
  sessionStorage.removeItem(KEPT);
  if (privateLink) sessionStorage.setItem(KEPT, `${location.hash}\n${privateLink}`);
}

function kept(): string | undefined {
  try {
    const [hash, link] = (!framed && sessionStorage.getItem(KEPT)?.split("\n")) || [];
    return hash === location.hash ? link : undefined;
  } catch {
    return undefined;
  }
}

/** Points that came in a shared link stay in it, or a bookmark would lose them. */
function alreadyInAddress(privateLink: string): boolean {
  const present = location.hash.slice(1).split("&");
  return privateLink.split("&").every((pair) => !PRIVATE_KEY.test(pair) || present.includes(pair));
}

function confirmLeaving(event: Event): void {
  event.preventDefault();
}

function save(): void {
  if (!unsaved || location.hash !== address) return;
  const { link, privateLink } = unsaved;
  unsaved = undefined;
  const shared = privateLink !== undefined && alreadyInAddress(privateLink);
  const keys = shared ? privateLink.replace(/&at=[^&]*/, "") : link;
  removeEventListener("beforeunload", confirmLeaving);
  try {
    history.replaceState(null, "", `${location.href.split("#")[0]}#${keys}`);
    address = location.hash;
    keep(shared ? undefined : privateLink);
  } catch {
    // Where the points cannot be kept, the browser asks before losing them.
    if (privateLink && !shared) addEventListener("beforeunload", confirmLeaving);
  }
}

function saveSoon(): void {
  if (resting || !unsaved) return;
  save();
  resting = true;
  setTimeout(() => {
    resting = false;
    saveSoon();
  }, INTERVAL_MS);
}

/** For the scrollbar, and whatever shows round the element. */
function followTheme(link: string): void {
  document.documentElement.style.colorScheme = /\btheme=(light|dark)/.exec(link)?.[1] ?? "";
}

function openAddress(): void {
  address = location.hash;
  unsaved = undefined;
  // What follows the `#` may be a whole address, such as one of TensorFlow Playground's.
  const link = location.hash.replace(/^#(?=https?:)/, "").replace(/^(https?:[^#]*?)%23/, "$1#");
  followTheme(link);
  playground.setAttribute("link", kept() ?? (link || "autoplay=1"));
}

addEventListener("hashchange", openAddress);
if (!framed) {
  playground.addEventListener("neuroline-change", (event) => {
    unsaved = event.detail;
    followTheme(unsaved.link);
    saveSoon();
  });
  addEventListener("pagehide", save);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const typing = event.composedPath().some((at) => at instanceof Element && at.matches("input, dialog"));
    if (typing) return;
    if (/^https?:\/\/playground\.tensorflow\.org\b\S*$/.test(text.trim())) location.hash = text.trim();
    else if (event.target !== playground)
      playground.dispatchEvent(new CustomEvent("neuroline-paste", { detail: text }));
  });
}

playground.setAttribute("page", location.href.split("#")[0] ?? "");
openAddress();
const main = document.querySelector("main");
// The page has no text of its own, so the browser's language decides.
main?.setAttribute("lang", "");
main?.append(playground);
