// Confusion matrices, the rates that follow from them, the threshold and the ROC curve.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useScene, useSetup } from "../context.ts";
import { Select, Slider } from "../controls/fields.tsx";
import { type Axis, areaWithin, drawAxes } from "../draw/axes.ts";
import { count, fixed, percent } from "../draw/format.ts";
import { across, type Box, circle, down, type Pen, path } from "../draw/pen.ts";
import type { Scores, Setup } from "../model.ts";
import { range } from "../scene.ts";
import { Canvas } from "./canvas.tsx";
import { Swatch } from "./legend.tsx";
import { className } from "./names.ts";
import { classKeys, type Key } from "./paint/keys.ts";
import { TEST_DASH } from "./paint/losses.ts";
import { Hinted, ScoreTable } from "./score-table.tsx";

const RATES = ["tpr", "tnr", "fpr", "fnr", "ppv", "npv", "f1"] as const;
/** By [actual][predicted], for two classes. */
const OUTCOMES = [
  ["tn", "fp"],
  ["fn", "tp"],
] as const;

export function Evaluation(): JSX.Element {
  const { store, t, setup } = useSetup();
  const classes = setup.data.labels.length;
  const picked = useSignal(0);
  const positive = classes === 2 ? 1 : Math.min(picked.value, classes - 1);
  const keys = classKeys(setup, store.theme.value, t);
  const swatches = (): JSX.Element[] => keys.map((key: Key) => <Swatch key={key.label} entry={key} />);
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
        <Confusion test={false} tops={swatches()} sides={swatches()} />
        {setup.data.test > 0 && <Confusion test tops={swatches()} sides={swatches()} />}
      </div>
      <ScoreTable class="rates" caption={t.scores.rates} columns={columns} />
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
  test,
  tops,
  sides,
}: {
  test: boolean;
  tops: JSX.Element[];
  sides: JSX.Element[];
}): JSX.Element {
  const { store, t, scene, setup } = useScene();
  const rows = (test ? scene.metrics.test : scene.metrics.train)?.confusion ?? [];
  const { cell } = store.sight;
  const held = useSignal<typeof cell.value>(undefined);
  const heading = (index: number, swatches: JSX.Element[], scope: "row" | "col"): JSX.Element => (
    <th scope={scope} key={index}>
      {swatches[index]}
      <span class="unseen">{className(setup, index, t)}</span>
    </th>
  );
  const entry = (actual: number, predicted: number, value: number, total: number): JSX.Element => {
    const here = { test, actual, predicted };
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
        {t.scores.confusion(test ? t.legend.test : t.legend.train)}
        {scene.estimated && ` ${t.scores.sampled}`}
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

/** A tanh output runs from -1 to 1, so its usual threshold is 0. */
export function thresholdText({ head }: Setup, share: number): string {
  return fixed(head.coding === "plusMinus" ? 2 * share - 1 : share, 2);
}

export function Roc(): JSX.Element {
  const { store, t, setup } = useSetup();
  const { threshold } = store.sight;
  return (
    <div class="roc">
      <RocCurve />
      <div class="fields">
        {store.shows("threshold") && (
          <Slider
            label={t.controls.threshold}
            hint={t.hints.threshold}
            stops={range(99, 1).map((step) => step / 100)}
            value={threshold.value}
            show={(share) => thresholdText(setup, share)}
            onChange={(share) => (threshold.value = share)}
          />
        )}
        <Areas />
        <p class="aside">{t.scores.aboutRoc}</p>
      </div>
    </div>
  );
}

function Areas(): JSX.Element {
  const { t, scene } = useScene();
  const value = (_: Scores, row: number): string => {
    const curve = scene.roc[row];
    return curve ? fixed(curve.auc, 3) : t.scores.undefined;
  };
  return (
    <ScoreTable
      class="rates"
      caption="AUC"
      columns={[{ head: <Hinted hint={t.hints.auc}>AUC</Hinted>, value }]}
    />
  );
}

function RocCurve(): JSX.Element {
  const { store, t, scene } = useScene();
  const theme = store.theme.value;
  const paint = (pen: Pen, outer: Box): void => {
    const [x, y] = ["FPR", "TPR"].map((title): Axis => ({ range: [0, 1], title })) as [Axis, Axis];
    const area = areaWithin({ ...outer, y: 5, height: outer.height - 5, width: outer.width - 5 }, x, y, {
      square: true,
    });
    drawAxes(pen, outer, area, x, y, theme);
    pen.stroke(path(area, [0, 0, 1, 1]), { colour: theme.rule });
    for (const [row, scores] of [scene.metrics.train, scene.metrics.test].entries()) {
      const [curve, rates, colour] = [scene.roc[row], scores?.rates?.[1], row ? theme.test : theme.train];
      if (!curve || !rates) continue;
      pen.stroke(path(area, curve.points.flat()), { colour, width: 1.7, dash: row ? TEST_DASH : [] });
      pen.fill(circle(across(area, rates.fpr ?? 0), down(area, rates.tpr ?? 0), 4), { colour });
    }
  };
  return (
    <Canvas
      class="square"
      summary={t.scores.rocSummary(fixed(scene.roc[0]?.auc ?? Number.NaN, 3))}
      paint={paint}
    />
  );
}
