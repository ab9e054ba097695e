// A button that drops down further controls.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";

export function Menu({
  label,
  icon = "more",
  children,
}: Pick<ButtonProps, "label" | "icon"> & { children: ComponentChildren }): JSX.Element {
  const open = useSignal(false);
  const menu = useRef<HTMLDivElement>(null);
  const close = (): void => {
    open.value = false;
    menu.current?.querySelector("button")?.focus();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what its controls do
    <div
      class="menu"
      ref={menu}
      // So that a press inside keeps the focus inside, in Safari too.
      tabIndex={-1}
      onFocusOut={({ relatedTarget }) => {
        if (!(relatedTarget instanceof Node && menu.current?.contains(relatedTarget))) open.value = false;
      }}
      onKeyDown={({ key }) => key === "Escape" && open.value && close()}
    >
      <Button icon={icon} label={label} expanded={open.value} onClick={() => (open.value = !open.value)} />
      {open.value && (
        // biome-ignore lint/a11y: a button's click comes from the keyboard too
        <div onClick={({ target }) => target instanceof Element && target.closest("button, a") && close()}>
          {children}
        </div>
      )}
    </div>
  );
}
