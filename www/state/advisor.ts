// Advice on a run that has ended. The core says what to try, and the pool tries it.
import { computed, effect, signal } from "@preact/signals";
import type { Pool } from "../engine/pool.ts";
import type { Advice, Consultation, Metrics, Outcome, Setup } from "../model.ts";
import type { Session } from "./session.ts";
import { noticeOfFailure, runTrial } from "./trials.ts";

export interface Finding {
  advice: Advice;
  /** What the advised change trains to. */
  metrics: Metrics | undefined;
}

/** What is advised on. Any change to the run or to the reader's controls makes another. */
interface Subject {
  setup: Setup;
  parts: string;
}

/** A drag with Instant on ends one run after another, and only the last is worth the work. */
const QUIET_MS = 120;

export class Advisor {
  readonly #session: Session;
  readonly #pool: Pool;
  readonly #found = signal<{ subject: Subject; finding: Finding | undefined } | undefined>(undefined);
  /** A large run that the reader has asked to have tried. */
  readonly #insistedOn = signal<Subject | undefined>(undefined);

  readonly #parts = computed(() => this.#session.view.linked.value?.parts.join() ?? "");
  readonly #subject = computed(() => {
    const setup = this.#session.setup.value;
    return setup && { setup, parts: this.#parts.value };
  });
  /** The subject, for as long as its run stands at its end. */
  readonly #ended = computed(() => {
    const { progress, seeking } = this.#session.player.scene.value ?? {};
    const isWanted = progress?.diverged || (progress?.finished && this.#session.view.shows("diagnosis"));
    return isWanted && !seeking ? this.#subject.value : undefined;
  });

  /** For the run on screen. Undefined while it is healthy, under way or still being tried. */
  readonly finding = computed(() =>
    this.isTrying.value || !this.#ended.value ? undefined : this.#found.value?.finding,
  );
  readonly isTrying = computed(() => {
    const ended = this.#ended.value;
    return ended !== undefined && this.#found.value?.subject !== ended;
  });
  readonly isInsisting = computed(() => this.isTrying.value && this.#insistedOn.value === this.#ended.value);

  constructor(session: Session, pool: Pool) {
    this.#session = session;
    this.#pool = pool;
    effect(() => {
      const subject = session.player.visible.value && this.isTrying.value && this.#ended.value;
      if (!subject) return;
      const [stop, atAnyCost] = [new AbortController(), this.#insistedOn.value === subject];
      const timer = setTimeout(() => void this.#advise(subject, atAnyCost, stop.signal), QUIET_MS);
      return () => {
        clearTimeout(timer);
        stop.abort();
      };
    });
  }

  /** Tries a run that is too large to be tried unasked; or, with `false`, gives that up. */
  insist(on = true): void {
    this.#insistedOn.value = on ? this.#ended.peek() : undefined;
    this.#found.value = undefined;
  }

  async #advise(subject: Subject, atAnyCost: boolean, signal: AbortSignal): Promise<void> {
    const { player, view, notice } = this.#session;
    let finding: Finding | undefined;
    try {
      const consultation = await player.command((engine) => engine.call("consult", view.settings.parts));
      finding = consultation ? await this.#search(consultation, atAnyCost, signal) : undefined;
    } catch (thrown) {
      notice.value = noticeOfFailure(thrown);
    }
    if (!signal.aborted) this.#found.value = { subject, finding };
  }

  async #search(
    { base, case: seen }: Consultation,
    atAnyCost: boolean,
    signal: AbortSignal,
  ): Promise<Finding | undefined> {
    const outcomes: Outcome[] = [];
    for (;;) {
      const fits = outcomes.map(({ fit }) => fit);
      const step = await this.#pool.run(
        (engine) => engine.call("advise", base, seen, fits, atAnyCost),
        signal,
      );
      if (!step) return undefined;
      if ("done" in step)
        return step.done
          ? { advice: step.done, metrics: outcomes[step.done.trial ?? -1]?.metrics }
          : undefined;
      const trials = step.try.map((edit) =>
        this.#pool.run((engine) => runTrial(engine, { base, edit }, signal), signal),
      );
      outcomes.push(...(await Promise.all(trials)).flatMap((result) => result?.outcome ?? []));
    }
  }
}
