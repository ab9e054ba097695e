// Whichever dialog is open.

import type { JSX } from "preact";
import { TableDialog } from "../data/table-dialog.tsx";
import { noticeText } from "../labels/notices.ts";
import { ExportDialog } from "../share/export.tsx";
import { ShareDialog } from "../share/share.tsx";
import { isError } from "../state/notice.ts";
import type { ControlProps, ViewProps } from "../state/props.ts";
import type { Session } from "../state/session.ts";
import type { Transport } from "../state/transport.ts";
import { useWords } from "../ui/context.ts";

interface Props extends ViewProps, ControlProps {
  session: Pick<Session, "notice" | "player">;
  transport: Transport;
  address: string | undefined;
  onFile(file: File): unknown;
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
  onFile,
}: Props): JSX.Element | null {
  const [t, dialog, notice, { player }] = [useWords(), view.dialog.value, session.notice.value, session];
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
  if (dialog?.name === "share")
    return <ShareDialog {...frame} {...{ setup, scene, catalogue, player, address }} />;
  return null;
}
