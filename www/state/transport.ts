// Moving a run along its timeline: play, pause, step, seek and restart.
import type { Position } from "../model.ts";
import type { Pending } from "../origin.ts";
import { isError } from "./notice.ts";
import { goalAt, type PlaybackEvent } from "./playback.ts";
import type { Session } from "./session.ts";

export class Transport {
  readonly #session: Session;
  /** Seeks that wait their turn give way to the next. */
  readonly #scrubbing = {};

  constructor(session: Session) {
    this.#session = session;
  }

  /** At the end of a run, this trains on for as long again. A run that has diverged starts again. */
  play(): Pending {
    const { player } = this.#session;
    return this.#session.change(async (engine, { progress, setup }) => {
      const isThere = !player.playback.goal;
      if (setup.data.train > 0) this.#forgetRefusal();
      player.dispatch({ type: "play" });
      if (isThere && progress.diverged) return engine.call("edit", {}, true);
      if (isThere && progress.finished) await engine.call("extend", Math.max(progress.at.epoch, 10));
      return undefined;
    });
  }

  pause(): Pending {
    return this.#send({ type: "pause" });
  }

  /** Stands still, so that all that is taken away is of one moment. */
  hold(): Pending {
    return this.#send({ type: "hold" });
  }

  release(): Pending {
    return this.#send({ type: "release" });
  }

  seek(at: Position): Pending {
    return this.#send({ type: "seek", goal: goalAt(at) }, this.#scrubbing);
  }

  step(unit: "batch" | "epoch"): Pending {
    const { player } = this.#session;
    return this.#session.attempt(async (engine) => {
      this.#forgetRefusal();
      // Quick presses add up, even where an epoch takes longer than a frame.
      const epoch = (player.latest?.seeking ?? player.latest?.progress.at)?.epoch ?? 0;
      const at = unit === "batch" ? await engine.call("nextBatch") : { epoch: epoch + 1 };
      player.dispatch({ type: "seek", goal: goalAt(at) });
    });
  }

  /** Back to the start. With Instant on, it stays there. */
  restart(): Pending {
    return this.#session.change((engine) => engine.call("edit", {}, true));
  }

  setInstant(instant: boolean): void {
    this.#session.view.change({ instant });
    if (instant) void this.#send({ type: "seek", goal: "end" });
  }

  #send(event: PlaybackEvent, gesture?: object): Pending {
    return this.#session.attempt(async () => this.#session.player.dispatch(event), { gesture });
  }

  #forgetRefusal(): void {
    if (isError(this.#session.notice.peek())) this.#session.notice.value = undefined;
  }
}
