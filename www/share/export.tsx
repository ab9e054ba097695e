// Taking a run away: as code, as tables, as figures, or whole.

import type { JSX } from "preact";
import type { Theme } from "../draw/theme.ts";
import { classEntries } from "../labels/legend.tsx";
import type { Messages } from "../locales/index.ts";
import { lossEntries, paintLosses } from "../loss/paint.ts";
import { plotEntries, scaleEntries, tabEntries } from "../plot/legend-entries.ts";
import { paintPlot } from "../plot/paint.ts";
import { pinFor } from "../state/pin.ts";
import type { Player } from "../state/player.ts";
import type { Scene } from "../state/scene.ts";
import type { ViewState } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import type { DialogProps } from "../ui/dialog.tsx";
import { Dialog, FilePicker } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import type { Figure } from "./figures.ts";
import { renderFigure } from "./figures.ts";

const FILES = {
  keras: "neuroline_keras.py",
  pytorch: "neuroline_pytorch.py",
  numpy: "neuroline_numpy.py",
  points: "neuroline-points.csv",
  history: "neuroline-history.csv",
  json: "neuroline-run.json",
} as const;

function figureOf(which: "plot" | "loss", scene: Scene, view: ViewState, theme: Theme, t: Messages): Figure {
  const pin = pinFor(view.pinnedRun.value, scene.setup);
  if (which === "loss") {
    const paint: Figure["paint"] = (pen, box) =>
      paintLosses(pen, box, { scene, theme, t, pin, log: view.settings.scale === "log", still: true });
    return { width: 640, height: 320, theme, keys: lossEntries(scene.setup, theme, t, pin), paint };
  }
  const dimmed = view.dimmed.value;
  const drawn = plotEntries(scene.setup, theme, t, pin).filter((entry) => view.draws(entry));
  const scale = scene.plot.range
    ? scaleEntries(scene.plot.range, view.chosen.value, scene.setup, theme, t)
    : [];
  const paint: Figure["paint"] = (pen, box) =>
    paintPlot(pen, box, {
      scene,
      theme,
      t,
      pin,
      dimmed,
      chosen: view.chosen.value,
      showsResult: view.walk.showsResult.value,
    });
  return {
    width: 580,
    height: 572,
    theme,
    keys: [
      ...classEntries(scene.setup, theme, t),
      ...scale,
      ...drawn,
      ...tabEntries(view.tab, scene.setup, theme, t),
    ],
    paint,
  };
}

interface Props extends Pick<DialogProps, "refusal" | "onClose"> {
  view: ViewState;
  player: Player;
  onFile(file: File): unknown;
}

export function ExportDialog({ view, player, onFile, ...frame }: Props): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const text = (format: keyof typeof FILES): JSX.Element => {
    const save = (): Promise<unknown> =>
      player.command(async (engine) =>
        download(FILES[format], new Blob([await engine.call("export", format)])),
      );
    return <Button text framed label={t.export.formats[format]} onClick={save} />;
  };
  const picture = (which: "plot" | "loss", format: "png" | "svg"): JSX.Element => {
    const save = async (): Promise<void> => {
      await player.settled({ sharp: true });
      const scene = player.scene.peek();
      if (scene)
        download(
          `neuroline-${which}.${format}`,
          await renderFigure(figureOf(which, scene, view, theme, t), format),
        );
    };
    return (
      <Button text framed label={`${t.export.figures[which]} (${format.toUpperCase()})`} onClick={save} />
    );
  };
  const section = (name: keyof typeof t.export.sections, ...buttons: JSX.Element[]): JSX.Element => (
    <div>
      <h3>{t.export.sections[name][0]}</h3>
      <p class="aside">{t.export.sections[name][1]}</p>
      <div class="chips">{buttons}</div>
    </div>
  );
  return (
    <Dialog {...frame} title={t.controls.export} class="export">
      {section("code", text("keras"), text("pytorch"), text("numpy"))}
      {section(
        "figures",
        picture("plot", "png"),
        picture("plot", "svg"),
        picture("loss", "png"),
        picture("loss", "svg"),
      )}
      {section("tables", text("points"), text("history"))}
      {section(
        "run",
        text("json"),
        <FilePicker label={t.export.open} accept=".json,application/json" onPick={onFile} />,
      )}
    </Dialog>
  );
}
