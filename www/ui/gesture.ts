import { useRef } from "preact/hooks";
import type { EditOrigin } from "../origin.ts";

/** A control's changes count as one gesture, until it is told that another begins. */
export function useGesture(label: string): { origin(): EditOrigin; begin(): void } {
  const gesture = useRef({});
  return {
    origin: () => ({ label, gesture: gesture.current }),
    begin() {
      gesture.current = {};
    },
  };
}
