// `npm run build`: writes dist/.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCore, coreFolder } from "./core.mjs";
import { ensurePackages } from "./setup.mjs";
import { fail, root, runPackage } from "./shell.mjs";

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
  // esbuild leaves regular expressions as they were written.
  const spelled = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return (outputFiles[0]?.text ?? "").replace(/[\u0080-\uffff]/g, spelled);
}

const engine = await bundle("www/engine/worker.ts", { format: "iife", globalName: "engine" });
const STYLES = JSON.stringify(
  await bundle("www/element/index.css", { target: ["chrome111", "firefox121", "safari16.4"] }),
);
const element = await bundle("www/element/register.ts", { format: "iife", define: { STYLES } });
// A named function has its own text: the engine's starts a worker, and Share puts the script's in a file.
const script = `(function neurolineScript(){function neurolineEngine(){${engine.trim()}return engine}${element.trim()}})();\n`;
if (/<\/script|<!--/i.test(script)) fail("The script holds text that would end it early inside HTML.");
const page = await bundle("www/standalone/page.ts", { format: "iife" });
const html = readFileSync(join(root, "index.html"), "utf8").replace(
  /<!-- The build .*-->/,
  () => `<script>${script}${page}</script>`,
);

writeFileSync(join(dist, "neuroline.js"), script);
writeFileSync(join(dist, "index.html"), html);
writeFileSync(join(dist, "engine.js"), await bundle("www/engine/index.ts", { format: "esm" }));

for (const name of readdirSync(join(root, "examples")))
  copyFileSync(join(root, "examples", name), join(dist, name));

runPackage("typescript/bin/tsc", ["--project", "tools/tsconfig.types.json"]);
mkdirSync(join(dist, "types/build/core"), { recursive: true });
copyFileSync(join(coreFolder, "types.d.ts"), join(dist, "types/build/core/types.d.ts"));
