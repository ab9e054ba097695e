import type { JSX } from "preact";
import type { Enlargeable } from "../model.ts";
import type { ViewState } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";

interface Props {
  name: Enlargeable;
  view: ViewState;
  /** It is among options that are closed, and so is there only as the way back. */
  folded?: boolean;
  text?: boolean;
}

/** Makes one view fill the element, or brings the others back. */
export function Enlarge({ name, view, folded, text = false }: Props): JSX.Element | null {
  const [t, isEnlarged] = [useWords(), view.enlarged === name];
  if (folded && !isEnlarged) return null;
  return (
    <Button
      icon={isEnlarged ? "shrink" : "enlarge"}
      text={text}
      label={t.enlarge[name]}
      pressed={isEnlarged}
      onClick={() => view.change({ enlarge: isEnlarged ? null : name })}
    />
  );
}
