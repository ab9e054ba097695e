// What the optimiser does with a weight's gradient.
import type { Weight } from "../model.ts";
import { inputCount } from "../state/scene.ts";
import { formula as f, type StepContext, type Term, termOf, type Working } from "./terms.ts";

export function updateWorking(weight: Weight, { step, setup, t }: StepContext): Working[] {
  const [{ settings }, { detail }, lines] = [setup, step, [] as Working[]];
  const of = (kind: "weight" | "gradient" | "mean" | "update"): Term =>
    termOf({ ...weight, kind }, step, setup);
  const named = (symbol: string, value: number): Term => ({ symbol, value });
  const [w, rate, epsilon] = [of("weight"), named(t.steps.rate, step.rate), named("ε", settings.epsilon)];
  const [m, newM] = [named("m", detail.m[0]), named("m′", detail.m[1])];
  const [v, newV] = [named("v", detail.v[0]), named("v′", detail.v[1])];

  let g = of(step.batchSize > 1 ? "mean" : "gradient");
  if (settings.l1 + settings.l2 > 0 && weight.input < inputCount(setup, weight.layer)) {
    const [l1, l2] = [named("L1", settings.l1), named("L2", settings.l2)];
    const parts = [l1.value > 0 ? f` + ${l1} × sign(${w})` : [], l2.value > 0 ? f` + 2 × ${l2} × ${w}` : []];
    lines.push({ result: named("g", detail.penalised), formula: [g, ...parts.flat()] });
    g = named("g", detail.penalised);
  }

  const momentum = named("μ", settings.momentum);
  let change = f`${rate} × ${g}`;
  if (settings.optimizer === "adam" || settings.optimizer === "adamw") {
    const [beta1, beta2] = [named("β₁", settings.beta1), named("β₂", settings.beta2)];
    const [corrected, steps] = [named(`${t.steps.rate}′`, step.correctedRate), named("t", step.steps)];
    lines.push(
      { result: newM, formula: f`${beta1} × ${m} + (1 − ${beta1}) × ${g}` },
      { result: newV, formula: f`${beta2} × ${v} + (1 − ${beta2}) × ${g}²` },
      { result: corrected, formula: f`${rate} × √(1 − ${beta2}^${steps}) / (1 − ${beta1}^${steps})` },
    );
    change = f`${corrected} × ${newM} / (√(${newV}) + ${epsilon})`;
  } else if (settings.optimizer !== "sgd") {
    const rho = named("ρ", settings.rho);
    const isAveraged = settings.optimizer === "rmsprop";
    lines.push({
      result: newV,
      formula: isAveraged ? f`${rho} × ${v} + (1 − ${rho}) × ${g}²` : f`${v} + ${g}²`,
    });
    change = f`${change} / √(${newV} + ${epsilon})`;
  }
  if (momentum.value > 0) {
    lines.push({ result: newM, formula: f`${momentum} × ${m} + ${change}` });
    change = settings.nesterov ? f`(${momentum} × ${newM} + ${change})` : [newM];
  }
  const decay = named(t.steps.decay, settings.weightDecay);
  const kept = decay.value > 0 ? f`${w} × (1 − ${rate} × ${decay})` : [w];
  return [...lines, { result: of("update"), formula: f`${kept} − ${change}` }];
}
