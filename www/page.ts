// The standalone page: the same element, tied to the address bar and to this tab's storage.
import type { NeurolineEvents } from "./element.ts";

const KEPT = "neuroline";
/** Browsers limit how often the address may change. */
const SETTLE_MS = 300;

const playground = document.createElement("neuroline-playground");
let unsaved: NeurolineEvents["neuroline-change"] | undefined;

/** The reader's own points outlive a reload here, and nowhere else. A frame keeps nothing. */
function keep(privateLink: string | undefined): void {
  if (window.top !== window) return;
  sessionStorage.removeItem(KEPT);
  if (privateLink) sessionStorage.setItem(KEPT, `${location.hash}\n${privateLink}`);
}

function kept(): string | undefined {
  try {
    const [hash, link] = (window.top === window && sessionStorage.getItem(KEPT)?.split("\n")) || [];
    return hash === location.hash ? link : undefined;
  } catch {
    return undefined;
  }
}

function confirmLeaving(event: Event): void {
  event.preventDefault();
}

function save(): void {
  if (!unsaved) return;
  const { link, privateLink } = unsaved;
  unsaved = undefined;
  removeEventListener("beforeunload", confirmLeaving);
  try {
    // The bare page keeps its bare address until something changes.
    const bare = link === "v=1" && !location.hash;
    history.replaceState(null, "", bare ? location.href : `${location.href.split("#")[0]}#${link}`);
    keep(privateLink);
  } catch {
    // Some frames forbid both. And where the points cannot be kept, the browser asks before losing them.
    if (privateLink && window.top === window) addEventListener("beforeunload", confirmLeaving);
  }
}

playground.addEventListener("neuroline-change", (event) => {
  const waiting = unsaved !== undefined;
  unsaved = event.detail;
  if (!waiting) setTimeout(save, SETTLE_MS);
});
addEventListener("pagehide", save);
addEventListener("beforeunload", save);
addEventListener("hashchange", () => {
  unsaved = undefined;
  playground.setAttribute("link", kept() ?? location.hash);
});

playground.setAttribute("page", location.href.split("#")[0] ?? "");
playground.setAttribute("link", kept() ?? (location.hash || "autoplay=1"));
document.querySelector("main")?.append(playground);
