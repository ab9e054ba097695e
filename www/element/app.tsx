// The root of the playground: its theme, and the drops, pastes and keys that any part of it takes.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FALLBACK_THEME, readTheme } from "../draw/theme.ts";
import type { ThemeName } from "../model.ts";
import type { Playground } from "../state/playground.ts";
import { useBox } from "../ui/canvas.tsx";
import { AppearanceContext } from "../ui/context.ts";
import { watchHints } from "../ui/hints.ts";
import { isUndoKey } from "../ui/undo-key.ts";
import { Layout, sizeFor } from "./layout.tsx";
import type { Surroundings } from "./surroundings.ts";

function useDark(theme: ThemeName): boolean {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const preferred = useSignal(query.matches);
  useLayoutEffect(() => {
    const follow = (): void => {
      preferred.value = query.matches;
    };
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, []);
  return theme === "auto" ? preferred.value : theme === "dark";
}

/** Whether the browser will work the focused control with this key. */
function operates({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || ctrlKey || metaKey) return false;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return target.matches("select") || (target.matches("button, input") && [" ", "Enter"].includes(key));
}

interface Props {
  playground: Playground;
  surroundings: Surroundings;
}

export function App({ playground, surroundings }: Props): JSX.Element {
  const { session, opener } = playground;
  const { view } = session;
  const root = useRef<HTMLDivElement>(null);
  const { width } = useBox(root);
  const size = sizeFor(session, width);
  const dark = useDark(view.linked.value?.theme ?? "auto");
  const dropping = useSignal(false);
  const theme = useSignal(FALLBACK_THEME);
  const appearance = useMemo(() => ({ words: surroundings.words, theme }), []);
  useLayoutEffect(() => {
    const read = root.current && readTheme(root.current);
    // Most changes round the element leave its colours alone, and must not redraw it.
    if (read && JSON.stringify(read) !== JSON.stringify(theme.peek())) theme.value = read;
    view.palette.value = theme.peek().palette;
  }, [dark, width > 0, surroundings.restyled.value]);
  useLayoutEffect(() => (root.current ? watchHints(root.current) : undefined), []);

  const takesFile = (event: DragEvent): boolean =>
    view.linked.peek() !== undefined &&
    view.shows("table") &&
    Boolean(event.dataTransfer?.types.includes("Files"));
  const typing = (event: Event): boolean =>
    event.target instanceof Element &&
    event.target.matches("input:not([type=range], [type=checkbox]), textarea, dialog *");
  return (
    <AppearanceContext.Provider value={appearance}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for what the controls also do */}
      <div
        ref={root}
        class={`app ${size} ${dark ? "dark" : ""} ${dropping.value ? "dropping" : ""}`}
        lang={surroundings.words.value.code}
        onDragOver={(event) => {
          dropping.value = takesFile(event);
          if (dropping.value) event.preventDefault();
        }}
        onDragLeave={() => (dropping.value = false)}
        onDrop={(event) => {
          const file = event.dataTransfer?.files[0];
          dropping.value = false;
          if (!file || !takesFile(event)) return;
          event.preventDefault();
          event.stopPropagation();
          void opener.openFile(file);
        }}
        onPaste={(event) => typing(event) || view.offerTable(event.clipboardData?.getData("text/plain"))}
        onKeyDown={(event) => {
          // A box in which nothing has been typed has no change of its own to take back.
          const isClean = event.target instanceof Element && event.target.matches("[data-clean=true]");
          if (isUndoKey(event) && (isClean || !typing(event))) {
            event.preventDefault();
            void session.undo();
          }
          // A notebook or a slide deck would take a key that is typed here for a shortcut of its own.
          const used = event.defaultPrevented || typing(event) || operates(event);
          if (used && event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
        }}
      >
        <Layout playground={playground} address={surroundings.address.value} size={size} dark={dark} />
      </div>
    </AppearanceContext.Provider>
  );
}
