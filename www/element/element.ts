// <neuroline-playground>: its lifecycle and its public members. It draws nothing itself.
import { h, render } from "preact";
import { connect, type Engine } from "../engine/connection.ts";
import { Pool } from "../engine/pool.ts";
import type { LayerWeights, Metrics } from "../model.ts";
import { createPlayground } from "../state/playground.ts";
import type { Snapshot } from "../state/session.ts";
import { turnTaker } from "../ui/turns.ts";
import { App } from "./app.tsx";
import { reportEvents } from "./events.ts";
import { drawForPrinting } from "./printing.ts";
import { Surroundings } from "./surroundings.ts";

/** Twenty elements may be playing at once. */
const atNextPaint = turnTaker(2);
const pool = new Pool(connect, globalThis.navigator?.hardwareConcurrency ?? 1);
let sheet: CSSStyleSheet | undefined;

/** A site that is rendered on a server imports this where there is no DOM. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class NeurolinePlayground extends Base {
  readonly #playground = createPlayground({
    connect,
    atNextPaint,
    pool,
    attributes: () => [...this.attributes].map(({ name, value }) => [name, value]),
    prefersStillness: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  });
  readonly #player = this.#playground.session.player;
  readonly #surroundings = new Surroundings(this, this.#playground.session);
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #changes = new MutationObserver((records) => this.#follow(records));
  #loaded = false;

  constructor() {
    super();
    reportEvents(this, this.#playground.session, this.#surroundings.words);
  }

  connectedCallback(): void {
    // A <style> element would be ignored under a strict content security policy.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
    }
    this.#root.adoptedStyleSheets = [sheet];
    this.#player.retain();
    this.#surroundings.watch();
    this.#load();
    drawForPrinting(this, this.#playground);
    render(h(App, { playground: this.#playground, surroundings: this.#surroundings }), this.#root);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#surroundings.unwatch();
      this.#playground.session.view.dialog.value = undefined;
      render(null, this.#root);
      this.#player.release();
    });
  }

  /** Resolves once the run is open and drawn, even off-screen. Rejects if the page forbids wasm. */
  get ready(): Promise<void> {
    this.#load();
    return this.#player.settled();
  }

  play(): void {
    this.#load();
    void this.#playground.transport.play();
  }

  pause(): void {
    this.#load();
    void this.#playground.transport.pause();
  }

  step(unit: "epoch" | "batch" = "epoch"): void {
    this.#load();
    void this.#playground.transport.step(unit);
  }

  restart(): void {
    this.#load();
    void this.#playground.transport.restart();
  }

  metrics(): Promise<Metrics> {
    return this.#ask((engine) => engine.call("metrics"));
  }

  weights(): Promise<LayerWeights[]> {
    return this.#ask((engine) => engine.call("weights"));
  }

  /** `link()` reopens this run at this epoch. */
  get link(): () => Promise<string> {
    return () => this.#ask((engine) => engine.call("link"));
  }

  /** React, Preact and Vue assign to a member in place of the attribute that shares its name. */
  set link(link: string) {
    this.setAttribute("link", link ?? "");
  }

  /** Gives it the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#root.querySelector<HTMLElement>(".app")?.focus(options);
  }

  /** All that is on screen, the reader's own points included, as plain data for `restore`. */
  snapshot(): object | undefined {
    return this.#playground.session.snapshot();
  }

  /** Opens a snapshot, in place of whatever the attributes say at present. */
  restore(snapshot: object): void {
    this.#observe();
    this.#changes.takeRecords();
    void this.#playground.opener.restore(snapshot as Snapshot);
  }

  /** Text of several lines goes to the table's preview, as if it had been pasted on the element. */
  paste(text: string): void {
    this.#playground.session.view.offerTable(text);
  }

  async #ask<T>(question: (engine: Engine) => Promise<T>): Promise<T> {
    await this.ready;
    const [answer] = await Promise.all([this.#player.command(question), this.ready]);
    return answer as T;
  }

  #observe(): void {
    this.#loaded = true;
    this.#changes.observe(this, { attributes: true, attributeOldValue: true });
  }

  /** Opens the run that the attributes describe, or catches up with changes to them. */
  #load(): void {
    if (this.#loaded) {
      this.#follow(this.#changes.takeRecords());
      return;
    }
    this.#observe();
    void this.#playground.opener.openAttributes();
  }

  #follow(records: MutationRecord[]): void {
    // The same link again opens afresh: it is how the page returns to an address.
    const isChange = ({ attributeName: name, oldValue }: MutationRecord): boolean =>
      name === "link" || oldValue !== this.getAttribute(name ?? "");
    const names = records.filter(isChange).map((record) => record.attributeName ?? "");
    if (names.length === 0) return;
    this.#surroundings.read();
    void this.#playground.opener.followAttributes(names);
  }
}
