// Predictions beside the truth, over a range that the reader picks.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { exact, figure } from "../draw/format.ts";
import { columnName } from "../labels/names.ts";
import { withEnd } from "../range.ts";
import type { ViewProps } from "../state/props.ts";
import { useWords } from "../ui/context.ts";
import { NumberField } from "../ui/fields.tsx";
import { refusingNaN } from "../ui/number-input.tsx";

export function Predictions(props: ViewProps): JSX.Element {
  const [t, { scene, view }] = [useWords(), props];
  const span = view.predictedRange;
  const shown = useComputed(() => String(scene.value.predictions?.range ?? [0, 0])).value;
  const [from = 0, to = 0] = span.value ?? shown.split(",").map(Number);
  return (
    <div class="predictions">
      <div class="fields">
        <NumberField
          label={t.predictions.from}
          hint={t.hints.span}
          value={from}
          onChange={refusingNaN((value) => (span.value = withEnd([from, to], 0, value)))}
        />
        <NumberField
          label={t.predictions.to}
          hint={t.hints.span}
          value={to}
          onChange={refusingNaN((value) => (span.value = withEnd([from, to], 1, value)))}
        />
      </div>
      <Table {...props} />
    </div>
  );
}

function Table({ scene: live }: ViewProps): JSX.Element {
  const t = useWords();
  const scene = live.value;
  const { setup } = scene;
  const known = setup.data.hasTruth;
  return (
    <div class="scroller" tabIndex={0} role="group" aria-label={t.predictions.title}>
      <table class="rates">
        <thead>
          <tr>
            <th scope="col">{columnName(setup, 0, t)}</th>
            <th scope="col">{t.legend.predicted}</th>
            {known && <th scope="col">{t.legend.truth}</th>}
          </tr>
        </thead>
        <tbody>
          {scene.predictions?.rows.map(({ x, predicted, truth }, index) => (
            <tr key={index}>
              <td>{exact(x)}</td>
              <td>{figure(predicted, 5)}</td>
              {known && <td>{figure(truth, 5)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
