// One press, for a link to this run at this epoch.
import type { JSX } from "preact";
import { count } from "../draw/format.ts";
import type { ViewProps } from "../state/props.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { copyText } from "../ui/copyable.tsx";
import { tell } from "../ui/hints.ts";
import { LONGEST_LINK, pageAt, reachOf } from "./snippets.ts";

interface Props extends ViewProps {
  address: string | undefined;
  /** There is no link to give, or no clipboard to put it on. */
  onTrouble(): unknown;
}

export function CopyLink({ scene, view, address, onTrouble }: Props): JSX.Element {
  const t = useWords();
  const copy = async (button: HTMLElement): Promise<unknown> => {
    const { setup, progress, viewKeys } = scene.peek();
    const page = view.embedChoices.peek()?.address ?? address ?? "";
    const url = `${pageAt(page)}#${setup.link}${progress.bookmarkKey}${viewKeys}`;
    if (!setup.link || reachOf(page) === "none" || !(await copyText(url))) return onTrouble();
    const sentences = [
      t.share.linkCopied(count(progress.at.epoch)),
      setup.private && t.share.holdsData,
      view.pinnedRun.peek() && t.share.withoutPin,
      reachOf(page) === "local" && t.share.onlyHere,
      url.length > LONGEST_LINK && t.share.long(count(url.length)),
    ];
    return tell(button, sentences.filter(Boolean).join(" "));
  };
  return <Button text icon="link" label={t.header.copyLink} hint={t.hints.copyLink} onClick={copy} />;
}
