import type { ComponentChildren, JSX } from "preact";
import { toggled } from "../state/scene.ts";
import type { Group, ViewState } from "../state/view.ts";
import { useWords } from "../ui/context.ts";
import { Fold } from "../ui/fields.tsx";

/** An author who picked fewer parts than this wants them all in sight. */
const FEW_PARTS = 25;

interface Props {
  group: Group;
  view: ViewState;
  children: ComponentChildren;
}

/** A group's further controls. */
export function More({ group, view, children }: Props): JSX.Element {
  const [t, { picked, parts }, { unfolded }] = [useWords(), view.settings, view];
  if (picked && parts.length < FEW_PARTS) return <>{children}</>;
  return (
    <Fold
      title={t[group].more}
      open={unfolded.value.includes(group)}
      onToggle={(open) => (unfolded.value = toggled(unfolded.value, group, open))}
    >
      {children}
    </Fold>
  );
}
