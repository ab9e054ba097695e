// Playback as a pure state machine: whether the run is moving, where to, and how fast.
import type { Goal, Position, Setup, Speed } from "../model.ts";

export interface Playback {
  /** Where a seek or a replay is heading. Playing waits until it is there. */
  goal: Goal | undefined;
  playing: boolean;
  /** The reader pressed Play and has not paused, so a new run plays by itself. */
  resumes: boolean;
  /** It was playing when it was told to hold. */
  held: boolean;
  /** Batches that the clock has called for but that are not yet trained. */
  owed: number;
}

export type PlaybackEvent =
  | { type: "play" }
  | { type: "pause" }
  /** Stands still until it is released. */
  | { type: "hold" }
  | { type: "release" }
  | { type: "seek"; goal: Goal }
  /** Another run has been opened, or an earlier one brought back. */
  | { type: "open"; goal: Goal; playing: boolean }
  | { type: "restart"; instant: boolean }
  /** The run was changed where it stood, so any seek is over, unless it has been given a `goal`. */
  | { type: "change"; goal: Goal | undefined }
  | { type: "tick"; batches: number }
  | { type: "frame"; arrived: boolean; ended: boolean };

export const STILL: Playback = { goal: undefined, playing: false, resumes: false, held: false, owed: 0 };

export function next(state: Playback, event: PlaybackEvent): Playback {
  switch (event.type) {
    case "play":
      return { ...state, playing: true, resumes: true, owed: 1 };
    case "pause":
      return STILL;
    case "hold":
      return { ...STILL, resumes: state.resumes, held: state.playing };
    case "release":
      return { ...state, playing: state.playing || state.held, held: false };
    case "seek":
      return { ...STILL, goal: event.goal };
    case "open":
      return { ...STILL, goal: event.goal, playing: event.playing, resumes: event.playing };
    case "restart":
      return {
        ...STILL,
        goal: event.instant ? "end" : undefined,
        playing: state.resumes && !event.instant,
        resumes: state.resumes,
      };
    case "change":
      return { ...state, goal: event.goal };
    case "tick":
      return state.playing && !state.goal ? { ...state, owed: state.owed + event.batches } : state;
    case "frame":
      // A run that cannot keep up goes as fast as it can, and runs up no debt.
      if (!event.arrived) return { ...state, owed: Math.min(state.owed, 1) };
      return { ...state, goal: undefined, playing: state.playing && !event.ended, owed: state.owed % 1 };
  }
}

/** Where the next frame should take the run. */
export function goalOf({ goal, playing, owed }: Playback): Goal {
  return goal ?? (playing && owed >= 1 ? { batches: Math.floor(Math.min(owed, MOST_BATCHES)) } : "stay");
}

export function goalAt(at: Position, via: Position = { epoch: 0 }): Goal {
  return { to: { at, via } };
}

const MOST_BATCHES = 2 ** 31;
const SECONDS_A_RUN = { slow: 40, normal: 8, fast: 2 };
const BEATS_A_SECOND = 2;

/** The engine finishes most runs in milliseconds, so playing has to be paced. */
export function batchesIn(seconds: number, speed: Speed, setup: Setup, epoch: number): number {
  if (speed === "max") return MOST_BATCHES;
  if (speed === "batch") return seconds * BEATS_A_SECOND;
  if (typeof speed === "number") return seconds * speed * setup.batchesPerEpoch;
  // Most of the learning comes early, so a run starts gently and gathers speed.
  const epochs = Math.max(setup.settings.epochs, 1);
  const gathered = Math.max(0.25, 2 * Math.sqrt(epoch / epochs));
  return (seconds * gathered * epochs * setup.batchesPerEpoch) / SECONDS_A_RUN[speed];
}
