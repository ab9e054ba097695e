// What an author has chosen for an embed. It outlives the dialog.
import type { Extra, PagePart, ViewSettings } from "../model.ts";

export interface EmbedChoices {
  parts: readonly PagePart[];
  picked: boolean;
  caption: string;
  autoplay: boolean;
  /** Where it opens, if not at its start. */
  opens: "moment" | "instant" | undefined;
  /** It has the author's language and theme, rather than each reader's. */
  keepsLook: boolean;
  form: "link" | "iframe" | "script";
  /** Of the standalone page. */
  address: string;
}

export function firstChoices(
  { parts, picked, caption }: Omit<ViewSettings, "zoom">,
  address = "",
): EmbedChoices {
  return {
    parts,
    picked,
    caption,
    address,
    autoplay: false,
    opens: undefined,
    keepsLook: false,
    form: "iframe",
  };
}

/** The part that each tab's view belongs to. */
const HOMES: Partial<Record<Extra, PagePart>> = {
  hidden: "network",
  steps: "steps",
  surface: "surface",
  race: "surface",
  gradients: "gradients",
};

/** The author's view, less whatever belongs to a part that is not ticked. */
export function embeddedView(view: ViewSettings, choices: EmbedChoices): ViewSettings {
  const { parts, picked, autoplay, keepsLook } = choices;
  return {
    ...view,
    parts: [...parts],
    picked,
    autoplay,
    caption: choices.caption.trim(),
    instant: choices.opens === "instant",
    whole: view.whole && !picked,
    present: false,
    lang: keepsLook ? view.lang : "",
    theme: keepsLook ? view.theme : "auto",
    plan: parts.includes("compare") ? view.plan : null,
    extras: view.extras.filter((extra) => !HOMES[extra] || parts.includes(HOMES[extra])),
    tool: parts.includes("draw") ? view.tool : "look",
    zoom: parts.includes("plot") ? view.zoom : null,
    hiddenPair: parts.includes("network") ? view.hiddenPair : null,
    enlarge: null,
    ...(!parts.includes("steps") && { stage: null, follow: null }),
    axes: parts.includes("surface") ? view.axes : null,
  };
}
