// The comparison that is open: its runs, and their results as the pool finishes them.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Engine } from "../engine/connection.ts";
import type { Pool } from "../engine/pool.ts";
import type { RowSummary, TrialResult, Trials } from "../model.ts";
import type { Pending } from "../origin.ts";
import { isProblem } from "../problem.ts";
import type { Session } from "./session.ts";

export interface Results {
  trials: Trials;
  /** In order, as far as there is no gap. */
  finished: readonly TrialResult[];
  rows: readonly RowSummary[];
}

/** Milliseconds of training between looks at whether it is still wanted. */
const SLICE = { worker: 50, onPage: 8 };
const SUMMARY_INTERVAL_MS = 100;

export class Comparison {
  readonly results = signal<Results | undefined>(undefined);
  readonly running = signal(false);
  /** The run that is open on the plot. */
  readonly opened = signal<number | undefined>(undefined);

  readonly #session: Session;
  readonly #pool: Pool;

  constructor(session: Session, pool: Pool) {
    this.#session = session;
    this.#pool = pool;
    const { view, revision, player } = session;
    // The results describe one plan for one experiment.
    const subject = computed(() => {
      const plan = view.linked.value?.plan;
      return plan && JSON.stringify([plan, revision.value]);
    });
    subject.subscribe(() => this.start());
    const trials = computed(() => (this.running.value ? this.results.value?.trials : undefined));
    effect(() => {
      const [wanted, stop] = [player.visible.value && trials.value, new AbortController()];
      if (wanted) untracked(() => void this.#train(wanted, stop.signal));
      return () => stop.abort();
    });
  }

  start(): void {
    const { view } = this.#session;
    this.results.value = this.opened.value = undefined;
    this.running.value = Boolean(view.linked.peek()?.plan);
    const plan = async (engine: Engine): Promise<void> => {
      const { plan } = view.settings;
      if (plan)
        this.results.value = { trials: await engine.call("planComparison", plan), finished: [], rows: [] };
    };
    if (this.running.peek())
      void this.#session.attempt(plan, { gesture: this }).then((problem) => problem && this.cancel());
  }

  cancel(): void {
    this.running.value = false;
  }

  /** Shows one of its runs on the plot. What is compared stays as it is. */
  open(index: number): Pending {
    const trials = this.results.peek()?.trials;
    return this.#session.replace(async (engine) => {
      await engine.call("openTrial", trials?.base ?? "", trials?.edits[index] ?? {});
      this.opened.value = index;
      return { goal: "end", playing: false };
    });
  }

  async #train(trials: Trials, signal: AbortSignal): Promise<void> {
    const all = [...(this.results.peek()?.finished ?? [])];
    let summarisedAt = performance.now();
    const train = async (engine: Engine, index: number): Promise<void> => {
      const result = await this.#trial(engine, trials, index, signal);
      if (!result) return;
      all[index] = result;
      const gap = trials.edits.findIndex((_, i) => !all[i]);
      if (gap >= 0 && performance.now() < summarisedAt + SUMMARY_INTERVAL_MS) return;
      summarisedAt = performance.now();
      await this.#publish(engine, trials, all.slice(0, gap < 0 ? undefined : gap), signal);
    };
    const left = [...trials.edits.keys()].slice(all.length);
    try {
      await Promise.all(left.map((index) => this.#pool.run((engine) => train(engine, index), signal)));
    } catch (thrown) {
      this.#session.notice.value = isProblem(thrown)
        ? { kind: "refused", problem: thrown }
        : { kind: "engineLost" };
    }
    if (!signal.aborted) this.cancel();
  }

  async #trial(
    engine: Engine,
    trials: Trials,
    index: number,
    signal: AbortSignal,
  ): Promise<TrialResult | null> {
    await engine.call("startTrial", trials.base, trials.edits[index] ?? {});
    const [milliseconds, palette] = [
      SLICE[engine.onPage ? "onPage" : "worker"],
      this.#session.view.palette.peek(),
    ];
    let result: TrialResult | null = null;
    while (!result && !signal.aborted) result = await engine.call("advanceTrial", milliseconds, palette);
    return result;
  }

  async #publish(
    engine: Engine,
    trials: Trials,
    finished: TrialResult[],
    signal: AbortSignal,
  ): Promise<void> {
    const rows = await engine.call(
      "summarise",
      finished.map(({ record }) => record),
      trials.starts,
    );
    const isNews = finished.length > (this.results.peek()?.finished.length ?? 0);
    if (isNews && !signal.aborted) this.results.value = { trials, finished, rows };
  }
}
