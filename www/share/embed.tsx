// Embedding a run: what students get, a live preview of it, and the link or code that gives it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { count } from "../draw/format.ts";
import { DATA_CONTROLS, TRAINING_CONTROLS, VIEWS } from "../labels/parts.ts";
import type { Messages } from "../locales/index.ts";
import type { Catalogue, PagePart, Setup, ViewSettings } from "../model.ts";
import { type EmbedChoices, embeddedView, firstChoices } from "../state/embed-choices.ts";
import type { Attributes } from "../state/opener.ts";
import type { Player } from "../state/player.ts";
import type { ViewProps } from "../state/props.ts";
import { toggled } from "../state/scene.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Copyable } from "../ui/copyable.tsx";
import type { DialogProps } from "../ui/dialog.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { Check, Fold, Segmented } from "../ui/fields.tsx";
import { PREVIEW, Preview } from "./preview.tsx";
import { iframeSnippet, LONGEST_LINK, offlinePage, pageAt, reachOf, scriptSnippet } from "./snippets.ts";

const FORMS = ["iframe", "script", "link"] as const;

function presetsOf(
  { parts, standingParts, lessons }: Catalogue,
  { settings }: Setup,
): Record<keyof Messages["share"]["presets"], PagePart[]> {
  const page: PagePart[] = ["lesson", "note", "share", "export", "lang", "theme"];
  const ofLesson = lessons
    .find(({ lesson }) => lesson === settings.lesson)
    ?.parts.filter((part) => !page.includes(part));
  return {
    everything: parts,
    experiment: ofLesson ?? [
      "plot",
      "loss",
      "network",
      "scores",
      "diagnosis",
      "layers",
      "activation",
      "rate",
      "seed",
      ...standingParts,
    ],
    figure: ["plot", "loss", ...standingParts],
  };
}

function groupsOf({ parts }: Catalogue): Record<keyof Messages["share"]["groups"], PagePart[]> {
  const named = { views: VIEWS, data: DATA_CONTROLS, training: TRAINING_CONTROLS };
  return { ...named, other: parts.filter((part) => !Object.values(named).flat().includes(part)) };
}

interface Written {
  run: string;
  link: string;
  attributes: Attributes;
  viewAttributes: Attributes;
}

/** A run and a view as the core writes them. It follows a moment after they change. */
function useWritten(player: Player, run: string, view: ViewSettings): Written | undefined {
  const written = useSignal<Written | undefined>(undefined);
  useLayoutEffect(() => {
    void player.command(async (engine) => {
      const keys = await engine.call("viewKeys", view);
      const attributes = await engine.call("attributesOf", run + keys);
      written.value = {
        run,
        link: run + keys,
        attributes,
        viewAttributes: await engine.call("attributesOf", keys),
      };
    }, written);
  }, [run, JSON.stringify(view)]);
  return written.value;
}

interface Props extends ViewProps, Pick<DialogProps, "refusal" | "onClose"> {
  catalogue: Catalogue;
  player: Player;
  /** Of the standalone page, where that is known. */
  address: string | undefined;
}

