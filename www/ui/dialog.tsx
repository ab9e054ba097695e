import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { useWords } from "./context.ts";

export interface DialogProps {
  title: string;
  class: string;
  /** The latest refusal. One from before it opened is no news here. */
  refusal?: string | undefined;
  onClose(): void;
  onPaste?: (event: ClipboardEvent) => void;
  children: ComponentChildren;
}

export function Dialog({
  title,
  class: name,
  refusal,
  onClose,
  onPaste,
  children,
}: DialogProps): JSX.Element {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const earlier = useRef(refusal).current;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>(".formula-field input")?.focus();
    // Closing it, rather than just removing it, hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={name}
      aria-label={title}
      onPaste={onPaste}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <div class="bar">
        <h2 class="grow">{title}</h2>
        <Button icon="close" label={t.close} onClick={onClose} />
      </div>
      {refusal && refusal !== earlier && (
        <p class="fault" role="alert">
          {refusal}
        </p>
      )}
      {children}
    </dialog>
  );
}

export function FilePicker({
  label,
  accept,
  onPick,
}: {
  label: string;
  accept?: string;
  onPick(file: File): unknown;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button text framed label={label} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget: picker }) => {
          if (picker.files?.[0]) onPick(picker.files[0]);
          picker.value = "";
        }}
      />
    </>
  );
}
