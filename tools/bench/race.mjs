// Times several trainers on one job, in turns, and checks that each of them learns.
import { median } from "./figures.mjs";
import { lossOf } from "./jobs.mjs";

/**
 * A trainer, in a tab or in another process. It exports `start(job)`, `train(epochs)`, which
 * returns the seconds that it took, and `weights()`.
 * @typedef {Pick<import("./browser.mjs").Tab, "call">} Trainer
 */

/** The loss must end below this share of the starting loss. */
const LEARNED = 0.99;
/** A slow trainer may need more epochs for that than were timed. */
const EXTRA_TURNS = 200;

/**
 * Each trainer's median rate, in samples a second.
 * @param {import("./jobs.mjs").Job} job
 * @param {Record<string, Trainer>} trainers
 * @param {{rounds: number, seconds: number, afterRound?: () => Promise<unknown>}} plan
 */
export async function race(job, trainers, { rounds, seconds, afterRound }) {
  const lanes = [];
  for (const [name, trainer] of Object.entries(trainers)) {
    await trainer.call("start", job);
    lanes.push({
      name,
      trainer,
      epochs: await warmUp(trainer, seconds),
      rates: /** @type {number[]} */ ([]),
    });
  }
  for (let round = 0; round < rounds; round++) {
    for (const { trainer, epochs, rates } of lanes) {
      rates.push((epochs * job.inputs.length) / (await trainer.call("train", epochs)));
    }
    await afterRound?.();
  }
  const before = await lossOf(job, job.weights);
  for (const { name, trainer, epochs, rates } of lanes) {
    const loss = async () => lossOf(job, await trainer.call("weights"));
    let after = await loss();
    for (let turn = 0; turn < EXTRA_TURNS && after >= LEARNED * before; turn++) {
      await trainer.call("train", epochs);
      after = await loss();
    }
    if (!(after < LEARNED * before)) {
      console.error(`${name} went from a loss of ${before} to ${after} on ${JSON.stringify(job.config)}`);
      process.exitCode = 1;
      rates.fill(NaN);
    }
  }
  return Object.fromEntries(lanes.map(({ name, rates }) => [name, median(rates)]));
}

/**
 * Lets the trainer compile, and finds how many epochs fill a turn.
 * @param {Trainer} trainer
 * @param {number} seconds
 */
async function warmUp(trainer, seconds) {
  await trainer.call("train", 1);
  for (let epochs = 1; ; epochs *= 3) {
    const took = await trainer.call("train", epochs);
    if (took > seconds / 2) return Math.ceil((epochs * seconds) / took);
  }
}
