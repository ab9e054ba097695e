// The ROC curve, the areas under it, and the threshold that moves along it.
import type { JSX } from "preact";
import { useScene, useSetup } from "../context.ts";
import { type Axis, areaWithin, drawAxes } from "../draw/axes.ts";
import { fixed } from "../draw/format.ts";
import { across, type Box, circle, down, type Pen, path } from "../draw/pen.ts";
import type { Scores, Setup } from "../model.ts";
import { TEST_DASH } from "../paint/losses.ts";
import { range } from "../scene.ts";
import { Canvas } from "../widgets/canvas.tsx";
import { Slider } from "../widgets/fields.tsx";
import { Hinted, ScoreTable } from "./score-table.tsx";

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
