// The network's inputs: the data's own, and features derived from them.

import type { JSX } from "preact";
import { More } from "../labels/more.tsx";
import { prettyFormula } from "../labels/names.ts";
import type { Setup } from "../model.ts";
import type { ControlProps } from "../state/props.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { FormulaField } from "../ui/formula-field.tsx";

const OF_ONE = ["x1", "x1^2", "x1^3", "sin(x1)"];
const OF_TWO = ["x1", "x2", "x1^2", "x2^2", "x1*x2", "sin(x1)", "sin(x2)"];

function sameFormula(setup: Setup): (a: string, b: string) => boolean {
  const plain = (text: string): string => prettyFormula(text, setup).replaceAll(" ", "");
  return (a, b) => plain(a) === plain(b);
}

export function Features(props: ControlProps): JSX.Element {
  const [t, { setup, view, editor }] = [useWords(), props];
  const same = sameFormula(setup);
  const usual = setup.data.inputs === 1 ? OF_ONE : OF_TWO;
  const offered = [
    ...usual,
    ...setup.settings.features.filter((own) => !usual.some((text) => same(text, own))),
  ];
  const flip = (text: string): Promise<unknown> =>
    editor.edit(({ settings: { features } }) => {
      const others = features.filter((own) => !same(own, text));
      const rank = (own: string): number => offered.findIndex((other) => same(other, own));
      return {
        features:
          others.length < features.length ? others : [...features, text].sort((a, b) => rank(a) - rank(b)),
      };
    });
  const summary = setup.settings.features.map((text) => prettyFormula(text, setup)).join(", ");
  return (
    <More group="features" view={view} summary={summary}>
      <div class="features" role="group" aria-label={t.controls.features}>
        {view.hasFewParts && <span aria-hidden="true">{t.controls.features}</span>}
        <div class="chips">
          {offered.map((text) => {
            const on = setup.settings.features.some((own) => same(own, text));
            return (
              <Button
                key={text}
                text
                framed
                label={prettyFormula(text, setup)}
                hint={t.hints.features}
                pressed={on}
                disabled={on && setup.settings.features.length === 1}
                onClick={() => flip(text)}
              />
            );
          })}
        </div>
        <OwnFeature {...props} />
      </div>
    </More>
  );
}

function OwnFeature({ setup, editor }: ControlProps): JSX.Element {
  const [t, same] = [useWords(), sameFormula(setup)];
  return (
    <FormulaField
      label={t.data.ownFeature}
      hint={t.hints.ownFeature}
      action={t.data.add}
      value=""
      placeholder={setup.data.inputs === 1 ? "abs(x)" : "x1^2 + x2^2"}
      onSubmit={(text, origin) =>
        editor.edit(
          ({ settings: { features } }) => ({
            features: features.some((own) => same(own, text)) ? features : [...features, text],
          }),
          origin,
        )
      }
    />
  );
}
