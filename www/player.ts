// Drives the engine. It asks for one frame at a time, and only while the element can be seen, so
// a hidden element costs nothing and frames never queue.
import { batch, signal } from "@preact/signals";
import { connect, type Host } from "./engine/host.ts";
import type { Aim } from "./engine/session.ts";
import type { Look, Position } from "./model.ts";
import { batchesPerSecond, type Speed } from "./pace.ts";
import { isProblem } from "./problem.ts";
import { epochsAt, isOver, linkAt, type Scene } from "./scene.ts";
import { turnTaker } from "./turns.ts";

export type { Aim, Host };

export interface Audience {
  look(): Omit<Look, "atRest">;
  speed(): Speed;
  /** Other work for the engine, done between frames. Resolves to whether there is more. */
  sideWork(host: Host, milliseconds: number): Promise<boolean>;
  /** The engine has been replaced, and holds nothing but the run. */
  recovered(): void;
  failed(error: unknown, started: boolean): void;
}

interface Command {
  run(host: Host, scene: Scene | undefined): Promise<void>;
  /** A newer command with the same key replaces this one, if it is still waiting. */
  key: string | undefined;
  settle(error?: unknown): void;
}

/** Twenty elements may be playing at once. */
const atNextPaint = turnTaker(2);
const MOST_RECOVERIES = 3;
/** Milliseconds of work between pictures. A journey gets more, so that a short one ends within one. */
const BUDGET = { playing: 14, journey: 24, onPage: 8 };
/** Players without a worker, which share the page's time. */
const busyOnPage = new Set<Player>();

export class Player {
  readonly scene = signal<Scene | undefined>(undefined);
  readonly playing = signal(false);
  /** Where a seek or a replay is heading, while it is still on its way. */
  readonly journey = signal<Position | undefined>(undefined);

