// The formula that the points are sampled from, and its range.

import type { JSX } from "preact";
import { withEnd } from "../range.ts";
import type { ControlProps } from "../state/props.ts";
import { useWords } from "../ui/context.ts";
import { NumberField } from "../ui/fields.tsx";
import { FormulaField } from "../ui/formula-field.tsx";

export function FormulaData({ setup, editor }: ControlProps): JSX.Element {
  const t = useWords();
  const [low = 0, high = 0] = setup.settings.range ?? [];
  const end = (label: string, value: number, range: (value: number) => number[]): JSX.Element => (
    <NumberField
      label={label}
      hint={t.hints.range}
      value={value}
      onChange={(next, origin) => editor.edit({ range: range(next) }, origin)}
    />
  );
  return (
    <>
      <FormulaField
        label={t.controls.formula}
        hint={t.hints.formula}
        action={t.data.use}
        value={setup.settings.formula ?? ""}
        placeholder="x^2 - 1"
        onSubmit={(formula, origin) => editor.edit({ formula }, origin)}
      />
      <div class="row">
        {end(t.predictions.from, low, (next) => withEnd([low, high], 0, next))}
        {end(t.predictions.to, high, (next) => withEnd([low, high], 1, next))}
      </div>
    </>
  );
}
