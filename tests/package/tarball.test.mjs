// The package as `npm pack` makes it from the dist/ that is already built.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { root } from "../../tools/shell.mjs";
import { checkInstalled, output } from "./installed.mjs";

/** An environment in which any use of Rust fails. */
function withoutRust(project) {
  const folder = join(project, "no-rust");
  mkdirSync(folder);
  for (const name of ["cargo", "rustc", "rustup", "micromamba"])
    writeFileSync(join(folder, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  return { ...process.env, PATH: folder + delimiter + process.env.PATH, XDG_CACHE_HOME: folder };
}

checkInstalled((project) => {
  const stale = join(root, "dist", "left-by-an-old-build.js");
  writeFileSync(stale, "");
  try {
    const name = output(root, "npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", project]);
    const tarball = `./${name.split("\n").at(-1)}`;
    output(project, "npm", ["install", "--offline", "--no-audit", tarball], withoutRust(project));
  } finally {
    rmSync(stale);
  }
});

test("the notices name each bundled package, and each crate that the core depends on", () => {
  const read = (file) => readFileSync(join(root, file), "utf8");
  const bundle = { entryPoints: ["www/element/register.ts"], bundle: true, write: false, metafile: true };
  const { inputs } = buildSync({ absWorkingDir: root, ...bundle }).metafile;
  const packages = Object.keys(inputs).flatMap(
    (file) => file.match(/(?<=node_modules\/)(@.+?\/)?[^/]+/)?.[0] ?? [],
  );
  const crates = ["crate/Cargo.toml", "crate/numerics/Cargo.toml"].flatMap((file) =>
    read(file)
      .match(/^\[dependencies\](.*?)^\[/ms)[1]
      .match(/^(?!neuroline)[\w-]+/gm),
  );
  assert.ok(packages.includes("preact") && crates.includes("ndarray"));
  const notices = read("THIRD-PARTY-NOTICES.md");
  assert.deepEqual(
    [...new Set([...packages, ...crates])].filter((name) => !notices.includes(`\`${name}\``)),
    [],
  );
});
