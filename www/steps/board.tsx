// The network, with a card of numbers for each neuron. Where those do not fit, the others are dots.
import { maxIndex } from "d3-array";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { signColour } from "../draw/theme.ts";
import { inputName, neuronColour, neuronName } from "../labels/names.ts";
import type { Neuron, StepLayer } from "../model.ts";
import { range } from "../range.ts";
import { inputCount, layerSizes, sameNeuron } from "../state/scene.ts";
import { keyOf, type Quantity, type Stage, weightNear } from "../state/stages.ts";
import { Canvas, useBox } from "../ui/canvas.tsx";
import { useTheme } from "../ui/context.ts";
import { paintLinks } from "./links.ts";
import { numberText, type StepContext, termOf, type Working } from "./terms.ts";

interface Props extends StepContext {
  stage: Stage;
  chosen: Quantity;
  working: Working[];
  /** Whether the stages so far have worked it out. */
  isKnown(quantity: Quantity): boolean;
  choose(quantity: Quantity): unknown;
}

/** In pixels: a card with room for the links beside it, its fixed part, and each of its rows. */
const CARD = { width: 224, height: 50, row: 19 };
const INPUTS_WIDTH = 64;
const DOT_WIDTH = 32;

export function Board(props: Props): JSX.Element {
  const { setup, step, chosen, working, stage } = props;
  const [theme, board, sizes] = [useTheme(), useRef<HTMLDivElement>(null), layerSizes(setup)];
  const { width, height } = useBox(board);
  const fits = (units: number, layer: number): boolean =>
    units * (CARD.height + CARD.row * (inputCount(setup, layer) + 1)) <= Math.max(height, 220);
  const showsAll = INPUTS_WIDTH + sizes.length * CARD.width <= width && sizes.every(fits);
  const factors = working
    .flatMap(({ formula }) => formula)
    .flatMap((part) => (typeof part === "string" ? [] : (part.quantity ?? [])));
  const lit = new Set(factors.map(keyOf));
  const isCramped = !showsAll && INPUTS_WIDTH + CARD.width + (sizes.length - 1) * DOT_WIDTH > width;
  // A loss is about the right answer's output.
  const output = { layer: sizes.length - 1, unit: "unit" in chosen ? chosen.unit : maxIndex(step.targets) };
  const open: Neuron = chosen.kind === "loss" || chosen.kind === "target" ? output : weightNear(chosen);
  const numbers = { ...props, lit };
  return (
    <div class={`board ${isCramped ? "cramped" : ""}`} ref={board}>
      <Canvas
        class="links"
        summary={props.t.network.summary([step.inputs.length, ...sizes].join("–"))}
        paint={(pen) =>
          board.current &&
          paintLinks(pen, board.current, {
            setup,
            step,
            stage,
            chosen,
            factors,
            theme,
            open: showsAll ? undefined : open,
          })
        }
      />
      <div class="column inputs">
        {step.inputs.map((_, unit) => (
          <p key={unit} data-node={`-1 ${unit}`}>
            <var>{inputName(setup, 0, unit)}</var>
            <Value {...numbers} quantity={{ kind: "input", unit }} />
          </p>
        ))}
      </div>
      {sizes.map((units, layer) => (
        <div
          class={`column ${showsAll ? "" : open.layer === layer ? "open" : "dots"} ${units > 9 ? "crowded" : ""}`}
          key={layer}
        >
          {range(units).map((unit) => {
            const Shown = showsAll || sameNeuron(open, { layer, unit }) ? Card : Dot;
            return (
              <Shown
                key={unit}
                {...numbers}
                neuron={{ layer, unit }}
                hasLoss={!showsAll || unit === units - 1}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}

type NumberProps = Props & { lit: Set<string> };
type NeuronProps = NumberProps & { neuron: Neuron };

function Value({
  quantity,
  step,
  setup,
  chosen,
  lit,
  isKnown,
  choose,
}: NumberProps & { quantity: Quantity }): JSX.Element {
  const [key, { symbol, value }] = [keyOf(quantity), termOf(quantity, step, setup)];
  if (!isKnown(quantity)) return <span class="value unknown">?</span>;
  return (
    <button
      type="button"
      class={`value ${lit.has(key) ? "lit" : ""}`}
      data-quantity={key}
      aria-label={`${symbol} = ${numberText(value)}`}
      aria-pressed={key === keyOf(chosen)}
      onClick={() => choose(quantity)}
    >
      {numberText(value)}
    </button>
  );
}

function isDropped({ step }: StepContext, { layer, unit }: Neuron): boolean {
  return step.layers[layer]?.mask[unit] === 0;
}

function Card(props: NeuronProps & { hasLoss: boolean }): JSX.Element {
  const { setup, t, neuron, chosen, isKnown, stage } = props;
  const [{ layer, unit }, name, inputs] = [
    neuron,
    neuronName(setup, neuron),
    inputCount(setup, neuron.layer),
  ];
  const isAveraged =
    ["mean", "update"].includes(stage.name) && props.step.batchSize > 1 && chosen.kind !== "gradient";
  const kinds = ["weight", isAveraged ? "mean" : "gradient", "update"] as const;
  const pair = (symbol: string, quantity: Quantity): JSX.Element => (
    <span>
      <var>{symbol}</var>
      <Value {...props} quantity={quantity} />
    </span>
  );
  const isOutput = layer === setup.hidden.length;
  return (
    <div
      class={`card ${isDropped(props, neuron) ? "dropped" : ""}`}
      role="group"
      aria-label={t.network.neuron(name)}
      data-node={`${layer} ${unit}`}
      style={{ "--own": neuronColour(setup, neuron, useTheme()) }}
    >
      <div class={`weights ${inputs > 6 ? "long" : ""}`}>
        <b>{name}</b>
        {kinds.map((kind) => (
          <small key={kind} class={isKnown({ ...neuron, kind, input: 0 }) ? "" : "unknown"}>
            {t.steps.columns[kind]}
          </small>
        ))}
        {range(inputs + 1).map((input) => [
          <var key={input} data-socket={`${layer} ${unit} ${input}`}>
            {input < inputs ? inputName(setup, layer, input) : "b"}
          </var>,
          kinds.map((kind) => (
            <Value key={`${kind} ${input}`} {...props} quantity={{ ...neuron, kind, input }} />
          )),
        ])}
      </div>
      <p>
        {pair("z", { ...neuron, kind: "sum" })}
        {pair(name, { ...neuron, kind: "output" })}
        {pair("δ", { ...neuron, kind: "delta" })}
      </p>
      {isDropped(props, neuron) && <small class="tag">{t.steps.dropped}</small>}
      {isOutput && (
        <p>
          {pair(`${termOf({ kind: "target", unit }, props.step, setup).symbol} =`, { kind: "target", unit })}
          {props.hasLoss && pair(`${t.loss.title} L =`, { kind: "loss" })}
        </p>
      )}
    </div>
  );
}

/** Tinted by its output on the way forwards, and by its δ on the way back. */
function Dot(props: NeuronProps): JSX.Element {
  const [{ setup, step, t, neuron, chosen, lit, isKnown, choose }, theme] = [props, useTheme()];
  const own = step.layers[neuron.layer] as StepLayer;
  const kind = (["delta", "output"] as const).find((kind) => isKnown({ ...neuron, kind }));
  const values = kind === "delta" ? own.deltas : own.outputs;
  const value = kind ? (values[neuron.unit] ?? 0) : 0;
  const strength = value && Math.abs(value) / Math.max(...values.map(Math.abs));
  const name = neuronName(setup, neuron);
  const same: Quantity =
    "input" in chosen ? { ...neuron, kind: chosen.kind, input: 0 } : { ...neuron, kind: kind ?? "output" };
  const isLit = (["sum", "output", "delta"] as const).some((kind) => lit.has(keyOf({ ...neuron, kind })));
  return (
    <button
      type="button"
      class={`dot ${isLit ? "lit" : ""} ${isDropped(props, neuron) ? "dropped" : ""}`}
      data-node={`${neuron.layer} ${neuron.unit}`}
      data-name={name}
      aria-label={`${t.network.neuron(name)}${isDropped(props, neuron) ? `, ${t.steps.dropped}` : ""}`}
      style={{ "--tint": signColour(theme, value), "--strength": `${Math.round(55 * strength)}%` }}
      onClick={() => choose(isKnown(same) ? same : { ...neuron, kind: "weight", input: 0 })}
    />
  );
}
