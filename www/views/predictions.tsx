// Predictions beside the truth, over a range that the reader picks.
import type { JSX } from "preact";
import { useScene, useSetup } from "../context.ts";
import { along, figure } from "../draw/format.ts";
import { columnName } from "../paint/names.ts";
import { NumberField } from "../widgets/fields.tsx";

export function Predictions(): JSX.Element {
  const { store, t, setup } = useSetup();
  const { span } = store.sight;
  const [from, to] = store.sight.spanFor(setup);
  return (
    <div class="predictions">
      <div class="fields">
        <NumberField
          label={t.predictions.from}
          hint={t.hints.span}
          value={from}
          onChange={(value) => (span.value = [value, to])}
        />
        <NumberField
          label={t.predictions.to}
          hint={t.hints.span}
          value={to}
          onChange={(value) => (span.value = [from, value])}
        />
      </div>
      <Table span={[Math.min(from, to), Math.max(from, to, Math.min(from, to) + 1e-9)]} />
    </div>
  );
}

function Table({ span }: { span: [number, number] }): JSX.Element {
  const { t, scene, setup } = useScene();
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
          {scene.predictions.map(({ x, predicted, truth }, index) => (
            <tr key={index}>
              <td>{Number.isInteger(x) ? figure(x, 1) : along(x, span)}</td>
              <td>{figure(predicted, 5)}</td>
              {known && <td>{figure(truth, 5)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
