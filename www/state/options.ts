// The keys of a link that say how a run is shown. The rest of a link is the core's to read.
import type { Plan, Problem, Regions, Swept } from "../model.ts";
import { SPEEDS, type Speed } from "../pace.ts";

export const VIEWS = ["plot", "loss", "network", "scores", "diagnosis", "note"] as const;
export const DATA_CONTROLS = [
  "data",
  "draw",
  "formula",
  "table",
  "classes",
  "points",
  "noise",
  "test",
  "standardize",
  "data-seed",
  "features",
] as const;
export const TRAINING_CONTROLS = [
  "activation",
  "rate",
  "optimizer",
  "loss-function",
  "output",
  "batch",
  "epochs",
  "l1",
  "l2",
  "init",
  "shuffle",
] as const;
export const OTHER_CONTROLS = [
  "lesson",
  "layers",
  "weights",
  "seed",
  "instant",
  "compare",
  "share",
  "export",
  "lang",
  "theme",
] as const;
/** These stay unless `hide` names them. */
export const STANDING = ["play", "step", "restart", "speed", "regions", "threshold", "task"] as const;
const PLAYBACK: readonly string[] = ["play", "step", "restart", "speed"];
export const PARTS = [
  ...VIEWS,
  ...DATA_CONTROLS,
  ...TRAINING_CONTROLS,
  ...OTHER_CONTROLS,
  ...STANDING,
] as const;
export type Part = (typeof PARTS)[number];

/** Views that are closed until they are asked for. */
const EXTRAS = ["rates", "roc", "predictions", "hidden", "best", "deep", "parts"] as const;
export type Extra = (typeof EXTRAS)[number];
const TOOLS = ["look", "add", "move", "erase"] as const;
export type Tool = (typeof TOOLS)[number];
const THEMES = ["auto", "light", "dark"] as const;
export const REGIONS = ["smooth", "hard", "points"] as const satisfies Regions[];

export interface Options {
  speed?: Speed;
  autoplay?: boolean;
  show?: string[];
  hide?: string[];
  lang?: string;
  theme?: (typeof THEMES)[number];
  caption?: string;
  regions?: Regions;
  scale?: "linear" | "log";
  threshold?: number;
  instant?: boolean;
  compare?: number;
  sweep?: string;
  values?: string[];
  view?: Extra[];
  tool?: Tool;
}

/** Reads a value. It calls `refuse` with what would have been right. */
type Reader<T> = (
  text: string,
  refuse: (value: string, known: readonly string[]) => undefined,
) => T | undefined;

const text: Reader<string> = (value) => value;
const words = (value: string): string[] => value.split(/[\s,]+/).filter(Boolean);
const oneOf =
  <T extends string>(known: readonly T[]): Reader<T> =>
  (value, refuse) =>
    known.find((word) => word === value.trim()) ?? refuse(value, known);
const someOf =
  <T extends string>(known: readonly T[]): Reader<T[]> =>
  (value, refuse) =>
    words(value).flatMap((word) => oneOf(known)(word, refuse) ?? []);
const flag: Reader<boolean> = (value, refuse) =>
  ["", "1", "true", "autoplay", "instant"].includes(value)
    ? true
    : ["0", "false"].includes(value)
      ? false
      : refuse(value, ["1", "0"]);
const between =
  (low: number, high: number): Reader<number> =>
  (value, refuse) =>
    Number(value) >= low && Number(value) <= high ? Number(value) : refuse(value, [`${low} … ${high}`]);

const READERS: { [Key in keyof Options]-?: Reader<NonNullable<Options[Key]>> } = {
  speed: (value, refuse) =>
    Number(value) > 0 && Number(value) < 1e9 ? Number(value) : oneOf(SPEEDS)(value, refuse),
  autoplay: flag,
  show: someOf([...PARTS, "playback"]),
  hide: someOf([...PARTS, "playback"]),
  lang: text,
  theme: oneOf(THEMES),
  caption: text,
  regions: oneOf(REGIONS),
  scale: oneOf(["linear", "log"]),
  threshold: between(0.01, 0.99),
  instant: flag,
  compare: (value, refuse) => between(1, 100)(value || "30", refuse),
  sweep: text,
  values: words,
  view: someOf(EXTRAS),
  tool: oneOf(TOOLS),
};
export const OPTION_KEYS = Object.keys(READERS);

/** A link's keys, with their values still encoded. */
export function pairsOf(link: string): [string, string][] {
  const pairs = link
    .slice(link.indexOf("#") + 1)
    .split("&")
    .filter(Boolean);
  return pairs.map((pair) => {
    const cut = pair.includes("=") ? pair.indexOf("=") : pair.length;
    return [pair.slice(0, cut).replace(/^amp;/, ""), pair.slice(cut + 1)];
  });
}

/** A stray percent sign stays as it is. */
export function decode(value: string): string {
  return new URLSearchParams(`v=${value.replaceAll("+", "%2B")}`).get("v") ?? "";
}

/** As the core does it: commas stay readable, and brackets cannot end a link in Markdown. */
export function encode(value: string): string {
  const escaped = new URLSearchParams({ v: value }).toString().slice(2);
  return escaped.replaceAll("+", "%20").replaceAll("*", "%2A").replaceAll("%2C", ",");
}

/** A wrong value is left out and reported, so that the page is still usable. */
export function readOptions(link: string): { options: Options; problem: Problem | undefined } {
  const options: Record<string, unknown> = {};
  let problem: Problem | undefined;
  for (const [key, value] of pairsOf(link)) {
    if (!Object.hasOwn(READERS, key)) continue;
    options[key] = READERS[key as keyof Options](decode(value), (wrong, known) => {
      problem ??= {
        setting: key,
        cause: { code: "unknownValue", value: wrong.slice(0, 60), known: [...known] },
      };
      return undefined;
    });
  }
  return { options, problem };
}

/** As more keys for a link, each with its `&`. */
export function writeOptions(options: Options): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== false);
  return given.map(([key, value]) => `&${key}=${value === true ? 1 : encode(String(value))}`).join("");
}

export function isShown({ show, hide }: Options, part: Part): boolean {
  const names = (list: string[] | undefined): boolean =>
    Boolean(list?.includes(part) || (list?.includes("playback") && PLAYBACK.includes(part)));
  return !names(hide) && (!show || names(show) || STANDING.some((standing) => standing === part));
}

export function planOf({ compare, sweep, values }: Options): Plan | undefined {
  // The core refuses a sweep that it does not know.
  return compare || sweep ? { starts: compare, sweep: sweep as Swept | undefined, values } : undefined;
}

export function toggled<T>(list: readonly T[], item: T, on: boolean): T[] {
  return [...list.filter((other) => other !== item), ...(on ? [item] : [])];
}
