// The frame loop: a command, then a frame, and so on. It asks for one frame at a time, and only
// while the element can be seen or someone waits, so a hidden element costs nothing.
import { signal } from "@preact/signals";
import type { Engine } from "../engine/connection.ts";
import type { FrameRequest, ViewSettings } from "../model.ts";
import { batchesIn, goalAt, goalOf, next, type PlaybackEvent, STILL } from "./playback.ts";
import { CommandQueue } from "./queue.ts";
import { epochsAt, type Scene, sceneAfter } from "./scene.ts";

export interface PlayerOptions {
  connect(): Promise<Engine>;
  /** Calls back when this element may next draw. */
  atNextPaint(draw: () => void): void;
  /** What to picture. Undefined until a run is open. */
  wanted(): { request: FrameRequest; view: ViewSettings } | undefined;
  /** No engine could be started; or, if one had `started`, it was lost for good. */
  failed(error: unknown, started: boolean): void;
}

interface Waiter {
  sharp: boolean;
  resolve(): void;
  reject(error: unknown): void;
}

const MOST_RECOVERIES = 3;
/** Milliseconds of work between pictures. A seek gets more, so that a short one ends within one. */
const BUDGET = { playing: 14, seeking: 24, onPage: 8 };
/** Players without a worker, which share the page's time. */
const busyOnPage = new Set<Player>();

export class Player {
  /** What is on screen. */
  readonly scene = signal<Scene | undefined>(undefined);
  readonly visible = signal(false);
  /** The newest scene, which is shown at the next paint. */
  latest: Scene | undefined;
  playback = STILL;
  /** Counts the runs that the host has opened. Each scene says which of them it comes from. */
  opening = 0;

  readonly #options: PlayerOptions;
  readonly #queue = new CommandQueue();
  #engine: Engine | undefined;
  #waiters: Waiter[] = [];
  /** Settles the commands whose frames are waiting to be shown. */
  #unshown: (() => void)[] = [];
  /** Something else should be shown than the newest frame does. */
  #stale = false;
  /** The engine outlives the work in hand. */
  #retained = false;
  /** A new engine is replaying the run, and commands must wait until it is back where it was. */
  #reviving = false;
  #running = false;
  #paint: Promise<void> | undefined;
  /** Ends the wait for a paint, which an element that has gone out of sight has no use for. */
  #stopWaiting = (): void => {};
  #clock = 0;

  constructor(options: PlayerOptions) {
    this.#options = options;
    this.visible.subscribe(() => {
      this.#stopWaiting();
      this.#start();
    });
  }

  /** Only from within a command, so that it takes its turn. */
  dispatch(event: PlaybackEvent): void {
    this.playback = next(this.playback, event);
  }

  /** Runs in turn, and settles once the frame after it is on screen. */
  command<T>(task: (engine: Engine) => Promise<T>, key?: unknown): Promise<T | undefined> {
    const result = this.#queue.push(task, key);
    this.#start();
    return result;
  }

  /** Asks for a new frame, because something else should be shown. */
  refresh(): void {
    this.#stale = true;
    this.#start();
  }

