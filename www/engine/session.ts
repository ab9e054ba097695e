// One element's engine. It runs in a worker or, where workers are forbidden, on the page.
import {
  CoreComparison,
  CoreRun,
  CoreTable,
  catalogue,
  freshSeed,
  importPlayground,
  penguinsTable,
} from "../../build/core/neuroline.js";
import type {
  Catalogue,
  Config,
  Frame,
  GalleryUpdate,
  Imported,
  LayerWeights,
  Look,
  Metrics,
  Palette,
  Plan,
  Position,
  RunFormat,
  TableChoices,
  TablePreview,
  Update,
} from "../model.ts";
import { exportRun, openSaved } from "./saved.ts";

/** Where to take the run: to a position, ahead by so much, or to its last epoch. */
export type Aim = { to: Position } | { batches: number } | { epochs: number } | "end";

export interface Reply {
  frame: Frame;
  goal: Position;
  arrived: boolean;
}

export class Session {
  #run: CoreRun | undefined;
  #table: { core: CoreTable; text: string; header: boolean | undefined } | undefined;
  #comparison: CoreComparison | undefined;

  get #live(): CoreRun {
    if (!this.#run) throw new Error("No run is open.");
    return this.#run;
  }

  /** The new run exists before the old one goes, so a refused change loses nothing. */
  #replace(next: CoreRun): void {
    this.#run?.free();
    this.#run = next;
  }

  catalogue(): Catalogue {
    return catalogue();
  }

  importPlayground(link: string): Imported | null {
    return importPlayground(link);
  }

  open(link: string): void {
    this.#replace(CoreRun.fromLink(link));
  }

  openSaved(text: string): void {
    this.#replace(openSaved(text));
  }

  revise(patch: Config, update: Update): void {
    this.#replace(this.#live.revised(patch, update));
  }

  update(update: Update): void {
    this.#live.update(update);
  }

  freshSeed(): number {
    return freshSeed();
  }

  aim(aim: Aim): void {
    if (aim === "end") this.#live.aimAhead(undefined);
    else if ("to" in aim) this.#live.aim(aim.to.epoch, aim.to.batch ?? 0);
    else if ("batches" in aim) this.#live.aimBatches(aim.batches);
    else this.#live.aimAhead(aim.epochs);
  }

  /** Works towards the goal for at most this long, and then pictures the run. */
  frame(look: Look, milliseconds: number, aim?: Aim): Reply {
    if (aim) this.aim(aim);
    const arrived = this.#live.work(milliseconds);
    const frame = this.#live.frame({ ...look, atRest: look.atRest && arrived });
    return { frame, goal: this.#live.goal(), arrived };
  }

  metrics(): Metrics {
    return this.#live.metrics();
  }

  weights(): LayerWeights[] {
    return this.#live.weights();
  }

  link(now: boolean): string {
    return this.#live.link(now);
  }

  points(rows: number[]): number[][] {
    return rows.map((row) => [...(this.#live.point(row) ?? [])]);
  }

  export(format: RunFormat): string {
    return exportRun(this.#live, format);
  }

  penguins(): string {
    return penguinsTable();
  }

  /** Without `text`, it looks at the same table again. */
  previewTable(text: string | undefined, choices: TableChoices): TablePreview {
    if (text !== undefined || !this.#table || this.#table.header !== choices.header) {
      const whole = text ?? this.#table?.text ?? "";
      const core = new CoreTable(whole, choices.header);
      this.dropTable();
      this.#table = { core, text: whole, header: choices.header };
    }
    return this.#table.core.preview(choices);
  }

  startTable(choices: TableChoices): void {
    if (this.#table) this.#replace(this.#table.core.start(this.#live, choices));
  }

  dropTable(): void {
    this.#table?.core.free();
    this.#table = undefined;
  }

  /** Opens a link's settings on a table's points. */
  openTable(link: string, text: string, choices: TableChoices): void {
    const table = new CoreTable(text, choices.header);
    try {
      this.#replace(table.open(link, choices));
    } finally {
      table.free();
    }
  }

  startComparison(plan: Plan): void {
    const next = new CoreComparison(this.#live, plan);
    this.#comparison?.free();
    this.#comparison = next;
  }

  compare(milliseconds: number, palette: Palette): GalleryUpdate | undefined {
    return this.#comparison?.work(milliseconds, palette);
  }

  comparedLink(index: number): string | undefined {
    return this.#comparison?.link(index);
  }

  close(): void {
    this.dropTable();
    this.#run?.free();
    this.#comparison?.free();
    this.#run = this.#comparison = undefined;
  }
}

export type Method = keyof Session;

export function invoke(session: Session, method: Method, args: unknown[]): unknown {
  return Reflect.apply(session[method], session, args);
}
