// The formula that the points are sampled from, and its range.

import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import { NumberField } from "../widgets/fields.tsx";
import { FormulaField } from "../widgets/formula-field.tsx";

export function FormulaData(): JSX.Element {
  const { store, t, setup } = useSetup();
  const [low, high] = setup.data.recipe.range;
  const end = (label: string, value: number, range: (value: number) => number[]): JSX.Element => (
    <NumberField
      label={label}
      hint={t.hints.range}
      value={value}
      onChange={(next) => store.revise({ data: { range: range(next) } })}
    />
  );
  return (
    <>
      <FormulaField
        label={t.controls.formula}
        hint={t.hints.formula}
        action={t.data.use}
        value={setup.data.formula ?? ""}
        placeholder="x^2 - 1"
        onSubmit={(formula) => store.revise({ data: { formula } })}
      />
      <div class="row">
        {end(t.predictions.from, low, (next) => [next, high])}
        {end(t.predictions.to, high, (next) => [low, next])}
      </div>
    </>
  );
}
