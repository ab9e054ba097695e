// Which links the diagram draws between wide layers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.mjs";

const [INPUTS, UNITS] = [50, 40];
const weights = Float32Array.from({ length: INPUTS * UNITS }, (_, i) => (1 + i / 1e4) * Math.sin(i * i + 1));
const bySize = [...weights.keys()].sort((a, b) => Math.abs(weights[b]) - Math.abs(weights[a]));

function drawn(width, marked) {
  const withBiases = Float32Array.of(...weights, ...Array(UNITS).fill(9));
  const links = source.linksOf(source.layOut([INPUTS, UNITS], width, 400), [withBiases], marked);
  return new Set(links.map(({ from, to }) => from.neuron.unit * UNITS + to.neuron.unit));
}

test("the strongest are drawn, and fewer of them in little room", () => {
  assert.deepEqual(drawn(600), new Set(bySize.slice(0, 256)));
  assert.deepEqual(drawn(120), new Set(bySize.slice(0, 64)));
});

test("a marked neuron has all of its own as well", () => {
  const own = (isOwn) => new Set([...bySize.slice(0, 256), ...bySize.filter(isOwn)]);
  assert.deepEqual(
    drawn(600, { layer: 0, unit: 7 }),
    own((i) => i % UNITS === 7),
  );
  assert.deepEqual(
    drawn(600, { layer: -1, unit: 7 }),
    own((i) => Math.floor(i / UNITS) === 7),
  );
});
