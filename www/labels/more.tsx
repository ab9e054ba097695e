import type { ComponentChildren, JSX } from "preact";
import { toggled } from "../state/scene.ts";
import type { Group, ViewState } from "../state/view.ts";
import { useWords } from "../ui/context.ts";
import { Fold } from "../ui/fields.tsx";

interface Props {
  group: Exclude<Group, "plot">;
  view: ViewState;
  children: ComponentChildren;
}

/** A group's further controls. */
export function More({ group, view, children }: Props): JSX.Element {
  const [t, { unfolded }] = [useWords(), view];
  if (view.hasFewParts) return <>{children}</>;
  return (
    <Fold
      title={t.more[group]}
      open={unfolded.value.includes(group)}
      onToggle={(open) => (unfolded.value = toggled(unfolded.value, group, open))}
    >
      {children}
    </Fold>
  );
}
