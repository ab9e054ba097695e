// Installs native JAX, and talks to native_jax.py.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { ask, attempt, cache, which } from "../../shell.mjs";

const VERSION = "0.10.2";

/** @returns {(import("../race.mjs").Trainer & {close(): void}) | {skipped: string}} */
export function openNativeJax() {
  const venv = join(cache, "jax");
  const python = join(venv, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  if (ask(python, ["-c", "import jax; print(jax.__version__)"]) !== VERSION) {
    const system = which("python3", "python");
    if (!system) return { skipped: "there is no Python on the PATH" };
    console.log(`Installing JAX ${VERSION} in ${venv}`);
    if (!attempt(system, ["-m", "venv", venv], 2)) return { skipped: "Python could not make a venv" };
    if (!attempt(python, ["-m", "pip", "install", "--quiet", `jax==${VERSION}`], 10))
      return { skipped: `pip could not install jax ${VERSION}` };
  }
  const script = fileURLToPath(new URL("native_jax.py", import.meta.url));
  const child = spawn(python, [script], { stdio: ["pipe", "pipe", "inherit"] });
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
