// Runs other programs for the set-up, build and test scripts.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
/** For large downloads, which outlive a checkout. */
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "neuroline");

/**
 * Shows the program's output, and returns whether it succeeded in time. It gets no input, so it
 * cannot hang on a prompt.
 * @param {string} program
 * @param {string[]} args
 * @param {number} [minutes]
 */
export function attempt(program, args, minutes = 60) {
  const shell = process.platform === "win32" && program === "npm";
  const timeout = minutes * 60_000;
  const stdio = /** @type {const} */ (["ignore", "inherit", "inherit"]);
  return (
    spawnSync(program, args, { cwd: root, stdio: [...stdio], timeout, killSignal: "SIGKILL", shell })
      .status === 0
  );
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  if (!attempt(program, args)) fail(`This failed: ${[program, ...args].join(" ")}`);
}

/**
 * Runs a script from an installed npm package.
 * @param {string} script
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}

/**
 * What a quick program prints, or undefined if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", timeout: 30_000 });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
