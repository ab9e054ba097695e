// The places where the element must work. Each builds its pages for one path, and returns an address.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tag, weightsInNode } from "./fixtures.mjs";

const SCRIPT = new URL("../../../dist/neuroline.js", import.meta.url);
const ELEMENT = tag('lesson="rings" epochs="12" speed="max" show="plot,loss"');
const COLLECT = '<!doctype html><script src="/scripts/collect.js"></script>';
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const policy = (text) => ({ "content-security-policy": text });

export const HOSTILE_CSS = `<style>
  html { font-size: 62.5%; direction: rtl; --ink: red; --pad: 300px; --class-0: lime }
  * { box-sizing: content-box; font: italic 900 40px/3 cursive !important; color: red !important;
    letter-spacing: 9px; text-transform: uppercase; text-align: center; text-indent: 50px; white-space: pre }
  div, p, button, canvas, select, input, svg, .app, .plot { display: none !important }
  body { display: flex }
</style>`;

function notes(
  path,
  { script = '<script src="/neuroline/neuroline.js"></script>', root = "/scripts/" } = {},
) {
  const own = ["spy", "collect", "probe"].map(
    (name) => `<script src="${root}${name}.js" data-path="${path}"></script>`,
  );
  return `<!doctype html>${own.join("")}${script}<body>${ELEMENT}`;
}

function framed(site, attributes) {
  return site.put("/outer.html", `${COLLECT}<iframe width="700" height="500" ${attributes}></iframe>`);
}

const srcdoc = (html) => `srcdoc="${html.replaceAll('"', "&quot;")}"`;

export const HOSTS = {
  "a CDN without CORS": ({ site, cdn, path }) =>
    site.put("/notes.html", notes(path, { script: `<script src="${cdn.script}"></script>` })),

  "a CDN with CORS": ({ site, cdn, path }) => {
    const address = cdn.put("/cors.js", readFileSync(SCRIPT), { "access-control-allow-origin": "*" });
    return site.put(
      "/notes.html",
      notes(path, { script: `<script defer crossorigin src="${address}"></script>` }),
    );
  },

  "file://": ({ folder, path }) => {
    mkdirSync(folder, { recursive: true });
    copyFileSync(SCRIPT, join(folder, "neuroline.js"));
    for (const name of ["spy.js", "collect.js", "probe.js"])
      copyFileSync(new URL(`scripts/${name}`, import.meta.url), join(folder, name));
    writeFileSync(
      join(folder, "notes.html"),
      notes(path, { script: '<meta charset="utf-8"><script src="neuroline.js"></script>', root: "" }),
    );
    return pathToFileURL(join(folder, "notes.html")).href;
  },

  "a sandboxed frame": ({ site, cdn, path }) =>
    framed(site, `sandbox="allow-scripts" src="${cdn.put("/notes.html", notes(path))}"`),

  "a srcdoc frame": ({ site, path }) => framed(site, srcdoc(notes(path))),

  "a sandboxed srcdoc frame": ({ site, path }) =>
    framed(site, `sandbox="allow-scripts" ${srcdoc(notes(path))}`),

  // In these two it is the policy itself that refuses the worker.
  "a strict content security policy": ({ site, path }) =>
    site.put(
      "/notes.html",
      notes("worker"),
      policy(STRICT + (path === "worker" ? "; worker-src blob:" : "")),
    ),

  "Trusted Types": ({ site, path }) => {
    site.put(
      "/scripts/policy.js",
      'globalThis.trustedTypes?.createPolicy("default", { createScriptURL: (url) => url });',
    );
    const allowance = path === "worker" ? '<script src="/scripts/policy.js"></script>' : "";
    const script = `${allowance}<script src="${site.script}"></script>`;
    return site.put("/notes.html", notes("worker", { script }), policy("require-trusted-types-for 'script'"));
  },

  "a page that loads the script twice": ({ site, path }) =>
    site.put("/notes.html", `${notes(path)}<script src="${site.script}"></script>`),

  "hostile CSS, in a legacy encoding": ({ site, path }) =>
    site.put("/notes.html", notes(path) + HOSTILE_CSS, { "content-type": "text/html; charset=big5" }),
};

export const WITHOUT_WASM = {
  "a policy forbids wasm": ({ site, path }) =>
    site.put("/notes.html", notes(path), policy("default-src 'none'; script-src 'self'; worker-src blob:")),

  "the browser has no wasm": ({ site, path }) =>
    site.put("/notes.html", `${notes(path)}<script>delete window.WebAssembly</script>`),

  "the browser's wasm is too old": ({ site, path }) => {
    const old = "WebAssembly.compile = async () => { throw new WebAssembly.CompileError('no SIMD') }";
    return site.put("/notes.html", `<script>${old}</script>${notes(path)}`);
  },
};

/** What the probe must report. */
export async function soundOutcome(path) {
  const weights = await weightsInNode("lesson=rings&epochs=12&at=12");
  return { weights, path, drawn: true, styled: true, errors: [] };
}
