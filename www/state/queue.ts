// Commands for an engine, which run one at a time and in order.
import type { Engine } from "../engine/connection.ts";
import { isProblem } from "../problem.ts";

interface Command {
  key: unknown;
  run(engine: Engine): Promise<void>;
  /** Tells whoever asked for it how it went. */
  settle(): void;
}

export class CommandQueue {
  #waiting: Command[] = [];
  #done: Command[] = [];

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  /**
   * Rejects with a `Problem` if the command is refused. A newer command with the same key replaces
   * one that is still waiting, and that one resolves to undefined.
   */
  push<T>(task: (engine: Engine) => Promise<T>, key?: unknown): Promise<T | undefined> {
    if (key !== undefined && this.#waiting.at(-1)?.key === key) this.#waiting.pop()?.settle();
    return new Promise((resolve, reject) => {
      let settle = (): void => resolve(undefined);
      const run = async (engine: Engine): Promise<void> => {
        try {
          const result = await task(engine);
          settle = () => resolve(result);
        } catch (thrown) {
          if (!isProblem(thrown)) throw thrown;
          settle = () => reject(thrown);
        }
      };
      this.#waiting.push({ key, run, settle: () => settle() });
    });
  }

  /** Resolves to whether there was one. If the engine is lost, the command stays for the next. */
  async runNext(engine: Engine): Promise<boolean> {
    const command = this.#waiting.shift();
    if (!command) return false;
    try {
      await command.run(engine);
    } catch (error) {
      this.#waiting.unshift(command);
      throw error;
    }
    this.#done.push(command);
    return true;
  }

  /** Takes the commands that have run, and returns a function that settles them. */
  takeDone(): () => void {
    const done = this.#done.splice(0);
    return () => {
      for (const command of done) command.settle();
    };
  }

  /** Settles every command, run or not. */
  abandon(): void {
    for (const command of [...this.#done.splice(0), ...this.#waiting.splice(0)]) command.settle();
  }
}
