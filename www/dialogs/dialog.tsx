import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStore } from "../context.ts";
import { Button } from "../widgets/button.tsx";

interface Props {
  title: string;
  class: string;
  onPaste?: (event: ClipboardEvent) => void;
  children: ComponentChildren;
}

export function Dialog({ title, class: name, onPaste, children }: Props): JSX.Element {
  const store = useStore();
  const dialog = useRef<HTMLDialogElement>(null);
  const [t, notice] = [store.t.value, store.notice.value];
  /** An earlier refusal is no news here. */
  const earlier = useRef(notice).current;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than just removing it, hands the focus back.
    return () => element?.close();
  }, []);
  const close = (): void => {
    store.dialog.value = undefined;
  };
  return (
    <dialog
      ref={dialog}
      class={name}
      aria-label={title}
      onPaste={onPaste}
      onCancel={(event) => event.target === dialog.current && close()}
    >
      <div class="bar">
        <h2 class="grow">{title}</h2>
        <Button icon="close" label={t.close} onClick={close} />
      </div>
      {notice?.error && notice !== earlier && (
        <p class="fault" role="alert">
          {notice.words(t)}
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
