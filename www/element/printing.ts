// A page is printed as it stands, with no time to open a run. So figures that have not been seen
// are drawn once in the background, one at a time.
import type { Player } from "../state/player.ts";

/** What is on screen goes first. */
const DELAY_MS = 4000;
let queue = Promise.resolve();

export function drawForPrinting(element: HTMLElement, player: Player): void {
  const draw = async (): Promise<void> => {
    if (!element.isConnected || element.offsetWidth === 0 || player.latest || player.visible.peek()) return;
    // The element itself says why, if it cannot run.
    await player.settled().catch(() => undefined);
    player.rest();
  };
  setTimeout(() => {
    queue = queue.then(draw);
  }, DELAY_MS);
}
