// Confusion matrices, and the rates that follow from them.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { count, percent } from "../draw/format.ts";
import { classEntries, Swatch } from "../labels/legend.tsx";
import { className } from "../labels/names.ts";
import type { Scores } from "../model.ts";
import { range } from "../range.ts";
import type { ViewProps } from "../state/props.ts";
import type { Subset } from "../state/subsets.ts";
import { subsetsOf } from "../state/subsets.ts";
import { useTheme, useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";
import { Hinted, ScoreTable } from "./score-table.tsx";

const RATES = ["tpr", "tnr", "fpr", "fnr", "ppv", "npv", "f1"] as const;
/** By [actual][predicted], for two classes. */
const OUTCOMES = [
  ["tn", "fp"],
  ["fn", "tp"],
] as const;

export function Evaluation(props: ViewProps): JSX.Element {
  const { setup, scene } = props;
  const [t, theme] = [useWords(), useTheme()];
  const classes = setup.data.labels.length;
  const picked = useSignal(0);
  const positive = classes === 2 ? 1 : Math.min(picked.value, classes - 1);
  const keys = classEntries(setup, theme, t);
  const swatches = (): JSX.Element[] => keys.map((key) => <Swatch key={key.label} entry={key} />);
  const columns = RATES.map((rate) => ({
    head: <Hinted hint={t.hints.rates[rate]}>{rate.toUpperCase()}</Hinted>,
    value: (scores: Scores) => {
      const value = scores.rates?.[positive]?.[rate] ?? null;
      return value === null ? t.scores.undefined : percent(value, value === 1 ? 0 : 1);
    },
  }));
  return (
    <>
      <div class="matrices">
        {subsetsOf(setup).map((subset) => (
          <Confusion key={subset} {...props} subset={subset} tops={swatches()} sides={swatches()} />
        ))}
      </div>
      <ScoreTable scene={scene} class="rates" caption={t.scores.rates} columns={columns} />
      {classes === 2 ? (
        <p class="aside">{t.scores.positiveIs(className(setup, 1, t))}</p>
      ) : (
        <Select
          label={t.scores.positive}
          hint={t.hints.positive}
          options={range(classes)}
          name={(index) => className(setup, index, t)}
          value={positive}
          onChange={(index) => (picked.value = index)}
        />
      )}
    </>
  );
}

/** The swatches are made by the parent, so that they are not painted again in every frame. */
function Confusion({
  scene: live,
  view,
  subset,
  tops,
  sides,
}: ViewProps & { subset: Subset; tops: JSX.Element[]; sides: JSX.Element[] }): JSX.Element {
  const t = useWords();
  const scene = live.value;
  const { setup } = scene;
  const rows = scene.scores.metrics[subset]?.confusion ?? [];
  const { cell } = view;
  const held = useSignal<typeof cell.value>(undefined);
  const heading = (index: number, swatches: JSX.Element[], scope: "row" | "col"): JSX.Element => (
    <th scope={scope} key={index}>
      {swatches[index]}
      <span class="unseen">{className(setup, index, t)}</span>
    </th>
  );
  const entry = (actual: number, predicted: number, value: number, total: number): JSX.Element => {
    const here = { subset, actual, predicted };
    const isHeld = held.value?.actual === actual && held.value.predicted === predicted;
    const outcome = rows.length === 2 ? OUTCOMES[actual]?.[predicted] : undefined;
    const hint = outcome
      ? t.hints.outcomes[outcome]
      : t.hints.cell(className(setup, actual, t), className(setup, predicted, t));
    const [light, unlight] = [() => (cell.value = here), () => (cell.value = held.value)];
    return (
      <td key={predicted}>
        <button
          type="button"
          class={actual === predicted ? "right" : "wrong"}
          style={{ "--share": (total ? value / total : 0).toFixed(2) }}
          data-hint={hint}
          aria-description={hint}
          aria-pressed={isHeld}
          onClick={() => (cell.value = held.value = isHeld ? undefined : here)}
          onPointerEnter={light}
          onPointerLeave={unlight}
          onFocus={light}
          onBlur={() => (cell.value = held.value = undefined)}
        >
          {outcome && <small>{outcome.toUpperCase()} </small>}
          {count(value)}
        </button>
      </td>
    );
  };
  return (
    <table class={`confusion ${rows.length > 4 ? "many" : ""}`}>
      <caption>
        {t.scores.confusion(t.legend[subset])}
        {scene.scores.estimated && ` ${t.scores.sampled}`}
      </caption>
      <thead>
        <tr>
          <td />
          {rows.map((_, index) => heading(index, tops, "col"))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, actual) => (
          <tr key={actual}>
            {heading(actual, sides, "row")}
            {row.map((value, predicted) =>
              entry(
                actual,
                predicted,
                value,
                row.reduce((sum, n) => sum + n),
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
