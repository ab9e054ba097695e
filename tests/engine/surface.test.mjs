import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { assertClose } from "../support/numbers.mjs";
import { answers, assertFinite, count, mean, refusal, sum, trained } from "../support/runs.mjs";

const LINE = "data=line&points=40&layers=none&optimizer=sgd&rate=0.05&batch=8";
const [SLOPE, INTERCEPT] = [0, 1].map((input) => ({ layer: 0, unit: 0, input }));
const BOTH = { across: SLOPE, up: INTERCEPT, size: 9 };

const flat = (run) => run.weights().flatMap(({ kernel, bias }) => [...kernel.flat(), ...bias]);
const dot = (a, b) => sum(a.map((value, i) => value * b[i]));

/** All the weights at the start and after each step, read from links. */
async function stepsOf(link, epochs, batches) {
  const at = (step) => createRun(`${link}&at=${Math.floor(step / batches)}:${step % batches}`);
  return (await Promise.all(count(epochs * batches + 1).map(at))).map(flat);
}

/** The eigenvalues of a symmetric matrix, largest first, by Jacobi's rotations. */
function eigenvalues(matrix) {
  const [a, indices] = [structuredClone(matrix), count(matrix.length)];
  for (const [p, q] of count(12).flatMap(() => indices.flatMap((q) => count(q).map((p) => [p, q])))) {
    const angle = Math.atan2(2 * a[p][q], a[p][p] - a[q][q]) / 2;
    const turn = (x, y) => [
      Math.cos(angle) * x + Math.sin(angle) * y,
      Math.cos(angle) * y - Math.sin(angle) * x,
    ];
    for (const i of indices) [a[i][p], a[i][q]] = turn(a[i][p], a[i][q]);
    for (const i of indices) [a[p][i], a[q][i]] = turn(a[p][i], a[q][i]);
  }
  return indices.map((i) => a[i][i]).sort((x, y) => y - x);
}

test("the surface of a line's two parameters is the closed form", async () => {
  for (const [keys, term, penalty] of [
    ["loss=mse", (error) => error ** 2, () => 0],
    ["loss=half_mse&l2=0.3&validation=0.2", (error) => error ** 2 / 2, (slope) => 0.3 * slope ** 2],
    ["loss=mae&l1=0.2", Math.abs, (slope) => 0.2 * Math.abs(slope)],
  ]) {
    const run = await trained(`${LINE}&epochs=3&${keys}`);
    const [xs, ys] = Object.values(run.data().train).map((rows) => rows.flat());
    const { across, up, loss, shareHeld } = run.surface(BOTH);
    const exact = (slope, intercept) =>
      mean(xs.map((x, i) => term(slope * x + intercept - ys[i]))) + penalty(slope);
    const ratios = up.map((intercept, row) =>
      across.map((slope, i) => loss[row][i] / exact(slope, intercept)),
    );
    assertClose(ratios.flat(), Array(81).fill(1), 1e-5, keys);
    assertClose(shareHeld, 1, 1e-6);
  }
});

test("the bottom of a line's bowl is in the middle of the map", async () => {
  const run = await createRun(LINE);
  const [xs, ys] = Object.values(run.data().train).map((rows) => rows.flat());
  const centred = xs.map((x) => x - mean(xs));
  const slope = dot(centred, ys) / dot(centred, centred);
  const { across, up } = run.surface(BOTH);
  assertClose([across[4], up[4]], [slope, mean(ys) - slope * mean(xs)], 1e-4);
});

test("the path is the weights after each step, with any changes on the way", async () => {
  const link = `${LINE}&momentum=0.5&schedule=exponential&changes=1:2:set:0,0,0,3~2:optimizer:adam`;
  const run = await createRun(`${link}&at=4`);
  assert.deepEqual(run.surface(BOTH).path, await stepsOf(link, 4, 4));
});

test("on two chosen weights, each loss is that of the network with those two set", async () => {
  const link = "data=blobs&classes=3&points=40&layers=3&dropout=0.3&changes=1:switch:0,1,0&at=4";
  const run = await createRun(link);
  const [first, second] = [
    { layer: 0, unit: 2, input: 1 },
    { layer: 1, unit: 0, input: 3 },
  ];
  const { across, up, loss, path } = run.surface({
    across: { ...first, range: [-1, 3] },
    up: { ...second, range: [0, 1] },
    size: 3,
  });
  assert.deepEqual([...across, ...up], [-1, 1, 3, 0, 0.5, 1]);
  assert.deepEqual(path.at(-1), [run.weights()[0].kernel[1][2], run.weights()[1].bias[0]]);
  const lossAt = (x, y) => {
    run.update({
      setWeights: [
        { ...first, value: x },
        { ...second, value: y },
      ],
    });
    return run.metrics().train.loss;
  };
  assertClose(
    loss,
    up.map((y) => across.map((x) => lossAt(x, y))),
    1e-5,
  );
});

