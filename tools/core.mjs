// Compiles the Rust core into build/core: the glue, its types, and the wasm as text.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ensureRust, TARGET } from "./setup.mjs";
import { root, run, runPackage } from "./shell.mjs";

export const coreFolder = join(root, "build", "core");

const FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

const WASM_OPT = [
  // Lets constant offsets fold into loads. The lowest bytes are the far end of Rust's stack.
  "--low-memory-unused",
  "-Os",
  // Engines allocate registers better in small kernels than in one function that holds them all.
  "--one-caller-inline-max-function-size=20",
  "--strip-debug",
  "--strip-producers",
];

/**
 * Runs one of the programs in tools/bindgen.
 * @param {string} name
 * @param {string[]} paths
 */
function runTool(name, paths) {
  run("cargo", ["run", "--locked", "--quiet", "--package", "bindgen", "--bin", name, "--", ...paths]);
}

export function buildCore() {
  ensureRust();
  // A panic names its file, and must not name the folders of the machine that built it.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  run("cargo", ["fetch", "--locked", "--quiet"]);
  const remaps = readdirSync(registry).map((index) => `--remap-path-prefix=${join(registry, index)}=`);
  const flags = ["--config", `target.${TARGET}.rustflags=${JSON.stringify(remaps)}`];
  const library = ["--package", "neuroline", "--crate-type", "cdylib", "--target", TARGET];
  run("cargo", ["rustc", "--locked", "--release", ...flags, ...library]);
  const compiled = resolve(
    root,
    process.env.CARGO_TARGET_DIR ?? "target",
    TARGET,
    "release",
    "neuroline.wasm",
  );

  // The rest is slow, and depends only on that file, this one and the tools.
  const tools = readdirSync(join(root, "tools/bindgen/src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => join(root, "tools/bindgen/src", name));
  const hash = [compiled, new URL(import.meta.url), ...tools]
    .reduce((sum, file) => sum.update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
  const stamp = join(coreFolder, "stamp");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  rmSync(coreFolder, { recursive: true, force: true });
  runTool("bindgen", [compiled, coreFolder]);
  const wasm = join(coreFolder, "neuroline_bg.wasm");
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  runPackage("binaryen/bin/wasm-opt", [wasm, "-o", wasm, ...WASM_OPT, ...features]);

  // Compressed before it becomes base64, which a server's own compression handles badly.
  runTool("gzip", [wasm, `${wasm}.gz`]);
  const text = readFileSync(`${wasm}.gz`, "base64");
  writeFileSync(join(coreFolder, "wasm.js"), `export default "${text}";\n`);
  writeFileSync(
    join(coreFolder, "wasm.d.ts"),
    "declare const gzippedBase64: string;\nexport default gzippedBase64;\n",
  );
  // The data types come before the classes. Apart, they can ship without the glue's browser types.
  const declarations = readFileSync(join(coreFolder, "neuroline.d.ts"), "utf8");
  writeFileSync(join(coreFolder, "types.d.ts"), declarations.slice(0, declarations.indexOf("export class ")));
  writeFileSync(stamp, hash);
}
