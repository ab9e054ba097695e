// The plot's legend, whose entries are also its switches.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { classEntries, LegendList, Swatch } from "../labels/legend.tsx";
import type { ViewProps } from "../state/props.ts";
import { isClassification, toggled } from "../state/scene.ts";
import { useTheme, useWords } from "../ui/context.ts";
import { Segmented } from "../ui/fields.tsx";
import type { PlotEntry } from "./legend-entries.ts";
import { plotEntries, scaleEntries } from "./legend-entries.ts";

const REGIONS = ["smooth", "hard", "points"] as const;

export function Legend(props: ViewProps): JSX.Element {
  const { setup, view } = props;
  const [t, theme] = [useWords(), useTheme()];
  const classes = isClassification(setup);
  const toggle = (key: PlotEntry): JSX.Element => {
    const { layer, extra } = key;
    if (!layer && !extra) return <LegendList key={key.label} entries={[key]} />;
    const on = layer ? !view.dimmed.value.includes(layer) : extra !== undefined && view.has(extra);
    const flip = (): void => {
      if (layer) view.dimmed.value = toggled(view.dimmed.value, layer, on);
      if (extra) view.toggle(extra, !on);
    };
    const hint = t.hints.legend[layer ?? (extra as "deep" | "parts" | "best")];
    return (
      <button
        type="button"
        class="key"
        key={key.label}
        aria-pressed={on}
        aria-description={hint}
        data-hint={hint}
        onClick={flip}
      >
        <Swatch entry={key} />
        {key.label}
      </button>
    );
  };
  return (
    <div class="legend">
      <div class="keys">
        {classes && <LegendList entries={classEntries(setup, theme, t)} />}
        <ColourScale {...props} />
        {classes && view.shows("regions") && (
          <Segmented
            label={t.legend.regions}
            hint={t.hints.regions}
            options={REGIONS}
            names={t.regions}
            value={view.settings.regions}
            onChange={(regions) => view.change({ regions })}
          />
        )}
      </div>
      <div class="keys">{plotEntries(setup, theme, t, view.pinnedRun.value).map(toggle)}</div>
    </div>
  );
}

function ColourScale({ setup, scene, view }: ViewProps): JSX.Element | null {
  const [t, theme] = [useWords(), useTheme()];
  const ends = useComputed(() => {
    return scene.value.plot.range?.map((end) => end.toPrecision(3)).join();
  }).value;
  return ends ? (
    <LegendList
      entries={scaleEntries(
        ends.split(",").map(Number) as [number, number],
        view.chosen.value,
        setup,
        theme,
        t,
      )}
    />
  ) : null;
}
