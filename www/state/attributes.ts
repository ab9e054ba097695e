// Turns the element's attributes into a run. Attributes and link keys are one vocabulary.
import type { Column, Decimal, Problem, TableChoices } from "../model.ts";
import type { Host } from "../player.ts";
import { readText } from "./files.ts";
import { encode, OPTION_KEYS, type Options, readOptions } from "./options.ts";
import type { Store } from "./store.ts";

export type Attributes = ReadonlyMap<string, string>;

/** With `src`, these choose from its table. */
const TABLE_KEYS = ["src", "inputs", "target", "decimal", "header"];

function keysOf(attributes: Attributes, names: string[]): string {
  const given = [...attributes].filter(([name]) => names.includes(name));
  return given.map(([name, value]) => `&${name}=${encode(value)}`).join("");
}

/** The `link` attribute is a base that the others override. */
export function optionsOf(
  attributes: Attributes,
  link = attributes.get("link") ?? "",
): ReturnType<typeof readOptions> {
  return readOptions(link.slice(link.indexOf("#") + 1) + keysOf(attributes, OPTION_KEYS));
}

export function describesRun(store: Store, name: string): boolean {
  // Until the core has said which keys it has, any attribute might be one.
  const known = store.catalogue.peek()?.runKeys;
  return (
    name === "link" || TABLE_KEYS.includes(name) || (known?.includes(name) ?? !OPTION_KEYS.includes(name))
  );
}

export async function openAttributes(store: Store, host: Host, attributes: Attributes): Promise<Options> {
  const given = attributes.get("link") ?? "";
  const imported = await host.call("importPlayground", given);
  const base = imported?.link ?? given.slice(given.indexOf("#") + 1);
  const { options, problem } = optionsOf(attributes, base);
  store.options.value = options;

  const src = attributes.get("src");
  const runKeys = store.catalogue.peek()?.runKeys ?? [];
  const link = base + keysOf(attributes, src ? runKeys.filter((key) => !TABLE_KEYS.includes(key)) : runKeys);
  if (src) await host.call("openTable", link, await fetchTable(store, src), choicesOf(attributes));
  else await host.call("open", link);

  if (imported) store.notice.value = { error: false, words: (t) => t.status.imported(imported.lost) };
  if (problem) store.refuse(problem);
  return options;
}

async function fetchTable(store: Store, src: string): Promise<string> {
  const response = await fetch(src).catch(() => undefined);
  const file = response?.ok ? await response.blob().catch(() => undefined) : undefined;
  if (!file)
    throw { setting: "src", cause: { code: "unreachable", address: src.slice(0, 200) } } satisfies Problem;
  return readText(store, file);
}

function choicesOf(attributes: Attributes): TableChoices {
  const column = (name: string): Column => (/^\s*\d{1,6}\s*$/.test(name) ? Number(name) : name.trim());
  const [inputs, target, header, decimal] = ["inputs", "target", "header", "decimal"].map((name) =>
    attributes.get(name),
  );
  return {
    inputs: inputs?.split(",").map(column),
    target: target === undefined ? undefined : column(target),
    header: header === undefined ? undefined : !["0", "false"].includes(header),
    decimal: (["point", "comma"] satisfies Decimal[]).find((mark) => mark === decimal),
  };
}
