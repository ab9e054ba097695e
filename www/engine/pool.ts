// Engines that share out many runs among the machine's cores.
import { isProblem } from "../problem.ts";
import type { Engine } from "./connection.ts";

interface Job {
  signal: AbortSignal;
  run(engine: Engine): Promise<void>;
  skip(): void;
  fail(error: unknown): void;
}

/** An idle engine is kept this long, since a drag asks for one comparison after another. */
const LINGER_MS = 1500;

export class Pool {
  readonly #connect: () => Promise<Engine>;
  #size: number;
  readonly #waiting: Job[] = [];
  readonly #idle = new Map<Engine, ReturnType<typeof setTimeout>>();
  #busy = 0;

  constructor(connect: () => Promise<Engine>, size: number) {
    this.#connect = connect;
    this.#size = size;
  }

  /** Runs a task on the next free engine. If `signal` has aborted by then, it resolves to undefined. */
  run<T>(task: (engine: Engine) => Promise<T>, signal: AbortSignal): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const run = (engine: Engine): Promise<void> => task(engine).then(resolve);
      this.#waiting.push({ signal, run, skip: () => resolve(undefined), fail: reject });
      if (this.#busy < this.#size) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#busy++;
    let engine = this.#takeIdle();
    for (let job = this.#next(); job; job = this.#next()) engine = await this.#attempt(job, engine);
    this.#busy--;
    if (engine) this.#linger(engine);
  }

  #next(): Job | undefined {
    while (this.#waiting[0]?.signal.aborted) this.#waiting.shift()?.skip();
    return this.#waiting.shift();
  }

  /** A lost engine is replaced once. Returns the engine, if it is fit for more. */
  async #attempt(job: Job, given: Engine | undefined, retries = 1): Promise<Engine | undefined> {
    let engine = given;
    try {
      engine ??= await this.#connect();
      // Without workers, more engines would only take more of the page's time.
      if (engine.onPage) this.#size = 1;
      await job.run(engine);
    } catch (error) {
      if (isProblem(error)) job.fail(error);
      else {
        engine?.close();
        return retries > 0 ? this.#attempt(job, undefined, retries - 1) : void job.fail(error);
      }
    }
    return engine;
  }

  #takeIdle(): Engine | undefined {
    const [[engine, timer] = []] = this.#idle;
    clearTimeout(timer);
    if (engine) this.#idle.delete(engine);
    return engine;
  }

  #linger(engine: Engine): void {
    const close = (): void => {
      this.#idle.delete(engine);
      engine.close();
    };
    this.#idle.set(engine, setTimeout(close, LINGER_MS));
  }
}
