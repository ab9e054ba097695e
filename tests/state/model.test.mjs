// Random sessions, held to a plain model of the reader's points and to a fresh replay.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createRun } from "../../dist/engine.js";
import { seeded } from "../support/numbers.mjs";
import { count } from "../support/runs.mjs";
import { open, reload } from "./reader.mjs";
import { source } from "./source.mjs";

const GENERATED = 20;
const sorted = (points) => points.map(String).sort();

/** The points that the reader drew, once the whole timeline has been trained through. */
async function drawnPoints(link) {
  const run = await createRun(link.replace(/&at=.*/, "").replace(/rate(.)[\d.]+/g, "rate$10"));
  run.train(60);
  const { inputs, targets } = run.data().train;
  run.free();
  // Drawn points lie beyond the generated ones.
  return inputs.map((place, i) => [...place, targets[i][0]]).filter(([x]) => x >= 10);
}

class Model {
  /** For each choice of data, the points drawn on it. */
  drawings = { drawing: [], circle: [] };
  choice = "circle";
  undos = [];
  serial = 0;

  get points() {
    return this.drawings[this.choice];
  }

  /** Notes what Undo must bring back. */
  remember(link) {
    this.undos.push({ link, choice: this.choice, points: [...this.points] });
  }
}

function moves(t, { below, pick }, model, world) {
  const undoable = (move) => async () => {
    model.remember(await world.reader.link());
    await move(world.reader);
  };
  const rowOf = async (reader, [x]) => {
    const { dots, rows } = reader.scene.points;
    const {
      x: [low, high],
    } = reader.scene.setup.data.home;
    return rows.find((_, i) => Math.abs(low + dots.places[2 * i] * (high - low) - x) < 0.01);
  };
  const draw = undoable((reader) => {
    const points = count(1 + below(3)).map(() => [10 + model.serial++ / 8, below(5), below(2)]);
    model.points.push(...points);
    return reader.draw(...points);
  });
  const seek = () => world.reader.seek(below(12), pick([0, 0, 1]));
  return {
    draw,
    drawAgain: draw,
    seek,
    seekAgain: seek,
    async moveOrErase() {
      const index = below(model.points.length);
      const row = model.points[index] && (await rowOf(world.reader, model.points[index]));
      if (row === undefined) return;
      await undoable((reader) => {
        const moved = below(2) ? [[10 + model.serial++ / 8, 1, model.points[index][2]]] : [];
        model.points.splice(index, 1, ...moved);
        return reader.touch({ row, place: moved[0]?.slice(0, 2) });
      })();
    },
    tune: undoable((reader) =>
      reader.edit(
        pick([
          { learningRate: pick([0.001, 0.02]) },
          { l2: 0.01 },
          { batchSize: 3 },
          { optimizer: "sgd" },
          { threshold: 0.7 },
        ]),
      ),
    ),
    type: undoable((reader) =>
      reader.edit({ setWeights: [{ layer: 0, unit: 0, input: below(3), value: 0.5 }] }),
    ),
    reshape: undoable((reader) =>
      reader.edit(pick([{ layers: [{ units: 2 + below(3) }] }, { seed: below(9) }, { standardize: true }])),
    ),
    restart: undoable((reader) => reader.restart()),
    choose: undoable((reader) => {
      model.choice = model.choice === "circle" ? "drawing" : "circle";
      return reader.choose(model.choice, model.choice === "circle" ? { points: GENERATED } : {});
    }),
    saveAndOpen: undoable(async (reader) => {
      const file = new File([await reader.ask("export", "json")], "run.json");
      await reader.do(reader.opener.openFile(file));
    }),
    async undo() {
      const step = model.undos.pop();
      await world.reader.undo();
      if (!step) return;
      [model.choice, model.drawings[step.choice]] = [step.choice, step.points];
      assert.equal(await world.reader.link(), step.link);
    },
    async reload() {
      const link = await world.reader.link();
      [world.reader, model.undos] = [await reload(t, world.reader), []];
      assert.equal(await world.reader.link(), link);
    },
  };
}

test("no random session loses a point, or shows a number that a fresh replay does not", async (t) => {
  for (const seed of count(30)) {
    const [random, model] = [seeded(seed), new Model()];
    const world = { reader: await open(t, `points=${GENERATED}&epochs=12&changes=6:l1:0.001`) };
    const [all, log] = [moves(t, random, model, world), []];
    for (const _ of count(28)) {
      log.push(random.pick(Object.keys(all)));
      await all[log.at(-1)]();
      const [{ reader }, link] = [world, await world.reader.link()];
      const story = `seed ${seed}: ${log.join(" ")}\n${link}`;
      assert.notEqual(reader.notice?.kind, "refused", story);
      assert.deepEqual(sorted(await drawnPoints(link)), sorted(model.points), story);

      const replay = await createRun(link);
      reader.assertShows(replay, story);
      const { epochs, train } = source.curveOf(reader.scene).losses;
      for (const [i, epoch] of [...epochs.entries()].filter(([, epoch]) => epoch < reader.epoch)) {
        replay.seek(epoch);
        assert.equal(train[i], Math.fround(replay.metrics().train.loss), `epoch ${epoch}, ${story}`);
      }
      replay.free();
    }
    world.reader.close();
  }
});
