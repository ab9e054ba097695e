// Where each part goes. It follows the element's own width, not the window's.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { DataControls } from "../data/data.tsx";
import { DATA_CONTROLS, TRAINING_CONTROLS } from "../labels/parts.ts";
import { Loss } from "../loss/loss.tsx";
import { PlaybackBar } from "../playback/transport.tsx";
import { Plot } from "../plot/plot.tsx";
import { Scores } from "../scores/scores.tsx";
import type { Playground } from "../state/playground.ts";
import type { Scene } from "../state/scene.ts";
import type { Session } from "../state/session.ts";
import type { ViewState } from "../state/view.ts";
import { Note } from "../status/note.tsx";
import { Status } from "../status/status.tsx";
import { TrainingControls } from "../training/training.tsx";
import { useWords } from "../ui/context.ts";
import { Dialogs } from "./dialogs.tsx";
import { Header } from "./header.tsx";
import { MiniPlot } from "./mini-plot.tsx";
import { Workbench } from "./workbench.tsx";

type Size = "narrow" | "medium" | "wide";

function showsBench(view: ViewState): boolean {
  return view.shows("network") || view.opensOn("compare") || view.opensOn("hidden");
}

/** A few picked parts get no more columns than they can fill. */
export function sizeFor({ view, catalogue }: Session, width: number): Size {
  if (!view.linked.value) return "narrow";
  const [{ picked, parts }, bench] = [view.settings, showsBench(view)];
  const listed = parts.filter((part) => !catalogue.value?.standingParts.includes(part));
  if (width < 600 || (!bench && listed.join() === "plot")) return "narrow";
  return width < 1180 || (picked && !bench) ? "medium" : "wide";
}

interface Props {
  playground: Playground;
  /** Of the standalone page, where that is known. */
  address: string | undefined;
  size: Size;
  dark: boolean;
}

export function Layout({ playground, address, size, dark }: Props): JSX.Element {
  const { session, editor, transport, opener, comparison, advisor } = playground;
  const { view, player, notice } = session;
  const [t, setup, catalogue] = [useWords(), session.setup.value, session.catalogue.value];
  const status = (
    <Status
      scene={player.scene}
      notice={notice}
      advisor={advisor}
      view={view}
      onStop={() => transport.pause()}
      onRemedy={(settings) => editor.applyRemedy(settings)}
    />
  );
  if (!setup || !catalogue) return <div class="waiting">{status}</div>;

  // There is a scene whenever there is a set-up.
  const shown = { setup, view, scene: player.scene as ReadonlySignal<Scene> };
  const controls = { setup, view, catalogue, editor };
  const { caption, picked } = view.settings;
  const plot = view.shows("plot") && <Plot {...shown} editor={editor} />;
  const note = view.shows("note") && <Note {...controls} />;
  const scores = view.shows("scores") && <Scores {...shown} editor={editor} />;
  const workbench = <Workbench {...shown} {...controls} comparison={comparison} />;
  const time = (
    <>
      <PlaybackBar
        {...shown}
        {...controls}
        transport={transport}
        canUndo={session.canUndo}
        onUndo={() => session.undo()}
      />
      {view.shows("loss") && (
        <Loss {...shown} earlierCurve={session.earlierCurve} onSeek={(to) => transport.seek(to)} />
      )}
    </>
  );
  const openDialog = (name: "share" | "export"): Promise<unknown> =>
    transport.hold().then(() => (view.dialog.value = { name }));
  // The chapter lies beside the standalone page. An author who picked the parts did not pick it.
  const chapter = !picked && view.shows("note") && address?.replace(/[^/]*(\?.*)?$/, "chapter.html");
  const settings = (
    <div class="settings">
      <DataControls {...controls} tableNotes={session.tableNotes.value} />
      <TrainingControls {...controls} />
      {chapter && (
        <a class="aside" href={chapter}>
          {t.chapter}
        </a>
      )}
    </div>
  );
  // A few picked controls go beside the plot, as does the workbench where there is room for it.
  const beside = picked && !(view.shows("loss") && showsBench(view));
  const controlled = [...DATA_CONTROLS, ...TRAINING_CONTROLS, "layers", "network"] as const;
  const scrollsAway =
    plot && (size === "narrow" ? controlled.some((part) => view.shows(part)) : size === "medium" && !beside);
  // Each layout has its own order, which is then also the keyboard's.
  const layouts = {
    wide: (
      <>
        {settings}
        <div class="middle">
          {note}
          {workbench}
          {time}
        </div>
        <div class="result">
          {plot}
          {status}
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
          {beside && workbench}
          {picked && settings}
          {status}
          {scores}
        </div>
        <div class="rest">
          {!plot && note}
          {!beside && workbench}
          {!picked && settings}
        </div>
      </>
    ),
    narrow: (
      <>
        {plot}
        {time}
        {picked && settings}
        {status}
        {note}
        {scores}
        {workbench}
        {!picked && settings}
      </>
    ),
  };
  return (
    <>
      <Header
        {...controls}
        dark={dark}
        onLesson={(lesson) => opener.openLesson(lesson)}
        onDialog={openDialog}
      />
      {caption && (
        <p class="caption">
          <bdi>{caption}</bdi>
        </p>
      )}
      {scrollsAway && <MiniPlot key={`${size} copy`} {...shown} transport={transport} />}
      <div class="body" key={size}>
        {layouts[size]}
      </div>
      <Dialogs
        {...shown}
        {...controls}
        session={session}
        transport={transport}
        address={address}
        onFile={(file) => opener.openFile(file)}
      />
    </>
  );
}
