// The words, the colours and the scale, which every component may need. All else comes as props.
import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Theme } from "../draw/theme.ts";
import type { Messages } from "../locales/index.ts";

export interface Appearance {
  words: ReadonlySignal<Messages>;
  theme: ReadonlySignal<Theme>;
  /** How much larger than its CSS size the element is on screen, by a zoom or a transform. */
  scale: ReadonlySignal<number>;
}

export const AppearanceContext = createContext(undefined as unknown as Appearance);

export function useWordsSignal(): ReadonlySignal<Messages> {
  return useContext(AppearanceContext).words;
}

export function useWords(): Messages {
  return useWordsSignal().value;
}

export function useScale(): number {
  return useContext(AppearanceContext).scale.value;
}

export function useTheme(): Theme {
  return useContext(AppearanceContext).theme.value;
}
