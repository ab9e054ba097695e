import type { Problem } from "./model.ts";

/** The control that a change comes from. */
export interface EditOrigin {
  /** A refusal names this, in place of a key that the reader never sees. */
  label?: string;
  /** Changes with the same gesture, such as one drag of a slider, are undone together. */
  gesture?: object;
}

/** Resolves once a change is on screen, or with the reason why it was refused. */
export type Pending = Promise<Problem | undefined>;
