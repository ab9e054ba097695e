// Works out a formula as it is written on the page, as a student with a calculator would.

/** By Simpson's rule, since JavaScript has no error function. */
function normalDistribution(z) {
  const [steps, density] = [400, FUNCTIONS.φ];
  let sum = density(0) + density(z);
  for (let i = 1; i < steps; i++) sum += (i % 2 ? 4 : 2) * density((z * i) / steps);
  return 0.5 + (sum * z) / steps / 3;
}

const { exp, log, tanh, sin, cos, max, min, abs, sign, sqrt } = Math;
const FUNCTIONS = {
  ...{ exp, ln: log, tanh, sin, cos, max, min, abs, sign, sqrt },
  step: (z) => Number(z > 0),
  Φ: normalDistribution,
  φ: (z) => exp((-z * z) / 2) / sqrt(2 * Math.PI),
};

export function calculate(text) {
  const spelling = { "−": "-", "×": "*", "²": "**2", "^": "**", "√": "sqrt" };
  const source = text.replace(/[−×²^√]/g, (symbol) => spelling[symbol]).replace(/(?<=\d),(?=\d{3})/g, "");
  return new Function(...Object.keys(FUNCTIONS), `return ${source};`)(...Object.values(FUNCTIONS));
}
