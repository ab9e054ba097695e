// The element's events, each of which follows from its state.
import { effect, untracked } from "@preact/signals";
import type { NeurolineEvents } from "./element.ts";
import { isOver, linkAt } from "./scene.ts";
import type { Store } from "./state/store.ts";

/** `opening` says whether the attributes are being opened, which is no change by the reader. */
export function reportEvents(element: Element, store: Store, opening: () => boolean): void {
  const { player, notice, setup, t } = store;
  function fire<Name extends keyof NeurolineEvents>(name: Name, detail: NeurolineEvents[Name]): void {
    // Untracked, or whatever a listener reads would become part of the effect that fired it.
    untracked(() => element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })));
  }

  // Pointing at the plot makes frames too, with the same scores.
  let reported = "";
  effect(() => {
    const scene = player.scene.value;
    if (!scene) return;
    const { metrics, estimated } = scene;
    const now = String([metrics.epoch, metrics.batch, metrics.diverged, metrics.train.loss, estimated]);
    if (now === reported) return;
    reported = now;
    fire("neuroline-progress", metrics);
    const over = metrics.diverged || isOver(scene);
    if (over && !estimated && !player.journey.peek()) fire("neuroline-done", metrics);
  });

  effect(() => {
    const { error, words, problem } = notice.value ?? {};
    if (error && words) fire("neuroline-error", { message: words(t.peek()), problem });
  });

  let known = "";
  effect(() => {
    const [{ link, publicLink } = {}, scene] = [setup.value, player.scene.peek()];
    if (!link || !scene) return;
    const keys = store.viewKeys();
    const changed = !opening() && link + keys !== known;
    known = link + keys;
    const privateLink = publicLink ? linkAt(link, scene.bookmark) + keys : undefined;
    if (changed) fire("neuroline-change", { link: (publicLink ?? link) + keys, privateLink });
  });
}
