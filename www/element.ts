// <neuroline-playground>: its lifecycle and its public members. It draws nothing itself.
import { effect, untracked } from "@preact/signals";
import { h, render } from "preact";
import { App } from "./app.tsx";
import type { LayerWeights, Metrics, Problem } from "./model.ts";
import type { Host } from "./player.ts";
import { linkAt } from "./scene.ts";
import { type Attributes, describesRun, openAttributes, optionsOf } from "./state/attributes.ts";
import { OPTION_KEYS, planOf } from "./state/options.ts";
import { Store } from "./state/store.ts";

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
  readonly #store = new Store((scene) => this.#fire("neuroline-done", scene.metrics));
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #changes = new MutationObserver((records) => this.#follow(records));
  #loaded = false;
  /** Undoes all that `connectedCallback` set up. */
  #stop: (() => void) | undefined;

  connectedCallback(): void {
    if (this.#stop) return;
    // A <style> element would be ignored under a strict content security policy.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
    }
    this.#root.adoptedStyleSheets = [sheet];
    this.#readSurroundings();
    this.#load();
    render(h(App, { store: this.#store }), this.#root);
    const stops = [this.#watchVisibility(), this.#watchLanguage(), ...this.#reportEvents()];
    this.#stop = () => {
      for (const stop of stops) stop();
      render(null, this.#root);
      this.#store.player.release();
    };
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stop?.();
      this.#stop = undefined;
    });
  }

  /** Resolves once the run is open and drawn. Rejects if the page forbids wasm. */
  get ready(): Promise<void> {
    this.#load();
    return this.#store.player.settled();
  }

  play(): void {
    this.#load();
    this.#store.play();
  }

  pause(): void {
    this.#load();
    this.#store.pause();
  }

  step(unit: "epoch" | "batch" = "epoch"): void {
    this.#load();
    this.#store.step(unit);
  }

  restart(): void {
    this.#load();
    this.#store.restart();
  }

  metrics(): Promise<Metrics> {
    return this.#ask((host) => host.call("metrics"));
  }

  weights(): Promise<LayerWeights[]> {
    return this.#ask((host) => host.call("weights"));
  }

  /** Reopens this run at this epoch. */
  link(): Promise<string> {
    return this.#ask((host) => host.call("link", true));
  }

  async #ask<T>(question: (host: Host) => Promise<T>): Promise<T> {
    await this.ready;
    const [answer] = await Promise.all([this.#store.player.command(question), this.ready]);
    if (!this.isConnected) this.#store.player.release();
    return answer as T;
  }

  get #attributes(): Attributes {
    return new Map([...this.attributes].map(({ name, value }) => [name, value]));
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
    const attributes = this.#attributes;
    this.#store.options.value = optionsOf(attributes).options;
    void this.#store.load((host) => openAttributes(this.#store, host, attributes));
  }

  #follow(records: MutationRecord[]): void {
    const store = this.#store;
    const changed = records.filter(
      ({ attributeName: name, oldValue }) => name === "link" || oldValue !== this.getAttribute(name ?? ""),
    );
    const names = changed.map((record) => record.attributeName ?? "");
    if (names.includes("page")) this.#readSurroundings();
    if (names.includes("style") || names.includes("class")) store.restyled.value++;
    if (names.some((name) => describesRun(store, name))) {
      this.#open();
      return;
    }
    const { options, problem } = optionsOf(this.#attributes);
    const keys = names.filter((name) => OPTION_KEYS.includes(name));
    store.changeOptions(Object.fromEntries(keys.map((key) => [key, options[key as keyof typeof options]])));
    if (keys.some((key) => ["compare", "sweep", "values"].includes(key)))
      store.comparing.start(planOf(options));
    if (problem && keys.includes(problem.setting)) store.refuse(problem);
  }

  #readSurroundings(): void {
    const declared = this.parentElement?.closest("[lang]")?.getAttribute("lang");
    // The standalone page has no text of its own, so there the browser decides.
    const inherited = declared && !this.hasAttribute("page") ? [declared] : [];
    this.#store.hostLanguages.value = [...inherited, ...navigator.languages];
    this.#store.address.value = this.getAttribute("page") ?? undefined;
  }

  #watchLanguage(): () => void {
    const observer = new MutationObserver(() => this.#readSurroundings());
    observer.observe(this.ownerDocument.documentElement, { attributeFilter: ["lang"] });
    return () => observer.disconnect();
  }

  #watchVisibility(): () => void {
    const page = this.ownerDocument;
    let onScreen = false;
    const tell = (): void => {
      this.#store.player.visible = onScreen && !page.hidden;
    };
    const observer = new IntersectionObserver((entries) => {
      onScreen = entries.at(-1)?.isIntersecting ?? false;
      tell();
    });
    observer.observe(this);
    page.addEventListener("visibilitychange", tell);
    return () => {
      observer.disconnect();
      page.removeEventListener("visibilitychange", tell);
    };
  }

  #reportEvents(): (() => void)[] {
    const { player, notice, setup, t } = this.#store;
    let position = "0:0";
    return [
      effect(() => {
        const metrics = player.scene.value?.metrics;
        const now = `${metrics?.epoch}:${metrics?.batch}`;
        if (!metrics || now === position) return;
        position = now;
        this.#fire("neuroline-progress", metrics);
      }),
      effect(() => {
        const { error, words, problem } = notice.value ?? {};
        if (error && words) this.#fire("neuroline-error", { message: words(t.peek()), problem });
      }),
      effect(() => {
        const [{ link, publicLink } = {}, scene] = [setup.value, player.scene.peek()];
        if (!link || !scene) return;
        const keys = this.#store.viewKeys();
        const privateLink = publicLink ? linkAt(link, scene.metrics) + keys : undefined;
        this.#fire("neuroline-change", { link: (publicLink ?? link) + keys, privateLink });
      }),
    ];
  }

  #fire<Name extends keyof NeurolineEvents>(name: Name, detail: NeurolineEvents[Name]): void {
    // Untracked, or whatever a listener reads would become part of the effect that fired it.
    untracked(() => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })));
  }
}
