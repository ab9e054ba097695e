// The plot's legend: the marks that are on show.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { figure } from "../draw/format.ts";
import { classEntries, LegendList } from "../labels/legend.tsx";
import { columnName, neuronName } from "../labels/names.ts";
import type { ViewProps } from "../state/props.ts";
import { isClassification } from "../state/scene.ts";
import { useTheme, useWords } from "../ui/context.ts";
import { plotEntries, scaleEntries, tabEntries } from "./legend-entries.ts";

export function Legend(props: ViewProps): JSX.Element {
  const [t, theme, { setup, view }] = [useWords(), useTheme(), props];
  // Filled points need explaining only beside hollow ones, which say it for both.
  const entries = plotEntries(setup, theme, t, view.pinnedRun.value).filter(
    (entry) => entry.layer !== "train" && view.draws(entry),
  );
  return (
    <div class="legend">
      {isClassification(setup) && <LegendList entries={classEntries(setup, theme, t)} />}
      <ColourScale {...props} />
      <LegendList entries={[...entries, ...tabEntries(view.tab, setup, theme, t)]} />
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
