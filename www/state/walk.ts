// Where the reader is in the walk through a training step, and which of its numbers they have chosen.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Setup } from "../model.ts";
import { layerSizes } from "./scene.ts";
import { type Quantity, quantityAt, type Stage, stageOf, stagesOf, weightNear } from "./stages.ts";

export class Walk {
  readonly stages = signal<Stage[]>([{ name: "point" }]);
  /** Of the stage on show. */
  readonly index: ReadonlySignal<number>;
  readonly stage = computed(() => this.stages.value[this.index.value] as Stage);
  /** It has come to the new weights. */
  readonly showsResult = computed(() => this.stage.value.name === "update");

  readonly #wanted = signal<Quantity | undefined>(undefined);
  readonly chosen = computed(() => {
    const wanted = this.#wanted.value;
    return wanted && this.isKnown(wanted) ? wanted : quantityAt(this.stage.value, wanted);
  });
  /** The weight that the core gives in detail. */
  readonly weight = computed(() => weightNear(this.chosen.value));
  #shape = "";

  /** `stage` is as a link has it: counted from 1, and null for the last. */
  constructor(stage: () => number | null) {
    this.index = computed(() => Math.min(stage() ?? Number.POSITIVE_INFINITY, this.stages.value.length) - 1);
  }

  /** Whether the stages so far have worked it out. */
  readonly isKnown = (quantity: Quantity): boolean =>
    stageOf(quantity, this.stages.value) <= this.index.value;

  readonly choose = (quantity: Quantity): void => {
    this.#wanted.value = quantity;
  };

  /** A number of another network, or of another kind of step, is let go. */
  follow(setup: Setup): void {
    const stages = stagesOf(setup);
    const shape = [setup.settings.features.length, layerSizes(setup), stages.length].join();
    if (shape === this.#shape) return;
    this.#shape = shape;
    batch(() => {
      this.stages.value = stages;
      this.#wanted.value = undefined;
    });
  }
}
