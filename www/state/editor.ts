// What each control does to the experiment.
import type { Engine } from "../engine/connection.ts";
import type {
  DataChoice,
  Edited,
  LineMove,
  Settings,
  Setup,
  Stroke,
  TableChoices,
  TablePreview,
  WeightEdit,
} from "../model.ts";
import type { EditOrigin, Pending } from "../origin.ts";
import type { Scene } from "./scene.ts";
import type { Session } from "./session.ts";

/** A function gets the set-up as it will be by then, so that quick clicks all count. */
export type Edit = (settings: Settings | ((setup: Setup) => Settings), origin?: EditOrigin) => Pending;

export class Editor {
  readonly #session: Session;
  /** The length of the run before drawing made it longer, and what it was made. */
  #lap = { length: 0, end: -1 };

  constructor(session: Session) {
    this.#session = session;
  }

  get #instant(): boolean {
    return this.#session.view.settings.instant;
  }

  /** From this moment where it can be; or, with Instant on, from the start. */
  readonly edit: Edit = (settings, origin) =>
    this.#session.change(
      (engine, { setup }) =>
        engine.call("edit", typeof settings === "function" ? settings(setup) : settings, this.#instant),
      origin,
    );

  /** Starts again with an advised change, and trains it. */
  applyRemedy(settings: Settings): Pending {
    return this.#session.change(async (engine) => {
      const edited = await engine.call("restart", settings);
      if (!this.#instant) this.#session.player.dispatch({ type: "play" });
      return edited;
    });
  }

  reseed(setting: "seed" | "dataSeed"): Pending {
    return this.#session.change(async (engine) =>
      engine.call("edit", { [setting]: await engine.call("freshSeed") }, true),
    );
  }

  /** Data that the reader has drawn on or typed comes back as they left it. */
  chooseData(choice: DataChoice, settings: Settings = {}): Pending {
    return this.#session.change(async (engine, { setup }) => {
      if (setup.data.choice === choice)
        return Object.keys(settings).length > 0 ? engine.call("edit", settings, true) : undefined;
      const edited = await engine.call("chooseData", choice, this.#session.keptData[choice], settings);
      this.#session.tableNotes.value = undefined;
      return edited;
    });
  }

  /** `take` is called when the engine is free, so that a slow run gets many touches at once. */
  draw(take: () => Stroke, gesture: object): Pending {
    return this.#session.change(
      async (engine, scene) => {
        const edited = await engine.call("draw", take(), this.#instant);
        if (!edited.restarted) await this.#learnNewPoints(engine, scene);
        return edited;
      },
      { gesture },
    );
  }

  /** Drawing takes longer than a run, so one that has played to its end gets another lap. */
  async #learnNewPoints(engine: Engine, { setup, progress }: Scene): Promise<void> {
    const { player } = this.#session;
    if (!player.playback.resumes || !progress.finished) return;
    const { epochs } = setup.settings;
    const length = epochs === this.#lap.end ? this.#lap.length : epochs;
    this.#lap = { length, end: await engine.call("extend", length) };
    player.dispatch({ type: "play" });
  }

  /** Training would pull the line away, so it pauses. With Instant on, it is the start that moves. */
  moveLine(line: LineMove, gesture: object): Pending {
    const move = (engine: Engine): Promise<Edited | undefined> => {
      if (!this.#instant) this.#session.player.dispatch({ type: "pause" });
      return engine.call("moveLine", line, this.#instant);
    };
    return this.#session.change(move, { gesture });
  }

  /** Starts again with these weights. */
  startFrom(setWeights: WeightEdit[], origin: EditOrigin): Pending {
    return this.#session.change((engine) => {
      this.#session.player.dispatch({ type: "pause" });
      return engine.call("edit", { setWeights }, true);
    }, origin);
  }

  clearPoints(): Pending {
    return this.#session.change((engine) => engine.call("clearPoints"));
  }

  /** Without `text`, it looks at the same table again. Undefined if that is refused. */
  async previewTable(text: string | undefined, choices: TableChoices): Promise<TablePreview | undefined> {
    let preview: TablePreview | undefined;
    await this.#session.attempt(async (engine) => {
      this.#session.notice.value = undefined;
      preview = await engine.call("previewTable", text, choices);
    });
    return preview;
  }

  useTable(choices: TableChoices, { notes }: TablePreview): Pending {
    return this.#session.change(async (engine) => {
      const edited = await engine.call("useTable", choices);
      this.#session.tableNotes.value = notes ?? undefined;
      return edited;
    });
  }

  closeTable(): void {
    void this.#session.attempt((engine) => engine.call("closeTable"));
  }

  sampleTable(): Promise<string | undefined> {
    return this.#session.player.command((engine) => engine.call("penguins"));
  }
}
