// The plot, with its toolbar above and its legend below.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { along, count, figure, percent } from "../draw/format.ts";
import { unitOf } from "../draw/pen.ts";
import { Enlarge } from "../labels/enlarge.tsx";
import { OptionsButton } from "../labels/more.tsx";
import { className, neuronName } from "../labels/names.ts";
import type { Messages } from "../locales/index.ts";
import type { Editor } from "../state/editor.ts";
import type { ViewProps } from "../state/props.ts";
import type { Scene } from "../state/scene.ts";
import { isClassification } from "../state/scene.ts";
import { Button } from "../ui/button.tsx";
import { Canvas, pointerAt } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { DrawingTools } from "./drawing-tools.tsx";
import { useEasing } from "./easing.ts";
import { PlotKeys } from "./keyboard.ts";
import { Legend } from "./legend.tsx";
import { PlotOptions } from "./options.tsx";
import { paintPlot, plotArea } from "./paint.ts";
import { PlotPointer } from "./pointer.ts";
import { Viewport } from "./viewport.ts";

type Props = ViewProps & { editor: Editor };

export function Plot(props: Props): JSX.Element {
  const { setup, view } = props;
  const t = useWords();
  const viewport = useMemo(() => new Viewport(view), [view]);
  const [tool, { window }] = [view.toolFor(setup), view];
  const [isOpen, isRevealed] = [view.isUnfolded("plot"), view.reveals("plot")];
  return (
    <div class="plot">
      <div class="bar">
        {tool === "look" ? <Readout {...props} /> : <DrawingTools {...props} />}
        <OptionsButton group="plot" view={view} />
        {view.canDraw(setup) && ((isRevealed && view.shows("draw")) || tool !== "look") && (
          <Button
            icon="pencil"
            label={t.draw.toggle}
            hint={t.hints.drawToggle}
            pressed={tool !== "look"}
            onClick={() => view.change({ tool: tool === "look" ? "add" : "look" })}
          />
        )}
        {window.value && (
          <Button
            icon="fit"
            label={t.plot.fit}
            hint={t.hints.fit}
            onClick={() => (window.value = undefined)}
          />
        )}
        <Enlarge name="plot" view={view} folded={!isRevealed} />
      </div>
      <Surface {...props} viewport={viewport} />
      <Legend {...props} />
      {isOpen && <PlotOptions {...props} viewport={viewport} />}
    </div>
  );
}

function Surface({ scene: live, view, editor, viewport }: Props & { viewport: Viewport }): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const scene = live.value;
  const { setup } = scene;
  const tool = view.toolFor(setup);
  const pointer = useMemo(() => new PlotPointer(editor, viewport), [editor, viewport]);
  const keys = useMemo(() => new PlotKeys(editor, viewport), [editor, viewport]);
  const easing = useEasing(scene.playing);
  const picture = {
    scene,
    t,
    theme,
    dimmed: view.dimmed.value,
    pin: view.pinnedRun.value,
    showsResult: view.walk.showsResult.value,
    lit: view.lit.value,
    chosen: view.chosen.value,
    cell: view.cell.value,
    grip: scene.plot.grip,
    pivot: view.pivot.value,
    atStart: view.settings.instant,
    cursor: keys.cursor.value ?? probeCursor(scene, view.probe.value?.row, view.probe.value?.place),
  };
  const placeOf = (event: MouseEvent): [number, number] => unitOf(viewport.area, ...pointerAt(event));
  const grabbing = tool !== "look" || view.window.value !== undefined;
  const isOverLine = tool === "look" && view.canGrabLines && view.lit.value?.layer === 0;
  viewport.scene = scene;
  return (
    <div
      part="plot"
      class={`surface tool-${tool} ${grabbing ? "grabbing" : ""} ${isOverLine ? "over-line" : ""}`}
      role="application"
      tabIndex={0}
      aria-label={t.plot.title}
      aria-description={t.hints.plot}
      data-focus-hint={t.hints.plot}
      onPointerDown={(event) => {
        keys.release();
        pointer.down(event, placeOf(event));
      }}
      // Elsewhere a finger scrolls the page.
      onTouchStart={(event) => pointer.isHolding && event.preventDefault()}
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
          paintPlot(pen, box, { ...picture, easing: easing() });
        }}
      />
    </div>
  );
}

function probeCursor(
  { plot, points, setup, probe }: Scene,
  row?: number,
  place?: [number, number],
): [number, number] | undefined {
  const { dots, rows } = points;
  const index = row === undefined ? -1 : rows.indexOf(row);
  if (index >= 0) return [dots.places[2 * index] ?? 0, dots.places[2 * index + 1] ?? 0];
  if (!place) return undefined;
  const { x, y } = plot.window;
  const height = setup.data.plot === "curve" ? (probe?.value ?? place[1]) : place[1];
  return [(place[0] - x[0]) / (x[1] - x[0]), (height - y[0]) / (y[1] - y[0])];
}

function summarise({ setup, scores: { metrics }, plot }: Scene, t: Messages): string {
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
function Readout({ scene: live, view }: ViewProps): JSX.Element {
  const t = useWords();
  const scene = live.value;
  const { setup } = scene;
  const { probe, plot, points } = scene;
  const chosen = view.chosen.value;
  const [shown, all] = [points.rows.length, setup.data.train + setup.data.test + setup.data.validation];
  const later = points.later.tones.length;
  const canDrag = view.canGrabLines && plot.lines.length > 0 && all > 0;
  let words = chosen
    ? t.plot.neuron(neuronName(setup, chosen))
    : shown < all
      ? t.plot.sample(count(shown), count(all))
      : later > 0
        ? t.plot.later(count(all + later), count(later))
        : t.plot.points(count(all)) +
          (canDrag ? ` · ${t.plot[setup.data.plot === "curve" ? "dragKink" : "dragLine"]}` : "");
  if (probe) {
    const place = probe.place.slice(0, 2).map((value, i) => along(value, i ? plot.window.y : plot.window.x));
    const output = probe.outputs.at(-1)?.[setup.output.units > 1 ? (probe.class ?? 0) : 0];
    const answer =
      probe.class === null
        ? figure(probe.value, 4)
        : `${figure(output, 4)}, ${className(setup, probe.class, t)}`;
    words = `ŷ(${place.join(", ")}) = ${answer}`;
  }
  // Read aloud as the keyboard moves the probe, but not while training changes it in every frame.
  return (
    <p class={`readout ${probe ? "live" : ""}`} aria-live={scene.playing ? "off" : "polite"}>
      {words}
    </p>
  );
}
