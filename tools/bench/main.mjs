// `npm run bench [-- SECTION ...]`: measures the shipped build in Chromium.
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { ensurePackages } from "../setup.mjs";
import { fail, root, run } from "../shell.mjs";
import { openBrowser } from "./browser.mjs";

/** Each is a file in sections/, whose default export takes a `Bench` and prints its figures. */
const SECTIONS = ["training", "shapes", "scaling", "features", "exports", "page"];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SECTIONS.includes(name));
if (unknown) fail(`There is no section "${unknown}". The sections are: ${SECTIONS.join(", ")}`);

run(process.execPath, [join(root, "tools", "build.mjs")]);
ensurePackages(join(root, "tools", "bench"));

const bench = await openBrowser();
try {
  const machine = `${cpus()[0]?.model.trim()}, ${cpus().length} cores, load ${loadavg()[0]?.toFixed(2)}`;
  console.log(`\nChromium ${bench.browser.version()} on ${machine}`);
  for (const name of asked.length > 0 ? asked : SECTIONS) {
    const section = await import(`./sections/${name}.mjs`);
    await section.default(bench);
  }
} finally {
  await bench.browser.close();
}
