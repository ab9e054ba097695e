// Train and test scores, with the fuller evaluation one click away.

import type { ComponentChildren, JSX } from "preact";
import { figure, fixed, percent, term } from "../draw/format.ts";
import { prettyFormula } from "../labels/names.ts";
import type { Equation, Extra, Scores as Numbers, Setup } from "../model.ts";
import type { Editor } from "../state/editor.ts";
import { pinFor } from "../state/pin.ts";
import type { ViewProps } from "../state/props.ts";
import { isClassification } from "../state/scene.ts";
import type { Subset } from "../state/subsets.ts";
import { INDEX_OF } from "../state/subsets.ts";
import { useWords } from "../ui/context.ts";
import { Fold } from "../ui/fields.tsx";
import { Evaluation } from "./evaluation.tsx";
import { PinnedNote } from "./pinned.tsx";
import { Predictions } from "./predictions.tsx";
import { Roc, thresholdText } from "./roc.tsx";
import { Hinted, ScoreTable } from "./score-table.tsx";

export function ScoreDetails(props: ViewProps & { editor: Editor }): JSX.Element {
  const [t, { setup, view }] = [useWords(), props];
  const [classes, { threshold }] = [setup.data.labels.length, setup.settings];
  // A moved threshold changes every score, so it stays in sight when its slider is folded away.
  const moved = threshold === 0.5 || view.has("roc") ? "" : ` (${thresholdText(setup, threshold)})`;
  const offersRoc = view.reveals("scores") || view.has("rates") || view.has("roc") || moved !== "";
  const fold = (extra: Extra, title: string, content: ComponentChildren, summary?: string): JSX.Element => (
    <Fold
      {...{ title, summary }}
      open={view.has(extra)}
      onToggle={(open) => {
        view.unfold("scores");
        view.toggle(extra, open);
      }}
    >
      {content}
    </Fold>
  );
  const inside = [t.scores.evaluation, ...(classes === 2 && !offersRoc ? [t.scores.roc] : [])].join(" · ");
  return (
    <div class="details">
      <Footnotes {...props} />
      {classes > 0 &&
        (view.hasFewParts
          ? fold("rates", t.scores.evaluation, <Evaluation {...props} />)
          : fold("rates", t.scores.more, <Evaluation {...props} />, inside))}
      {classes === 2 && offersRoc && fold("roc", t.scores.roc + moved, <Roc {...props} />)}
      {setup.data.plot === "curve" && fold("predictions", t.predictions.title, <Predictions {...props} />)}
    </div>
  );
}

function Footnotes({ setup, scene }: ViewProps): JSX.Element {
  const [t, { mean, spread }, { penalty }] = [useWords(), setup.targetScale, scene.value.scores];
  return (
    <>
      {(mean !== 0 || spread !== 1) && <p class="aside">{t.scores.scaledLoss}</p>}
      {penalty > 0 && <p class="aside">{t.scores.penalty(figure(penalty, 4))}</p>}
    </>
  );
}

export function Scores({ scene: live, view }: ViewProps): JSX.Element {
  const t = useWords();
  const scene = live.value;
  const { setup } = scene;
  const pin = view.pinnedRun.value;
  const best = scene.points.bestAccuracy;
  const column = (name: keyof typeof t.hints.scores, value: (scores: Numbers, subset: Subset) => string) => ({
    head: <Hinted hint={t.hints.scores[name]}>{t.scores[name]}</Hinted>,
    value: (scores: Numbers, subset: Subset) =>
      (scene.scores.estimated && name !== "best" ? "≈" : "") + value(scores, subset),
    pinned: name === "best" ? undefined : (scores: Numbers) => value(scores, "train"),
  });
  const rest = isClassification(setup)
    ? [
        column("accuracy", (scores) => percent(scores.accuracy)),
        ...(best[0] === null ? [] : [column("best", (_, subset) => percent(best[INDEX_OF[subset]]))]),
      ]
    : [
        column("mae", (scores) => figure(scores.mae)),
        column("rmse", (scores) => figure(scores.rmse)),
        column("r2", ({ r2 }) =>
          typeof r2 !== "number" ? t.scores.undefined : r2 > -100 ? fixed(r2, 4) : figure(r2),
        ),
      ];
  const { equation } = scene.scores;
  return (
    <div class="scores" part="scores">
      <ScoreTable
        scene={live}
        pinned={pinFor(pin, setup)?.metrics}
        class="headline"
        caption={t.scores.title}
        columns={[column("loss", (scores) => figure(scores.loss, 4)), ...rest]}
      />
      {pin && <PinnedNote pin={pin} setup={setup} />}
      {equation && (
        <p class="equation">
          {t.scores.line} {equationText(equation, setup)}
        </p>
      )}
    </div>
  );
}

function equationText({ line: { a, b, c }, digits }: Equation, setup: Setup): string {
  const second = setup.data.inputs > 1 ? ` ${term(b, digits)} ${prettyFormula("x2", setup)}` : "";
  const sum = `${figure(a, digits)} ${prettyFormula("x1", setup)}${second} ${term(c, digits)}`;
  return isClassification(setup) ? `${sum} = 0` : `y = ${sum}`;
}
