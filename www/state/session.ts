// One playground's experiment: the one way in which it is changed, and the way back.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Engine } from "../engine/connection.ts";
import type { Catalogue, Edited, Goal, Losses, Setup, TableNotes, ViewSettings } from "../model.ts";
import type { EditOrigin, Pending } from "../origin.ts";
import { isProblem } from "../problem.ts";
import { isError, type Notice } from "./notice.ts";
import type { PinnedRun } from "./pin.ts";
import { goalAt } from "./playback.ts";
import { Player, type PlayerOptions } from "./player.ts";
import type { Scene } from "./scene.ts";
import { UndoStack } from "./undo.ts";
import { ViewState } from "./view.ts";

/** All that it takes to come back to a moment. It is plain data, so it can be stored. */
export interface Snapshot {
  link: string;
  readersChanges: number[];
  /** A digest of the reader's own points, if it holds any. */
  ownPoints: string | undefined;
  goal: Goal;
  playing: boolean;
  view: ViewSettings;
  tableNotes: TableNotes | undefined;
  keptData: Record<string, string>;
  pinnedRun: PinnedRun | undefined;
}

interface UndoStep extends Snapshot {
  earlierCurve: Losses | undefined;
  /** The change opened other views too. */
  restoresView: boolean;
}

export type Environment = Pick<PlayerOptions, "connect" | "atNextPaint">;

export class Session {
  readonly view = new ViewState();
  readonly player: Player;
  readonly catalogue = signal<Catalogue | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  /** The loss curve of the branch that was left behind. */
  readonly earlierCurve = signal<Losses | undefined>(undefined);
  /** What was skipped in reading the present table. */
  readonly tableNotes = signal<TableNotes | undefined>(undefined);
  readonly setup = computed(() => this.player.scene.value?.setup);
  /** For each choice of data that the reader has drawn on or typed, the link that it was left with. */
  keptData: Record<string, string> = {};

  readonly #undos = new UndoStack<UndoStep>();
  readonly canUndo = computed(() => !this.#undos.isEmpty.value);

  constructor(environment: Environment) {
    const wanted = computed(() => {
      const view = this.view.inLink.value;
      return view && { request: this.view.request, view };
    });
    this.player = new Player({
      ...environment,
      wanted: () => wanted.peek(),
      failed: (error, started) => {
        if (started) console.error(error);
        this.notice.value = { kind: started ? "engineLost" : "noWasm" };
      },
    });
    wanted.subscribe((view) => view && this.player.refresh());
    let before: Setup | undefined;
    effect(() => {
      const setup = this.setup.value;
      if (setup) untracked(() => this.view.follow(setup, before, this.catalogue.peek()?.lessons ?? []));
      before = setup;
    });
  }

  /** Runs a command. If it is refused, that is shown and returned, and the run is as it was. */
  async attempt(task: (engine: Engine) => Promise<void>, { label, gesture }: EditOrigin = {}): Pending {
    let refusal: Awaited<Pending>;
    await this.player.command(async (engine) => {
      try {
        this.catalogue.value ??= await engine.call("catalogue");
        await task(engine);
      } catch (problem) {
        if (!isProblem(problem)) throw problem;
        this.notice.value = { kind: "refused", problem, label };
        refusal = problem;
      }
    }, gesture);
    return refusal;
  }

  /** Changes the experiment, in a way that can be undone. A task that does nothing returns nothing. */
  change(
    task: (engine: Engine, scene: Scene) => Promise<Edited | undefined>,
    origin: EditOrigin = {},
  ): Pending {
    return this.attempt(async (engine) => {
      const [scene, step] = [this.player.latest, this.#undoStep()];
      const edited = scene && (await task(engine, scene));
      if (!edited) return;
      this.#record(step, scene, origin.gesture);
      const { restarted, branched, rewound, retrains, dropped } = edited;
      const { instant } = this.view.settings;
      if (restarted || isError(this.notice.peek())) this.notice.value = undefined;
      if (dropped.points || dropped.weights) this.notice.value = { kind: "dropped", dropped };
      if (restarted || branched) this.earlierCurve.value = branched ? scene.losses : undefined;
      if (restarted) this.player.dispatch({ type: "restart", instant: instant && retrains });
      else if (rewound || (instant && retrains)) this.player.dispatch({ type: "change", goal: "end" });
      else if (retrains) this.player.dispatch({ type: "change", goal: undefined });
    }, origin);
  }

  /** Puts another run in its place, in a way that can be undone. The task says where that should be. */
  replace(task: (engine: Engine) => Promise<{ goal: Goal; playing: boolean; view?: ViewSettings }>): Pending {
    return this.attempt((engine) => this.replaceNow(engine, task));
  }

  /** As `replace`, from within a command. */
  async replaceNow(engine: Engine, task: Parameters<Session["replace"]>[0]): Promise<void> {
    const [scene, step, notice] = [this.player.latest, this.#undoStep(), this.notice.peek()];
    const { goal, playing, view } = await task(engine);
    if (scene) this.#record(step && { ...step, restoresView: view !== undefined }, scene);
    if (view) this.view.open(view);
    if (this.notice.peek() === notice) this.notice.value = undefined;
    this.earlierCurve.value = undefined;
    this.player.dispatch({ type: "open", goal, playing });
  }

  undo(): Pending {
    return this.attempt(async (engine) => {
      const step = this.#undos.last;
      if (!step) return;
      // Playing goes on only if it was under way both then and now.
      const playing = step.playing && this.player.playback.playing;
      await this.bringBack(engine, step);
      this.#undos.pop();
      const { lang, theme, present } = this.view.settings;
      if (step.restoresView) this.view.open({ ...step.view, lang, theme, present });
      this.player.dispatch({ type: "open", goal: step.goal, playing });
      this.earlierCurve.value = step.earlierCurve;
      this.notice.value = undefined;
    });
  }

  /** From within a command: opens a snapshot's experiment, at its start. */
  async bringBack(engine: Engine, { link, readersChanges, tableNotes }: Snapshot): Promise<void> {
    await engine.call("restore", link, readersChanges);
    this.tableNotes.value = tableNotes;
  }

  /** Undefined before the first run, and for data that is too large for a link. */
  snapshot(): Snapshot | undefined {
    const { latest, playback } = this.player;
    const view = this.view.inLink.peek();
    if (!latest?.setup.link || !view) return undefined;
    const { setup, progress } = latest;
    return {
      link: latest.setup.link,
      readersChanges: setup.readersChanges,
      ownPoints: setup.private?.digest,
      // A run that is on its way somewhere counts as being there.
      goal: playback.goal ?? goalAt(progress.bookmark, progress.reached),
      playing: playback.playing,
      view,
      tableNotes: this.tableNotes.peek(),
      keptData: this.keptData,
      pinnedRun: this.view.pinnedRun.peek(),
    };
  }

  #undoStep(): UndoStep | undefined {
    const snapshot = this.snapshot();
    return snapshot && { ...snapshot, earlierCurve: this.earlierCurve.peek(), restoresView: false };
  }

  #record(step: UndoStep | undefined, { setup }: Scene, gesture?: object): void {
    if (step) this.#undos.push(step, gesture);
    const { choice, edited } = setup.data;
    const { [choice]: _, ...others } = this.keptData;
    const isReaders = edited || choice === "formula" || choice === "drawing";
    const canBeChosen = choice !== "points" && choice !== "arrays";
    this.keptData = isReaders && canBeChosen && setup.link ? { ...others, [choice]: setup.link } : others;
  }
}
