// How the experiment is shown. None of it changes a number.

import { batch, computed, signal } from "@preact/signals";
import type {
  Enlargeable,
  Extra,
  FrameRequest,
  LessonCard,
  Neuron,
  PagePart,
  Palette,
  ProbeRequest,
  Setup,
  Tool,
  ViewSettings,
  Window,
} from "../model.ts";
import type { EmbedChoices } from "./embed-choices.ts";
import type { PinnedRun } from "./pin.ts";
import { hasNeuron, hasWeight, isSheet, layerSizes, toggled } from "./scene.ts";
import type { Subset } from "./subsets.ts";
import { Walk } from "./walk.ts";

/** A part of the plot that its legend can switch off. */
export type PlotLayer = Subset | "wrong" | "lines" | "boundary";
/** Controls that are folded away until they are asked for. */
export type Group = "data" | "features" | "training" | "finer" | "scores" | "plot" | "loss" | "playback";
export type DialogName = "embed" | "export" | "open";
/** The tabs that a link opens with its `view` key. */
const EXTRA_TABS = ["steps", "surface", "gradients", "hidden"] as const;
export const TABS = ["network", ...EXTRA_TABS, "compare"] as const;
export type Tab = (typeof TABS)[number];
export type OpenDialog = { name: DialogName } | { name: "table"; text?: string };

export interface ConfusionCell {
  subset: Subset;
  actual: number;
  predicted: number;
}

/** The zoom is kept apart, since a drag changes it in every frame and the whole page follows the rest. */
export type SteadyView = Omit<ViewSettings, "zoom">;

const FEW_PARTS = 25;

export function tabOf({ plan, extras, parts, picked }: SteadyView): Tab {
  // A figure without the diagram opens on the first view that it has in its place.
  const inItsPlace = (tab: Tab): boolean =>
    picked && !parts.includes("network") && parts.includes(tab as PagePart);
  return plan
    ? "compare"
    : (EXTRA_TABS.find((tab) => extras.includes(tab)) ?? EXTRA_TABS.find(inItsPlace) ?? "network");
}

export class ViewState {
  /** What a link can hold. It comes from the core, with the first run. */
  readonly linked = signal<SteadyView | undefined>(undefined);
  /** The same, as the link or the attributes gave it. */
  readonly authored = signal<SteadyView | undefined>(undefined);
  readonly palette = signal<Palette>([]);
  readonly dialog = signal<OpenDialog | undefined>(undefined);
  readonly pinnedRun = signal<PinnedRun | undefined>(undefined);

  readonly window = signal<Window | undefined>(undefined);
  readonly dimmed = signal<readonly PlotLayer[]>([]);
  readonly #unfolded = signal<readonly Group[]>([]);
  /** The class, or the value, of the points being drawn. */
  readonly brush = signal(0);
  readonly chosen = signal<Neuron | undefined>(undefined);
  readonly lit = signal<Neuron | undefined>(undefined);
  readonly hovered = signal<ProbeRequest | undefined>(undefined);
  readonly pinned = signal<ProbeRequest | undefined>(undefined);
  readonly cell = signal<ConfusionCell | undefined>(undefined);
  readonly predictedRange = signal<[number, number] | undefined>(undefined);
  /** The first-layer neuron whose line was last taken hold of; and, while it is held, where. */
  readonly grabbed = signal<number | undefined>(undefined);
  readonly pivot = signal<[number, number] | undefined>(undefined);
  readonly walk = new Walk(() => this.settings.stage);
  /** The part of the loss surface on show, once the reader has pressed on it. */
  readonly surfaceWindow = signal<Window | undefined>(undefined);
  readonly embedChoices = signal<EmbedChoices | undefined>(undefined);
  /** What the present lesson needs, if there is one. */
  readonly #lessonParts = signal<readonly PagePart[] | undefined>(undefined);

  /** The zoom came with the run that is on its way, so it must outlive the change of data. */
  #awaitsRun = false;

