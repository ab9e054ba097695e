// `npm test [-- SUITE [NAME]]`: installs what it lacks, builds, and runs every check. Given a suite,
// it runs only that; given a name too, only the tests whose names hold it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium, ensureFirefox } from "./browsers.mjs";
import { ensurePackages, ensureRust, ensureRustLinters } from "./setup.mjs";
import { fail, root, run, runPackage } from "./shell.mjs";

const [asked = "all", name] = process.argv.slice(2);

/** @type {(folder: string, skipped?: string[]) => void} */
function nodeTests(folder, skipped = []) {
  const files = readdirSync(join(root, "tests", folder))
    .filter((file) => file.endsWith(".test.mjs") && !skipped.includes(file))
    .map((file) => join("tests", folder, file));
  const filter = name ? [`--test-name-pattern=${name}`] : [];
  run(process.execPath, ["--test", "--test-concurrency=2", "--test-reporter=spec", ...filter, ...files]);
}

/** @type {Record<string, () => unknown>} */
const SUITES = {
  lint() {
    ensureRustLinters();
    run("cargo", ["fmt", "--all", "--check"]);
    runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings", "."]);
    runPackage("typescript/bin/tsc", ["--project", "tsconfig.json"]);
    runPackage("typescript/bin/tsc", ["--project", "tools/tsconfig.json"]);
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
  },
  rust: () => run("cargo", ["test", "--locked", "--workspace", ...(name ? [name] : [])]),
  engine: () => nodeTests("engine"),
  state: () => nodeTests("state"),
  package: () => nodeTests("package", ["git.test.mjs"]),
  async browser() {
    process.env.NEUROLINE_CHROMIUM = await ensureChromium();
    process.env.NEUROLINE_FIREFOX = ensureFirefox();
    runPackage("@playwright/test/cli.js", [
      "test",
      "--config",
      "tests/browser",
      ...(name ? ["--grep", name] : []),
    ]);
  },
};
/** @type {Record<string, string[]>} */
const GROUPS = { all: Object.keys(SUITES), quick: ["lint", "rust", "engine", "state"] };

const suites = GROUPS[asked] ?? [asked];
if (!suites.every((suite) => suite in SUITES))
  fail(`There is no suite "${asked}". The suites are: ${Object.keys({ ...SUITES, ...GROUPS }).join(", ")}`);

ensurePackages();
ensureRust();
if (asked !== "rust") run(process.execPath, [join(root, "tools", "build.mjs")]);
for (const suite of suites) await SUITES[suite]?.();
