// A run as text, and back: the saved file, which is JSON, and the core's links and exports.
import { CoreRun } from "../../build/core/neuroline.js";
import type { Config, Position, Problem, RunFormat } from "../model.ts";
import { isProblem } from "../problem.ts";

interface SavedRun {
  format: typeof FORMAT;
  version: typeof VERSION;
  config: Config;
  at: Position;
}

const FORMAT = "neuroline-run";
const VERSION = 1;

export function exportRun(core: CoreRun, format: RunFormat): string {
  if (format === "json") {
    const saved: SavedRun = { format: FORMAT, version: VERSION, config: core.config(), at: core.bookmark() };
    return `${json(saved)}\n`;
  }
  try {
    return core.export(format);
  } catch (thrown) {
    if (isProblem(thrown) && thrown.cause.code === "unknownValue") thrown.cause.known.push("json");
    throw thrown;
  }
}

/**
 * Opens a link, a saved file's text or a config. The run is aimed at its position, but not yet trained
 * there. Throws a `Problem`.
 */
export function openRun(source: string | Config): CoreRun {
  if (typeof source !== "string") return CoreRun.fromConfig(source);
  return /^\s*[{[]/.test(source) ? openSaved(source) : CoreRun.fromLink(source);
}

/** As `openRun`, for text that came from a file and so is never a link. */
export function openSaved(text: string): CoreRun {
  const { config, at } = readSaved(text);
  const core = CoreRun.fromConfig(config);
  try {
    core.aim(at.epoch, at.batch ?? 0);
    return core;
  } catch (thrown) {
    core.free();
    throw thrown;
  }
}

/** As `JSON.stringify`, which would turn -0 into 0. */
function json(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(json).join()}]`;
  if (!isObject(value)) return Object.is(value, -0) ? "-0" : JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${json(key)}:${json(item)}`);
  return `{${entries.join()}}`;
}

function readSaved(text: string): SavedRun {
  const refusal = (setting: string, cause: Problem["cause"]): Problem => ({ setting, cause });
  const damaged = (setting: string) => refusal(setting, { code: "damagedFile" });
  const saved = parseObject(text);
  if (!saved && text.includes(`"${FORMAT}"`)) throw damaged("");
  if (saved?.format !== FORMAT) throw refusal("", { code: "foreignFile" });
  // The version comes first: a newer file may well be laid out differently.
  const { version, config, at } = saved;
  if (isCount(version) && version > VERSION) {
    throw refusal("version", { code: "newerVersion", version: String(version) });
  }
  if (version !== VERSION) throw damaged("version");
  if (!isObject(config)) throw damaged("config");
  if (!isObject(at) || !isCount(at.epoch) || !isCount(at.batch)) throw damaged("at");
  return { format: FORMAT, version, config, at: { epoch: at.epoch, batch: at.batch } };
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    // Trimming also drops the byte-order mark that some editors add.
    const value: unknown = JSON.parse(text.trim());
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}
