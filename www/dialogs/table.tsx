// Bringing a table, by choosing a file or by pasting.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useSetup } from "../context.ts";
import type { TableChoices, TablePreview } from "../model.ts";
import { bring } from "../state/files.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog, FilePicker } from "./dialog.tsx";
import { Choices } from "./table-choices.tsx";

export function TableDialog({ text }: { text: string | undefined }): JSX.Element {
  const { store, t } = useSetup();
  const preview = useSignal<TablePreview | undefined>(undefined);
  const choices = useSignal<TableChoices>({});
  const busy = useSignal(false);

  async function look(fresh: string | undefined, next: TableChoices): Promise<void> {
    choices.value = next;
    busy.value = true;
    store.notice.value = undefined;
    const problem = await store.attempt(async (host) => {
      preview.value = await host.call("previewTable", fresh, next);
    });
    if (problem && fresh !== undefined) preview.value = undefined;
    busy.value = choices.value !== next;
  }
  useLayoutEffect(() => void (text !== undefined && look(text, {})), [text]);
  useLayoutEffect(() => () => void store.attempt((host) => host.call("dropTable")), []);

  const offer = (pasted: string): void => {
    store.dialog.value = { name: "table", text: pasted };
  };
  // The sample writes its gaps as NaN, which on screen would look like a fault.
  const offerSample = (): Promise<unknown> =>
    store.attempt(async (host) => offer((await host.call("penguins")).replaceAll("NaN", "NA")));
  const paste = (event: ClipboardEvent): void => {
    // A large table would take the box seconds to lay out.
    event.preventDefault();
    offer(event.clipboardData?.getData("text/plain") ?? "");
  };
  const start = async (): Promise<void> => {
    if (!(await store.replace((host) => host.call("startTable", choices.value))))
      store.dialog.value = undefined;
  };
  return (
    <Dialog title={t.table.title} class="table" onPaste={paste}>
      <p class="aside">{t.table.about}</p>
      <div class="chips">
        <FilePicker label={t.table.choose} onPick={(file) => bring(store, file)} />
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
        <Button text framed label={t.cancel} onClick={() => (store.dialog.value = undefined)} />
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
