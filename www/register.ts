// The entry of dist/neuroline.js.
import { type NeurolineEvents, NeurolinePlayground } from "./element.ts";

declare global {
  interface HTMLElementTagNameMap {
    "neuroline-playground": NeurolinePlayground;
  }
  interface GlobalEventHandlersEventMap extends NeurolineEventMap {}
}
type NeurolineEventMap = { [Name in keyof NeurolineEvents]: CustomEvent<NeurolineEvents[Name]> };

// Notebooks load the script once for each cell.
if (!customElements.get("neuroline-playground"))
  customElements.define("neuroline-playground", NeurolinePlayground);
