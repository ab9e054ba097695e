// The forms in which a run is shared. Whatever the link holds stays text in each of them.
import type { Attributes } from "../state/opener.ts";

/** Many course systems cut an address short at about 2,000 characters. */
export const LONGEST_LINK = 2000;

/** Only ASCII is left, and nothing that Markdown, a template or a maths plug-in would act on. */
function escaped(text: string): string {
  return text.replace(/[^ -~]|[&<>"'`\\[\]{}|$]/gu, (letter) =>
    letter === "&" ? "&amp;" : `&#${letter.codePointAt(0)};`,
  );
}

/** Who could open this address: anyone, only this machine, or no one. */
export function reachOf(address: string): "public" | "local" | "none" {
  try {
    const { protocol, hostname } = new URL(address);
    if (protocol === "file:") return "local";
    if (!/^https?:$/.test(protocol)) return "none";
    return /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost\.?)$/.test(hostname) ? "local" : "public";
  } catch {
    return "none";
  }
}

/** The page's address without its keys. One that opens nowhere gives way to a file beside the notes. */
export function pageAt(address: string): string {
  return reachOf(address) === "none" ? "index.html" : (new URL(address).href.split("#")[0] ?? "");
}

export function iframeSnippet(url: string, title: string, height: number): string {
  // On a phone the loss lies under the plot, and a style attribute can hold no media query.
  const short = `clamp(${height}px, (640px - 100vw) * 999, 760px)`;
  // A frame that is taller than the screen would carry its plot and its dialogs out of sight.
  const style = `max-width: 100%; height: ${height > 760 ? `min(${height}px, 90vh)` : short}; border: 0`;
  return `<iframe src="${escaped(url)}" title="${escaped(title)}" width="700" height="${height}" style="${style}"></iframe>`;
}

function elementSnippet(pairs: Attributes): string {
  const attributes = pairs.map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<neuroline-playground${attributes.join("")}></neuroline-playground>`;
}

/** The script lies beside the page. An address that does not end in a page's name is a folder's. */
export function scriptSnippet(page: string, attributes: Attributes): string {
  const folder = page.replace(/\?.*/, "").replace(/[^/]*\.html?$/, "");
  const script = `${folder.replace(/[^/]$/, "$&/")}neuroline.js`;
  return `<script src="${escaped(script)}"></script>\n${elementSnippet(attributes)}`;
}

/** One file that holds the script itself, and so works offline. */
export function offlinePage(attributes: Attributes, title: string, language: string): string {
  return `<!doctype html>
<html lang="${escaped(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } neuroline-playground { min-height: 100vh }</style>
<main lang="">${elementSnippet(attributes)}</main>
<script>(${neurolineScript})();</script>
</html>
`;
}
