// Installs what the build and the tests lack, or says exactly what to install.
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, cache, fail, root, run, which } from "./shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
const OLDEST_RUST = 90;
const CONDA_RUST = "1.96.0";

/** @param {string} [folder] */
export function ensurePackages(folder = root) {
  const installed = join(folder, "node_modules", ".package-lock.json");
  const changed = (/** @type {string} */ file) => statSync(file).mtimeMs;
  if (existsSync(installed) && changed(installed) >= changed(join(folder, "package-lock.json"))) return;
  // `prepare` would start a build of its own, and no dependency needs its install script.
  const flags = ["--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"];
  run("npm", ["ci", "--prefix", folder, ...flags]);
}

function hasWasmRust() {
  const minor = Number(ask("rustc", ["--version"])?.match(/ 1\.(\d+)/)?.[1]);
  const library = ask("rustc", ["--print", "target-libdir", "--target", TARGET]);
  return minor >= OLDEST_RUST && library !== undefined && existsSync(library);
}

/** Leaves a Rust that can build for wasm first on the PATH. */
export function ensureRust() {
  if (hasWasmRust()) return;
  const folder = join(cache, `rust-${CONDA_RUST}`);
  // Where both are present, micromamba goes first: rustup waits for ever if its server is out of reach.
  if (!existsSync(join(folder, "lib", "rustlib", TARGET)) && which("micromamba")) {
    console.log(`Installing Rust ${CONDA_RUST} with its wasm target in ${folder}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    attempt("micromamba", ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", ...packages], 10);
  }
  if (existsSync(join(folder, "lib", "rustlib", TARGET))) {
    process.env.PATH = join(folder, "bin") + delimiter + process.env.PATH;
  } else if (which("rustup")) {
    console.log("Adding Rust's wasm target (giving up after two minutes)");
    attempt("rustup", ["target", "add", TARGET], 2);
  }
  if (!hasWasmRust()) {
    fail(`Neuroline needs Rust 1.${OLDEST_RUST} or later with the ${TARGET} target. Run:
  rustup update stable && rustup target add ${TARGET}`);
  }
}

export function ensureRustLinters() {
  const present = () => ["fmt", "clippy"].every((tool) => ask("cargo", [tool, "--version"]));
  if (!present() && which("rustup")) attempt("rustup", ["component", "add", "rustfmt", "clippy"], 2);
  if (!present()) fail("The checks need rustfmt and clippy. Run:\n  rustup component add rustfmt clippy");
}

/**
 * Installs Debian packages, where that needs no password.
 * @param {string[]} packages
 */
export function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  process.env.DEBIAN_FRONTEND = "noninteractive";
  attempt("apt-get", ["update", "-qq"], 5);
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], 15);
}
