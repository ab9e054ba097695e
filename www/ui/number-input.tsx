// A box for typing a number. It follows the run, except while it is being typed in.

import { useSignal } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { explain } from "../locales/wording.ts";
import type { Problem } from "../model.ts";
import type { EditOrigin } from "../origin.ts";
import { isProblem } from "../problem.ts";
import { useWords } from "./context.ts";
import { useGesture } from "./gesture.ts";
import { tell } from "./hints.ts";

export interface NumberInputProps {
  label: string;
  hint?: string;
  value: number | string;
  /** Significant digits to show. */
  digits?: number;
  /** What the up and down keys add. */
  nudge?: number;
  /** A word that may be typed in place of a number. */
  word?: { text: string; choose(): unknown };
  /** The value is changing by itself. */
  moving?: boolean;
  /** Gets NaN for text that is no number. May resolve to a `Problem`, which is then shown beside the box. */
  onChange(value: number, origin: EditOrigin): unknown;
}

/** As people type it: "1e-3", "−2", "0,03" or "10,000", in any width. */
function readNumber(text: string): number {
  const plain = text.normalize("NFKC").replace(/[\s_]/g, "").replace(/[−–]/g, "-").replace("。", ".");
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  return plain === "" ? Number.NaN : Number(grouped ? plain.replaceAll(",", "") : plain.replace(",", "."));
}

/** For a number that goes no further than the page, where the core cannot refuse it. */
export function refusingNaN(onChange: (value: number) => unknown): (value: number) => unknown {
  const problem: Problem = { setting: "", cause: { code: "wrongType", expected: "number" } };
  return (value) => (Number.isNaN(value) ? problem : onChange(value));
}

export function NumberInput({
  label,
  hint,
  value,
  digits = 10,
  nudge,
  word,
  moving,
  onChange,
}: NumberInputProps): JSX.Element {
  const [t, gesture] = [useWords(), useGesture(label)];
  const draft = useSignal<string | undefined>(undefined);
  /** What it showed when it took the focus. A weight in training would otherwise move under the caret. */
  const held = useSignal<string | undefined>(undefined);
  const live = typeof value === "string" ? value : String(Number(value.toPrecision(digits)));
  const shown = draft.value ?? (held.value !== undefined && moving ? held.value : live);

  async function submit(text: string): Promise<unknown> {
    if (word && text.trim().toLowerCase() === word.text.toLowerCase()) return word.choose();
    const number = readNumber(text);
    return onChange(Number.isFinite(number) ? number : Number.NaN, gesture.origin());
  }
  async function commit(box: HTMLInputElement, text: string): Promise<void> {
    // The draft stands until the run has caught up, so that the box never flicks back.
    draft.value = text;
    const outcome = await submit(text);
    if (isProblem(outcome)) tell(box, explain(t.problems, { ...outcome, setting: label }));
    if (draft.value === text) draft.value = held.value = undefined;
  }
  function key(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Escape") draft.value = undefined;
    if (!direction || !nudge) return;
    event.preventDefault();
    const from = readNumber(draft.value ?? shown);
    const next = Number((from + direction * nudge * (event.shiftKey ? 10 : 1)).toPrecision(7));
    if (Number.isFinite(next)) void commit(event.currentTarget, String(next));
  }
  return (
    <input
      class="number"
      type="text"
      inputMode={nudge || word ? "text" : "decimal"}
      autoComplete="off"
      spellcheck={false}
      aria-label={label}
      aria-description={hint}
      data-hint={hint}
      data-clean={draft.value === undefined}
      value={shown}
      onFocus={() => {
        gesture.begin();
        if (nudge) held.value = live;
      }}
      onBlur={() => (draft.value = held.value = undefined)}
      onInput={(event) => (draft.value = event.currentTarget.value)}
      onChange={({ currentTarget: box }) => {
        gesture.begin();
        void commit(box, box.value);
      }}
      onKeyDown={key}
    />
  );
}
