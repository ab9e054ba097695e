// Where each part goes. It follows the element's own width, not the window's.
import type { JSX } from "preact";
import { useStore } from "./context.ts";
import { DataControls } from "./controls/data.tsx";
import { Header } from "./controls/header.tsx";
import { TrainingControls } from "./controls/training.tsx";
import { Transport } from "./controls/transport.tsx";
import { ExportDialog } from "./dialogs/export.tsx";
import { ShareDialog } from "./dialogs/share.tsx";
import { TableDialog } from "./dialogs/table.tsx";
import { DATA_CONTROLS, TRAINING_CONTROLS } from "./state/options.ts";
import type { Store } from "./state/store.ts";
import { Glance } from "./views/glance.tsx";
import { Loss } from "./views/loss.tsx";
import { Note } from "./views/note.tsx";
import { Plot } from "./views/plot.tsx";
import { Scores } from "./views/scores.tsx";
import { Status } from "./views/status.tsx";
import { Workbench } from "./workbench.tsx";

type Size = "narrow" | "medium" | "wide";

function showsBench(store: Store): boolean {
  return store.shows("network") || store.opensOn("compare") || store.opensOn("hidden");
}

/** A few picked parts get no more columns than they can fill. */
export function sizeFor(store: Store, width: number): Size {
  const { show } = store.options.value;
  const bench = showsBench(store);
  if (width < 600 || (!bench && show?.join() === "plot")) return "narrow";
  return width < 1180 || (show && !bench) ? "medium" : "wide";
}

export function Layout({ size, dark }: { size: Size; dark: boolean }): JSX.Element {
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
  const beside = picked && !(store.shows("loss") && showsBench(store));
  const controlled = [...DATA_CONTROLS, ...TRAINING_CONTROLS, "layers", "network"] as const;
  const scrollsAway =
    plot && (size === "narrow" ? controlled.some((part) => store.shows(part)) : size === "medium" && !beside);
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
      {scrollsAway && <Glance key={`${size} glance`} />}
      <div class="body" key={size}>
        {layouts[size]}
      </div>
      {dialog?.name === "share" && <ShareDialog />}
      {dialog?.name === "export" && <ExportDialog />}
      {dialog?.name === "table" && <TableDialog text={dialog.text} />}
    </>
  );
}
