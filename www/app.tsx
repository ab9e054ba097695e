// The playground's layout. It follows the element's own width, not the window's.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { StoreContext, useStore } from "./context.ts";
import { DataControls } from "./controls/data.tsx";
import { Header } from "./controls/header.tsx";
import { watchHints } from "./controls/hints.ts";
import { TrainingControls } from "./controls/training.tsx";
import { Transport } from "./controls/transport.tsx";
import { ExportDialog } from "./dialogs/export.tsx";
import { ShareDialog } from "./dialogs/share.tsx";
import { TableDialog } from "./dialogs/table.tsx";
import { readTheme } from "./draw/theme.ts";
import { bring } from "./state/files.ts";
import type { Store } from "./state/store.ts";
import { useBox } from "./views/canvas.tsx";
import { Loss } from "./views/loss.tsx";
import { Note } from "./views/note.tsx";
import { Plot } from "./views/plot.tsx";
import { Scores } from "./views/scores.tsx";
import { Status } from "./views/status.tsx";
import { Workbench } from "./workbench.tsx";

type Size = "narrow" | "medium" | "wide";

/** A few picked parts get no more columns than they can fill. */
function sizeFor(store: Store, width: number): Size {
  const { show } = store.options.value;
  const bench = store.shows("network") || store.opensOn("compare") || store.opensOn("hidden");
  if (width < 600 || (!bench && show?.join() === "plot")) return "narrow";
  return width < 1180 || (show && !bench) ? "medium" : "wide";
}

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
        onPaste={(event) => {
          const text = event.clipboardData?.getData("text/plain");
          if (text?.includes("\n") && store.shows("table") && !typing(event))
            store.dialog.value = { name: "table", text };
        }}
        onKeyDown={(event) => {
          if ((event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey && !typing(event)) {
            event.preventDefault();
            store.undo();
          }
          // A notebook or a slide deck would take a key that is typed here for a shortcut of its own.
          const used = event.defaultPrevented || typing(event) || operates(event);
          if (used && event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
        }}
      >
        <Contents size={size} dark={dark} />
      </div>
    </StoreContext.Provider>
  );
}

function Contents({ size, dark }: { size: Size; dark: boolean }): JSX.Element {
  const store = useStore();
  if (!store.setup.value)
    return (
      <div class="waiting">
        <Status />
      </div>
    );
  const { caption } = store.options.value;
  const dialog = store.dialog.value;
  const plot = store.shows("plot") && <Plot />;
  const note = store.shows("note") && <Note />;
  const scores = store.shows("scores") && <Scores />;
  const time = (
    <>
      <Transport />
      {store.shows("loss") && <Loss />}
    </>
  );
  // The chapter lies beside the standalone page. An author who picked the parts did not pick it.
  const picked = store.options.value.show !== undefined;
  const chapter =
    !picked && store.shows("note") && store.address.value?.replace(/[^/]*(\?.*)?$/, "chapter.html");
  const settings = (
    <div class="settings">
      <DataControls />
      <TrainingControls />
      {chapter && (
        <a class="aside" href={chapter}>
          {store.t.value.chapter}
        </a>
      )}
    </div>
  );
  // A few picked controls go beside the plot, as does the workbench where there is room for it.
  const beside =
    picked &&
    !(store.shows("loss") && (store.shows("network") || store.opensOn("compare") || store.opensOn("hidden")));
  // Each layout has its own order, which is then also the keyboard's.
  const layouts = {
    wide: (
      <>
        {settings}
        <div class="middle">
          {note}
          <Workbench />
          {time}
        </div>
        <div class="result">
          {plot}
          <Status />
          {scores}
        </div>
      </>
    ),
    medium: (
      <>
        <div class="result">
          {plot}
          {plot && note}
        </div>
        <div class="middle">
          {time}
          {beside && <Workbench />}
          {picked && settings}
          <Status />
          {scores}
        </div>
        <div class="rest">
          {!plot && note}
          {!beside && <Workbench />}
          {!picked && settings}
        </div>
      </>
    ),
    narrow: (
      <>
        {plot}
        {time}
        {picked && settings}
        <Status />
        {note}
        {scores}
        <Workbench />
        {!picked && settings}
      </>
    ),
  };
  return (
    <>
      <Header dark={dark} />
      {caption && (
        <p class="caption">
          <bdi>{caption}</bdi>
        </p>
      )}
      <div class="body" key={size}>
        {layouts[size]}
      </div>
      {dialog?.name === "share" && <ShareDialog />}
      {dialog?.name === "export" && <ExportDialog />}
      {dialog?.name === "table" && <TableDialog text={dialog.text} />}
    </>
  );
}
