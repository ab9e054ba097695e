// Choosing the data, and how much of it there is.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSetup } from "../context.ts";
import { count, percent } from "../draw/format.ts";
import type { DataConfig } from "../model.ts";
import { isClassification, isSheet, range } from "../scene.ts";
import { DATA_CONTROLS } from "../state/options.ts";
import { Button } from "../widgets/button.tsx";
import { Check, More, Select, Slider } from "../widgets/fields.tsx";
import { Thumbnail } from "./cloud-thumbnail.tsx";
import { Features } from "./features.tsx";
import { FormulaData } from "./formula-data.tsx";

const POINTS = [
  10, 20, 40, 60, 100, 200, 400, 600, 800, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000,
];
const NOISES = range(51).map((step) => step / 50);
const SHARES = range(19).map((step) => step / 20);
const FIRST_FORMULA = "x1^2 + x2^2 < 4";

/** A sheet to draw on: so many classes, or with none a curve. */
function blankSheet(classes: number): DataConfig {
  const labels = classes > 0 ? range(classes).map(String) : undefined;
  return { kind: "points", columns: classes > 0 ? ["x1", "x2", "y"] : ["x", "y"], labels, rows: [] };
}

export function DataControls(): JSX.Element | null {
  const { store, t, setup, catalogue } = useSetup();
  const { data } = setup;
  const shows = store.shows.bind(store);
  const generated = data.kind === "formula" || catalogue.clouds.some((card) => card.cloud === data.kind);
  const cards = catalogue.clouds.filter(
    (card) => shows("task") || (card.task === "classification") === isClassification(setup),
  );
  const group = useRef<HTMLDivElement>(null);
  const newSheet = (classes: number): Promise<unknown> =>
    store.revise({ data: blankSheet(classes), standardize: false });
  const draw = (): void => {
    store.sight.tool.value = "add";
    if (!isSheet(setup)) void newSheet(2);
    // In the smaller layouts, the plot is far above.
    group.current?.closest(".app")?.querySelector(".plot")?.scrollIntoView({ block: "nearest" });
  };
  const more = [
    shows("points") && generated && (
      <Slider
        key="points"
        label={t.controls.points}
        hint={t.hints.points}
        stops={POINTS}
        value={data.recipe.points}
        onChange={(points) => store.revise({ data: { points } }, "points")}
      />
    ),
    shows("noise") && generated && (
      <Slider
        key="noise"
        label={t.controls.noise}
        hint={t.hints.noise}
        stops={NOISES}
        value={data.recipe.noise}
        onChange={(noise) => store.revise({ data: { noise } }, "noise")}
      />
    ),
    shows("test") && (
      <Slider
        key="test"
        label={t.controls.test}
        hint={t.hints.test}
        stops={SHARES}
        value={setup.testShare}
        show={(share) => percent(share, 0)}
        onChange={(testShare) => store.revise({ testShare }, "test")}
      />
    ),
    shows("standardize") && (
      <Check
        key="standardize"
        label={t.controls.standardize}
        hint={t.hints.standardize}
        checked={setup.standardize}
        onChange={(standardize) => store.revise({ standardize })}
      />
    ),
    shows("data-seed") && (
      <Button
        key="seed"
        text
        framed
        icon="dice"
        label={generated ? t.controls["data-seed"] : t.data.newSplit}
        hint={t.hints.dataSeed}
        onClick={() => store.reseed("dataSeed")}
      />
    ),
    shows("features") && <Features key="features" />,
  ].filter(Boolean);
  if (!DATA_CONTROLS.some(shows)) return null;
  return (
    <div ref={group} class="group" role="group" aria-label={t.data.title}>
      <p class="heading" aria-hidden="true">
        {t.data.title}
        {shows("data") && <span>{isSheet(setup) ? t.data.drawn : t.kinds[data.kind]}</span>}
      </p>
      {shows("data") && (
        <div class="thumbnails">
          {cards.map((card) => (
            <Thumbnail key={card.cloud} card={card} />
          ))}
        </div>
      )}
      <div class="own">
        {shows("draw") && (
          <Button
            text
            framed
            label={t.controls.draw}
            hint={t.hints.draw}
            pressed={isSheet(setup)}
            onClick={draw}
          />
        )}
        {shows("formula") && (
          <Button
            text
            framed
            label={t.controls.formula}
            hint={t.hints.formula}
            pressed={data.kind === "formula"}
            onClick={() =>
              store.revise({ data: { kind: "formula", formula: data.formula ?? FIRST_FORMULA } })
            }
          />
        )}
        {shows("table") && (
          <Button
            text
            framed
            label={t.controls.table}
            hint={t.hints.table}
            pressed={data.kind === "points" && !isSheet(setup)}
            onClick={() => (store.dialog.value = { name: "table" })}
          />
        )}
        {shows("data") && (
          <Button
            text
            framed
            label={t.kinds.penguins}
            hint={t.hints.penguins}
            pressed={data.kind === "penguins"}
            onClick={() => store.revise({ data: { kind: "penguins" } })}
          />
        )}
      </div>
      {shows("formula") && data.kind === "formula" && <FormulaData />}
      {shows("classes") && data.takesClasses && (
        <Select
          label={t.controls.classes}
          hint={t.hints.classes}
          options={range(catalogue.limits.classes - 1, 2)}
          name={String}
          value={data.recipe.classes}
          onChange={(classes) => store.revise({ data: { classes } })}
        />
      )}
      {shows("classes") && isSheet(setup) && (
        <Select
          label={t.controls.classes}
          hint={t.hints.sheet}
          options={[0, ...range(catalogue.limits.classes - 1, 2)]}
          name={(classes) => (classes ? String(classes) : t.data.curve)}
          value={data.labels.length}
          onChange={newSheet}
        />
      )}
      {data.undefined > 0 && <p class="aside">{t.data.undefined(count(data.undefined))}</p>}
      {data.notes && data.notes.skipped > 0 && (
        <p class="aside">
          {t.table.kept(count(data.notes.kept), count(data.notes.kept + data.notes.skipped))}
        </p>
      )}
      {data.kind === "penguins" && <p class="aside">{t.data.penguinsCredit}</p>}
      {more.length > 0 && <More group="data">{more}</More>}
    </div>
  );
}
