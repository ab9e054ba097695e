// The forms in which a run is shared. Whatever the link holds stays text in each of them.
import { decode, pairsOf } from "../state/options.ts";

/** Many course systems cut an address short at about 2,000 characters. */
export const LONGEST_LINK = 2000;

/** Only ASCII is left, so the snippet survives any encoding. */
function escaped(text: string): string {
  return text.replace(/[^ -~]|[&<>"'`]/gu, (letter) =>
    letter === "&" ? "&amp;" : `&#${letter.codePointAt(0)};`,
  );
}

/** Whether students on other machines could open this address. */
export function reachesOthers(address: string): boolean {
  try {
    const { protocol, hostname } = new URL(address);
    return (
      /^https?:$/.test(protocol) && !/^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/.test(hostname)
    );
  } catch {
    return false;
  }
}

export function iframeSnippet(url: string, title: string, height: number): string {
  return `<iframe src="${escaped(url)}" title="${escaped(title)}" width="700" height="${height}" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;
}

function elementSnippet(link: string): string {
  const attributes = pairsOf(link).map(([key, value]) => ` ${key}="${escaped(decode(value))}"`);
  return `<neuroline-playground${attributes.join("")}></neuroline-playground>`;
}

/** The script lies beside the page. */
export function scriptSnippet(address: string, link: string): string {
  const folder = address.replace(/\?.*/, "").replace(/(?<!\/)\/[^/]*$/, "");
  return `<script src="${escaped(folder ? `${folder}/neuroline.js` : "neuroline.js")}"></script>\n${elementSnippet(link)}`;
}

/** One file that holds the script itself, and so works offline. */
export function offlinePage(link: string, title: string, language: string): string {
  return `<!doctype html>
<html lang="${escaped(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } neuroline-playground { min-height: 100vh }</style>
<main>${elementSnippet(link)}</main>
<script>(${neurolineScript})();</script>
</html>
`;
}
