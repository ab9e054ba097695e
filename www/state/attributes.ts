// Turns the element's attributes into a run. Attributes and link keys are one vocabulary.
import type { Column, Decimal, Problem, TableChoices } from "../model.ts";
import type { Host } from "../player.ts";
import { readText } from "./files.ts";
import { encode, OPTION_KEYS, type Options, planOf, readOptions } from "./options.ts";
import type { Store } from "./store.ts";

/** With `src`, these choose from its table. */
const TABLE_KEYS = ["src", "inputs", "target", "decimal", "header"];
const PLAN_KEYS = ["compare", "sweep", "values"];
const DECIMALS: Decimal[] = ["point", "comma"];
/** Attributes that a host's own scripts are likely to change. */
const HOSTS_OWN =
  /^(page|id|class|style|title|hidden|inert|slot|role|tabindex|dir|aria-.*|data-(?!seed$).*)$/;

function keysOf(element: Element, names: string[]): string {
  const given = [...element.attributes].filter(({ name }) => names.includes(name));
  return given.map(({ name, value }) => `&${name}=${encode(value)}`).join("");
}

/** The `link` attribute's keys. The `#` before them keeps a later one, as in a caption, plain. */
function baseOf(element: Element): string {
  const link = element.getAttribute("link")?.trim() ?? "";
  return link.includes("#") || /^https?:\/\//.test(link) ? link.replace(/^[^#]*#?/, "#") : `#${link}`;
}

/** The `link` attribute is a base that the others override. */
export function optionsOf(element: Element, base = baseOf(element)): ReturnType<typeof readOptions> {
  return readOptions(base + keysOf(element, OPTION_KEYS));
}

export function describesRun(store: Store, name: string): boolean {
  if (name === "link" || TABLE_KEYS.includes(name)) return true;
  // Until the core has said which keys it has, any unfamiliar attribute might be one.
  return (
    store.catalogue.peek()?.runKeys.includes(name) ?? !(OPTION_KEYS.includes(name) || HOSTS_OWN.test(name))
  );
}

/** Follows changed attributes that leave the run itself alone. */
export function followOptions(store: Store, element: Element, names: string[]): void {
  const keys = names.filter((name) => OPTION_KEYS.includes(name));
  if (keys.length === 0) return;
  const { options, problem } = optionsOf(element);
  store.changeOptions(Object.fromEntries(keys.map((key) => [key, options[key as keyof Options]])));
  if (keys.some((key) => PLAN_KEYS.includes(key))) store.comparing.start(planOf(options));
  if (keys.includes(store.notice.peek()?.problem?.setting ?? "")) store.notice.value = undefined;
  if (problem && keys.includes(problem.setting)) store.refuse(problem);
}

/** It reads the attributes as they are now, which off-screen may be long after it was asked for. */
export async function openAttributes(store: Store, host: Host, element: Element): Promise<Options> {
  const imported = await host.call("importPlayground", element.getAttribute("link")?.trim() ?? "");
  const base = imported ? `#${imported.link}` : baseOf(element);
  const src = element.getAttribute("src");
  const runKeys = store.catalogue.peek()?.runKeys ?? [];
  const link = base + keysOf(element, src ? runKeys.filter((key) => !TABLE_KEYS.includes(key)) : runKeys);
  if (src) await host.call("openTable", link, await fetchTable(store, src), choicesOf(element));
  else await host.call("open", link);

  const { options, problem } = optionsOf(element, base);
  store.options.value = options;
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

function choicesOf(element: Element): TableChoices {
  const column = (name: string): Column => (/^\s*\d{1,6}\s*$/.test(name) ? Number(name) : name.trim());
  const [inputs, target, header, mark] = ["inputs", "target", "header", "decimal"].map(
    (name) => element.getAttribute(name) ?? undefined,
  );
  const decimal = DECIMALS.find((known) => known === mark);
  if (mark !== undefined && !decimal) {
    const cause = { code: "unknownValue", value: mark.slice(0, 60), known: DECIMALS } as const;
    throw { setting: "decimal", cause } satisfies Problem;
  }
  return {
    inputs: inputs?.split(",").map(column),
    target: target === undefined ? undefined : column(target),
    header: header === undefined ? undefined : !["0", "false"].includes(header),
    decimal,
  };
}