test("with no axes, the plane is the one that holds most of the path", async () => {
  const link = "points=40&layers=3&batch=16&rate=0.2";
  const [run, steps] = [await createRun(`${link}&at=20`), await stepsOf(link, 20, 2)];
  const offsets = steps.map((step) => step.map((weight, i) => weight - steps.at(-1)[i]));
  const columns = offsets[0].map((_, i) => offsets.map((offset) => offset[i]));
  const spreads = eigenvalues(columns.map((a) => columns.map((b) => dot(a, b))));
  const { path, shareHeld } = run.surface({ size: 2 });
  const [xs, ys] = [0, 1].map((axis) => path.map((place) => place[axis]));
  assertClose([dot(xs, xs), dot(ys, ys), dot(xs, ys)], [spreads[0], spreads[1], 0], 1e-3 * spreads[1]);
  assertClose(shareHeld, (spreads[0] + spreads[1]) / sum(spreads), 1e-4);
  assert.ok(shareHeld < 0.999);
  assert.deepEqual(path.at(-1), [0, 0]);
});

test("a surface follows rewinding and early stopping, and leaves the run as it was", async () => {
  const link = "data=moons&points=40&noise=0.5&rate=0.3&validation=0.2&batch=full";
  const run = await trained(`${link}&patience=3`);
  const before = answers(run);
  const { best, last } = before.metrics.stopped;
  for (const epoch of [best, last - 1, 0]) {
    run.seek(epoch);
    const surface = run.surface({ size: 5 });
    assert.equal(surface.path.length, epoch + 1);
    assert.deepEqual(surface, (await createRun(`${link}&at=${epoch}`)).surface({ size: 5 }));
  }
  run.train();
  assert.deepEqual(answers(run), before);
});

test("a long path is thinned, and still runs from the start to the present weights", async () => {
  const run = await createRun(LINE);
  const start = flat(run);
  run.train(20_000);
  const { path } = run.surface(BOTH);
  assert.ok(path.length < 5000);
  assert.deepEqual([path[0], path.at(-1)], [start, flat(run)]);
});

test("a path that flies out leaves the map where it was", async () => {
  const [sound, wild] = [await trained(LINE), await trained(`${LINE}&rate=5`)];
  assert.ok(wild.metrics().diverged);
  const [map, { path, ...same }] = [sound.surface(BOTH), wild.surface(BOTH)];
  assert.deepEqual(
    { ...same, shareHeld: 1 },
    { across: map.across, up: map.up, loss: map.loss, shareHeld: 1 },
  );
  assert.deepEqual(path.at(-1), flat(wild));
});

test("no surface holds NaN or Infinity, however odd the run", async () => {
  for (const link of [
    `${LINE}&rate=5`,
    `${LINE}&rate=1e30`,
    `${LINE}&rate=0`,
    `${LINE}&weights=3e38,-3e38`,
    `${LINE}&features=1`,
    "data=parabola&activation=relu&optimizer=sgd&rate=30",
    "data=parabola&activation=relu&optimizer=sgd&rate=1e30&loss=mae",
    "rate=1e30&epochs=30",
    "init=zero&rate=1e-25&epochs=3",
    "data=points&labels=a,b&columns=x,y,z",
    "data=points&columns=x,y&layers=none",
    "data=points&rows=1,2&layers=none",
    "data=xor_gate&layers=none&output=step",
  ]) {
    const run = await trained(link);
    for (const options of [{ size: 4 }, BOTH]) {
      const surface = run.surface(options);
      assertFinite(surface, link);
      for (const axis of [surface.across, surface.up]) assert.ok(axis[0] < axis[1], link);
    }
  }
});

test("a surface that cannot be drawn is refused by name", async () => {
  const run = await createRun(LINE);
  for (const [options, setting, code] of [
    [{ across: SLOPE }, "up", "missing"],
    [{ up: SLOPE }, "across", "missing"],
    [{ across: SLOPE, up: SLOPE }, "up", "sameWeight"],
    [{ ...BOTH, up: { ...SLOPE, layer: 1 } }, "up.layer", "outOfRange"],
    [{ ...BOTH, up: { ...SLOPE, input: 2 } }, "up.input", "outOfRange"],
    [{ ...BOTH, across: { layer: 0, unit: 0 } }, "across.input", "missing"],
    [{ ...BOTH, across: { ...SLOPE, range: [1] } }, "across.range", "wrongLength"],
    [{ ...BOTH, across: { ...SLOPE, range: [1, 1] } }, "across.range", "wrongType"],
    [{ size: 1 }, "size", "outOfRange"],
    [{ size: 513 }, "size", "outOfRange"],
    [{ side: 9 }, "side", "unknownKey"],
  ]) {
    assert.throws(() => run.surface(options), refusal(setting, code), JSON.stringify(options));
  }
});
