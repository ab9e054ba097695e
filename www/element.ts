// <neuroline-playground>: its lifecycle and its public members. It draws nothing itself.
import { h, render } from "preact";
import { App } from "./app.tsx";
import { reportEvents } from "./events.ts";
import type { LayerWeights, Metrics, Problem } from "./model.ts";
import type { Host } from "./player.ts";
import { describesRun, followOptions, openAttributes, optionsOf } from "./state/attributes.ts";
import { offerPasted } from "./state/files.ts";
import { Store } from "./state/store.ts";
import { languagesAround, watchAncestors, watchVisibility } from "./surroundings.ts";

export interface NeurolineEvents {
  "neuroline-progress": Metrics;
  "neuroline-done": Metrics;
  "neuroline-error": { message: string; problem: Problem | undefined };
  /** `link` holds none of the reader's own points. If there are any, `privateLink` has them. */
  "neuroline-change": { link: string; privateLink: string | undefined };
}

let sheet: CSSStyleSheet | undefined;

/** A site that is rendered on a server imports this where there is no DOM. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class NeurolinePlayground extends Base {
  readonly #store = new Store();
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #changes = new MutationObserver((records) => this.#follow(records));
  #loaded = false;
  #visible = false;
  /** Until the run that the attributes describe is on show. */
  #opening: Promise<void> | undefined;
  #watchers: (() => void)[] = [];

  constructor() {
    super();
    reportEvents(this, this.#store, () => this.#opening !== undefined);
    // The standalone page passes on what is pasted while nothing has the focus.
    this.addEventListener("neuroline-paste", (event) =>
      offerPasted(this.#store, (event as CustomEvent<string>).detail),
    );
  }

  connectedCallback(): void {
    const { player } = this.#store;
    this.#unwatch();
    this.#watchers = [
      watchVisibility(this, (visible) => {
        player.visible = this.#visible = visible;
        this.#readSurroundings();
      }),
      watchAncestors(this, () => this.#readSurroundings()),
    ];
    // A <style> element would be ignored under a strict content security policy.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
    }
    this.#root.adoptedStyleSheets = [sheet];
    player.retain();
    this.#readSurroundings();
    this.#load();
    render(h(App, { store: this.#store }), this.#root);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#unwatch();
      this.#store.dialog.value = undefined;
      render(null, this.#root);
      this.#store.player.release();
    });
  }

  /** Resolves once the run is open and drawn, even off-screen. Rejects if the page forbids wasm. */
  get ready(): Promise<void> {
    this.#load();
    return Promise.all([this.#store.player.settled(), this.#opening]).then(() => {});
  }

  play(): void {
    this.#load();
    this.#store.playback.play();
  }

  pause(): void {
    this.#load();
    this.#store.playback.pause();
  }

  step(unit: "epoch" | "batch" = "epoch"): void {
    this.#load();
    this.#store.playback.step(unit);
  }

  restart(): void {
    this.#load();
    this.#store.playback.restart();
  }

  metrics(): Promise<Metrics> {
    return this.#ask((host) => host.call("metrics"));
  }

  weights(): Promise<LayerWeights[]> {
    return this.#ask((host) => host.call("weights"));
  }

  /** `link()` reopens this run at this epoch. */
  get link(): () => Promise<string> {
    return () => this.#ask((host) => host.call("link", true));
  }

  /** React, Preact and Vue assign to a member in place of the attribute that shares its name. */
  set link(link: string) {
    this.setAttribute("link", link ?? "");
  }

  async #ask<T>(question: (host: Host) => Promise<T>): Promise<T> {
    await this.ready;
    const [answer] = await Promise.all([this.#store.player.command(question), this.ready]);
    return answer as T;
  }

  /** Opens the run that the attributes describe, or catches up with changes to them. */
  #load(): void {
    if (this.#loaded) {
      this.#follow(this.#changes.takeRecords());
      return;
    }
    this.#loaded = true;
    this.#changes.observe(this, { attributes: true, attributeOldValue: true });
    this.#open();
  }

  #open(): void {
    const store = this.#store;
    const opening = store
      .load((host) => openAttributes(store, host, this))
      .then(() => store.player.drawn())
      .then(() => {
        if (this.#opening === opening) this.#opening = undefined;
      });
    this.#opening = opening;
    store.options.value = optionsOf(this).options;
  }

  #follow(records: MutationRecord[]): void {
    // The same link again opens afresh: it is how the page returns to an address.
    const names = records
      .filter(
        ({ attributeName: name, oldValue }) => name === "link" || oldValue !== this.getAttribute(name ?? ""),
      )
      .map((record) => record.attributeName ?? "");
    if (names.length === 0) return;
    this.#readSurroundings();
    if (names.some((name) => describesRun(this.#store, name))) this.#open();
    else followOptions(this.#store, this, names);
  }

  #readSurroundings(): void {
    const { hostLanguages, address, restyled } = this.#store;
    hostLanguages.value = languagesAround(this);
    address.value = this.getAttribute("page") ?? undefined;
    if (this.#visible) restyled.value = restyled.peek() + 1;
  }

  #unwatch(): void {
    for (const stop of this.#watchers.splice(0)) stop();
  }
}
