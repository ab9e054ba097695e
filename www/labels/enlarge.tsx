import type { JSX } from "preact";
import type { Enlargeable, ViewState } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";

/** Makes one view fill the element, or brings the others back. */
export function Enlarge({ name, view }: { name: Enlargeable; view: ViewState }): JSX.Element {
  const [t, isEnlarged] = [useWords(), view.enlarged.value === name];
  return (
    <Button
      icon={isEnlarged ? "shrink" : "enlarge"}
      label={t.enlarge[name]}
      pressed={isEnlarged}
      onClick={() => (view.enlarged.value = isEnlarged ? undefined : name)}
    />
  );
}
