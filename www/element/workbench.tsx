// The layer sizes, and the panel that holds the network diagram or one of its sibling views.

import type { JSX } from "preact";
import { Compare } from "../compare/compare.tsx";
import { Gradients } from "../gradients/gradients.tsx";
import { Enlarge } from "../labels/enlarge.tsx";
import { Network } from "../network/diagram.tsx";
import { HiddenSpace } from "../network/hidden-space.tsx";
import { Depth, LayerHeads } from "../network/layers.tsx";
import { NeuronFormula } from "../network/neuron.tsx";
import type { Comparison } from "../state/comparison.ts";
import type { ControlProps, ViewProps } from "../state/props.ts";
import type { Transport } from "../state/transport.ts";
import { TABS, type Tab, type ViewState } from "../state/view.ts";
import { Steps } from "../steps/steps.tsx";
import { Surface } from "../surface/surface.tsx";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Menu } from "../ui/menu.tsx";

type Props = ViewProps & ControlProps & { comparison: Comparison; transport: Transport };

/** Any further tabs go in a menu. */
const TABS_IN_SIGHT = 3;

function tabsOf(view: ViewState): Tab[] {
  const [diagram, { picked }] = [view.shows("network"), view.settings];
  // These look inside the network, so they go with the diagram unless an author names them.
  const inside = (part: "steps" | "surface" | "gradients"): boolean =>
    view.shows(part) && (diagram || picked);
  const offered: Record<Tab, boolean> = {
    network: diagram,
    steps: inside("steps"),
    surface: inside("surface"),
    gradients: inside("gradients"),
    hidden: diagram && !picked && !view.isFocused,
    compare: view.shows("compare"),
  };
  // A view that a link opened is there, whether or not its tab is on offer.
  return TABS.filter(
    (name) => offered[name] || (name !== "network" && (view.opensOn(name) || view.tab === name)),
  );
}

export function Workbench(props: Props): JSX.Element | null {
  const { view } = props;
  const [layers, tab, tabs] = [view.shows("layers"), view.tab, tabsOf(view)];
  const hasPanel = view.shows("network") || tab !== "network";
  if (tabs.length === 0 && !layers) return null;
  return (
    <div class={`workbench ${hasPanel ? "tall" : ""} ${layers ? "" : "fixed"} on-${tab}`}>
      {tabs.length > 0 && <Tabs {...{ view, tabs, hasPanel }} />}
      <div class="layers" part="layers">
        {layers && <Depth {...props} />}
        <LayerHeads {...props} />
      </div>
      {hasPanel && (
        <div class="panel">
          {tab === "network" && <Network {...props} />}
          {tab === "network" && <NeuronFormula {...props} />}
          {tab === "steps" && <Steps {...props} />}
          {tab === "surface" && <Surface {...props} />}
          {tab === "gradients" && <Gradients {...props} />}
          {tab === "hidden" && <HiddenSpace {...props} />}
          {tab === "compare" && <Compare {...props} />}
        </div>
      )}
    </div>
  );
}

function Tabs({ view, tabs, hasPanel }: { view: ViewState; tabs: Tab[]; hasPanel: boolean }): JSX.Element {
  const t = useWords();
  // An open tab from the menu takes the last place, so that the row stays as long.
  const places = TABS_IN_SIGHT - Number(tabs.indexOf(view.tab) >= TABS_IN_SIGHT);
  const inSight = tabs.filter((name, index) => index < places || name === view.tab);
  const folded = tabs.filter((name) => !inSight.includes(name));
  return (
    <div class="bar tabs">
      {inSight.map((name) => (
        <button
          type="button"
          key={name}
          aria-pressed={view.tab === name}
          data-hint={t.hints.tabs[name]}
          aria-description={t.hints.tabs[name]}
          onClick={() => (view.tab = name)}
        >
          {t.tabs[name]}
        </button>
      ))}
      {folded.length > 0 && (
        <Menu label={t.moreViews} icon="ellipsis">
          {folded.map((name) => (
            <Button
              key={name}
              text
              label={t.tabs[name]}
              hint={t.hints.tabs[name]}
              onClick={() => (view.tab = name)}
            />
          ))}
          {hasPanel && !view.enlarged && <Enlarge text name="workbench" view={view} />}
        </Menu>
      )}
      <span class="grow" />
      {hasPanel && <Enlarge name="workbench" view={view} folded={folded.length > 0} />}
    </div>
  );
}