  /** All that a link holds of the view. Undefined until a run is open. */
  readonly inLink = computed(
    (): ViewSettings | undefined =>
      this.linked.value && { ...this.linked.value, zoom: this.window.value ?? null },
  );
  readonly probe = computed(() => this.hovered.value ?? this.pinned.value);
  /** First-layer lines are always in the frame, so only a deeper neuron needs a new one. */
  readonly #deepLit = computed(() => (this.lit.value?.layer ? this.lit.value : undefined));

  readonly #litUnit = computed(() => (this.lit.value?.layer === 0 ? this.lit.value.unit : undefined));

  get settings(): SteadyView {
    if (!this.linked.value) throw new Error("No run is open yet.");
    return this.linked.value;
  }

  change(change: Partial<SteadyView>): void {
    this.linked.value = { ...this.settings, ...change };
  }

  /** Autoplay is an instruction for the moment of opening, so it is not kept. */
  adopt({ zoom, ...settings }: ViewSettings): void {
    batch(() => {
      this.linked.value = this.authored.value = { ...settings, autoplay: false };
      this.window.value = zoom ?? undefined;
    });
  }

  /** As `adopt`, for a view that comes with another run. */
  open(settings: ViewSettings): void {
    this.#awaitsRun = true;
    this.adopt(settings);
  }

  /** A link may name a view that is not on show, which would leave nothing at all. */
  get enlarged(): Enlargeable | undefined {
    const { enlarge } = this.settings;
    const isShown =
      enlarge === "workbench"
        ? this.shows("network") || this.tab !== "network"
        : enlarge && this.shows(enlarge);
    return (isShown && enlarge) || undefined;
  }

  /** Whether the author has left this part to the reader. */
  allows(part: PagePart): boolean {
    return this.settings.parts.includes(part);
  }

  /** A lesson is showing only what it needs. */
  get isFocused(): boolean {
    return this.#lessonParts.value !== undefined && !this.settings.whole && !this.settings.picked;
  }

