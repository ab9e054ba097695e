// The plot's legend, whose entries become switches while the plot's options are open.

import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { figure } from "../draw/format.ts";
import { classEntries, LegendList, Swatch } from "../labels/legend.tsx";
import { columnName, neuronName } from "../labels/names.ts";
import type { ViewProps } from "../state/props.ts";
import { isClassification, toggled } from "../state/scene.ts";
import { useTheme, useWords } from "../ui/context.ts";
import { Segmented } from "../ui/fields.tsx";
import type { PlotEntry } from "./legend-entries.ts";
import { plotEntries, scaleEntries } from "./legend-entries.ts";

const REGIONS = ["smooth", "hard", "points"] as const;

export function Legend(props: ViewProps & { children: ComponentChildren }): JSX.Element {
  const { setup, view } = props;
  const [t, theme] = [useWords(), useTheme()];
  const classes = isClassification(setup);
  const isOpen = view.unfolded.value.includes("plot");
  const toggle = (key: PlotEntry): JSX.Element | false => {
    const { layer, extra } = key;
    if (!layer && !extra) return <LegendList key={key.label} entries={[key]} />;
    const on = layer ? !view.dimmed.value.includes(layer) : extra !== undefined && view.has(extra);
    if (!isOpen) return on && <LegendList key={key.label} entries={[key]} />;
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
      {classes && <LegendList entries={classEntries(setup, theme, t)} />}
      <ColourScale {...props} />
      {plotEntries(setup, theme, t, view.pinnedRun.value)
        // Filled points need explaining only beside hollow ones, which say it for both.
        .filter(({ layer }) => isOpen || layer !== "train")
        .map(toggle)}
      {isOpen && classes && view.shows("regions") && (
        <Segmented
          label={t.legend.regions}
          hint={t.hints.regions}
          options={REGIONS}
          names={t.regions}
          value={view.settings.regions}
          onChange={(regions) => view.change({ regions })}
        />
      )}
      {isOpen && props.children}
    </div>
  );
}

function ColourScale({ setup, scene, view }: ViewProps): JSX.Element | null {
  const [t, theme] = [useWords(), useTheme()];
  const ends = useComputed(() => {
    return scene.value.plot.range?.map((end) => end.toPrecision(3)).join();
  }).value;
  if (!ends) return null;
  const [range, chosen] = [ends.split(",").map(Number) as [number, number], view.chosen.value];
  const entries = scaleEntries(range, chosen, setup, theme, t);
  if (entries.length < 2) return <LegendList entries={entries} />;
  return (
    <span class="scale">
      <bdi>{chosen ? neuronName(setup, chosen) : columnName(setup, setup.data.inputs, t)}</bdi>
      {figure(range[0])}
      <i />
      {figure(range[1])}
    </span>
  );
}
