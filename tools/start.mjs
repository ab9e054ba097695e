// `npm start`: builds the page and serves it to this machine alone. `npm run dev` also builds it
// again whenever a source file is saved.
import { spawn } from "node:child_process";
import { watch } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

const BUILD = [join(root, "tools", "build.mjs")];
/** An editor may write several files for one save. */
const SETTLING_MS = 100;

function rebuildOnSave() {
  let builds = Promise.resolve();
  let isQueued = false;
  const build = () =>
    new Promise((done) => {
      isQueued = false;
      spawn(process.execPath, BUILD, { stdio: "inherit" }).on("exit", (failed) =>
        done(console.log(failed ? "The build failed." : "Built. Reload the page.")),
      );
    });
  const queue = () => {
    if (isQueued) return;
    isQueued = true;
    builds = builds.then(() => new Promise((settled) => setTimeout(settled, SETTLING_MS))).then(build);
  };
  for (const folder of ["crate", "www", "examples"]) watch(join(root, folder), { recursive: true }, queue);
  watch(root, (_, name) => name === "index.html" && queue());
}

run(process.execPath, BUILD);
const { context } = await import("esbuild");
const server = await context({});
const port = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const served = await server.serve({ host: "127.0.0.1", servedir: join(root, "dist"), ...port });
console.log(`\nNeuroline is at http://127.0.0.1:${served.port}/ (Ctrl+C stops it)`);
if (process.argv.includes("--watch")) rebuildOnSave();
