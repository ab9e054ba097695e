// The parts of the page. They come in one order at every size, and the style sheet places them.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { DataControls } from "../data/data.tsx";
import { Datasets } from "../data/datasets.tsx";
import { DATA_CONTROLS, TRAINING_CONTROLS } from "../labels/parts.ts";
import { LessonCard, Note } from "../lessons/note.tsx";
import { Loss } from "../loss/loss.tsx";
import { PlaybackBar, PlaybackOptions } from "../playback/transport.tsx";
import { Plot } from "../plot/plot.tsx";
import { ScoreDetails, Scores } from "../scores/scores.tsx";
import { CopyLink } from "../share/copy-link.tsx";
import type { Playground } from "../state/playground.ts";
import type { Scene } from "../state/scene.ts";
import type { DialogName } from "../state/view.ts";
import { Status } from "../status/status.tsx";
import { TrainingControls } from "../training/training.tsx";
import { Tuning } from "../training/tuning.tsx";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Dialogs } from "./dialogs.tsx";
import { Header } from "./header.tsx";
import { MiniPlot } from "./mini-plot.tsx";
import { type Size, showsWorkbench } from "./size.ts";
import { Workbench } from "./workbench.tsx";

interface Props {
  playground: Playground;
  /** Of the standalone page, where that is known. */
  address: string | undefined;
  size: Size;
  dark: boolean;
  onPresent(on: boolean): unknown;
}

export function Layout({ playground, address, size, dark, onPresent }: Props): JSX.Element {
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
  const [{ shows, isFocused, hasFewParts }, { caption, picked }] = [view, view.settings];
  const enlarged = view.enlarged;
  const openDialog = (name: DialogName): Promise<unknown> =>
    transport.hold().then(() => (view.dialog.value = { name }));
  // In a figure, the workbench goes beside the plot unless the loss curve has that place.
  const isBeside = picked && hasFewParts && view.tab !== "steps" && !(shows("loss") && showsWorkbench(view));
  const hasControls = [...DATA_CONTROLS, ...TRAINING_CONTROLS, "layers" as const, "network" as const].some(
    shows,
  );
  const scrollsAway = size === "narrow" ? hasControls : size === "medium" && !isBeside;
  const classes = [
    "body",
    hasFewParts ? "few" : "many",
    isBeside && "beside",
    (view.tab === "steps" || view.tab === "surface") && "inspecting",
    setup.data.validation > 0 && "three-scores",
    enlarged && `enlarged ${enlarged}-alone`,
  ];
  return (
    <>
      <Header
        {...shown}
        {...controls}
        {...{ dark, address, onPresent }}
        roomy={size === "wide"}
        onLesson={(lesson) => opener.openLesson(lesson)}
        onDialog={openDialog}
      />
      {caption && (
        <p class="caption">
          <bdi>{caption}</bdi>
        </p>
      )}
      {scrollsAway && shows("plot") && !enlarged && <MiniPlot {...shown} transport={transport} />}
      <div class={classes.filter(Boolean).join(" ")}>
        <div class="toolbar">
          <PlaybackBar
            {...shown}
            {...controls}
            transport={transport}
            canUndo={session.canUndo}
            onUndo={() => session.undo()}
          />
          {/* The header has given way, and its link would be out of reach. */}
          {enlarged && shows("share") && !view.settings.present && (
            <CopyLink {...shown} address={address} onTrouble={() => openDialog("embed")} />
          )}
          <div class="tuning">
            <Tuning {...controls} />
            <PlaybackOptions {...controls} transport={transport} />
          </div>
        </div>
        <div class="stage">
          <div class="side" tabIndex={-1}>
            {isFocused && shows("note") && <LessonCard {...controls} />}
            <Datasets {...controls} />
            <div class="settings">
              <DataControls {...controls} tableNotes={session.tableNotes.value} />
              <TrainingControls {...controls} />
            </div>
            {shows("note") && !hasFewParts && <Note setup={setup} />}
            {isFocused && (
              <Button
                text
                framed
                class="whole"
                label={t.syllabus.whole}
                hint={t.hints.whole}
                onClick={() => view.change({ whole: true })}
              />
            )}
          </div>
          <div class="middle">
            <Workbench {...shown} {...controls} comparison={comparison} transport={transport} />
            {shows("loss") && (
              <Loss {...shown} earlierCurve={session.earlierCurve} onSeek={(to) => transport.seek(to)} />
            )}
            {status}
          </div>
          <div class="result">
            {shows("plot") && <Plot {...shown} editor={editor} />}
            {shows("scores") && <Scores {...shown} />}
            {shows("note") && hasFewParts && !isFocused && <Note setup={setup} />}
            {shows("scores") && <ScoreDetails {...shown} editor={editor} />}
          </div>
        </div>
      </div>
      <Dialogs {...shown} {...controls} {...{ session, transport, opener, address }} />
    </>
  );
}
