// `npm test`: installs what it lacks, builds, and runs every check.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium, ensureFirefox } from "./browsers.mjs";
import { ensurePackages, ensureRust, ensureRustLinters } from "./setup.mjs";
import { root, run, runPackage } from "./shell.mjs";

ensurePackages();
ensureRust();
ensureRustLinters();
process.env.NEUROLINE_CHROMIUM = await ensureChromium();
process.env.NEUROLINE_FIREFOX = ensureFirefox();

run("cargo", ["fmt", "--all", "--check"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings", "."]);
run(process.execPath, [join(root, "tools", "build.mjs")]);
runPackage("typescript/bin/tsc", ["--project", "tsconfig.json"]);
runPackage("typescript/bin/tsc", ["--project", "tools/tsconfig.json"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
run("cargo", ["test", "--locked", "--workspace"]);

const engineTests = readdirSync(join(root, "tests", "engine")).map((name) => join("tests", "engine", name));
run(process.execPath, ["--test", "--test-reporter=spec", ...engineTests]);
run(process.execPath, ["--test", "--test-reporter=spec", join("tests", "package", "tarball.test.mjs")]);
runPackage("@playwright/test/cli.js", ["test", "--config", "tests/browser"]);
