// The panel that holds the network diagram, the hidden space or a comparison.

import type { JSX } from "preact";
import { Compare } from "../compare/compare.tsx";
import { Network } from "../network/diagram.tsx";
import { HiddenSpace } from "../network/hidden-space.tsx";
import { Depth, LayerHeads } from "../network/layers.tsx";
import { NeuronFormula } from "../network/neuron.tsx";
import type { Comparison } from "../state/comparison.ts";
import type { ControlProps, ViewProps } from "../state/props.ts";
import { useWords } from "../ui/context.ts";

export function Workbench(props: ViewProps & ControlProps & { comparison: Comparison }): JSX.Element | null {
  const [t, { setup, view }] = [useWords(), props];
  const [diagram, layers, tab] = [view.shows("network"), view.shows("layers"), view.tab];
  const { picked } = view.settings;
  // A view that a link opened is there, whether or not its tab is on offer.
  const offered = { network: diagram, hidden: diagram && !picked, compare: view.shows("compare") };
  const tabs = (["network", "hidden", "compare"] as const).filter(
    (name) => offered[name] || (name !== "network" && view.opensOn(name)),
  );
  if (tabs.length === 0 && !layers) return null;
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
            onClick={() => (view.tab = name)}
          >
            {t.tabs[name]}
          </button>
        ))}
        {tabs.length === 0 && <b>{t.tabs.network}</b>}
        <span class="grow" />
        {layers && <Depth {...props} />}
      </div>
      {(diagram ? tab === "network" : layers && setup.hidden.length > 0) && (
        <div class={`pan ${diagram ? "" : "alone"}`}>
          <div style={{ minWidth: `${(setup.hidden.length + 2) * (layers ? 52 : 46)}px` }}>
            <LayerHeads {...props} ends={diagram} />
            {diagram && <Network {...props} />}
          </div>
        </div>
      )}
      {tab === "network" && diagram && <NeuronFormula {...props} />}
      {tab === "hidden" && <HiddenSpace {...props} />}
      {tab === "compare" && <Compare {...props} />}
    </div>
  );
}
