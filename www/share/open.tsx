// Opening a link, Neuroline's or TensorFlow Playground's, or a saved run.
import type { JSX } from "preact";
import type { Pending } from "../origin.ts";
import { useWords } from "../ui/context.ts";
import { Dialog, type DialogProps, FilePicker } from "../ui/dialog.tsx";
import { FormulaField } from "../ui/formula-field.tsx";

interface Props extends Pick<DialogProps, "refusal" | "onClose"> {
  onLink(link: string): Pending;
  onFile(file: File): unknown;
}

export function OpenDialog({ onLink, onFile, ...frame }: Props): JSX.Element {
  const t = useWords();
  return (
    <Dialog {...frame} title={t.header.open} class="open">
      <p>{t.hints.open}</p>
      <FormulaField
        label={t.share.forms.link}
        hint={t.hints.open}
        action={t.share.openLink}
        value=""
        placeholder="https://…#v=1&data=spiral"
        onSubmit={onLink}
      />
      <div>
        <FilePicker label={t.export.open} accept=".json,application/json" onPick={onFile} />
      </div>
    </Dialog>
  );
}
