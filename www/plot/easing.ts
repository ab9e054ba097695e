import { useRef } from "preact/hooks";

/** While a run plays, its colours fade over about this long, so that they can never flash. */
const EASING_MS = 170;

/** A function to call at each paint. It says how much of the new picture to mix into the last. */
export function useEasing(playing: boolean): () => number {
  const paintedAt = useRef(0);
  return () => {
    const elapsed = performance.now() - paintedAt.current;
    paintedAt.current += elapsed;
    return playing ? 1 - Math.exp(-elapsed / EASING_MS) : 1;
  };
}
