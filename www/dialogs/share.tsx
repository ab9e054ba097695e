// Sharing a run: what students get, a live preview of it, and the link or code that gives it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSetup } from "../context.ts";
import { count } from "../draw/format.ts";
import { linkAt } from "../scene.ts";
import { download } from "../state/files.ts";
import {
  DATA_CONTROLS,
  type Options,
  OTHER_CONTROLS,
  PARTS,
  type Part,
  STANDING,
  TRAINING_CONTROLS,
  toggled,
  VIEWS,
} from "../state/options.ts";
import { Button } from "../widgets/button.tsx";
import { Check, Fold, Segmented } from "../widgets/fields.tsx";
import { Copyable } from "./copyable.tsx";
import { Dialog } from "./dialog.tsx";
import { PREVIEW, Preview } from "./preview.tsx";
import { iframeSnippet, LONGEST_LINK, offlinePage, pageAt, reachOf, scriptSnippet } from "./snippets.ts";

const FORMS = ["link", "iframe", "script"] as const;
const PRESETS = {
  everything: PARTS,
  experiment: [
    "plot",
    "loss",
    "network",
    "scores",
    "diagnosis",
    "layers",
    "activation",
    "rate",
    "seed",
    ...STANDING,
  ],
  figure: ["plot", "loss", ...STANDING],
} satisfies Record<string, readonly Part[]>;
const GROUPS = {
  views: VIEWS,
  data: DATA_CONTROLS,
  training: TRAINING_CONTROLS,
  other: [...OTHER_CONTROLS, ...STANDING],
};
const TWO_COLUMNS = 680;

/** A figure that was built up part by part is `listed`; otherwise it is the whole page, less some. */
function visibility(kept: readonly Part[], listed: boolean): Options {
  const standing = (part: Part): boolean => STANDING.some((other) => other === part);
  const hide = PARTS.filter((part) => !kept.includes(part) && (!listed || standing(part)));
  return {
    show: listed ? PARTS.filter((part) => kept.includes(part) && !standing(part)) : undefined,
    hide: hide.length > 0 ? hide : undefined,
  };
}

export function ShareDialog(): JSX.Element {
  const { store, t, setup } = useSetup();
  const kept = useSignal<readonly Part[]>(PARTS.filter((part) => store.shows(part)));
  const listed = useSignal(store.options.peek().show !== undefined);
  // In one column the boxes would push the link itself out of sight.
  const unfolded = useSignal(innerWidth >= TWO_COLUMNS);
  const caption = useSignal(store.options.peek().caption ?? "");
  const autoplay = useSignal(false);
  /** Where it opens, if not at its start. */
  const opens = useSignal<"moment" | "instant" | undefined>(undefined);
  const height = useSignal(PREVIEW.height);
  const form = useSignal<(typeof FORMS)[number]>("link");
  const address = useSignal(store.address.peek() ?? "");
  // The moment at which the dialog was opened, though the run may play on behind it.
  const opened = useRef(store.player.scene.peek()).current;

  const keys = store.viewKeys({
    ...visibility(kept.value, listed.value),
    caption: caption.value.trim() || undefined,
    autoplay: autoplay.value,
    instant: opens.value === "instant",
  });
  const run = linkAt(setup.link ?? "", opens.value === "moment" && opened ? opened.bookmark : { epoch: 0 });
  const [link, page, reach] = [run + keys, pageAt(address.value), reachOf(address.value)];
  const [url, title] = [`${page}#${link}`, caption.value.trim() || "Neuroline"];
  const tooLong = url.length > LONGEST_LINK;
  const snippets = {
    link: () => url,
    iframe: () => iframeSnippet(url, title, height.value),
    script: () => scriptSnippet(page, link),
  };
  const withheld = form.value === "script" ? link.length > 100 * LONGEST_LINK : tooLong;
  const preset = Object.entries(PRESETS).find(
    ([, parts]) => parts.length === kept.value.length && parts.every((part) => kept.value.includes(part)),
  );

  if (!setup.link)
    return (
      <Dialog title={t.controls.share} class="export">
        <p class="fault">{t.share.tooLarge}</p>
      </Dialog>
    );
  return (
    <Dialog title={t.controls.share} class="share">
      <div class="choices">
        <Segmented
          label={t.share.studentsGet}
          hint={t.share.studentsGet}
          options={["everything", "experiment", "figure"]}
          names={t.share.presets}
          value={(preset?.[0] ?? "") as "figure"}
          onChange={(name) => {
            kept.value = PRESETS[name];
            listed.value = name !== "everything";
          }}
        />
        <Fold title={t.share.studentsGet} open={unfolded.value} onToggle={(open) => (unfolded.value = open)}>
          {Object.entries(GROUPS).map(([group, parts]) => (
            <fieldset key={group}>
              <legend>{t.share.groups[group as keyof typeof GROUPS]}</legend>
              {parts.map((part) => (
                <Check
                  key={part}
                  label={t.controls[part]}
                  checked={kept.value.includes(part)}
                  onChange={(on) => (kept.value = toggled(kept.value, part, on))}
                />
              ))}
            </fieldset>
          ))}
        </Fold>
      </div>
      <div class="outcome">
        <Preview run={run} keys={keys} label={t.share.preview} height={height} />
        <label class="field">
          <span>{t.share.caption}</span>
          <input
            type="text"
            value={caption.value}
            onInput={(event) => (caption.value = event.currentTarget.value)}
          />
        </label>
        <label class="field">
          <span>{t.share.address}</span>
          <input
            type="url"
            placeholder="https://example.org/neuroline/"
            value={address.value}
            onInput={(event) => (address.value = event.currentTarget.value.trim())}
          />
        </label>
        <div class="chips">
          <Check label={t.share.autoplay} checked={autoplay.value} onChange={(on) => (autoplay.value = on)} />
          <Check
            label={t.share.moment(count(opened?.metrics.epoch ?? 0))}
            checked={opens.value === "moment"}
            onChange={(on) => (opens.value = on ? "moment" : undefined)}
          />
          <Check
            label={t.share.instant}
            hint={t.hints.instant}
            checked={opens.value === "instant"}
            onChange={(on) => (opens.value = on ? "instant" : undefined)}
          />
        </div>
        {setup.publicLink && <p class="caution">{t.share.holdsData}</p>}
        {reach !== "public" && <p class="caution">{reach === "local" ? t.share.local : t.share.noAddress}</p>}
        <div class="bar">
          <Segmented
            label={t.share.form}
            hint={t.share.form}
            options={FORMS}
            names={t.share.forms}
            value={form.value}
            onChange={(next) => (form.value = next)}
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
              download("neuroline.html", new Blob([offlinePage(link, title, t.code)], { type: "text/html" }))
            }
          />
        </div>
        {withheld ? (
          <p class="caution">{t.share.tooLong(count(url.length))}</p>
        ) : (
          <Copyable text={snippets[form.value]()} label={t.share.forms[form.value]} />
        )}
      </div>
    </Dialog>
  );
}
