// Bringing a table, by choosing a file or by pasting.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableChoices, TablePreview } from "../model.ts";
import type { Editor } from "../state/editor.ts";
import type { ViewState } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import type { DialogProps } from "../ui/dialog.tsx";
import { Dialog, FilePicker } from "../ui/dialog.tsx";
import { Choices } from "./table-choices.tsx";

interface Props extends Pick<DialogProps, "refusal" | "onClose"> {
  text: string | undefined;
  view: ViewState;
  editor: Editor;
  onFile(file: File): unknown;
}

export function TableDialog({ text, view, editor, onFile, ...frame }: Props): JSX.Element {
  const t = useWords();
  const preview = useSignal<TablePreview | undefined>(undefined);
  const choices = useSignal<TableChoices>({});
  const busy = useSignal(false);

  async function look(fresh: string | undefined, next: TableChoices): Promise<void> {
    choices.value = next;
    busy.value = true;
    const found = await editor.previewTable(fresh, next);
    if (found || fresh !== undefined) preview.value = found;
    busy.value = choices.value !== next;
  }
  useLayoutEffect(() => void (text !== undefined && look(text, {})), [text]);
  useLayoutEffect(() => () => editor.closeTable(), []);

  const offer = (pasted: string): void => {
    view.dialog.value = { name: "table", text: pasted };
  };
  const offerSample = async (): Promise<void> => offer((await editor.sampleTable()) ?? "");
  const paste = (event: ClipboardEvent): void => {
    // A large table would take the box seconds to lay out.
    event.preventDefault();
    offer(event.clipboardData?.getData("text/plain") ?? "");
  };
  const start = async (): Promise<void> => {
    if (preview.value && !(await editor.useTable(choices.value, preview.value))) frame.onClose();
  };
  return (
    <Dialog {...frame} title={t.table.title} class="table" onPaste={paste}>
      <p class="aside">{t.table.about}</p>
      <div class="chips">
        <FilePicker label={t.table.choose} onPick={onFile} />
        <Button text framed label={t.table.sample} onClick={offerSample} />
      </div>
      <textarea
        rows={preview.value ? 1 : 6}
        aria-label={t.table.paste}
        placeholder={t.table.paste}
        spellcheck={false}
        onInput={(event) => event.currentTarget.value.includes("\n") && offer(event.currentTarget.value)}
      />
      {preview.value && (
        <Choices preview={preview.value} choices={choices.value} onChange={(next) => look(undefined, next)} />
      )}
      <div class="bar">
        <p class="grow" role="status">
          {busy.value ? t.table.reading : ""}
        </p>
        <Button text framed label={t.cancel} onClick={frame.onClose} />
        <Button
          text
          primary
          label={t.table.use}
          disabled={busy.value || !preview.value?.notes}
          onClick={start}
        />
      </div>
    </Dialog>
  );
}
