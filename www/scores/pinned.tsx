// What tells the present run from the pinned one.
import type { JSX } from "preact";
import { count } from "../draw/format.ts";
import { settingsInWords } from "../labels/settings.ts";
import type { Messages } from "../locales/index.ts";
import type { Setup } from "../model.ts";
import { type PinnedRun, type Traits, traitsOf } from "../state/pin.ts";
import { useWords } from "../ui/context.ts";

function differences(before: Traits, now: Traits, t: Messages): string[] {
  const earlier = new Map(settingsInWords(before.settings, t));
  // A setting that only one of them has comes with a kind of data, which is named already.
  const settings = settingsInWords(now.settings, t)
    .filter(([label, value]) => earlier.has(label) && earlier.get(label) !== value)
    .map(([label, value]) => `${label} ${earlier.get(label)} → ${value}`);
  const others = (["ownPoints", "ownWeights", "changes"] as const).filter(
    (trait) => before[trait] !== now[trait],
  );
  return [...settings, ...others.map((trait) => t.pin.differs[trait])];
}

export function PinnedNote({ pin, setup }: { pin: PinnedRun; setup: Setup }): JSX.Element {
  const t = useWords();
  const all = differences(pin, traitsOf(setup), t);
  return (
    <p class="aside pinned-note">
      {t.pin.at(count(pin.metrics.epoch))} <bdi>{all.length > 0 ? t.pin.since(all) : t.pin.same}</bdi>
    </p>
  );
}
