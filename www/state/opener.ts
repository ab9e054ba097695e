// Opening a run: from the element's attributes, a lesson, a file or a snapshot.

import type { Engine } from "../engine/connection.ts";
import type { Lesson, Opened, Problem } from "../model.ts";
import type { Pending } from "../origin.ts";
import { isProblem } from "../problem.ts";
import { fetchTable, readText } from "./files.ts";
import { linkIn } from "./link.ts";
import type { Notice } from "./notice.ts";
import { goalAt } from "./playback.ts";
import type { Session, Snapshot } from "./session.ts";

export type Attributes = [name: string, value: string][];

export interface OpenerOptions {
  /** As they are now, which off-screen may be long after a run was asked for. */
  attributes(): Attributes;
  prefersStillness(): boolean;
}

/** A saved run holds its numbers at greater length than a table does. */
const SAVED_RUN_ALLOWANCE = 3;

export class Opener {
  readonly #session: Session;
  readonly #options: OpenerOptions;
  readonly #changed = new Set<string>();

  constructor(session: Session, options: OpenerOptions) {
    this.#session = session;
    this.#options = options;
  }

  openAttributes(): Pending {
    return this.#session.attempt((engine) => this.#openAttributes(engine));
  }

  /** Those that describe the run open another. The rest leave it alone. */
  followAttributes(names: string[]): Pending {
    const { view, notice, player } = this.#session;
    for (const name of names) this.#changed.add(name);
    const follow = async (engine: Engine): Promise<void> => {
      const [changed, present] = [[...this.#changed], view.inLink.peek()];
      this.#changed.clear();
      const followed = present && (await engine.call("follow", this.#options.attributes(), changed, present));
      if (!followed) return this.#openAttributes(engine);
      const { autoplay, instant } = followed.view;
      if (followed.viewChanged) view.adopt(followed.view);
      if (followed.threshold !== null) await engine.call("edit", { threshold: followed.threshold }, false);
      const before = notice.peek();
      if (before?.kind === "refused" && changed.includes(before.problem.setting)) notice.value = undefined;
      if (instant && !present.instant) player.dispatch({ type: "seek", goal: "end" });
      if (autoplay && !this.#options.prefersStillness()) player.dispatch({ type: "play" });
      if (followed.problem) throw followed.problem;
    };
    return this.#session.attempt(follow, { gesture: this.#changed });
  }

  /** Falls back on the attributes, if the snapshot cannot be opened. */
  restore(snapshot: Snapshot): Pending {
    const session = this.#session;
    const bringBack = async (engine: Engine): Promise<Snapshot> => {
      await session.bringBack(engine, snapshot);
      session.keptData = { ...snapshot.keptData, ...session.keptData };
      session.view.pinnedRun.value = snapshot.pinnedRun;
      session.player.opening++;
      return snapshot;
    };
    return session.attempt((engine) =>
      session.replaceNow(engine, bringBack).catch((thrown: unknown) => {
        if (!isProblem(thrown)) throw thrown;
        return this.#openAttributes(engine);
      }),
    );
  }

  /** It waits at its start, so that its note can be read first. */
  openLesson(lesson: Lesson | ""): Pending {
    return this.#openInPlace(lesson ? [["lesson", lesson]] : []);
  }

  /** Neuroline's or TensorFlow Playground's. */
  async openLink(text: string): Pending {
    const { link } = linkIn(text) ?? {};
    const problem: Problem = { setting: "", cause: { code: "damagedLink" } };
    const refusal = link ? await this.#openInPlace([["link", link]]) : problem;
    if (!refusal) this.#session.view.dialog.value = undefined;
    return refusal;
  }

  /** With its own views, and the rest of the page as it is. */
  #openInPlace(attributes: Attributes): Pending {
    const { view } = this.#session;
    return this.#session.replace(async (engine) => {
      const opened = this.#adopt(await engine.call("open", attributes, undefined));
      const { parts, picked, present, speed, instant, lang, caption, theme } = view.settings;
      return {
        goal: instant || opened.view.instant ? "end" : goalAt(opened.at),
        playing: false,
        view: { ...opened.view, parts, picked, present, speed, instant, lang, caption, theme },
      };
    });
  }

  /** A saved run opens where it was saved, and a table goes to its preview. */
  async openFile(file: File): Pending {
    const { view, notice } = this.#session;
    const isSaved = file.name.toLowerCase().endsWith(".json");
    const text = await readText(file, this.#limit * (isSaved ? SAVED_RUN_ALLOWANCE : 1)).catch(
      (problem: Problem) => problem,
    );
    notice.value = typeof text === "string" ? undefined : { kind: "refused", problem: text };
    if (typeof text !== "string") return text;
    if (!isSaved) {
      view.dialog.value = { name: "table", text };
      return undefined;
    }
    return this.#session.replace(async (engine) => {
      const at = await engine.call("openSaved", text);
      this.#session.tableNotes.value = view.dialog.value = undefined;
      return { goal: goalAt(at), playing: false };
    });
  }

  get #limit(): number {
    return this.#session.catalogue.peek()?.limits.bytes ?? 0;
  }

  async #openAttributes(engine: Engine): Promise<void> {
    const attributes = this.#options.attributes();
    const open = async (): Promise<Opened> => {
      const src = attributes.find(([name]) => name === "src")?.[1];
      return engine.call("open", attributes, src ? await fetchTable(src, this.#limit) : undefined);
    };
    // A page with nothing to keep still needs something to show.
    const standIn = async (problem: unknown): Promise<Opened> => {
      if (!isProblem(problem) || this.#session.player.latest) throw problem;
      const opened = await engine.call("openStandIn", attributes);
      return { ...opened, problem, view: { ...opened.view, autoplay: false, instant: false } };
    };
    await this.#session.replaceNow(engine, async () => {
      const { at, view } = this.#adopt(await open().catch(standIn));
      const playing = view.autoplay && !view.instant && !this.#options.prefersStillness();
      return { goal: view.instant ? "end" : goalAt(at), playing, view };
    });
    this.#session.player.opening++;
  }

  #adopt(opened: Opened): Opened {
    this.#session.notice.value = noticeOf(opened);
    this.#session.tableNotes.value = opened.tableNotes ?? undefined;
    return opened;
  }
}

function noticeOf({ problem, lostInImport, omitsPoints }: Opened): Notice | undefined {
  if (problem) return { kind: "refused", problem };
  if (lostInImport) return { kind: "imported", lost: lostInImport };
  return omitsPoints ? { kind: "omitted" } : undefined;
}
