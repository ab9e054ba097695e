// The docs' examples and tables, held against the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { blocksIn, codeIn, codeInRow, PAGES, read, tableIn } from "../support/docs.mjs";
import { assertClose } from "../support/numbers.mjs";
import { answers, count, known, pointsOf, sum, trained } from "../support/runs.mjs";

const [manual, using, yourData] = ["api", "using", "your-data"].map((name) => read(`docs/${name}.md`));
const engine = new URL("../../dist/engine.js", import.meta.url);

const configOf = (run) => JSON.parse(run.export("json")).config;
const shapeOf = (run) => [run.weights()[0].kernel.length, ...run.weights().map(({ bias }) => bias.length)];

test("the manual's examples run", async () => {
  for (const code of blocksIn(PAGES.map(read).join("\n"), "js")) {
    await import(`data:text/javascript,${encodeURIComponent(code.replace("neuroline/engine", engine))}`);
  }
});

test("the manual names every key and option that the engine knows", async () => {
  const unknown = { unknown: 1 };
  const configs = [
    unknown,
    { data: unknown },
    { optimizer: unknown },
    { schedule: { name: "" } },
    { init: { kernel: "" } },
    { data: { kind: "" } },
  ];
  const words = ["lesson", "activation", "loss"].map((key) => ({ [key]: "" }));
  const update = { changes: [{ at: { epoch: 0 }, update: unknown }] };
  // The link keys after `at` are the element's.
  const linkKeys = await known("unknown=1");
  const names = await Promise.all([...configs, ...words, update].map(known));
  for (const name of [...names.flat(), ...linkKeys.slice(0, linkKeys.indexOf("at") + 1)]) {
    assert.ok(manual.includes(`\`${name}\``), name);
  }
});

test("each lesson's link opens the network that is listed beside it", async () => {
  const rows = tableIn(using, "Link", "Network");
  assert.equal(rows.length, (await known({ lesson: "" })).length);
  for (const [cell, network] of rows) {
    const [[link], [shape, activation]] = [codeIn(cell), network.toLowerCase().split(" ")];
    const run = await createRun(link);
    assert.equal(shapeOf(run).join("-"), shape, link);
    const spelt = await createRun(
      `${link}&${shapeOf(run).length > 2 ? "activation" : "output"}=${activation}`,
    );
    assert.deepEqual(spelt.metrics(), run.metrics(), link);
  }
});

test("each formula gives the data that is listed beside it", async () => {
  const kinds = { "a curve": [1, "values"], "a surface": [2, "values"], "a disc": [2, "classes"] };
  for (const [cell, kind] of tableIn(yourData, "Formula", "Data")) {
    const run = await createRun({ data: { kind: "formula", formula: codeIn(cell)[0] } });
    assert.deepEqual(
      [shapeOf(run)[0], run.metrics().train.confusion ? "classes" : "values"],
      kinds[kind],
      cell,
    );
  }
});

test("each function that formulas are said to have is JavaScript's of that name", async () => {
  const forms = codeInRow(tableIn(manual, "part", "forms"), "functions");
  for (const form of forms.flatMap((form) => (form.includes("(") ? form : form.split(" ")))) {
    const formula = form.includes("(") ? form.replace("a, b", "x, 1") : `${form}(x)`;
    const [[x, value]] = await pointsOf({ kind: "formula", formula, range: [1.25, 2], points: 2 });
    const name = formula.split("(")[0].replace("ln", "log");
    assert.ok(Math.abs(value - Math[name](x, 1)) < 1e-12, formula);
  }
});

test("each kind of data takes the keys that are listed beside it", async () => {
  const generated = { points: 30, noise: 0.1, range: [-2, 2], classes: 3, formula: "x" };
  const given = {
    table: {
      text: "a,b\n1,2\n3,5",
      inputs: ["a"],
      target: "b",
      header: true,
      decimal: "point",
      keepApart: [],
    },
    points: { rows: [[0, 1]], columns: ["a", "b"], labels: ["p", "q"], range: [-2, 2] },
    arrays: { inputs: [[1]], targets: [[2]] },
  };
  for (const [kinds, keys] of tableIn(manual, "`kind`", "other keys")) {
    for (const kind of codeIn(kinds)) {
      const values = given[kind] ?? generated;
      const entries = codeIn(keys).map((key) => [
        key,
        values[key] ?? assert.fail(`no value to try for ${key}`),
      ]);
      await assert.doesNotReject(createRun({ data: { kind, ...Object.fromEntries(entries) } }), kind);
    }
  }
});

