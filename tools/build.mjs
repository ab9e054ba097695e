// `npm run build`: writes dist/.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCore, coreFolder } from "./core.mjs";
import { ensurePackages } from "./setup.mjs";
import { root, runPackage } from "./shell.mjs";

ensurePackages();
buildCore();
const esbuild = await import("esbuild");
const dist = join(root, "dist");
mkdirSync(dist, { recursive: true });

/**
 * ASCII only, so that it reads the same whatever encoding the host page declares.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(root, entry)],
    bundle: true,
    minify: true,
    charset: "ascii",
    target: "es2022",
    legalComments: "none",
    logLevel: "warning",
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

writeFileSync(join(dist, "engine.js"), await bundle("www/engine/index.ts", { format: "esm" }));

runPackage("typescript/bin/tsc", ["--project", "tools/tsconfig.types.json"]);
mkdirSync(join(dist, "types/build/core"), { recursive: true });
copyFileSync(join(coreFolder, "types.d.ts"), join(dist, "types/build/core/types.d.ts"));
