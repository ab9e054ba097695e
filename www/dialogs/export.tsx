// Taking a run away: as code, as tables, as figures, or whole.
import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import { type Figure, renderFigure } from "../paint/figures.ts";
import { classKeys, lossKeys, plotKeys, scaleKeys } from "../paint/keys.ts";
import { paintLosses } from "../paint/losses.ts";
import { paintPlot } from "../paint/plot.ts";
import type { Scene } from "../scene.ts";
import { bring, download } from "../state/files.ts";
import type { Store } from "../state/store.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog, FilePicker } from "./dialog.tsx";

const FILES = {
  keras: "neuroline_keras.py",
  pytorch: "neuroline_pytorch.py",
  numpy: "neuroline_numpy.py",
  points: "neuroline-points.csv",
  history: "neuroline-history.csv",
  json: "neuroline-run.json",
} as const;

function figureOf(which: "plot" | "loss", store: Store, scene: Scene): Figure {
  const { sight } = store;
  const view = { scene, theme: store.theme.value, t: store.t.value };
  const { theme, t } = view;
  if (which === "loss") {
    const paint: Figure["paint"] = (pen, box) =>
      paintLosses(pen, box, { ...view, log: sight.logScale.value, still: true });
    return { width: 640, height: 320, theme, keys: lossKeys(scene.setup, theme, t), paint };
  }
  const dimmed = sight.dimmed.value;
  const drawn = plotKeys(scene.setup, theme, t).filter(
    ({ layer, extra }) => !(layer && dimmed.includes(layer)) && (!extra || sight.has(extra)),
  );
  const scale = scene.plot.range
    ? scaleKeys(scene.plot.range, sight.chosen.value, scene.setup, theme, t)
    : [];
  const paint: Figure["paint"] = (pen, box) =>
    paintPlot(pen, box, { ...view, dimmed, chosen: sight.chosen.value });
  return {
    width: 580,
    height: 572,
    theme,
    keys: [...classKeys(scene.setup, theme, t), ...scale, ...drawn],
    paint,
  };
}

export function ExportDialog(): JSX.Element {
  const { store, t } = useSetup();
  const text = (format: keyof typeof FILES): JSX.Element => {
    const save = (): Promise<unknown> =>
      store.attempt(async (host) => download(FILES[format], new Blob([await host.call("export", format)])));
    return <Button text framed label={t.export.formats[format]} onClick={save} />;
  };
  const picture = (which: "plot" | "loss", format: "png" | "svg"): JSX.Element => {
    const save = async (): Promise<void> => {
      const scene = await store.player.sharpScene();
      if (scene)
        download(`neuroline-${which}.${format}`, await renderFigure(figureOf(which, store, scene), format));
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
    <Dialog title={t.controls.export} class="export">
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
        <FilePicker
          label={t.export.open}
          accept=".json,application/json"
          onPick={(file) => bring(store, file)}
        />,
      )}
    </Dialog>
  );
}
