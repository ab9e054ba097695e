// A page is printed as it stands, with no time to open a run. So figures that have not been seen
// are drawn once in the background, one at a time.
import type { Playground } from "../state/playground.ts";

/** What is on screen goes first. */
const DELAY_MS = 4000;
/** A large comparison is printed as far as it got. */
const COMPARING_MS = 10_000;
let queue = Promise.resolve();

export function drawForPrinting(element: HTMLElement, { session: { player }, comparison }: Playground): void {
  const draw = async (): Promise<void> => {
    if (!element.isConnected || element.offsetWidth === 0 || player.latest || player.visible.peek()) return;
    try {
      await player.settled();
      // A comparison is planned only once its run is on show.
      await player.settled();
      await comparison.finish(AbortSignal.timeout(COMPARING_MS));
    } catch {
      // The element itself says why, if it cannot run.
    }
    player.rest();
  };
  setTimeout(() => {
    queue = queue.then(draw);
  }, DELAY_MS);
}