  /** Resolves once all that was asked for is done and drawn, even off-screen. Playing goes on. */
  settled({ sharp = false } = {}): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ sharp, resolve, reject });
      this.#start();
    });
  }

  retain(): void {
    this.#retained = true;
  }

  /** Frees the engine. The run is kept as a link, from which a later call revives it. */
  release(): void {
    this.visible.value = this.#retained = false;
    if (!this.#running) this.#disconnect();
  }

  /** Frees the engine for now, unless it is needed. */
  rest(): void {
    const free = (): void => {
      if (!this.#running && !this.visible.peek()) this.#disconnect();
    };
    // The loop ends just after it has woken those who wait for it.
    setTimeout(free);
  }

  #disconnect(): void {
    this.#engine?.close();
    this.#engine = undefined;
  }

  get #isSettled(): boolean {
    return this.#queue.isEmpty && !this.playback.goal && !this.#stale;
  }

  get #hasWork(): boolean {
    const unfinished = !this.#isSettled || this.playback.playing || Boolean(this.latest?.rough);
    return this.#waiters.length > 0 || (this.visible.peek() && unfinished);
  }

  #start(): void {
    if (this.#running || !this.#hasWork) return;
    this.#running = true;
    this.#clock = performance.now();
    // After this task, so that the first frame has all that the task asked for.
    queueMicrotask(() => void this.#loop());
  }

  async #loop(): Promise<void> {
    let losses = 0;
    while (this.#hasWork) {
      try {
        await this.#turn(this.#engine ?? (await this.#connect()));
        losses = 0;
      } catch (error) {
        const started = this.#engine !== undefined;
        this.#disconnect();
        if (started && ++losses <= MOST_RECOVERIES) continue;
        this.#giveUp(error, started);
      }
    }
    busyOnPage.delete(this);
    if (!this.#retained) this.#disconnect();
    this.#running = false;
  }

  async #connect(): Promise<Engine> {
    const engine = await this.#options.connect();
    this.#engine = engine;
    if (this.latest) {
      const { setup, progress } = this.latest;
      await engine.call("restore", setup.link ?? "", setup.readersChanges);
      this.#reviving ||= !this.playback.goal;
      this.dispatch({
        type: "change",
        goal: this.playback.goal ?? goalAt(progress.bookmark, progress.reached),
      });
    }
    return engine;
  }

  #giveUp(error: unknown, started: boolean): void {
    this.playback = STILL;
    this.#stale = this.#reviving = false;
    this.latest &&= { ...this.latest, playing: false, seeking: undefined, rough: false };
    this.#options.failed(error, started);
    this.#show();
    this.#queue.abandon();
    for (const waiter of this.#waiters.splice(0)) waiter.reject(error);
  }

  async #turn(engine: Engine): Promise<void> {
    if (engine.onPage) busyOnPage.add(this);
    const commanded = !this.#reviving && (await this.#queue.runNext(engine));
    this.#tick(commanded);
    const unsharp = this.latest?.rough && !this.playback.playing;
    const due = commanded || this.#stale || unsharp || goalOf(this.playback) !== "stay";
    const behind = due && (await this.#frame(engine));
    this.#unshown.push(this.#queue.takeDone());

    const painted = this.#nextPaint();
    if (this.#isSettled) this.#wakeWaiters();
    // A worker with more to do goes straight on, while the page draws.
    const hurry = behind || !this.#queue.isEmpty;
    if (!this.visible.peek() || (hurry && !engine.onPage)) return;
    await new Promise<void>((resume) => {
      this.#stopWaiting = resume;
      void painted.then(resume);
    });
  }

  /** A command's own frame shows what it did, with no training on top. */
  #tick(commanded: boolean): void {
    const now = performance.now();
    const seconds = Math.min((now - this.#clock) / 1000, 0.25);
    if (commanded) return;
    this.#clock = now;
    const speed = this.#options.wanted()?.view.speed;
    if (!this.latest || !speed || !this.visible.peek()) return;
    const { setup, progress } = this.latest;
    this.dispatch({ type: "tick", batches: batchesIn(seconds, speed, setup, epochsAt(progress.at, setup)) });
  }

  /** Returns whether the run is short of its goal. */
  async #frame(engine: Engine): Promise<boolean> {
    this.#stale = false;
    const [wanted, { goal, playing }] = [this.#options.wanted(), this.playback];
    if (!wanted) return false;
    const milliseconds = engine.onPage
      ? BUDGET.onPage / busyOnPage.size
      : BUDGET[goal ? "seeking" : "playing"];
    // A sharp picture would only delay the first one, or the next change in a drag.
    const atRest = !playing && this.latest !== undefined && this.#queue.isEmpty;
    const aim = this.visible.peek() ? goalOf(this.playback) : (goal ?? "stay");
    const reply = await engine.call("frame", aim, milliseconds, wanted.request, wanted.view, atRest);
    const { finished, diverged } = reply.frame.progress;
    this.dispatch({ type: "frame", arrived: reply.arrived, ended: finished || diverged });
    this.#reviving &&= !reply.arrived;
    this.latest = sceneAfter(this.latest, reply, wanted.request, this.playback, this.opening);
    return !reply.arrived;
  }

  #wakeWaiters(): void {
    const isSharp = !this.latest?.rough || this.playback.playing;
    const woken = this.#waiters.filter(({ sharp }) => isSharp || !sharp);
    if (woken.length === 0) return;
    this.#waiters = this.#waiters.filter((waiter) => !woken.includes(waiter));
    this.#show();
    for (const waiter of woken) waiter.resolve();
  }

  #nextPaint(): Promise<void> {
    this.#paint ??= new Promise((resolve) =>
      this.#options.atNextPaint(() => {
        this.#paint = undefined;
        this.#show();
        resolve();
      }),
    );
    return this.#paint;
  }

  #show(): void {
    this.scene.value = this.latest;
    for (const settle of this.#unshown.splice(0)) settle();
  }
}
