// A box for a formula. A mistake is pointed out where it lies.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explain } from "../locales/wording.ts";
import type { Problem } from "../model.ts";
import type { EditOrigin, Pending } from "../origin.ts";
import { Button } from "./button.tsx";
import { useWords } from "./context.ts";

interface Props {
  label: string;
  hint: string;
  action: string;
  value: string;
  placeholder: string;
  onSubmit(formula: string, origin: EditOrigin): Pending;
}

export function FormulaField({ label, hint, action, value, placeholder, onSubmit }: Props): JSX.Element {
  const t = useWords();
  const draft = useSignal<string | undefined>(undefined);
  const problem = useSignal<Problem | undefined>(undefined);
  useLayoutEffect(() => {
    draft.value = problem.value = undefined;
  }, [value]);
  // Not a <form>, which never submits in a sandboxed frame.
  const submit = async (): Promise<void> => {
    problem.value = await onSubmit(draft.value ?? value, { label });
    if (!problem.value) draft.value = undefined;
  };
  const cause = problem.value?.cause;
  const letters = cause?.code === "formula" ? [...cause.text] : [];
  return (
    <div class="formula-field">
      <div class="row">
        <input
          type="text"
          autoComplete="off"
          autoCapitalize="off"
          spellcheck={false}
          aria-label={label}
          aria-description={hint}
          aria-invalid={cause !== undefined}
          data-hint={hint}
          placeholder={placeholder}
          value={draft.value ?? value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && void submit()}
        />
        <Button text framed label={action} hint={hint} onClick={submit} />
      </div>
      {cause?.code === "formula" ? (
        <p class="fault">
          <code>
            {letters.slice(0, cause.place).join("")}
            <mark>{letters[cause.place] ?? " "}</mark>
            {letters.slice(cause.place + 1).join("")}
          </code>
          {t.problems.formula[cause.fault]}
        </p>
      ) : (
        problem.value && <p class="fault">{explain(t.problems, { ...problem.value, setting: label })}</p>
      )}
    </div>
  );
}
