// The comparison that is open: its runs, and their results as the pool finishes them.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Engine } from "../engine/connection.ts";
import type { Pool } from "../engine/pool.ts";
import type { Plan, Summary, TrialResult, Trials } from "../model.ts";
import type { EditOrigin, Pending } from "../origin.ts";
import type { Session } from "./session.ts";
import { noticeOfFailure, runTrial } from "./trials.ts";

export interface Results {
  trials: Trials;
  /** In order, as far as there is no gap. */
  finished: readonly TrialResult[];
  summary: Summary | undefined;
}

const SUMMARY_INTERVAL_MS = 100;

/** With what it takes to make the same grid from one of its runs, which has another seed and may have no layers. */
function anchored(plan: Plan, { edits }: Trials, opened: number): Plan {
  const isBare = edits[opened]?.layers?.length === 0;
  const layer = isBare ? edits.flatMap(({ layers }) => layers ?? [])[0] : undefined;
  return { ...plan, seed: edits[0]?.seed, width: layer?.units, activation: layer?.activation };
}

export class Comparison {
  readonly results = signal<Results | undefined>(undefined);
  readonly running = signal(false);
  /** Another plan has been asked for, so the results are no longer what the controls say. */
  readonly outdated = signal(false);

  /** It trains although nobody is looking. */
  readonly #unseen = signal(false);
  readonly #session: Session;
  readonly #pool: Pool;
  /** The run that was last opened from it, and the plan that it was part of. */
  readonly #opened = signal<{ index: number; link: string; plan: string | undefined } | undefined>(undefined);
  readonly #plan = computed(() => {
    const plan = this.#session.view.linked.value?.plan;
    return plan ? JSON.stringify([plan.starts, plan.sweep, plan.values]) : undefined;
  });
  /** Which of its runs is on the plot. */
  readonly opened = computed(() => {
    const { index, link, plan } = this.#opened.value ?? {};
    return link === this.#session.setup.value?.link && plan === this.#plan.value ? index : undefined;
  });

  constructor(session: Session, pool: Pool) {
    this.#session = session;
    this.#pool = pool;
    effect(() => {
      const isOpen = this.#plan.value !== undefined;
      // One of its own runs changes nothing of what is compared.
      if (isOpen && session.setup.value && this.opened.value === undefined) untracked(() => this.#follow());
      if (!isOpen) untracked(() => this.#show(undefined));
    });
    const trials = computed(() => (this.running.value ? this.results.value?.trials : undefined));
    effect(() => {
      const [wanted, stop] = [
        (session.player.visible.value || this.#unseen.value) && trials.value,
        new AbortController(),
      ];
      if (wanted) untracked(() => void this.#train(wanted, stop.signal));
      return () => stop.abort();
    });
  }

  /** A plan that is refused leaves the present one. */
  choose(plan: Plan, origin?: EditOrigin): Pending {
    const { view } = this.#session;
    this.outdated.value = true;
    const chosen = this.#session.attempt(async (engine) => {
      const seeded = { ...plan, seed: view.settings.plan?.seed };
      const trials = await engine.call("planComparison", seeded);
      view.change({ plan: seeded });
      this.#showIfNew(trials);
    }, origin);
    return chosen.finally(() => (this.outdated.value = false));
  }

  /** It can be resumed. */
  stop(): void {
    this.running.value = false;
  }

  /** Trains it even out of sight. Resolves when it has ended, or when `patience` is aborted. */
  async finish(patience: AbortSignal): Promise<void> {
    if (!this.running.peek()) return;
    this.#unseen.value = true;
    let unsubscribe = (): void => {};
    await new Promise((ended) => {
      patience.addEventListener("abort", ended);
      unsubscribe = this.running.subscribe((running) => running || ended(undefined));
    });
    unsubscribe();
    this.#unseen.value = false;
  }

  resume(): void {
    this.running.value = this.results.peek() !== undefined;
  }

  open(index: number): Pending {
    const [{ view, notice }, trials] = [this.#session, this.results.peek()?.trials];
    return this.#session.replace(async (engine) => {
      const dropped = await engine.call("openTrial", trials?.base ?? "", trials?.edits[index] ?? {});
      if (dropped.points || dropped.weights) notice.value = { kind: "dropped", dropped };
      this.#opened.value = { index, link: await engine.call("link"), plan: this.#plan.peek() };
      const { plan } = view.settings;
      if (plan && trials) view.change({ plan: anchored(plan, trials, index) });
      return { goal: "end", playing: false };
    });
  }

  /** Plans it for the present run. Its results stay if they are of the same runs. */
  #follow(): void {
    const plan = async (engine: Engine): Promise<void> => {
      const { view, player } = this.#session;
      const [setup, opened] = [player.latest?.setup, this.#opened.peek()];
      if (opened && opened.link === setup?.link && opened.plan === this.#plan.peek()) return;
      // A setting that the run no longer has cannot be swept.
      const swept = view.settings.plan?.sweep;
      if (swept && !setup?.sweeps.includes(swept)) view.change({ plan: {} });
      const { plan } = view.settings;
      this.#showIfNew(plan ? await engine.call("planComparison", plan) : undefined);
    };
    void this.#session.attempt(plan, { gesture: this }).then((problem) => problem && this.#show(undefined));
  }

  #showIfNew(trials: Trials | undefined): void {
    if (JSON.stringify(trials) !== JSON.stringify(this.results.peek()?.trials)) this.#show(trials);
  }

  #show(trials: Trials | undefined): void {
    this.results.value = trials && { trials, finished: [], summary: undefined };
    this.running.value = trials !== undefined;
    this.#opened.value = undefined;
  }

  async #train(trials: Trials, signal: AbortSignal): Promise<void> {
    const { view, setup, notice } = this.#session;
    const window = setup.peek()?.data.home;
    const thumbnail = window && { window, palette: view.palette.peek() };
    const all = [...(this.results.peek()?.finished ?? [])];
    let summarisedAt = performance.now();
    const train = async (engine: Engine, index: number): Promise<void> => {
      const result = await runTrial(
        engine,
        { base: trials.base, edit: trials.edits[index] ?? {}, thumbnail },
        signal,
      );
      if (!result) return;
      all[index] = result;
      const gap = trials.edits.findIndex((_, i) => !all[i]);
      if (gap >= 0 && performance.now() < summarisedAt + SUMMARY_INTERVAL_MS) return;
      summarisedAt = performance.now();
      const finished = all.slice(0, gap < 0 ? undefined : gap);
      const summary = await engine.call(
        "summarise",
        finished.map(({ record }) => record),
        trials.starts,
      );
      const isNews = finished.length > (this.results.peek()?.finished.length ?? 0);
      if (isNews && !signal.aborted) this.results.value = { trials, finished, summary };
    };
    const left = [...trials.edits.keys()].slice(all.length);
    await Promise.all(left.map((index) => this.#pool.run((engine) => train(engine, index), signal))).catch(
      (thrown: unknown) => (notice.value = noticeOfFailure(thrown)),
    );
    if (!signal.aborted) this.stop();
  }
}
