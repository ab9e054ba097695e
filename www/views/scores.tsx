// Train and test scores, with the fuller evaluation one click away.
import type { ComponentChildren, JSX } from "preact";
import { useScene, useSetup } from "../context.ts";
import { figure, fixed, percent, term } from "../draw/format.ts";
import type { Scores as Numbers, Setup } from "../model.ts";
import { prettyFormula } from "../paint/names.ts";
import { isClassification } from "../scene.ts";
import type { Extra } from "../state/options.ts";
import { Fold } from "../widgets/fields.tsx";
import { Evaluation } from "./evaluation.tsx";
import { Predictions } from "./predictions.tsx";
import { Roc, thresholdText } from "./roc.tsx";
import { Hinted, ScoreTable } from "./score-table.tsx";

export function Scores(): JSX.Element {
  const { store, t, setup } = useSetup();
  const fold = (extra: Extra, title: string, content: ComponentChildren): JSX.Element => (
    <Fold title={title} open={store.sight.has(extra)} onToggle={(open) => store.sight.show(extra, open)}>
      {content}
    </Fold>
  );
  const classes = setup.data.labels.length;
  // A moved threshold changes every score, so it stays in sight when its slider is folded away.
  const threshold = store.sight.threshold.value;
  const moved = threshold === 0.5 || store.sight.has("roc") ? "" : ` (${thresholdText(setup, threshold)})`;
  return (
    <div class="scores">
      <Headline />
      {classes > 0 && fold("rates", t.scores.evaluation, <Evaluation />)}
      {classes === 2 && fold("roc", t.scores.roc + moved, <Roc />)}
      {setup.data.plot === "curve" && fold("predictions", t.predictions.title, <Predictions />)}
    </div>
  );
}

function Headline(): JSX.Element {
  const { t, scene, setup } = useScene();
  const best = scene.scenery.bestAccuracy;
  const column = (name: keyof typeof t.hints.scores, value: (scores: Numbers, row: number) => string) => ({
    head: <Hinted hint={t.hints.scores[name]}>{t.scores[name]}</Hinted>,
    value: (scores: Numbers, row: number) =>
      (scene.estimated && name !== "best" ? "≈" : "") + value(scores, row),
  });
  const rest = isClassification(setup)
    ? [
        column("accuracy", (scores) => percent(scores.accuracy)),
        ...(best[0] === null ? [] : [column("best", (_, row) => percent(best[row]))]),
      ]
    : [
        column("mae", (scores) => figure(scores.mae)),
        column("rmse", (scores) => figure(scores.rmse)),
        column("r2", ({ r2 }) =>
          typeof r2 !== "number" ? t.scores.undefined : r2 > -100 ? fixed(r2, 4) : figure(r2),
        ),
      ];
  const { mean, spread } = setup.targetScale;
  const equation = equationOf(setup, scene.equations[0], t.scores.line);
  return (
    <>
      <ScoreTable
        class="headline"
        caption={t.scores.title}
        columns={[column("loss", (scores) => figure(scores.loss, 4)), ...rest]}
      />
      {(mean !== 0 || spread !== 1) && <p class="aside">{t.scores.scaledLoss}</p>}
      {equation && <p class="equation">{equation}</p>}
    </>
  );
}

/** With no hidden layer and one output, the whole model is one line. */
function equationOf(
  setup: Setup,
  line: { a: number; b: number; c: number } | undefined,
  label: string,
): string | undefined {
  const classes = isClassification(setup);
  if (!line || setup.head.units > 1 || (!classes && setup.head.activation !== "linear")) return undefined;
  const second = setup.data.inputs > 1 ? ` ${term(line.b)} ${prettyFormula("x2", setup)}` : "";
  const sum = `${figure(line.a)} ${prettyFormula("x1", setup)}${second} ${term(line.c)}`;
  return `${label} ${classes ? `${sum} = 0` : `y = ${sum}`}`;
}
