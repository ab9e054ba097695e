// A comparison in progress: its plan, and its results as they finish.
import { batch, signal } from "@preact/signals";
import type { Cell, Palette, Plan, Problem, Summary } from "../model.ts";
import type { Host, Player } from "../player.ts";
import { isProblem } from "../problem.ts";

export class Comparing {
  readonly plan = signal<Plan | undefined>(undefined);
  readonly cells = signal<readonly Cell[]>([]);
  readonly summary = signal<Summary | undefined>(undefined);
  readonly running = signal(false);
  /** The cell whose run is open on the plot. */
  readonly opened = signal<number | undefined>(undefined);

  readonly #player: Player;
  readonly #refuse: (problem: Problem) => void;
  #fresh = false;
  /** A cell is being opened, which changes the run but not what is compared. */
  #keep = false;

  constructor(player: Player, refuse: (problem: Problem) => void) {
    this.#player = player;
    this.#refuse = refuse;
  }

  start(plan: Plan | undefined): void {
    this.plan.value = plan;
    this.restart();
    this.#player.refresh();
  }

  /** The set-up has changed, so the results so far no longer describe it. */
  restart(): void {
    if (this.#keep) {
      this.#keep = false;
      return;
    }
    batch(() => {
      this.cells.value = [];
      this.summary.value = this.opened.value = undefined;
      this.running.value = this.#fresh = this.plan.value !== undefined;
    });
  }

  cancel(): void {
    this.running.value = false;
  }

  async open(host: Host, index: number): Promise<void> {
    await host.call("open", (await host.call("comparedLink", index)) ?? "");
    this.#keep = true;
    this.opened.value = index;
  }

  /** Resolves to whether there is more to do. */
  async work(host: Host, milliseconds: number, palette: Palette): Promise<boolean> {
    const plan = this.plan.peek();
    if (!plan || !this.running.peek()) return false;
    try {
      const fresh = this.#fresh;
      this.#fresh = false;
      if (fresh) await host.call("startComparison", plan);
      const update = await host.call("compare", milliseconds, palette);
      // A newer plan may have arrived in the meantime.
      if (update && !this.#fresh && this.plan.peek() === plan) {
        batch(() => {
          if (update.cells.length > 0) this.cells.value = [...this.cells.value, ...update.cells];
          this.summary.value = update.summary;
          if (update.summary.progress === 1) this.cancel();
        });
      }
    } catch (thrown) {
      if (!isProblem(thrown)) throw thrown;
      this.cancel();
      this.#refuse(thrown);
    }
    return this.running.peek();
  }
}
