// Numbers as a reader should see them.

const NONE = "–";

function minus(text: string): string {
  return text.replace(/^-(?=[0.]+$)/, "").replaceAll("-", "−");
}

export function scientific(value: number, digits: number): string {
  return minus(value.toExponential(digits - 1).replace("e+", "e"));
}

/** At least this many significant digits. Whatever is not a finite number is a dash. */
export function figure(value: number | null | undefined, digits = 3): string {
  if (typeof value !== "number" || !Number.isFinite(value)) return NONE;
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e7)) return scientific(value, digits);
  const places =
    size === 0 ? 0 : Math.max(0, digits - 1 - Math.floor(Math.log10(Number(size.toPrecision(digits)))));
  return fixed(value, places);
}

export function fixed(value: number, places: number): string {
  if (!Number.isFinite(value)) return NONE;
  if (Math.abs(value) >= 1e16) return scientific(value, 4);
  const text = minus(value.toFixed(Math.min(places, 20)));
  // Four figures may be a year.
  return Math.abs(value) < 10_000 ? text : text.replace(/\d+/, count);
}

/** For a space of about six characters. */
export function brief(value: number, places = 2): string {
  const size = Math.abs(value);
  if (size >= 1e5 && size < Number.POSITIVE_INFINITY) return scientific(value, 1);
  return fixed(value, size >= 100 ? 0 : size >= 10 ? places - 1 : places);
}

/** A place along a range, to about a thousandth of it. Large, close values stay apart. */
export function along(value: number, [low, high]: [number, number]): string {
  return fixed(value, Math.max(0, 3 - Math.floor(Math.log10(high - low))));
}

/** With all the digits that it has, up to twelve. */
export function exact(value: number): string {
  const digits = Number(value.toPrecision(12))
    .toExponential()
    .replace(/e.*|\D/g, "").length;
  return figure(value, digits);
}

export function percent(share: number | null | undefined, places = 1): string {
  return typeof share === "number" ? `${(100 * share).toFixed(places)}%` : NONE;
}

/** An accuracy, or else an R². With no `places`, it is given to a hundredth. */
export function scoreText(score: number | null | undefined, isAccuracy: boolean, places = 1): string {
  if (isAccuracy) return percent(score, places);
  return `R² ${typeof score === "number" && score > -100 ? fixed(score, places ? 4 : 2) : figure(score)}`;
}

export function count(value: number | string): string {
  return String(value).replace(/\d(?=(\d{3})+$)/g, "$&,");
}

/** A tick's label, with only the digits that its neighbours make necessary. */
export function tick(value: number, step: number): string {
  if (value === 0) return "0";
  const power = Math.floor(Math.log10(step) + 1e-9);
  const digits = Math.floor(Math.log10(Math.abs(value)) + 1e-9) - power + 1;
  if (power >= 4 && Math.abs(value) < 1e9) {
    const [unit, suffix] = power >= 5 && Math.abs(value) >= 1e6 ? [1e6, "M"] : [1e3, "k"];
    return minus(String(Number((value / unit).toPrecision(12)))) + suffix;
  }
  if (power >= 6 || power < -4) return scientific(value, Math.min(Math.max(digits, 1), 16));
  return fixed(value, Math.max(0, -power));
}

export function logTick(value: number): string {
  return value >= 0.001 && value < 1e4 ? String(Number(value.toPrecision(1))) : scientific(value, 1);
}

export function subscript(value: number): string {
  return String(value).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)] ?? "");
}

/** A signed term of a sum, such as "− 0.52". */
export function term(value: number, digits = 3): string {
  return `${value < 0 ? "−" : "+"} ${figure(Math.abs(value), digits)}`;
}
