// The settings of the chosen data.

import type { JSX } from "preact";
import { count, percent } from "../draw/format.ts";
import { More } from "../labels/more.tsx";
import { DATA_CONTROLS } from "../labels/parts.ts";
import { settingsInBrief } from "../labels/settings.ts";
import type { TableNotes } from "../model.ts";
import type { Pending } from "../origin.ts";
import { range } from "../range.ts";
import type { ControlProps } from "../state/props.ts";
import { isSheet } from "../state/scene.ts";
import type { HeldOut } from "../state/subsets.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Check, Select, Slider } from "../ui/fields.tsx";
import { Features } from "./features.tsx";
import { FormulaData } from "./formula-data.tsx";

const POINTS = [
  10, 20, 40, 60, 100, 200, 400, 600, 800, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000,
];
const NOISES = range(51).map((step) => step / 50);
const SHARES = range(19).map((step) => step / 20);

export function DataControls(
  props: ControlProps & { tableNotes: TableNotes | undefined },
): JSX.Element | null {
  const [t, { setup, catalogue, view, editor, tableNotes }] = [useWords(), props];
  const { data, settings } = setup;
  const { shows } = view;
  const chooseSheet = (classes: number): Pending =>
    classes > 0 ? editor.chooseData("drawing", { classes }) : editor.chooseData("curve");
  const summary = settingsInBrief(
    {
      noise: shows("noise") ? settings.noise : undefined,
      points: shows("points") ? settings.points : undefined,
    },
    t,
  );
  // Every drawn point is trained on, so a drawing has no split.
  const heldOut = (subset: HeldOut, other: HeldOut): JSX.Element | false =>
    shows(subset) &&
    !isSheet(setup) && (
      <Slider
        key={subset}
        label={t.controls[subset]}
        hint={t.hints[subset]}
        stops={SHARES.filter((share) => share + settings[`${other}Share`] < 0.99)}
        value={settings[`${subset}Share`]}
        show={(share) => `${percent(share, 0)} (${count(data[subset])})`}
        onChange={(share, origin) => editor.edit({ [`${subset}Share`]: share }, origin)}
      />
    );
  const more = [
    shows("noise") && settings.noise !== undefined && (
      <Slider
        key="noise"
        label={t.controls.noise}
        hint={t.hints.noise}
        stops={NOISES}
        value={settings.noise}
        onChange={(noise, origin) => editor.edit({ noise }, origin)}
      />
    ),
    shows("points") && settings.points !== undefined && (
      <Slider
        key="points"
        label={t.controls.points}
        hint={t.hints.points}
        stops={POINTS}
        value={settings.points}
        onChange={(points, origin) => editor.edit({ points }, origin)}
      />
    ),
    heldOut("test", "validation"),
    heldOut("validation", "test"),
    shows("standardize") && (
      <Check
        key="standardize"
        label={t.controls.standardize}
        hint={t.hints.standardize}
        checked={settings.standardize}
        onChange={(standardize) => editor.edit({ standardize })}
      />
    ),
    shows("data-seed") && !isSheet(setup) && (
      <Button
        key="seed"
        text
        framed
        icon="dice"
        label={settings.points ? t.controls["data-seed"] : t.data.newSplit}
        hint={t.hints.dataSeed}
        onClick={() => editor.reseed("dataSeed")}
      />
    ),
  ].filter(Boolean);
  if (!DATA_CONTROLS.some(shows)) return null;
  return (
    <div class="group" role="group" aria-label={t.data.title}>
      {shows("formula") && data.kind === "formula" && <FormulaData {...props} />}
      {shows("classes") && settings.classes !== undefined && (
        <Select
          label={t.controls.classes}
          hint={t.hints.classes}
          options={range(catalogue.limits.classes - 1, 2)}
          name={String}
          value={settings.classes}
          onChange={(classes) => editor.edit({ classes })}
        />
      )}
      {shows("classes") && isSheet(setup) && (
        <Select
          label={t.controls.classes}
          hint={t.hints.sheet}
          options={[0, ...range(catalogue.limits.classes - 1, 2)]}
          name={(classes) => (classes ? String(classes) : t.data.curve)}
          value={data.labels.length}
          onChange={chooseSheet}
        />
      )}
      {data.undefined > 0 && <p class="aside">{t.data.undefined(count(data.undefined))}</p>}
      {tableNotes && tableNotes.skipped > 0 && (
        <p class="aside">
          {t.table.kept(count(tableNotes.kept), count(tableNotes.kept + tableNotes.skipped))}
        </p>
      )}
      {data.kind === "penguins" && <p class="aside">{t.data.penguinsCredit}</p>}
      {more.length > 0 && (
        <More group="data" view={view} summary={summary}>
          {more}
        </More>
      )}
      {shows("features") && <Features {...props} />}
    </div>
  );
}
