// The two ways in which controls are folded away: under a title, or behind a button in a bar.
import type { ComponentChildren, JSX } from "preact";
import type { Messages } from "../locales/index.ts";
import type { ViewState } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Fold } from "../ui/fields.tsx";

interface Props {
  group: keyof Messages["more"];
  view: ViewState;
  /** The chief settings inside, which stay in sight while it is closed. */
  summary?: string;
  children: ComponentChildren;
}

export function More({ group, view, summary, children }: Props): JSX.Element {
  const t = useWords();
  if (view.hasFewParts) return <>{children}</>;
  return (
    <Fold
      title={t.more[group]}
      summary={summary}
      open={view.isUnfolded(group)}
      onToggle={(open) => view.unfold(group, open)}
    >
      {children}
    </Fold>
  );
}

/** It goes before the controls that it reveals, for Tab, and is drawn after them, so that it stays put. */
export function OptionsButton({
  group,
  view,
  text = false,
}: {
  group: keyof Messages["options"];
  view: ViewState;
  text?: boolean;
}): JSX.Element {
  const [t, isOpen] = [useWords(), view.isUnfolded(group)];
  return (
    <Button
      class="options"
      icon="options"
      text={text}
      label={t.options[group]}
      hint={t.hints.options[group]}
      expanded={isOpen}
      onClick={() => view.unfold(group, !isOpen)}
    />
  );
}
