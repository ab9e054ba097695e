// A box for typing a number. It follows the run, except while it is being typed in.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useStore } from "../context.ts";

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
  /** A refusal is shown by the status line. */
  onChange(value: number): unknown;
}

/** As people type it: "1e-3", "−2", "0,03" or "10,000", in any width. */
export function readNumber(text: string): number {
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
  const shown = typeof value === "string" ? value : String(Number(value.toPrecision(digits)));

  async function commit(number: number, text: string): Promise<void> {
    draft.value = text;
    if (word && text.trim().toLowerCase() === word.text.toLowerCase()) await word.choose();
    else if (Number.isFinite(number)) await onChange(number);
    else store.refuse({ setting: label, cause: { code: "wrongType", expected: "number" } });
    // The draft stands until the run has caught up, so that the box never flicks back.
    await store.player.drawn();
    if (draft.value === text) draft.value = undefined;
  }
  function key(event: KeyboardEvent): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Escape" && draft.value !== undefined) draft.value = undefined;
    if (!direction || !nudge) return;
    event.preventDefault();
    const next = Number(
      (readNumber(draft.value ?? shown) + direction * nudge * (event.shiftKey ? 10 : 1)).toPrecision(7),
    );
    if (Number.isFinite(next)) void commit(next, String(next));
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
      value={draft.value ?? shown}
      // A weight that is being trained would otherwise move under the caret.
      onFocus={() => {
        if (nudge && store.player.playing.peek()) draft.value = shown;
      }}
      onBlur={() => (draft.value = undefined)}
      onInput={(event) => (draft.value = event.currentTarget.value)}
      onChange={({ currentTarget: box }) => void commit(readNumber(box.value), box.value)}
      onKeyDown={key}
    />
  );
}
