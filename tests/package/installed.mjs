// What must hold of the package once it is installed, however it got there.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { chromiumOptions } from "../../tools/browsers.mjs";
import { root } from "../../tools/shell.mjs";

const FILES =
  `CHANGELOG.md LICENSE-APACHE LICENSE-MIT THIRD-PARTY-NOTICES.md package.json docs/api.md docs/embedding.md
  dist/chapter.css dist/chapter.html dist/engine.js dist/index.html dist/neuroline.js dist/types/build/core/types.d.ts
  dist/types/www/element/element.d.ts dist/types/www/element/event-types.d.ts dist/types/www/element/register.d.ts
  dist/types/www/model.d.ts dist/types/www/engine/config.d.ts dist/types/www/engine/errors.d.ts dist/types/www/engine/index.d.ts`.split(
    /\s+/,
  );

const ENGINE_USE = `
import { type Config, createRun, NeurolineError } from "neuroline/engine";
const config: Config = { lesson: "rings", layers: [{ units: 3, activation: "relu" }] };
const run = await createRun(config);
export const loss: number | null = run.metrics().train.loss;
export const setting = (error: unknown) => error instanceof NeurolineError && error.problem.setting;
// @ts-expect-error: no such activation
await createRun({ activation: "magic" });
// @ts-expect-error: no such format
run.export("cobol");
`;
const ELEMENT_USE = `
import "neuroline";
const playground = document.createElement("neuroline-playground");
export const epoch: number = (await playground.metrics()).epoch;
playground.addEventListener("neuroline-error", (event) => event.detail.message.trim());
// @ts-expect-error: no such unit
playground.step("week");
`;

/** What a program prints. It must succeed. */
export function output(cwd, program, args, env = process.env) {
  const shell = process.platform === "win32" && program === "npm";
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, shell, encoding: "utf8" });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`);
  return stdout.trim();
}

/** `install` gets an empty project outside the checkout. */
export function checkInstalled(install) {
  const project = mkdtempSync(join(tmpdir(), "neuroline-"));
  const installed = join(project, "node_modules", "neuroline");
  const write = (name, text) => writeFileSync(join(project, name), text);
  const node = (code) => output(project, process.execPath, ["--input-type=module", "--eval", code]);
  let browser;

  before(async () => {
    write("package.json", JSON.stringify({ name: "notes", private: true, type: "module" }));
    install(project);
    browser = await chromium.launch(await chromiumOptions());
  });
  after(async () => {
    await browser?.close();
    rmSync(project, { recursive: true, force: true });
  });

  async function epochOn(file, hash = "") {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file) + hash);
    await page.locator("[part=plot]").waitFor();
    return page.locator("neuroline-playground").evaluate(async (element) => (await element.metrics()).epoch);
  }

  test("it holds these files and no others, and brings no other package", () => {
    const files = readdirSync(installed, { recursive: true })
      .filter((name) => statSync(join(installed, name)).isFile() && name !== "README.md")
      .map((name) => name.replaceAll("\\", "/"));
    assert.deepEqual(files.sort(), FILES.toSorted());
    const packages = readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."));
    assert.deepEqual(packages, ["neuroline"]);
  });

  test("neuroline/engine trains in Node", () => {
    const accuracy = node(`
      import { createRun } from "neuroline/engine";
      const run = await createRun({ lesson: "tumour" });
      run.train();
      console.log(String(run.metrics().train.accuracy));`);
    assert.ok(Number(accuracy) > 0.97, accuracy);
  });

  test("neuroline can be imported where there is no DOM", () => {
    assert.equal(node(`import "neuroline"; console.log("imported");`), "imported");
  });

  test("its types check in full, and the engine's need no DOM", () => {
    for (const [source, lib, module] of [
      [ENGINE_USE, "es2022", "nodenext"],
      [ELEMENT_USE, "es2022,dom", "nodenext"],
      [ENGINE_USE + ELEMENT_USE, "es2022,dom", "preserve"],
    ]) {
      write("use.ts", source);
      const flags = ["--strict", "--noEmit", "--skipLibCheck", "false", "--lib", lib, "--module", module];
      output(project, process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...flags, "use.ts"]);
    }
  });

  test("neuroline registers the element through a bundler", async () => {
    write("main.js", `import "neuroline";`);
    buildSync({ absWorkingDir: project, entryPoints: ["main.js"], bundle: true, outfile: "bundle.js" });
    write("notes.html", `<script src="bundle.js"></script><neuroline-playground at="7">`);
    assert.equal(await epochOn(join(project, "notes.html")), 7);
  });

  test("its dist/index.html opens", async () => {
    assert.equal(await epochOn(join(installed, "dist", "index.html"), "#lesson=rings&at=5"), 5);
  });
}