test("spelling out an optimiser's listed defaults changes nothing", async () => {
  const defaults = {};
  for (const [cell, rate, others] of tableIn(manual, "`name`", "default rate")) {
    const [name] = codeIn(cell);
    const listed = [...others.matchAll(/`(\w+)` ([^\s,]+)/g)].map(([, key, text]) => [key, JSON.parse(text)]);
    const base = defaults[others.match(/^as `(\w+)`/)?.[1]];
    defaults[name] = { ...base, name, learningRate: Number(rate), ...Object.fromEntries(listed) };
    // The default set-up's own optimiser is Adam at another rate, so each is reached from a different one.
    const from = { name: name === "sgd" ? "adam" : "sgd" };
    const after = async (optimizer) =>
      answers(
        await trained({ epochs: 3, optimizer: from, changes: [{ at: { epoch: 0 }, update: { optimizer } }] }),
      );
    assert.deepEqual(await after(defaults[name]), await after({ name }), name);
  }
});

test("each schedule gives the rate that is listed beside it, with its listed defaults", async () => {
  for (const [cell, formula, epochs, factor] of tableIn(manual, "schedule", "share of the rate")) {
    const share = new Function(
      "t",
      "factor",
      `with (Math) return ${codeIn(formula)[0].replace("^", "**").replace("π", "PI")}`,
    );
    // Far below its target, the absolute error lifts the bias by exactly the rate.
    const run = await createRun(
      `data=arrays&inputs=0&targets=9&layers=none&loss=mae&optimizer=sgd&rate=0.01&epochs=80&schedule=${codeIn(cell)}`,
    );
    run.train(120);
    const shares = count(120).map((epoch) => share(epoch / (Number(epochs) || 80), Number(factor)));
    assertClose(run.weights()[0].bias[0], 0.01 * sum(shares), 1e-5, cell);
  }
});

test("the listed limits are those that a refusal names", async () => {
  const beyond = [
    { layers: Array(99).fill({ units: 1 }) },
    { layers: [{ units: 1e4 }] },
    { data: { points: 1e9 } },
    { data: { kind: "blobs", classes: 99 } },
    { features: Array(99).fill("x1") },
    { epochs: 1e9 },
    "caption=".padEnd(3e7, "a"),
    { features: ["x".padStart(9999, "-")] },
  ];
  const [limits] = tableIn(manual, "hidden layers");
  for (const [i, limit] of limits.entries()) {
    const { cause } = (await createRun(beyond[i]).catch((error) => error)).problem;
    const listed = Number.parseInt(limit.replaceAll(",", ""), 10) * (limit.endsWith("MB") ? 1e6 : 1);
    assert.equal(cause.max ?? cause.limit, listed);
  }
});

test("the examples of a link's values mean what the manual says", async () => {
  const rows = tableIn(manual, "key", "meaning");
  const open = (key, more = "") =>
    Promise.all(
      codeInRow(rows, `\`${key}\``)
        .filter((code) => code !== "~")
        .map((code) => createRun(`${more}${key}=${code}`)),
    );
  const [points] = await open("rows", "data=points&test=0&");
  assert.deepEqual(points.data().train, {
    inputs: [
      [1, 2],
      [3, 4],
    ],
    targets: [[0], [1]],
  });
  assert.deepEqual((await open("features")).map(shapeOf), [[3, 4, 1]]);
  assert.deepEqual((await open("layers")).map(shapeOf), [
    [2, 4, 2, 1],
    [2, 1],
  ]);
  const positions = (await open("at")).map((run) => [run.metrics().epoch, run.metrics().batch]);
  assert.deepEqual(positions, [
    [42, 0],
    [42, 3],
  ]);
  const [changed] = await open("changes", "rate=0.5&");
  assert.deepEqual(
    configOf(changed).changes.map(({ at, update }) => [at.epoch, at.batch, update]),
    [
      [20, 0, { optimizer: { learningRate: 0.01 } }],
      [30, 2, { l2: 0.1, batchSize: 8 }],
    ],
  );
});

test("the cells that the guide to tables shows are read as it says", async () => {
  const rows = tableIn(yourData, "In the file");
  const inputsOf = async (cells) => {
    const text = ["x,y", ...cells.map((cell, i) => `${cell},${i + 0.5}`)].join("\n");
    return (await pointsOf({ kind: "table", text, inputs: ["x"], target: "y" })).map(([x]) => x);
  };
  const [written, meant] = rows.find(([cells]) => cells.includes("%"));
  const values = meant
    .replace("−", "-")
    .match(/-?\d+(\.\d+)?/g)
    .map(Number);
  for (const [i, cell] of codeIn(written).entries())
    assert.deepEqual(await inputsOf([cell, cell]), [values[i], values[i]], cell);
  for (const gap of ["", ...codeInRow(rows, "empty", 0)])
    assert.deepEqual(await inputsOf([0, 1, gap, 2]), count(3), gap);
});

test("each listed method and export exists", async () => {
  const run = await createRun();
  for (const [cell] of tableIn(manual, "method"))
    assert.equal(typeof run[codeIn(cell)[0].split("(")[0]], "function", cell);
  for (const format of tableIn(manual, "format").flatMap(([cell]) => codeIn(cell)))
    assert.notEqual(run.export(format), "", format);
});
