// Installs native JAX, and talks to native_jax.py.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { installPython } from "../../python.mjs";

const VERSION = "0.10.2";

/** @returns {(import("../race.mjs").Trainer & {close(): void}) | {lacking: string}} */
export function openNativeJax() {
  const found = installPython("jax", [`jax==${VERSION}`], 10);
  if ("lacking" in found) return found;
  const script = fileURLToPath(new URL("native_jax.py", import.meta.url));
  const child = spawn(found.python, [script], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async call(name, ...args) {
      child.stdin.write(`${JSON.stringify([name, ...args])}\n`);
      const { value, done } = await answers.next();
      if (done) throw new Error("Native JAX stopped.");
      return JSON.parse(value);
    },
    close: () => child.stdin.end(),
  };
}