  readonly #audience: Audience;
  #host: Host | undefined;
  #commands: Command[] = [];
  #waiters: { resolve(): void; reject(error: unknown): void }[] = [];
  /** The newest scene and goal, which are shown at the next paint. */
  #latest: Scene | undefined;
  #goal: Position | undefined;
  /** Something else should be shown than the newest frame does. */
  #stale = false;
  /** The newest frame is right, but another would be sharper. */
  #rough = false;
  #sideWork = false;
  #visible = false;
  #retained = false;
  /** A new engine is replaying the run, and commands must wait until it is back where it was. */
  #reviving = false;
  #running = false;
  #turning: Promise<void> | undefined;
  #paint: Promise<void> | undefined;
  /** Batches that the clock has called for but that are not yet trained. */
  #owed = 0;
  #clock = 0;

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.#start();
  }

  play(): void {
    this.playing.value = true;
    this.#owed = 1;
    this.#clock = performance.now();
    this.#start();
  }

  /** Asks for a new frame, because something else should be shown. */
  refresh(): void {
    this.#stale = true;
    this.#start();
  }

  /** Runs in turn, and is followed by a frame. Resolves to undefined if a newer one replaced it. */
  command<T>(
    task: (host: Host, scene: Scene | undefined) => Promise<T>,
    key?: string,
  ): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      if (key && this.#commands.at(-1)?.key === key) this.#commands.pop()?.settle();
      let result: T | undefined;
      this.#commands.push({
        key,
        async run(host, scene) {
          result = await task(host, scene);
        },
        settle: (error) => (error ? reject(error) : resolve(result)),
      });
      this.#start();
    });
  }

  /** Resolves once all that was asked for so far is done and drawn, even off-screen. */
  settled(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ resolve, reject });
      this.#start();
    });
  }

  /** Resolves once the frame that follows a finished command is on screen. */
  async drawn(): Promise<void> {
    await this.#turning;
    await this.#nextPaint();
  }

  /** The present moment at its sharpest, for a figure. A run that is playing waits meanwhile. */
  sharpScene(): Promise<Scene | undefined> {
    return this.command(async (host) => {
      await host.call("aim", this.#goal ? { to: this.#goal } : { batches: 0 });
      do await this.#frame(host, undefined, BUDGET.journey, true);
      while (this.#latest?.rough);
      return this.#latest;
    });
  }

  /** Keeps the worker between calls, until `release`. */
  retain(): void {
    this.#retained = true;
  }

  /** Frees the worker. The run is kept as a link, from which a later call revives it. */
  release(): void {
    this.#visible = this.#retained = false;
    if (!this.#running) this.#disconnect();
  }

  #disconnect(): void {
    this.#host?.close();
    this.#host = undefined;
  }

  get #wanted(): boolean {
    const work =
      this.#commands.length > 0 ||
      this.#stale ||
      this.#rough ||
      this.#sideWork ||
      this.#goal ||
      this.playing.peek();
    return this.#waiters.length > 0 || (this.#visible && Boolean(work));
  }

  #start(): void {
    if (this.#running || !this.#wanted) return;
    this.#running = true;
    this.#clock = performance.now();
    // After this task, so that the commands of one click share a frame.
    queueMicrotask(() => void this.#loop());
  }

  async #loop(): Promise<void> {
    let losses = 0;
    while (this.#wanted) {
      try {
        const turn = this.#turn(this.#host ?? (await this.#connect()));
        this.#turning = turn.catch(() => {});
        await turn;
        losses = 0;
      } catch (error) {
        const started = this.#host !== undefined;
        this.#disconnect();
        if (started && ++losses <= MOST_RECOVERIES) continue;
        this.#giveUp(error, started);
      }
    }
    busyOnPage.delete(this);
    if (!this.#retained) this.#disconnect();
    this.#running = false;
  }

  async #connect(): Promise<Host> {
    const host = await connect();
    this.#host = host;
    if (this.#latest) {
      const { setup, bookmark } = this.#latest;
      this.#reviving ||= !this.#goal;
      this.#goal ??= bookmark;
      await host.call("open", linkAt(setup.link ?? "", this.#goal));
      this.#audience.recovered();
    }
    return host;
  }

  #giveUp(error: unknown, started: boolean): void {
    this.playing.value = this.#stale = this.#rough = this.#sideWork = this.#reviving = false;
    this.#goal = undefined;
    for (const command of this.#commands.splice(0)) command.settle();
    for (const waiter of this.#waiters.splice(0)) waiter.reject(error);
    this.#audience.failed(error, started);
  }

  async #turn(host: Host): Promise<void> {
    if (host.onPage) busyOnPage.add(this);
    const commanded = !this.#reviving && (await this.#obey(host));
    // A command may have set a goal of its own, which only its frame will tell.
    const aim = commanded || this.#goal ? undefined : this.#due();
    const milliseconds = host.onPage ? BUDGET.onPage / busyOnPage.size : BUDGET[aim ? "playing" : "journey"];
    let behind = false;
    if (commanded || aim || this.#goal || this.#stale || this.#rough) {
      behind = await this.#frame(host, aim, milliseconds);
    }
    this.#sideWork = await this.#audience.sideWork(host, milliseconds);

    const painted = this.#nextPaint();
    if (this.#waiters.length > 0 && this.#commands.length === 0 && !this.#goal && !this.#stale) {
      this.#show();
      for (const waiter of this.#waiters.splice(0)) waiter.resolve();
    }
    // A worker with more to do goes straight on, while the page draws.
    const hurry = behind || this.#sideWork || this.#commands.length > 0;
    if (this.#visible && (host.onPage || !hurry)) await painted;
  }

  /** Runs the next command, and says whether there was one. The next must see this one's frame. */
  async #obey(host: Host): Promise<boolean> {
    const command = this.#commands.shift();
    try {
      await command?.run(host, this.#latest);
      command?.settle();
    } catch (error) {
      if (!isProblem(error) && command) {
        // The engine is lost, and its successor will get this command.
        this.#commands.unshift(command);
        throw error;
      }
      command?.settle(error);
    }
    return command !== undefined;
  }

  /** How far playing should have taken the run by now. */
  #due(): Aim | undefined {
    const now = performance.now();
    const seconds = Math.min((now - this.#clock) / 1000, 0.25);
    this.#clock = now;
    const speed = this.#audience.speed();
    if (!this.playing.peek() || !this.#latest || !this.#visible) return undefined;
    if (speed === "max") return "end";
    const { setup, metrics } = this.#latest;
    this.#owed += seconds * batchesPerSecond(speed, setup, epochsAt(metrics, setup)) || 0;
    const batches = Math.min(Math.floor(this.#owed), 2 ** 31);
    this.#owed %= 1;
    return batches > 0 ? { batches } : undefined;
  }

  /** Returns whether the run is short of its goal. */
  async #frame(host: Host, aim: Aim | undefined, milliseconds: number, still = false): Promise<boolean> {
    this.#stale = false;
    const playing = this.playing.peek() && !still;
    // A sharp picture would only delay the first one, or the next change in a drag.
    const hurried = !this.#latest || this.#commands.length > 0;
    const look = { ...this.#audience.look(), atRest: still || !(playing || hurried) };
    const { frame, goal, arrived } = await host.call("frame", look, milliseconds, aim);
    const setup = frame.setup ?? this.#latest?.setup;
    const scenery = frame.scenery ?? this.#latest?.scenery;
    if (!setup || !scenery) throw new Error("The first frame is incomplete.");
    const scene = { ...frame, setup, scenery };
    const travelled = this.#goal !== undefined || playing;
    this.#latest = scene;
    this.#reviving &&= !arrived;
    this.#goal = arrived || aim ? undefined : goal;

    const over = arrived && (frame.metrics.diverged || isOver(scene));
    if (over && travelled && this.#commands.length === 0) {
      this.playing.value = false;
      this.#show();
    }
    if (aim && !arrived) this.#owed ||= 1;
    this.#rough = frame.rough && !this.playing.peek();
    return !arrived;
  }

  #nextPaint(): Promise<void> {
    this.#paint ??= new Promise((resolve) =>
      atNextPaint(() => {
        this.#paint = undefined;
        this.#show();
        resolve();
      }),
    );
    return this.#paint;
  }

  #show(): void {
    batch(() => {
      this.scene.value = this.#latest;
      this.journey.value = this.#goal;
    });
  }
}
