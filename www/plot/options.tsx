// The plot's options: a switch for each kind of mark, the style of the regions, and the zoom.

import type { JSX } from "preact";
import { Swatch } from "../labels/legend.tsx";
import type { ViewProps } from "../state/props.ts";
import { isClassification, toggled } from "../state/scene.ts";
import { Button } from "../ui/button.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { Segmented } from "../ui/fields.tsx";
import { type PlotEntry, plotEntries } from "./legend-entries.ts";
import type { Viewport } from "./viewport.ts";

const REGIONS = ["smooth", "hard", "points"] as const;

export function PlotOptions({ setup, view, viewport }: ViewProps & { viewport: Viewport }): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const toggle = (entry: PlotEntry): JSX.Element | null => {
    const [{ layer, extra }, on] = [entry, view.draws(entry)];
    if (!layer && !extra) return null;
    const flip = (): void => {
      if (layer) view.dimmed.value = toggled(view.dimmed.value, layer, on);
      if (extra) view.toggle(extra, !on);
    };
    const hint = t.hints.legend[layer ?? (extra as "deep" | "parts" | "best")];
    return (
      <button
        type="button"
        class="key"
        key={entry.label}
        aria-pressed={on}
        aria-description={hint}
        data-hint={hint}
        onClick={flip}
      >
        <Swatch entry={entry} />
        {entry.label}
      </button>
    );
  };
  return (
    <div class="plot-options" role="group" aria-label={t.options.plot}>
      {plotEntries(setup, theme, t, undefined).map(toggle)}
      {isClassification(setup) && view.shows("regions") && (
        <Segmented
          label={t.legend.regions}
          hint={t.hints.regions}
          options={REGIONS}
          names={t.regions}
          value={view.settings.regions}
          onChange={(regions) => view.change({ regions })}
        />
      )}
      <span class="row">
        <Button
          framed
          icon="minus"
          label={t.plot.zoomOut}
          hint={t.hints.zoomOut}
          onClick={() => viewport.zoom(1 / 1.5)}
        />
        <Button
          framed
          icon="plus"
          label={t.plot.zoomIn}
          hint={t.hints.zoomIn}
          onClick={() => viewport.zoom(1.5)}
        />
      </span>
    </div>
  );
}
