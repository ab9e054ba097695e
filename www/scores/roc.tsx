// The ROC curve, the areas under it, and the threshold that moves along it.

import type { JSX } from "preact";
import { type Axis, areaWithin, drawAxes } from "../draw/axes.ts";
import { fixed } from "../draw/format.ts";
import { across, type Box, circle, down, type Pen, path } from "../draw/pen.ts";
import { DASHES } from "../loss/paint.ts";
import type { Scores, Setup } from "../model.ts";
import { range } from "../range.ts";
import type { Editor } from "../state/editor.ts";
import type { ViewProps } from "../state/props.ts";
import type { Subset } from "../state/subsets.ts";
import { INDEX_OF, SUBSETS } from "../state/subsets.ts";
import { Canvas } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { Slider } from "../ui/fields.tsx";
import { Hinted, ScoreTable } from "./score-table.tsx";

/** A tanh output runs from -1 to 1, so its usual threshold is 0. */
export function thresholdText({ output }: Setup, share: number): string {
  return fixed(output.encoding === "plusMinus" ? 2 * share - 1 : share, 2);
}

export function Roc(props: ViewProps & { editor: Editor }): JSX.Element {
  const [t, { setup, view, editor }] = [useWords(), props];
  return (
    <div class="roc">
      <RocCurve {...props} />
      <div class="fields">
        {view.shows("threshold") && setup.output.activation !== "step" && (
          <Slider
            label={t.controls.threshold}
            hint={t.hints.threshold}
            stops={range(99, 1).map((step) => step / 100)}
            value={setup.settings.threshold}
            show={(share) => thresholdText(setup, share)}
            onChange={(threshold, origin) => editor.edit({ threshold }, origin)}
          />
        )}
        <Areas {...props} />
        <p class="aside">{t.scores.aboutRoc}</p>
      </div>
    </div>
  );
}

function Areas({ scene: live }: ViewProps): JSX.Element {
  const t = useWords();
  const scene = live.value;
  const value = (_: Scores, subset: Subset): string => {
    const curve = scene.scores.roc[INDEX_OF[subset]];
    return curve ? fixed(curve.auc, 3) : t.scores.undefined;
  };
  return (
    <ScoreTable
      scene={live}
      class="rates"
      caption="AUC"
      columns={[{ head: <Hinted hint={t.hints.auc}>AUC</Hinted>, value }]}
    />
  );
}

function RocCurve({ scene: live }: ViewProps): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const scene = live.value;
  const paint = (pen: Pen, outer: Box): void => {
    const [x, y] = ["FPR", "TPR"].map((title): Axis => ({ range: [0, 1], title })) as [Axis, Axis];
    const area = areaWithin({ ...outer, y: 5, height: outer.height - 5, width: outer.width - 5 }, x, y, {
      square: true,
    });
    drawAxes(pen, outer, area, x, y, theme);
    pen.stroke(path(area, [0, 0, 1, 1]), { colour: theme.rule });
    for (const subset of SUBSETS) {
      const [curve, colour] = [scene.scores.roc[INDEX_OF[subset]], theme[subset]];
      const rates = scene.scores.metrics[subset]?.rates?.[1];
      if (!curve || !rates) continue;
      pen.stroke(path(area, curve.points.flat()), { colour, width: 1.7, dash: DASHES[subset] });
      pen.fill(circle(across(area, rates.fpr ?? 0), down(area, rates.tpr ?? 0), 4), { colour });
    }
  };
  return (
    <Canvas
      class="square"
      summary={t.scores.rocSummary(fixed(scene.scores.roc[0]?.auc ?? Number.NaN, 3))}
      paint={paint}
    />
  );
}
