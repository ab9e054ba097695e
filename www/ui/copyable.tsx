// Text to take away, with a button that copies it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { useWords } from "./context.ts";

/** Returns whether it could. A frame or an insecure page may have no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  const copied = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  return (await copied) ?? false;
}

export function Copyable({ text, label }: { text: string; label: string }): JSX.Element {
  const t = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal<{ text: string; copied: boolean } | undefined>(undefined);
  const copy = async (): Promise<void> => {
    box.current?.select();
    // Where that fails, the text is selected, for copying by hand.
    outcome.value = { text, copied: await copyText(text) };
  };
  return (
    <div class="copyable">
      <textarea ref={box} readOnly rows={3} aria-label={label} value={text} />
      <Button text framed label={t.share.copy} onClick={copy} />
      <p class="aside" role="status">
        {outcome.value?.text === text && (outcome.value.copied ? t.share.copied : t.share.copyByHand)}
      </p>
    </div>
  );
}
