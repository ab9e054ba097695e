// The layer sizes, and the panel that holds the network diagram, the hidden space or a comparison.

import type { JSX } from "preact";
import { Compare } from "../compare/compare.tsx";
import { Enlarge } from "../labels/enlarge.tsx";
import { Network } from "../network/diagram.tsx";
import { HiddenSpace } from "../network/hidden-space.tsx";
import { Depth, LayerHeads } from "../network/layers.tsx";
import { NeuronFormula } from "../network/neuron.tsx";
import type { Comparison } from "../state/comparison.ts";
import type { ControlProps, ViewProps } from "../state/props.ts";
import { useWords } from "../ui/context.ts";

export function Workbench(props: ViewProps & ControlProps & { comparison: Comparison }): JSX.Element | null {
  const [t, { view }] = [useWords(), props];
  const [diagram, layers, tab] = [view.shows("network"), view.shows("layers"), view.tab];
  const offered = {
    network: diagram,
    hidden: diagram && !view.settings.picked && !view.isFocused,
    compare: view.shows("compare"),
  };
  // A view that a link opened is there, whether or not its tab is on offer.
  const tabs = (["network", "hidden", "compare"] as const).filter(
    (name) => offered[name] || (name !== "network" && (view.opensOn(name) || tab === name)),
  );
  const hasPanel = diagram || tab !== "network";
  if (tabs.length === 0 && !layers) return null;
  return (
    <div class={`workbench ${hasPanel ? "tall" : ""} ${layers ? "" : "fixed"} on-${tab}`}>
      {tabs.length > 0 && (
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
          <span class="grow" />
          {hasPanel && <Enlarge name="workbench" view={view} />}
        </div>
      )}
      <div class="layers" part="layers">
        {layers && <Depth {...props} />}
        <LayerHeads {...props} />
      </div>
      {hasPanel && (
        <div class="panel">
          {tab === "network" && <Network {...props} />}
          {tab === "network" && <NeuronFormula {...props} />}
          {tab === "hidden" && <HiddenSpace {...props} />}
          {tab === "compare" && <Compare {...props} />}
        </div>
      )}
    </div>
  );
}
