// Moving a run along its timeline: play, pause, step and seek.
import type { Aim, Host } from "../player.ts";
import { isOver, type Scene } from "../scene.ts";
import type { Store } from "./store.ts";

export class Playback {
  readonly #store: Store;
  /** The reader pressed Play and has not paused, so a new set-up starts at once too. */
  #wanted = false;
  /** The length of the run before drawing made it longer. */
  #lap: number | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  get #instant(): boolean {
    return this.#store.options.peek().instant ?? false;
  }

  /** At the end of a run, this trains on for as long again. */
  play(): void {
    void this.#store.attempt(async (host, scene) => {
      this.#wanted = true;
      this.#store.forgetRefusal();
      if (scene?.metrics.diverged) await host.call("revise", {}, {});
      else if (scene && isOver(scene)) await this.#extend(host, Math.max(2 * scene.metrics.epoch, 10));
      this.#store.player.play();
    });
  }

  pause(): void {
    this.travel({ batches: 0 });
  }

  /** Stops playing, and takes the run somewhere. */
  travel(aim: Aim): void {
    const seeks = typeof aim === "object" && "to" in aim;
    void this.#store.attempt(
      (host) => {
        this.halt();
        return host.call("aim", aim);
      },
      seeks ? "seek" : undefined,
    );
  }

  /** A step past the last epoch moves the end along with it. */
  step(unit: "batch" | "epoch"): void {
    void this.#store.attempt(async (host, scene) => {
      this.#store.forgetRefusal();
      if (this.#store.player.playing.peek()) await host.call("aim", { batches: 0 });
      this.halt();
      if (scene && isOver(scene)) await this.#extend(host, scene.metrics.epoch + 1);
      await host.call("aim", unit === "batch" ? { batches: 1 } : { epochs: 1 });
    });
  }

  /** Back to the same starting weights, with today's settings. With Instant on, it stays there. */
  restart(): void {
    void this.#store.revise({});
    if (this.#instant) this.travel({ to: { epoch: 0 } });
  }

  setInstant(instant: boolean): void {
    this.#store.setOption({ instant });
    if (instant) this.travel("end");
  }

  // The rest are called from within a command.

  /** Stops playing, and says whether the next run is to play by itself. */
  halt(autoplay = false): void {
    this.#store.player.playing.value = false;
    this.#wanted = autoplay;
  }

  /** Sets a new run going, if the last one was. */
  async begin(host: Host): Promise<void> {
    this.#lap = undefined;
    if (this.#instant) await host.call("aim", "end");
    else if (this.#wanted) this.#store.player.play();
  }

  /** Drawing takes longer than a run, so one that has played to its end gets another lap. */
  async learnNewPoints(host: Host, scene: Scene): Promise<void> {
    if (!this.#wanted || this.#instant || !isOver(scene)) return;
    this.#lap ??= scene.setup.epochs;
    await this.#extend(host, scene.metrics.epoch + this.#lap);
    this.#store.player.play();
  }

  #extend(host: Host, epochs: number): Promise<void> {
    return host.call("update", {
      epochs: Math.min(epochs, this.#store.catalogue.peek()?.limits.epochs ?? 0),
    });
  }
}
