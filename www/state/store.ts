// One playground's state, and the changes that the reader can make to its run.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { FALLBACK_THEME, type Theme } from "../draw/theme.ts";
import { type Messages, messagesFor } from "../locales/index.ts";
import { explain } from "../locales/wording.ts";
import type { Catalogue, Config, Lesson, Losses, Problem, Setup, Update } from "../model.ts";
import type { Speed } from "../pace.ts";
import { type Host, Player } from "../player.ts";
import { isProblem } from "../problem.ts";
import { isBefore, linkAt, type Scene } from "../scene.ts";
import { Comparing } from "./comparing.ts";
import { isShown, type Options, type Part, planOf, type Tool, writeOptions } from "./options.ts";
import { Playback } from "./playback.ts";
import { Sight, type Tab, tabOf } from "./sight.ts";
import { type Undo, Undos } from "./undo.ts";

/** Worded when it is shown, so that it follows the language. */
export interface Notice {
  error: boolean;
  words(t: Messages): string;
  problem?: Problem;
}

export type Dialog = { name: "share" | "export" } | { name: "table"; text?: string };

function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Store {
  readonly sight = new Sight();
  readonly player: Player;
  readonly playback = new Playback(this);
  readonly comparing: Comparing;
  readonly catalogue = signal<Catalogue | undefined>(undefined);
  readonly options = signal<Options>({});
  readonly theme = signal<Theme>(FALLBACK_THEME);
  /** Goes up when the host may have changed the colours. */
  readonly restyled = signal(0);
  /** The language of the page round the element, or of the browser. */
  readonly hostLanguages = signal<readonly string[]>([]);
  /** The address of the standalone page, where that is known. */
  readonly address = signal<string | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  readonly dialog = signal<Dialog | undefined>(undefined);
  /** The loss curve of the branch that was left behind. */
  readonly ghost = signal<Losses | undefined>(undefined);
  readonly undos = new Undos();

  readonly setup = computed(() => this.player.scene.value?.setup);
  readonly t = computed(() => messagesFor([this.options.value.lang ?? "", ...this.hostLanguages.value]));
  readonly speed = computed<Speed>(() => this.options.value.speed ?? "normal");

  /** The label of the control whose change is being passed on. */
  #asker: string | undefined;
  /** What the first frame of a newly opened link should adopt. The set-up before it may be drawn first. */
  #opening: { options: Options; after: Setup | undefined } | undefined;

  constructor() {
    this.player = new Player({
      look: () => untracked(() => this.#look.value),
      speed: () => this.speed.peek(),
      sideWork: (host, milliseconds) => this.comparing.work(host, milliseconds, this.theme.peek().palette),
      recovered: () => this.comparing.restart(),
      failed: (error, started) => {
        if (started) console.error(error);
        this.notice.value = { error: true, words: (t) => (started ? t.status.engineLost : t.status.noWasm) };
      },
    });
    this.comparing = new Comparing(this.player, (problem) => this.refuse(problem));
    effect(() => {
      this.#look.value;
      if (this.player.scene.peek()) this.player.refresh();
    });
    let before: Setup | undefined;
    effect(() => {
      const setup = this.setup.value;
      if (setup) untracked(() => this.#follow(setup, before));
      before = setup;
    });
  }

  readonly #look = computed(() =>
    this.sight.look(this.setup.value, this.theme.value.palette, this.shows("network")),
  );

  #follow(setup: Setup, before: Setup | undefined): void {
    this.sight.follow(setup, before);
    if (!this.#opening || setup === this.#opening.after) return;
    this.sight.adopt(this.#opening.options, setup.lesson);
    this.#opening = undefined;
  }

  shows(part: Part): boolean {
    return isShown(this.options.value, part);
  }

  /** Whether the link or the attributes asked for this tab. */
  opensOn(tab: Tab): boolean {
    return tabOf(this.options.value) === tab && tab !== "network";
  }

  /** Points can be drawn where a place on the plot says all there is to say about one. */
  get canDraw(): boolean {
    const data = this.setup.value?.data;
    return data !== undefined && data.kind !== "arrays" && this.shows("draw");
  }

  /** Where points cannot be drawn, the plot can only be looked at. */
  get tool(): Tool {
    return this.canDraw ? this.sight.tool.value : "look";
  }

  setOption(change: Options): void {
    this.options.value = { ...this.options.value, ...change };
  }

  /** Follows attributes that changed how the run is shown, and leaves the run itself alone. */
  changeOptions(change: Options): void {
    const lesson = this.setup.value?.lesson ?? null;
    this.setOption(change);
    const compared = this.sight.tab.value === "compare" || "compare" in change || "sweep" in change;
    const { compare, sweep } = compared ? this.options.value : ({} as Options);
    if (Object.keys(change).length > 0)
      this.sight.adopt({ ...this.sight.options(lesson), compare, sweep, ...change }, lesson);
    if (change.instant) this.playback.setInstant(true);
    if (change.autoplay && !prefersStillness()) this.playback.play();
  }

  /** The keys that say how the run is shown now. */
  viewKeys(change: Options = {}): string {
    const plan = this.sight.tab.value === "compare" ? this.comparing.plan.value : undefined;
    const compared = {
      compare: plan && (plan.starts ?? (plan.sweep ? undefined : 30)),
      sweep: plan?.sweep,
      values: plan?.values?.map(String),
    };
    const speed = this.speed.value === "normal" ? undefined : this.speed.value;
    return writeOptions({
      ...this.options.value,
      speed,
      ...this.sight.options(this.setup.value?.lesson ?? null),
      ...compared,
      ...change,
    });
  }

  refuse(problem: Problem, setting = problem.setting): void {
    this.notice.value = { error: true, problem, words: (t) => explain(t.problems, { ...problem, setting }) };
  }

  /** A refusal of what `change` asks for names this label, in place of a key that the reader never sees. */
  onBehalfOf<T>(label: string, change: () => T): T {
    this.#asker = label;
    try {
      return change();
    } finally {
      this.#asker = undefined;
    }
  }

  forgetRefusal(): void {
    if (this.notice.peek()?.error) this.notice.value = undefined;
  }

  /** Runs a command. If it is refused, that is shown and returned, and the run is as it was. */
  async attempt(
    task: (host: Host, scene: Scene | undefined) => Promise<void>,
    key?: string,
  ): Promise<Problem | undefined> {
    const label = this.#asker;
    try {
      await this.player.command(task, key);
      return undefined;
    } catch (thrown) {
      if (!isProblem(thrown)) throw thrown;
      this.refuse(thrown, label);
      return thrown;
    }
  }

  /** Replaces the run with the one that `start` opens, in a way that can be undone. */
  replace(
    start: (host: Host, scene: Scene | undefined) => Promise<void>,
    key?: string,
  ): Promise<Problem | undefined> {
    return this.attempt(async (host, scene) => {
      this.notice.value = undefined;
      await start(host, scene);
      if (scene) this.#remember(scene, key);
      this.ghost.value = undefined;
      this.comparing.restart();
      await this.playback.begin(host);
    }, key);
  }

  /** Opens what the element's attributes or the address describe. `start` gives its options. */
  async load(start: (host: Host) => Promise<Options>): Promise<void> {
    await this.replace(async (host, scene) => {
      this.catalogue.value ??= await host.call("catalogue");
      const options = await start(host).catch(async (thrown: unknown) => {
        // A page with nothing to keep still needs a run to show.
        if (!scene && isProblem(thrown)) await host.call("open", "");
        throw thrown;
      });
      this.#opening = { options, after: scene?.setup };
      this.comparing.plan.value = planOf(options);
      this.playback.halt(Boolean(options.autoplay) && !prefersStillness());
    });
  }

  /** Leaves the run where it was saved. */
  openSaved(text: string): Promise<Problem | undefined> {
    return this.replace(async (host) => {
      await host.call("openSaved", text);
      this.playback.halt();
    });
  }

  openLesson(lesson: Lesson | ""): void {
    void this.replace(async (host, scene) => {
      await host.call("open", lesson && `lesson=${lesson}`);
      this.#opening = { options: {}, after: scene?.setup };
      this.comparing.plan.value = undefined;
    });
  }

  /** Starts again with a changed setting. A function gets the set-up as it will be by then. */
  revise(patch: Config | ((setup: Setup) => Config), key?: string): Promise<Problem | undefined> {
    return this.replace(async (host, scene) => {
      if (scene) await host.call("revise", typeof patch === "function" ? patch(scene.setup) : patch, {});
    }, key);
  }

  reseed(setting: "seed" | "dataSeed"): void {
    void this.replace(async (host) => host.call("revise", { [setting]: await host.call("freshSeed") }, {}));
  }

  /**
   * A change in mid-run; or, with Instant on, from the start and retrained at once. Undo goes back
   * to the moment before it, unless `undo` can take it back with no training lost.
   */
  update(
    change: Update | ((host: Host, scene: Scene) => Promise<Update>),
    key?: string,
    undo?: Undo,
  ): Promise<Problem | undefined> {
    return this.attempt(async (host, scene) => {
      if (!scene) return;
      const update = typeof change === "function" ? await change(host, scene) : change;
      const discarded = await this.#apply(host, scene, update);
      if (undo && !discarded) this.undos.push(undo, key);
      else this.#remember(scene, key);
      if (update.points) await this.playback.learnNewPoints(host, scene);
    }, key);
  }

  /** Resolves to whether some training was discarded. */
  async #apply(host: Host, scene: Scene, update: Update): Promise<boolean> {
    const { instant = false } = this.options.peek();
    const branches =
      isBefore(scene.metrics, scene.reached) && Object.keys(update).some((name) => name !== "epochs");
    if (instant) {
      await host.call("revise", {}, update);
      await host.call("aim", "end");
    } else await host.call("update", update);
    if (instant || branches) this.ghost.value = instant ? undefined : scene.losses;
    this.forgetRefusal();
    this.comparing.restart();
    return instant || branches;
  }

  #remember({ setup, bookmark }: Scene, gesture?: string): void {
    if (setup.link) this.undos.push({ link: linkAt(setup.link, bookmark) }, gesture);
  }

  undo(): void {
    const last = this.undos.pop();
    if (!last) return;
    if ("points" in last) {
      void this.attempt(async (host, scene) => {
        // After a seek back, some of them may not have been added yet.
        const points = last.points.filter(({ id }) => scene && id < scene.setup.data.rows);
        if (scene) await this.#apply(host, scene, { points });
      });
      return;
    }
    this.playback.pause();
    void this.attempt(async (host) => {
      await host.call("open", last.link);
      batch(() => {
        this.ghost.value = this.notice.value = undefined;
        this.comparing.restart();
      });
    });
  }
}
