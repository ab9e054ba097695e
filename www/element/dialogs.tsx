// Whichever dialog is open.

import type { JSX } from "preact";
import { TableDialog } from "../data/table-dialog.tsx";
import { noticeText } from "../labels/notices.ts";
import { EmbedDialog } from "../share/embed.tsx";
import { ExportDialog } from "../share/export.tsx";
import { OpenDialog } from "../share/open.tsx";
import { isError } from "../state/notice.ts";
import type { Opener } from "../state/opener.ts";
import type { ControlProps, ViewProps } from "../state/props.ts";
import type { Session } from "../state/session.ts";
import type { Transport } from "../state/transport.ts";
import { useWords } from "../ui/context.ts";

interface Props extends ViewProps, ControlProps {
  session: Pick<Session, "notice" | "player">;
  transport: Transport;
  address: string | undefined;
  opener: Opener;
}

export function Dialogs({
  session,
  setup,
  scene,
  view,
  catalogue,
  editor,
  transport,
  address,
  opener,
}: Props): JSX.Element | null {
  const [t, dialog, notice, { player }] = [useWords(), view.dialog.value, session.notice.value, session];
  const onFile = (file: File): unknown => opener.openFile(file);
  const frame = {
    view,
    refusal: notice && isError(notice) ? noticeText(notice, t) : undefined,
    onClose() {
      view.dialog.value = undefined;
      void transport.release();
    },
  };
  if (dialog?.name === "table")
    return <TableDialog {...frame} text={dialog.text} editor={editor} onFile={onFile} />;
  if (dialog?.name === "export") return <ExportDialog {...frame} player={player} onFile={onFile} />;
  if (dialog?.name === "open")
    return <OpenDialog {...frame} onFile={onFile} onLink={(link) => opener.openLink(link)} />;
  if (dialog?.name === "embed")
    return <EmbedDialog {...frame} {...{ setup, scene, catalogue, player, address }} />;
  return null;
}
