// Where the chosen number comes from: in words, in symbols, in numbers, and where it helps in a picture.
import type { JSX } from "preact";
import { exact } from "../draw/format.ts";
import { columnName } from "../labels/names.ts";
import type { Quantity } from "../state/stages.ts";
import { Canvas } from "../ui/canvas.tsx";
import { useTheme } from "../ui/context.ts";
import { paintActivation, paintGradients } from "./paint.ts";
import { numberText, type StepContext, type Term, type Working } from "./terms.ts";

interface Props extends StepContext {
  chosen: Quantity;
  working: Working[];
  /** The step's details are of the chosen number's weight. */
  isDetailed: boolean;
  choose(quantity: Quantity): unknown;
}

/** A longer formula is written in numbers alone. */
const MOST_SYMBOLS = 9;

export function Explanation(props: Props): JSX.Element {
  const { t, working } = props;
  return (
    <div class="explanation">
      <div class="working" role="group" aria-label={t.steps.workingTitle} tabIndex={0}>
        <p class="aside">{inWords(props)}</p>
        {working.map((line, index) => (
          <Line key={index} {...line} choose={props.choose} />
        ))}
      </div>
      {props.isDetailed && <Picture {...props} />}
    </div>
  );
}

function inWords({ chosen, step, setup, t }: Props): string {
  const { about } = t.steps;
  const { optimizer, momentum, loss, standardize } = setup.settings;
  switch (chosen.kind) {
    case "input": {
      const values = step.place
        .slice(0, 4)
        .map((value, i) => `${columnName(setup, i, t)} = ${exact(Number(value.toPrecision(5)))}`);
      return about.input(values.join(", "), standardize);
    }
    case "output":
      return step.layers[chosen.layer]?.mask[chosen.unit] === 1 ? about.output : about.masked;
    case "delta":
      if (chosen.layer < setup.hidden.length) return about.hiddenDelta;
      if (loss !== "perceptron") return about.delta;
      return step.layers[chosen.layer]?.sums[0] === 0 ? about.onLine : about.mistake;
    case "update":
      return about.update[optimizer === "sgd" && momentum > 0 ? "momentum" : optimizer];
    default:
      return about[chosen.kind];
  }
}

function Line({ result, formula, choose }: Working & Pick<Props, "choose">): JSX.Element {
  const terms = formula.filter((part) => typeof part !== "string");
  const number = ({ value, quantity }: Term, index: number): JSX.Element | string => {
    const [before, after] = [formula[index - 1], formula[index + 1]];
    const opens = before === undefined || /[(,] ?$/.test(String(before));
    const isBare = value >= 0 || (opens && !/^[²^]/.test(String(after)));
    const text = isBare ? numberText(value) : `(${numberText(value)})`;
    if (!quantity) return text;
    return (
      <button type="button" class="value lit" onClick={() => choose(quantity)}>
        {text}
      </button>
    );
  };
  return (
    <p class="line">
      <var>{result.symbol}</var>
      {terms.length > 0 && terms.length <= MOST_SYMBOLS && (
        <span class="symbols">{` = ${formula.map((part) => (typeof part === "string" ? part : part.symbol)).join("")}`}</span>
      )}
      {terms.length > 0 && formula.length > 1 && (
        <>
          {" = "}
          <span class="substituted">
            {formula.map((part, i) => (typeof part === "string" ? part : number(part, i)))}
          </span>
        </>
      )}
      {" = "}
      <b>{numberText(result.value)}</b>
    </p>
  );
}

function Picture({ chosen, step, t }: Props): JSX.Element | null {
  const theme = useTheme();
  if (chosen.kind === "mean")
    return (
      <Canvas summary={t.steps.spread} paint={(pen, box) => paintGradients(pen, box, { step, theme, t })} />
    );
  if (!["sum", "output", "delta"].includes(chosen.kind)) return null;
  return (
    <Canvas summary={t.steps.graph} paint={(pen, box) => paintActivation(pen, box, { step, theme, t })} />
  );
}
