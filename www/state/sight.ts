// What the reader has chosen to look at. None of it affects the run.
import { batch, computed, signal } from "@preact/signals";
import type { Lesson, Look, Neuron, Palette, ProbeLook, Regions, Setup, Window } from "../model.ts";
import { hasNeuron, isSheet } from "../scene.ts";
import { type Extra, type Options, type Tool, toggled } from "./options.ts";

export type Layer = "train" | "test" | "wrong" | "lines" | "boundary";
export type Group = "data" | "training";
export type Tab = "network" | "hidden" | "compare";

export interface Cell {
  test: boolean;
  actual: number;
  predicted: number;
}

/** What each lesson opens with, unless its link says otherwise. */
const LESSON_VIEWS: Partial<Record<Lesson, Options>> = {
  rings: { view: ["rates"] },
  line: { view: ["predictions"], scale: "log" },
  parabola: { view: ["predictions"], scale: "log" },
};

export function tabOf({ compare, sweep, view }: Options): Tab {
  return compare || sweep ? "compare" : view?.includes("hidden") ? "hidden" : "network";
}

export class Sight {
  readonly window = signal<Window | undefined>(undefined);
  readonly regions = signal<Regions>("smooth");
  readonly extras = signal<readonly Extra[]>([]);
  /** Parts of the plot that the legend has switched off. */
  readonly dimmed = signal<readonly Layer[]>([]);
  /** The groups of controls whose further settings are open. */
  readonly unfolded = signal<readonly Group[]>([]);
  readonly logScale = signal(false);
  readonly threshold = signal(0.5);
  readonly tab = signal<Tab>("network");
  readonly tool = signal<Tool>("look");
  /** The class of the points being drawn. */
  readonly brush = signal(0);
  readonly chosen = signal<Neuron | undefined>(undefined);
  readonly lit = signal<Neuron | undefined>(undefined);
  readonly hovered = signal<ProbeLook | undefined>(undefined);
  readonly pinned = signal<ProbeLook | undefined>(undefined);
  readonly cell = signal<Cell | undefined>(undefined);
  readonly pair = signal<[Neuron, Neuron] | undefined>(undefined);
  readonly span = signal<[number, number] | undefined>(undefined);
  /** The first unit shown in each column of the diagram. Column 0 is the inputs. */
  readonly pages = signal<number[]>([]);

  readonly probe = computed(() => this.hovered.value ?? this.pinned.value);
  /** First-layer lines are always in the frame, so only a deeper neuron needs a new one. */
  readonly #deepLit = computed(() => (this.lit.value?.layer ? this.lit.value : undefined));

  has(extra: Extra): boolean {
    return this.extras.value.includes(extra);
  }

  show(extra: Extra, on: boolean): void {
    this.extras.value = toggled(this.extras.value, extra, on);
  }

  /** The two neurons of the hidden space: the reader's, or the first of the last layer that has two. */
  hiddenPair(setup: Setup): [Neuron, Neuron] | undefined {
    const layer = setup.hidden.findLastIndex((hidden) => hidden.units >= 2);
    return (
      this.pair.value ??
      (layer < 0
        ? undefined
        : [
            { layer, unit: 0 },
            { layer, unit: 1 },
          ])
    );
  }

  spanFor(setup: Setup): [number, number] {
    const usual: [number, number] = setup.lesson ? [100, 199] : setup.data.home.x;
    return this.span.value ?? (usual.map((end) => Number(end.toPrecision(3))) as [number, number]);
  }

  adopt(options: Options, lesson: Lesson | null): void {
    const usual = (lesson && LESSON_VIEWS[lesson]) ?? {};
    const all = { ...options, view: options.view ?? usual.view, scale: options.scale ?? usual.scale };
    batch(() => {
      this.extras.value = all.view?.filter((extra) => extra !== "hidden") ?? [];
      this.tab.value = tabOf(all);
      this.logScale.value = all.scale === "log";
      this.regions.value = all.regions ?? "smooth";
      this.threshold.value = all.threshold ?? 0.5;
      this.tool.value = all.tool ?? "look";
    });
  }

  /** The keys that a link needs to open on the same views. */
  options(lesson: Lesson | null): Options {
    const usual = (lesson && LESSON_VIEWS[lesson]) ?? {};
    const view: Extra[] = [...this.extras.value, ...(this.tab.value === "hidden" ? ["hidden" as const] : [])];
    const scale = this.logScale.value ? "log" : "linear";
    const unless = <T>(value: T, plain: T): T | undefined =>
      String(value) === String(plain) ? undefined : value;
    return {
      view: unless(view, usual.view ?? []),
      scale: unless(scale, usual.scale ?? "linear"),
      regions: unless<Regions>(this.regions.value, "smooth"),
      threshold: unless(this.threshold.value, 0.5),
      tool: unless<Tool>(this.tool.value, "look"),
    };
  }

  /** Lets go of whatever belonged to the set-up before. */
  follow(setup: Setup, before: Setup | undefined): void {
    const dataOf = ({ data }: Setup): string =>
      JSON.stringify([data.kind, data.names, data.labels, data.formula, data.recipe.range]);
    batch(() => {
      if (before && dataOf(before) !== dataOf(setup)) {
        this.window.value =
          this.span.value =
          this.cell.value =
          this.pinned.value =
          this.hovered.value =
            undefined;
        this.chosen.value = undefined;
        this.threshold.value = 0.5;
        this.brush.value = 0;
      }
      // The pencil came with the sheet, and goes with it.
      if (before && isSheet(before) && !isSheet(setup)) this.tool.value = "look";
      for (const neuron of [this.chosen, this.lit]) {
        if (neuron.value && !hasNeuron(setup, neuron.value)) neuron.value = undefined;
      }
      const isHidden = (neuron: Neuron): boolean =>
        neuron.layer < setup.hidden.length && hasNeuron(setup, neuron);
      if (!this.pair.value?.every(isHidden)) this.pair.value = undefined;
    });
  }

  look(setup: Setup | undefined, palette: Palette, diagram: boolean): Omit<Look, "atRest"> {
    return {
      palette,
      threshold: this.threshold.value,
      roc: this.has("roc"),
      plot: {
        window: this.window.value,
        regions: this.regions.value,
        deep: this.has("deep"),
        best: this.has("best"),
        parts: this.has("parts"),
        chosen: this.chosen.value,
        lit: this.#deepLit.value,
      },
      pages: diagram && this.tab.value === "network" ? this.pages.value : undefined,
      probe: this.probe.value,
      hidden: setup && this.tab.value === "hidden" ? this.hiddenPair(setup) : undefined,
      range: setup && this.has("predictions") ? this.spanFor(setup) : undefined,
    };
  }
}
