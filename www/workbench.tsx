// The panel that holds the network diagram, the hidden space or a comparison.
import type { JSX } from "preact";
import { useSetup } from "./context.ts";
import { Depth, LayerHeads } from "./controls/layers.tsx";
import type { Tab } from "./state/sight.ts";
import { Compare } from "./views/compare.tsx";
import { HiddenSpace } from "./views/hidden.tsx";
import { Network } from "./views/network.tsx";
import { NeuronFormula } from "./views/neuron.tsx";

export function Workbench(): JSX.Element | null {
  const { store, t, setup } = useSetup();
  const { sight, comparing } = store;
  const [diagram, layers, tab] = [store.shows("network"), store.shows("layers"), sight.tab.value];
  const picked = store.options.value.show !== undefined;
  // A view that a link opened is there, whether or not its tab is on offer.
  const offered = { network: diagram, hidden: diagram && !picked, compare: store.shows("compare") };
  const tabs = (["network", "hidden", "compare"] as const).filter(
    (name) => offered[name] || store.opensOn(name),
  );
  if (tabs.length === 0 && !layers) return null;
  const open = (next: Tab): void => {
    sight.tab.value = next;
    comparing.start(next === "compare" ? (comparing.plan.value ?? {}) : undefined);
  };
  return (
    <div class={`workbench ${diagram || tab !== "network" ? "tall" : ""}`}>
      <div class="bar tabs">
        {tabs.map((name) => (
          <button
            type="button"
            key={name}
            aria-pressed={tab === name}
            data-hint={t.hints.tabs[name]}
            aria-description={t.hints.tabs[name]}
            onClick={() => open(name)}
          >
            {t.tabs[name]}
          </button>
        ))}
        {tabs.length === 0 && <b>{t.tabs.network}</b>}
        <span class="grow" />
        {layers && <Depth />}
      </div>
      {(diagram ? tab === "network" : layers && setup.hidden.length > 0) && (
        <div class={`pan ${diagram ? "" : "alone"}`}>
          <div style={{ minWidth: `${(setup.hidden.length + 2) * (layers ? 52 : 46)}px` }}>
            <LayerHeads ends={diagram} />
            {diagram && <Network />}
          </div>
        </div>
      )}
      {tab === "network" && diagram && <NeuronFormula />}
      {tab === "hidden" && <HiddenSpace />}
      {tab === "compare" && <Compare />}
    </div>
  );
}
