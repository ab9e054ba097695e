// The entry of dist/neuroline.js.
import { NeurolinePlayground } from "./element.ts";
import type { NeurolineEvents } from "./event-types.ts";

export type { NeurolineEvents, NeurolinePlayground };

declare global {
  interface HTMLElementTagNameMap {
    "neuroline-playground": NeurolinePlayground;
  }
  interface GlobalEventHandlersEventMap extends NeurolineEventMap {}
}
type NeurolineEventMap = { [Name in keyof NeurolineEvents]: CustomEvent<NeurolineEvents[Name]> };

// Notebooks load the script once for each cell.
if (globalThis.customElements && !customElements.get("neuroline-playground"))
  customElements.define("neuroline-playground", NeurolinePlayground);
