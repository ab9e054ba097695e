// A box for typing a number. It follows the run, except while it is being typed in.
import { useSignal } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useStore } from "../context.ts";
import type { Problem } from "../model.ts";
import { isProblem } from "../problem.ts";
import { tell } from "./hints.ts";
import { isUndoKey } from "./undo-key.ts";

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
  /** May resolve to a `Problem`, which is then shown beside the box. */
  onChange(value: number): unknown;
}

/** As people type it: "1e-3", "−2", "0,03" or "10,000", in any width. */
function readNumber(text: string): number {
  const plain = text.normalize("NFKC").replace(/[\s_]/g, "").replace(/[−–]/g, "-").replace("。", ".");
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  return plain === "" ? Number.NaN : Number(grouped ? plain.replaceAll(",", "") : plain.replace(",", "."));
}

export function NumberInput({
  label,
  hint,
  value,
  digits = 10,
  nudge,
  word,
  onChange,
}: NumberInputProps): JSX.Element {
  const store = useStore();
  const draft = useSignal<string | undefined>(undefined);
  /** What it showed when it took the focus. A weight in training would otherwise move under the caret. */
  const held = useSignal<string | undefined>(undefined);
  const live = typeof value === "string" ? value : String(Number(value.toPrecision(digits)));
  const shown = draft.value ?? (held.value !== undefined && store.player.playing.value ? held.value : live);

  async function submit(text: string): Promise<unknown> {
    if (word && text.trim().toLowerCase() === word.text.toLowerCase()) return word.choose();
    const number = readNumber(text);
    if (Number.isFinite(number)) return store.onBehalfOf(label, () => onChange(number));
    const problem: Problem = { setting: label, cause: { code: "wrongType", expected: "number" } };
    store.refuse(problem);
    return problem;
  }
  async function commit(box: HTMLInputElement, text: string): Promise<void> {
    draft.value = text;
    if (isProblem(await submit(text))) tell(box, store.notice.value?.words(store.t.value) ?? "");
    // The draft stands until the run has caught up, so that the box never flicks back.
    await store.player.drawn();
    if (draft.value === text) draft.value = held.value = undefined;
  }
  function key(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Escape") draft.value = undefined;
    // With nothing typed, the box has no change of its own to take back.
    if (isUndoKey(event) && draft.value === undefined) {
      event.preventDefault();
      store.undo();
    }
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
      value={shown}
      onFocus={() => {
        store.undos.endGesture();
        if (nudge) held.value = live;
      }}
      onBlur={() => (draft.value = held.value = undefined)}
      onInput={(event) => (draft.value = event.currentTarget.value)}
      onChange={({ currentTarget: box }) => {
        store.undos.endGesture();
        void commit(box, box.value);
      }}
      onKeyDown={key}
    />
  );
}