export function EmbedDialog({
  setup,
  scene,
  view,
  catalogue,
  player,
  address: usual,
  ...frame
}: Props): JSX.Element {
  const t = useWords();
  const choices = view.embedChoices.value ?? firstChoices(view.settings, usual);
  const choose = (change: Partial<EmbedChoices>): void => {
    view.embedChoices.value = { ...choices, ...change };
  };
  const { parts: kept, caption, autoplay, opens, keepsLook, form, address } = choices;
  const unfolded = useSignal(false);
  const height = useSignal(PREVIEW.height);
  const [{ progress }, presets] = [scene.value, presetsOf(catalogue, setup)];
  const written = useWritten(
    player,
    (setup.link ?? "") + (opens === "moment" ? progress.bookmarkKey : ""),
    embeddedView({ ...view.settings, zoom: view.window.value ?? null }, choices),
  );
  const { link = "", attributes = [] } = written ?? {};
  const [page, reach] = [pageAt(address), reachOf(address)];
  const [url, title] = [`${page}#${link}`, caption.trim() || "Neuroline"];
  const tooLong = url.length > LONGEST_LINK;
  const snippets = {
    link: () => url,
    iframe: () => iframeSnippet(url, title, height.value),
    script: () => scriptSnippet(page, attributes),
  };
  const withheld = form === "script" ? link.length > 100 * LONGEST_LINK : tooLong;
  const preset = Object.entries(presets).find(
    ([, parts]) => parts.length === kept.length && parts.every((part) => kept.includes(part)),
  );

  if (!setup.link)
    return (
      <Dialog {...frame} title={t.header.embed} class="export">
        <p class="fault">{t.share.tooLarge}</p>
      </Dialog>
    );
  return (
    <Dialog {...frame} title={t.header.embed} class="share">
      <div class="choices">
        <Segmented
          label={t.share.studentsGet}
          hint={t.share.studentsGet}
          options={["everything", "experiment", "figure"]}
          names={t.share.presets}
          value={(preset?.[0] ?? "") as "figure"}
          onChange={(name) => choose({ parts: presets[name], picked: name !== "everything" })}
        />
        {setup.private && <p class="caution">{t.share.holdsData}</p>}
        {reach !== "public" && <p class="caution">{reach === "local" ? t.share.local : t.share.noAddress}</p>}
        <div class="bar">
          <Segmented
            label={t.share.form}
            hint={t.share.form}
            options={FORMS}
            names={t.share.forms}
            value={form}
            onChange={(next) => choose({ form: next })}
          />
          <span class="grow" />
          <Button
            text
            framed
            primary={reach !== "public" || tooLong}
            icon="download"
            label={t.share.download}
            hint={t.hints.offline}
            onClick={() =>
              download(
                "neuroline.html",
                new Blob([offlinePage(attributes, title, t.code)], { type: "text/html" }),
              )
            }
          />
        </div>
        {withheld ? (
          <p class="caution">{t.share.tooLong(count(url.length))}</p>
        ) : (
          written && <Copyable text={snippets[form]()} label={t.share.forms[form]} />
        )}
        <label class="field">
          <span>{t.share.caption}</span>
          <input
            type="text"
            value={caption}
            onInput={(event) => choose({ caption: event.currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>{t.share.address}</span>
          <input
            type="url"
            placeholder="https://example.org/neuroline/"
            value={address}
            onInput={(event) => choose({ address: event.currentTarget.value.trim() })}
          />
        </label>
        <div class="chips">
          <Check label={t.share.autoplay} checked={autoplay} onChange={(on) => choose({ autoplay: on })} />
          <Check
            label={t.share.moment(count(progress.at.epoch))}
            checked={opens === "moment"}
            onChange={(on) => choose({ opens: on ? "moment" : undefined })}
          />
          <Check
            label={t.share.instant}
            hint={t.hints.instant}
            checked={opens === "instant"}
            onChange={(on) => choose({ opens: on ? "instant" : undefined })}
          />
          {(view.settings.lang || view.settings.theme !== "auto") && (
            <Check
              label={t.share.keepsLook}
              checked={keepsLook}
              onChange={(on) => choose({ keepsLook: on })}
            />
          )}
        </div>
        <Fold title={t.share.studentsGet} open={unfolded.value} onToggle={(open) => (unfolded.value = open)}>
          {Object.entries(groupsOf(catalogue)).map(([group, parts]) => (
            <fieldset key={group}>
              <legend>{t.share.groups[group as keyof typeof t.share.groups]}</legend>
              {parts.map((part) => (
                <Check
                  key={part}
                  label={t.controls[part]}
                  checked={kept.includes(part)}
                  onChange={(on) => choose({ parts: toggled(kept, part, on) })}
                />
              ))}
            </fieldset>
          ))}
        </Fold>
      </div>
      <div class="outcome">
        {written && (
          <Preview
            run={written.run}
            attributes={written.viewAttributes}
            label={t.share.preview}
            height={height}
          />
        )}
      </div>
    </Dialog>
  );
}
