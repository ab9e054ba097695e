// The plot, with its toolbar above and its legend below.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useScene, useSetup } from "../context.ts";
import { DrawingTools } from "../controls/drawing.tsx";
import { along, count, figure, percent } from "../draw/format.ts";
import { unitOf } from "../draw/pen.ts";
import type { Messages } from "../locales/index.ts";
import { className, neuronName } from "../paint/names.ts";
import { paintPlot, plotArea } from "../paint/plot.ts";
import { isClassification, type Scene } from "../scene.ts";
import { Button } from "../widgets/button.tsx";
import { Canvas, pointerAt } from "../widgets/canvas.tsx";
import { useEasing } from "./easing.ts";
import { Legend } from "./legend.tsx";
import { PlotKeys } from "./plot-input/keys.ts";
import { PlotPointer } from "./plot-input/pointer.ts";
import { Viewport } from "./plot-input/viewport.ts";

export function Plot(): JSX.Element {
  const { store, t } = useSetup();
  const viewport = useMemo(() => new Viewport(store), [store]);
  const { tool, window } = store.sight;
  return (
    <div class="plot">
      <div class="bar">
        {store.tool === "look" ? <Readout /> : <DrawingTools />}
        {store.canDraw && (
          <Button
            icon="pencil"
            label={t.draw.toggle}
            hint={t.hints.drawToggle}
            pressed={tool.value !== "look"}
            onClick={() => (tool.value = tool.value === "look" ? "add" : "look")}
          />
        )}
        <Button
          icon="minus"
          label={t.plot.zoomOut}
          hint={t.hints.zoomOut}
          onClick={() => viewport.zoom(1 / 1.5)}
        />
        <Button icon="plus" label={t.plot.zoomIn} hint={t.hints.zoomIn} onClick={() => viewport.zoom(1.5)} />
        <Button
          icon="fit"
          label={t.plot.fit}
          hint={t.hints.fit}
          disabled={!window.value}
          onClick={() => (window.value = undefined)}
        />
      </div>
      <Surface viewport={viewport} />
      <Legend />
    </div>
  );
}

function Surface({ viewport }: { viewport: Viewport }): JSX.Element {
  const { store, t, scene } = useScene();
  const { sight } = store;
  const pointer = useMemo(() => new PlotPointer(store, viewport), [store, viewport]);
  const keys = useMemo(() => new PlotKeys(store, viewport), [store, viewport]);
  const easing = useEasing();
  const view = {
    scene,
    t,
    theme: store.theme.value,
    dimmed: sight.dimmed.value,
    lit: sight.lit.value,
    chosen: sight.chosen.value,
    cell: sight.cell.value,
    cursor: keys.cursor.value ?? probeCursor(scene, sight.probe.value?.row, sight.probe.value?.place),
  };
  const placeOf = (event: MouseEvent): [number, number] => unitOf(viewport.area, ...pointerAt(event));
  const grabbing = store.tool !== "look" || sight.window.value !== undefined || store.options.value.instant;
  viewport.scene = scene;
  return (
    <div
      part="plot"
      class={`surface tool-${store.tool} ${grabbing ? "grabbing" : ""}`}
      role="application"
      tabIndex={0}
      aria-label={t.plot.title}
      aria-description={t.hints.plot}
      data-focus-hint={t.hints.plot}
      onPointerDown={(event) => {
        keys.release();
        pointer.down(event, placeOf(event));
      }}
      onPointerMove={(event) => pointer.move(event, placeOf(event))}
      onPointerUp={(event) => pointer.up(event)}
      onPointerCancel={(event) => pointer.up(event)}
      onPointerLeave={() => viewport.hover(undefined)}
      onBlur={() => keys.release()}
      onKeyDown={(event) => keys.press(event) && event.preventDefault()}
      onWheel={(event) => {
        // A plain wheel scrolls the page. A pinch on a trackpad arrives with Ctrl held.
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        viewport.zoom(Math.exp(-Math.max(Math.min(event.deltaY, 30), -30) / 100), placeOf(event));
      }}
    >
      <Canvas
        summary={summarise(scene, t)}
        paint={(pen, box) => {
          viewport.area = plotArea(box, scene, t);
          paintPlot(pen, box, { ...view, easing: easing() });
        }}
      />
    </div>
  );
}

function probeCursor(
  { plot, scenery, setup, probe }: Scene,
  row?: number,
  place?: [number, number],
): [number, number] | undefined {
  const { dots, rows } = scenery.points;
  const index = row === undefined ? -1 : rows.indexOf(row);
  if (index >= 0) return [dots.places[2 * index] ?? 0, dots.places[2 * index + 1] ?? 0];
  if (!place) return undefined;
  const { x, y } = plot.window;
  const height = setup.data.plot === "curve" ? (probe?.value ?? place[1]) : place[1];
  return [(place[0] - x[0]) / (x[1] - x[0]), (height - y[0]) / (y[1] - y[0])];
}

function summarise({ setup, metrics, plot }: Scene, t: Messages): string {
  const score = isClassification(setup)
    ? t.plot.accuracy(percent(metrics.train.accuracy))
    : t.plot.error(figure(metrics.train.mae));
  return t.plot.summary(
    count(setup.data.train),
    count(setup.data.test),
    plot.lines.length,
    count(metrics.epoch),
    score,
  );
}

/** The answer at the probe; otherwise what the plot shows. */
function Readout(): JSX.Element {
  const { store, t, scene, setup } = useScene();
  const { probe, plot, scenery } = scene;
  const chosen = store.sight.chosen.value;
  const [shown, all] = [scenery.points.rows.length, setup.data.train + setup.data.test];
  let words = chosen
    ? t.plot.neuron(neuronName(setup, chosen))
    : shown < all
      ? t.plot.sample(count(shown), count(all))
      : t.plot.points(count(all));
  if (probe) {
    const place = probe.place.slice(0, 2).map((value, i) => along(value, i ? plot.window.y : plot.window.x));
    const output = probe.outputs.at(-1)?.[setup.head.units > 1 ? (probe.class ?? 0) : 0];
    const answer =
      probe.class === null
        ? figure(probe.value, 4)
        : `${figure(output, 4)}, ${className(setup, probe.class, t)}`;
    words = `ŷ(${place.join(", ")}) = ${answer}`;
  }
  // Read aloud as the keyboard moves the probe, but not while training changes it in every frame.
  return (
    <p class={`readout ${probe ? "live" : ""}`} aria-live={store.player.playing.value ? "off" : "polite"}>
      {words}
    </p>
  );
}
