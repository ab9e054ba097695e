// The root of the playground: its theme, and the drops, pastes and keys that any part of it takes.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { StoreContext } from "./context.ts";
import { readTheme } from "./draw/theme.ts";
import { Layout, sizeFor } from "./layout.tsx";
import { bring, offerPasted } from "./state/files.ts";
import type { Store } from "./state/store.ts";
import { useBox } from "./widgets/canvas.tsx";
import { watchHints } from "./widgets/hints.ts";
import { isUndoKey } from "./widgets/undo-key.ts";

function useDark(store: Store): boolean {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const preferred = useSignal(query.matches);
  useLayoutEffect(() => {
    const follow = (): void => {
      preferred.value = query.matches;
    };
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, []);
  const { theme = "auto" } = store.options.value;
  return theme === "auto" ? preferred.value : theme === "dark";
}

/** Whether the browser will work the focused control with this key. */
function operates({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || ctrlKey || metaKey) return false;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return target.matches("select") || (target.matches("button, input") && [" ", "Enter"].includes(key));
}

export function App({ store }: { store: Store }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const { width } = useBox(root);
  const size = sizeFor(store, width);
  const dark = useDark(store);
  const dropping = useSignal(false);
  useLayoutEffect(() => {
    const theme = root.current && readTheme(root.current);
    // Most changes round the element leave its colours alone, and must not redraw it.
    if (theme && JSON.stringify(theme) !== JSON.stringify(store.theme.peek())) store.theme.value = theme;
  }, [dark, width > 0, store.restyled.value]);
  useLayoutEffect(() => (root.current ? watchHints(root.current) : undefined), []);

  const takesFile = (event: DragEvent): boolean =>
    store.shows("table") && Boolean(event.dataTransfer?.types.includes("Files"));
  const typing = (event: Event): boolean =>
    event.target instanceof Element &&
    event.target.matches("input:not([type=range], [type=checkbox]), textarea, dialog *");
  return (
    <StoreContext.Provider value={store}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for what the controls also do */}
      <div
        ref={root}
        class={`app ${size} ${dark ? "dark" : ""} ${dropping.value ? "dropping" : ""}`}
        lang={store.t.value.code}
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
          void bring(store, file);
        }}
        onPaste={(event) => typing(event) || offerPasted(store, event.clipboardData?.getData("text/plain"))}
        onKeyDown={(event) => {
          if (isUndoKey(event) && !typing(event)) {
            event.preventDefault();
            store.undo();
          }
          // A notebook or a slide deck would take a key that is typed here for a shortcut of its own.
          const used = event.defaultPrevented || typing(event) || operates(event);
          if (used && event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
        }}
      >
        <Layout size={size} dark={dark} />
      </div>
    </StoreContext.Provider>
  );
}