  readonly shows = (part: PagePart): boolean =>
    this.allows(part) && (!this.isFocused || Boolean(this.#lessonParts.value?.includes(part)));

  /** So few that they can all be in sight. */
  get hasFewParts(): boolean {
    return this.isFocused || (this.settings.picked && this.settings.parts.length < FEW_PARTS);
  }

  isUnfolded(group: Group): boolean {
    return this.#unfolded.value.includes(group);
  }

  unfold(group: Group, open = true): void {
    this.#unfolded.value = toggled(this.#unfolded.value, group, open);
  }

  /** A lesson or a figure has its few controls in sight without being asked. */
  reveals(group: Group): boolean {
    return this.hasFewParts || this.isUnfolded(group);
  }

  /** The weights go with the diagram, unless an author named them. */
  get canGrabLines(): boolean {
    return this.shows("weights") && (this.settings.picked || this.shows("network"));
  }

  has(extra: Extra): boolean {
    return this.settings.extras.includes(extra);
  }

  /** Whether a kind of mark is switched on. One with no switch always is. */
  draws({ layer, extra }: { layer?: PlotLayer; extra?: Extra }): boolean {
    return layer ? !this.dimmed.value.includes(layer) : !extra || this.has(extra);
  }

  toggle(extra: Extra, on: boolean): void {
    this.change({ extras: toggled(this.settings.extras, extra, on) });
  }

  get tab(): Tab {
    return tabOf(this.settings);
  }

  set tab(tab: Tab) {
    const plan = this.settings.plan ?? this.authored.value?.plan ?? {};
    const extras = EXTRA_TABS.reduce((all, name) => toggled(all, name, name === tab), this.settings.extras);
    const follow = tab === "steps" ? (this.pinned.value?.row ?? null) : null;
    this.change({ extras, follow, plan: tab === "compare" ? plan : null });
  }

  /** Whether the link or the attributes asked for this tab. */
  opensOn(tab: Exclude<Tab, "network">): boolean {
    return this.authored.value !== undefined && tabOf(this.authored.value) === tab;
  }

  /** Text of several lines goes to the table's preview. */
  offerTable(text: string | undefined): void {
    if (text?.includes("\n") && this.linked.peek() && this.allows("table"))
      this.dialog.value = { name: "table", text };
  }

  /** Points can be drawn where a place on the plot says all there is to say about one. */
  canDraw({ data }: Setup): boolean {
    return data.kind !== "arrays" && this.allows("draw");
  }

  toolFor(setup: Setup): Tool {
    return this.canDraw(setup) ? this.settings.tool : "look";
  }

  /** Lets go of whatever belonged to the set-up before. */
  follow(setup: Setup, before: Setup | undefined, lessons: LessonCard[]): void {
    const dataOf = ({ data, settings }: Setup): string =>
      JSON.stringify([data.kind, data.names, data.labels, settings.formula, settings.range]);
    const landscapeOf = (of: Setup): string =>
      JSON.stringify([
        dataOf(of),
        layerSizes(of),
        of.settings.features,
        of.settings.standardize,
        of.settings.seed,
      ]);
    batch(() => {
      this.#lessonParts.value = lessons.find(({ lesson }) => lesson === setup.settings.lesson)?.parts;
      if (!hasNeuron(setup, { layer: 0, unit: this.grabbed.value ?? 0 })) this.grabbed.value = undefined;
      if (before && dataOf(before) !== dataOf(setup)) {
        const { predictedRange, cell, pinned, hovered, chosen, grabbed } = this;
        if (!this.#awaitsRun) this.window.value = undefined;
        for (const each of [predictedRange, cell, pinned, hovered, chosen, grabbed]) each.value = undefined;
        this.brush.value = 0;
        if (!this.#awaitsRun) this.change({ follow: null });
      }
      this.walk.follow(setup);
      if (this.#awaitsRun || (before && landscapeOf(before) !== landscapeOf(setup)))
        this.surfaceWindow.value = undefined;
      if (this.linked.value?.axes?.some((weight) => !hasWeight(setup, weight))) this.change({ axes: null });
      this.#awaitsRun = false;
      // The pencil came with the sheet, and goes with it.
      const leftSheet = before && isSheet(before) && !isSheet(setup);
      if (leftSheet) this.change({ tool: this.authored.value?.tool ?? "look" });
      for (const neuron of [this.chosen, this.lit]) {
        if (neuron.value && !hasNeuron(setup, neuron.value)) neuron.value = undefined;
      }
    });
  }

  /** What each view asks of the core. */
  get request(): FrameRequest {
    const [palette, window, { regions, follow, axes }] = [
      this.palette.value,
      this.window.value,
      this.settings,
    ];
    const [deep, parts] = [this.has("deep"), this.has("parts")];
    const diagram = this.shows("network") && this.tab === "network";
    const unit = this.canGrabLines ? (this.#litUnit.value ?? this.grabbed.value) : undefined;
    const grip = unit === undefined ? undefined : { unit, atStart: this.settings.instant };
    return {
      plot: {
        palette,
        window,
        regions,
        deep,
        parts,
        residuals: this.tab === "surface",
        chosen: this.chosen.value,
        lit: this.#deepLit.value,
        grip,
      },
      points: { window, best: this.has("best") },
      scores: { roc: this.has("roc") },
      diagram: diagram ? { palette } : undefined,
      probe: this.probe.value,
      hidden: this.tab === "hidden" ? { neurons: this.settings.hiddenPair ?? undefined } : undefined,
      predictions: this.has("predictions") ? { range: this.predictedRange.value } : undefined,
      step:
        this.tab === "steps"
          ? { row: follow ?? undefined, weight: this.walk.weight.value, window }
          : undefined,
      surface:
        this.tab === "surface"
          ? {
              ink: palette[0] ?? [0, 0, 0],
              axes: axes ?? undefined,
              window: this.surfaceWindow.value,
              race: this.has("race"),
            }
          : undefined,
      gradients: this.tab === "gradients",
    };
  }
}
