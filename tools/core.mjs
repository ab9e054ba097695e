// Compiles the Rust core into build/core: the glue, its types, and the wasm as text.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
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

export function buildCore() {
  ensureRust();
  run("cargo", ["build", "--locked", "--release", "--package", "neuroline", "--target", TARGET]);
  const compiled = resolve(
    root,
    process.env.CARGO_TARGET_DIR ?? "target",
    TARGET,
    "release",
    "neuroline.wasm",
  );

  // The rest is slow, and depends only on that file and this one.
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  const stamp = join(coreFolder, "stamp");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  rmSync(coreFolder, { recursive: true, force: true });
  run("cargo", ["run", "--locked", "--quiet", "--package", "bindgen", "--", compiled, coreFolder]);
  const wasm = join(coreFolder, "neuroline_bg.wasm");
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  runPackage("binaryen/bin/wasm-opt", [
    wasm,
    "-o",
    wasm,
    "-O2",
    "--strip-debug",
    "--strip-producers",
    ...features,
  ]);

  // Compressed before it becomes base64, which a server's own compression handles badly.
  const text = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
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
