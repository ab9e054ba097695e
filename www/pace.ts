// How fast a run is played. The engine finishes most lessons in milliseconds.
import type { Setup } from "./model.ts";

export const SPEEDS = ["batch", "slow", "normal", "fast", "max"] as const;
/** A name, or epochs a second. */
export type Speed = (typeof SPEEDS)[number] | number;

const SECONDS_A_RUN = { slow: 40, normal: 8, fast: 2 };
const BEATS_A_SECOND = 2;

export function batchesPerSecond(speed: Exclude<Speed, "max">, setup: Setup, epoch: number): number {
  if (speed === "batch") return BEATS_A_SECOND;
  if (typeof speed === "number") return speed * setup.batchesPerEpoch;
  // Most of the learning comes early, so a run starts gently and gathers speed.
  const gathered = Math.max(0.25, 2 * Math.sqrt(epoch / setup.epochs));
  return (gathered * setup.epochs * setup.batchesPerEpoch) / SECONDS_A_RUN[speed];
}
