// The plot's legend, whose entries are also its switches.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import { classKeys, type Key, plotKeys, scaleKeys } from "../paint/keys.ts";
import { isClassification } from "../scene.ts";
import { REGIONS, toggled } from "../state/options.ts";
import { Segmented } from "../widgets/fields.tsx";
import { Swatch } from "../widgets/swatch.tsx";

export function KeyList({ keys }: { keys: Key[] }): JSX.Element {
  return (
    <>
      {keys.map((key, index) => (
        <span class="key" key={index}>
          <Swatch entry={key} />
          <bdi>{key.label}</bdi>
        </span>
      ))}
    </>
  );
}

export function Legend(): JSX.Element {
  const { store, t, setup } = useSetup();
  const { sight } = store;
  const theme = store.theme.value;
  const classes = isClassification(setup);
  const toggle = (key: Key): JSX.Element => {
    const { layer, extra } = key;
    if (!layer && !extra) return <KeyList key={key.label} keys={[key]} />;
    const on = layer ? !sight.dimmed.value.includes(layer) : extra !== undefined && sight.has(extra);
    const flip = (): void => {
      if (layer) sight.dimmed.value = toggled(sight.dimmed.value, layer, on);
      if (extra) sight.show(extra, !on);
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
        {classes && <KeyList keys={classKeys(setup, theme, t)} />}
        <ColourScale />
        {classes && store.shows("regions") && (
          <Segmented
            label={t.legend.regions}
            hint={t.hints.regions}
            options={REGIONS}
            names={t.regions}
            value={sight.regions.value}
            onChange={(regions) => (sight.regions.value = regions)}
          />
        )}
      </div>
      <div class="keys">{plotKeys(setup, theme, t).map(toggle)}</div>
    </div>
  );
}

function ColourScale(): JSX.Element | null {
  const { store, t, setup } = useSetup();
  const ends = useComputed(() => {
    return store.player.scene.value?.plot.range?.map((end) => end.toPrecision(3)).join();
  }).value;
  return ends ? (
    <KeyList
      keys={scaleKeys(
        ends.split(",").map(Number) as [number, number],
        store.sight.chosen.value,
        setup,
        store.theme.value,
        t,
      )}
    />
  ) : null;
}
