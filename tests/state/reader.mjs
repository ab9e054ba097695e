// A playground without a page, driven as its controls drive it.
import assert from "node:assert/strict";
import { createRun } from "../../dist/engine.js";
import { source } from "./source.mjs";

const { CoreSession, compileCore, createPlayground, init, invoke, Pool } = source;
await init({ module_or_path: compileCore() });

/** As a worker does it: each call is a task of its own, and only copies go in and out. */
export async function connect() {
  let session = new CoreSession();
  return {
    onPage: false,
    async call(method, ...args) {
      await new Promise(setImmediate);
      if (!session) throw new Error("The worker has stopped.");
      return structuredClone(invoke(session, method, structuredClone(args)));
    },
    close() {
      session?.free();
      session = undefined;
    },
  };
}

const WINDOW = { x: [-3, 3], y: [-3, 3] };

class Reader {
  constructor(attributes, cores) {
    this.attributes = attributes;
    this.engines = [];
    const options = {
      connect: async () => this.engines[this.engines.push(await connect()) - 1],
      atNextPaint: setImmediate,
      pool: new Pool(connect, cores),
      attributes: () => Object.entries(this.attributes),
      prefersStillness: () => false,
    };
    Object.assign(this, createPlayground(options));
    ({ player: this.player, view: this.view } = this.session);
    this.player.retain();
    this.player.visible.value = true;
  }

  get scene() {
    return this.player.scene.value;
  }
  get epoch() {
    return this.scene.progress.at.epoch;
  }
  get notice() {
    return this.session.notice.value;
  }
  /** Those on the plot, the faint ones included. */
  get pointCount() {
    return this.scene.points.dots.tones.length + this.scene.points.later.tones.length;
  }

  /** Waits for these actions, and until the run has got to where they send it. */
  async do(...actions) {
    const results = await Promise.all(actions);
    await this.player.settled();
    return results.at(-1);
  }

  edit = (settings) => this.do(this.editor.edit(settings));
  choose = (choice, settings) => this.do(this.editor.chooseData(choice, settings));
  seek = (epoch, batch = 0) => this.do(this.transport.seek({ epoch, batch }));
  restart = () => this.do(this.transport.restart());
  undo = () => this.do(this.session.undo());
  touch = (...touches) => this.do(this.editor.draw(() => ({ window: WINDOW, touches }), {}));
  /** Each point is its place and then its class. */
  draw = (...points) => this.touch(...points.map(([x, y, target]) => ({ place: [x, y], target })));
  ask = (method, ...args) => this.player.command((engine) => engine.call(method, ...args));
  link = () => this.ask("link");
  replay = async () => createRun(await this.link());

  async until(holds) {
    while (!holds()) await new Promise(setImmediate);
  }

  async playToEnd() {
    this.view.change({ speed: "max" });
    await this.transport.play();
    await this.until(() => !this.scene.playing);
  }

  /** Every number on screen is that of this run. */
  assertShows(run, message) {
    const { scores, diagram } = this.scene;
    assert.deepEqual(scores.metrics, run.metrics(), message);
    const weights = run.weights().map(({ kernel, bias }) => [...kernel.flat(), ...bias]);
    assert.deepEqual(
      diagram.weights.map((layer) => [...layer]),
      weights,
      message,
    );
  }

  close() {
    this.player.release();
  }
}

/** Takes a link, or attributes. It is closed when the test ends. */
export async function open(t, given = "", { snapshot, cores = 2 } = {}) {
  const reader = new Reader(typeof given === "string" ? { link: given } : given, cores);
  t.after(() => reader.close());
  await reader.do(snapshot ? reader.opener.restore(snapshot) : reader.opener.openAttributes());
  return reader;
}

/** As a reload does it: through storage, into a new playground. */
export function reload(t, reader) {
  const snapshot = JSON.parse(JSON.stringify(reader.session.snapshot()));
  reader.close();
  return open(t, reader.attributes, { snapshot });
}
