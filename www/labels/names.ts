// What inputs, neurons and classes are called on screen.
import { subscript } from "../draw/format.ts";
import { COLOURED_NEURONS, type Theme } from "../draw/theme.ts";
import type { Messages } from "../locales/index.ts";
import type { Neuron, Setup } from "../model.ts";

function lookUp(words: Record<string, string>, key: string): string | undefined {
  return Object.hasOwn(words, key) ? words[key] : undefined;
}

/** One of the data's columns: an input, or after them the target. */
export function columnName({ data }: Setup, column: number, t: Messages): string {
  const name = data.names[column] ?? "";
  if (data.kind === "tumour" || data.kind === "penguins") return t.columns[data.kind][column] ?? name;
  // A table's seventh column may be called x7 and still be the first input.
  return name === `x${column + 1}` ? `x${subscript(column + 1)}` : name;
}

/** As `columnName`, with the symbol that formulas use for it. */
export function axisTitle(setup: Setup, column: number, t: Messages): string {
  const [name, symbol] = [columnName(setup, column, t), prettyFormula(`x${column + 1}`, setup)];
  return column >= setup.data.inputs || name === symbol ? name : `${symbol}: ${name}`;
}

export function prettyFormula(text: string, { data }: Setup): string {
  const plain = text
    .replace(/\s*\*\s*(?=x)/g, "")
    .replace(/\^2(?![\d.])/g, "²")
    .replace(/\^3(?![\d.])/g, "³");
  return plain.replace(/x(\d+)/g, (_, index: string) =>
    data.inputs === 1 ? "x" : `x${subscript(Number(index))}`,
  );
}

export function layerName({ hidden }: Setup, layer: number): string {
  return layer < hidden.length ? "abcdefgh".charAt(layer) : "ŷ";
}

/** Hidden layers are lettered, so the second neuron of the first is a₂. The output is ŷ. */
export function neuronName(setup: Setup, { layer, unit }: Neuron): string {
  if (layer < setup.hidden.length) return layerName(setup, layer) + subscript(unit + 1);
  return setup.output.units > 1 ? `ŷ${subscript(unit)}` : "ŷ";
}

/** What feeds a layer. A prime marks a standardised input. */
export function inputName(setup: Setup, layer: number, input: number): string {
  if (layer > 0) return neuronName(setup, { layer: layer - 1, unit: input });
  const name = prettyFormula(setup.settings.features[input] ?? "", setup);
  return !setup.settings.standardize ? name : name.length > 2 ? `(${name})′` : `${name}′`;
}

export function className({ data }: Setup, index: number, t: Messages): string {
  const label = data.labels[index] ?? "";
  if (data.kind === "rings" || data.kind === "tumour" || data.kind === "disc")
    return t.classes[data.kind][index] ?? label;
  if (data.kind === "penguins") return lookUp(t.species, label) ?? label;
  return label === String(index) ? t.classes.numbered(index) : label;
}

/** A first-layer neuron's own colour, where there are few enough to tell apart. */
export function neuronColour(setup: Setup, { layer, unit }: Neuron, theme: Theme): string | undefined {
  const units = setup.hidden[0]?.units ?? setup.output.units;
  return layer === 0 && units <= COLOURED_NEURONS ? theme.neurons[unit] : undefined;
}
