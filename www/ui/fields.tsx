// Labelled form fields, each with a one-sentence explanation.

import { useSignal } from "@preact/signals";
import { bisectCenter } from "d3-array";
import type { ComponentChildren, JSX } from "preact";
import type { EditOrigin } from "../origin.ts";
import { isProblem } from "../problem.ts";
import { useGesture } from "./gesture.ts";
import { NumberInput, type NumberInputProps } from "./number-input.tsx";

interface Labelled {
  label: string;
  hint: string;
}

interface SelectProps<T> extends Labelled {
  options: readonly T[];
  name(option: T): string;
  value: T;
  /** Its place makes it plain, so its label is only read aloud. */
  bare?: boolean;
  /** Options that go last, under a heading. */
  rare?: { label: string; has(option: T): boolean };
  onChange(option: T): unknown;
}

export function Select<T extends string | number>({
  label,
  hint,
  options,
  name,
  value,
  bare,
  rare,
  onChange,
}: SelectProps<T>): JSX.Element {
  const all = options.includes(value) ? options : [value, ...options];
  const [usual, others] = [
    all.filter((option) => !rare?.has(option)),
    all.filter((option) => rare?.has(option)),
  ];
  const item = (option: T): JSX.Element => (
    <option key={option} value={option}>
      {name(option)}
    </option>
  );
  return (
    <label class={bare ? "bare" : "field"} data-hint={hint}>
      {!bare && <span>{label}</span>}
      <select
        aria-label={label}
        aria-description={hint}
        value={value}
        onChange={async ({ currentTarget: box }) => {
          // A refused choice must not stay on show.
          if (isProblem(await onChange([...usual, ...others][box.selectedIndex] ?? value)))
            box.value = String(value);
        }}
      >
        {usual.map(item)}
        {rare && <optgroup label={rare.label}>{others.map(item)}</optgroup>}
      </select>
    </label>
  );
}

interface SliderProps extends Labelled, Pick<NumberInputProps, "word"> {
  /** The values that the thumb can rest on, in order. Any other can be typed. */
  stops: readonly number[];
  value: number;
  /** Shows the value as this text, in place of a box to type in. */
  show?(value: number): string;
  typed?: number | string;
  onChange(value: number, origin: EditOrigin): unknown;
}

export function Slider({ label, hint, stops, value, show, typed, word, onChange }: SliderProps): JSX.Element {
  const gesture = useGesture(label);
  /** Where the thumb is while the run catches up with it. */
  const held = useSignal<number | undefined>(undefined);
  const slide = async (index: number): Promise<void> => {
    held.value = index;
    await onChange(stops[index] ?? value, gesture.origin());
    if (held.value === index) held.value = undefined;
  };
  return (
    <div class="slider" data-hint={hint}>
      <span aria-hidden="true">{label}</span>
      {show ? (
        <output>{show(value)}</output>
      ) : (
        <NumberInput label={label} value={typed ?? value} digits={6} word={word} onChange={onChange} />
      )}
      <input
        type="range"
        aria-label={label}
        aria-description={hint}
        aria-valuetext={show?.(value) ?? String(typed ?? value)}
        max={stops.length - 1}
        value={held.value ?? bisectCenter(stops, value)}
        onFocus={gesture.begin}
        onPointerDown={gesture.begin}
        onInput={(event) => void slide(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function NumberField({ hint, ...input }: NumberInputProps & Labelled): JSX.Element {
  return (
    <div class="field" data-hint={hint}>
      <span aria-hidden="true">{input.label}</span>
      <NumberInput {...input} hint={hint} />
    </div>
  );
}

interface CheckProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

export function Check({ label, hint, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check" data-hint={hint}>
      <input
        type="checkbox"
        aria-description={hint}
        checked={checked}
        onChange={async ({ currentTarget: box }) => {
          if (isProblem(await onChange(box.checked))) box.checked = checked;
        }}
      />
      <span>{label}</span>
    </label>
  );
}

interface SegmentedProps<T extends string> extends Labelled {
  options: readonly T[];
  names: Record<T, string>;
  value: T;
  onChange(option: T): unknown;
}

export function Segmented<T extends string>({
  label,
  hint,
  options,
  names,
  value,
  onChange,
}: SegmentedProps<T>): JSX.Element {
  return (
    <div class="segmented" role="group" aria-label={label} aria-description={hint} data-hint={hint}>
      {options.map((option) => (
        <button type="button" key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {names[option]}
        </button>
      ))}
    </div>
  );
}

interface FoldProps {
  title: string;
  /** Shown under the title while it is closed. */
  summary?: string | undefined;
  open: boolean;
  onToggle(open: boolean): unknown;
  children: ComponentChildren;
}

/** What is folded away is not rendered, and so costs nothing. */
export function Fold({ title, summary, open, onToggle, children }: FoldProps): JSX.Element {
  return (
    <div class="fold">
      <button
        type="button"
        class={!open && summary ? "summarised" : undefined}
        aria-expanded={open}
        onClick={() => onToggle(!open)}
      >
        {title}
      </button>
      {open && <div class="folded">{children}</div>}
      {!open && summary && <p class="aside">{summary}</p>}
    </div>
  );
}
