// The loss surface: a map of the training loss, with the optimiser's path on it.

import type { HTMLAttributes, JSX } from "preact";
import { useRef } from "preact/hooks";
import { count, figure, percent } from "../draw/format.ts";
import { type Box, unitOf } from "../draw/pen.ts";
import { LegendList } from "../labels/legend.tsx";
import type { Landscape } from "../model.ts";
import type { Editor } from "../state/editor.ts";
import type { ViewProps } from "../state/props.ts";
import type { Transport } from "../state/transport.ts";
import { Canvas, pointerAt } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { Check } from "../ui/fields.tsx";
import { useGesture } from "../ui/gesture.ts";
import { AxisChoices, axisTitles } from "./axes.tsx";
import { mapArea, paintMap, surfaceEntries } from "./paint.ts";

interface Props extends ViewProps {
  editor: Editor;
  transport: Transport;
}

/** How far an arrow key moves the start, as a share of the map. */
const KEY_STEP = 0.04;
const KEY_MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowDown: [0, -KEY_STEP],
  ArrowUp: [0, KEY_STEP],
};

export function Surface(props: Props): JSX.Element {
  const [t, { setup, view }] = [useWords(), props];
  if (setup.data.train === 0) return <p class="aside">{t.compare.noPoints}</p>;
  return (
    <div class="landscape">
      <LossMap {...props} />
      <div class="fields">
        <Readings {...props} />
        <Check
          label={t.surface.race}
          hint={t.hints.race}
          checked={view.has("race")}
          onChange={(on) => view.toggle("race", on)}
        />
        <AxisChoices setup={setup} view={view} />
        <About {...props} />
      </div>
    </div>
  );
}

function LossMap({ scene, view, editor, transport }: Props): JSX.Element {
  const [t, theme, gesture] = [useWords(), useTheme(), useGesture("start")];
  const { surface, setup } = scene.value;
  // The last map stays, faintly, until the next is ready.
  const shown = useRef<{ map: Landscape; titles: [string, string] } | undefined>(undefined);
  if (surface) shown.current = { map: surface, titles: axisTitles(surface, setup, t) };
  const area = useRef<Box | undefined>(undefined);
  /** On the map itself, rather than on its axes. */
  const isPressed = useRef(false);
  const { map, titles } = shown.current ?? {};
  const canStart = Boolean(map?.axes) && view.shows("weights");

  const startAt = (place: [number, number]): unknown => {
    if (!map?.axes) return;
    const ranges = [map.window.x, map.window.y];
    const setWeights = map.axes.map((weight, axis) => {
      const [low = 0, high = 0] = ranges[axis] ?? [];
      return { ...weight, value: low + (high - low) * Math.min(Math.max(place[axis] ?? 0, 0), 1) };
    });
    // Or the map would move under the pointer, to fit the new path.
    view.surfaceWindow.value = map.window;
    return editor.startFrom(setWeights, gesture.origin());
  };
  const follow = (event: PointerEvent): unknown =>
    area.current && startAt(unitOf(area.current, ...pointerAt(event)));
  const controls: HTMLAttributes<HTMLDivElement> = {
    role: "application",
    tabIndex: 0,
    "aria-label": t.tabs.surface,
    "aria-description": t.hints.surfaceKeys,
    onPointerDown: (event) => {
      gesture.begin();
      const place = area.current ? unitOf(area.current, ...pointerAt(event)) : [-1];
      isPressed.current = event.button === 0 && place.every((share) => share >= 0 && share <= 1);
      // A finger may only be starting to scroll the page.
      if (!isPressed.current || event.pointerType === "touch") return;
      event.currentTarget.setPointerCapture(event.pointerId);
      follow(event);
    },
    onPointerMove: (event) =>
      event.currentTarget.hasPointerCapture(event.pointerId) &&
      event.pointerType !== "touch" &&
      follow(event),
    onPointerUp: (event) => {
      if (!isPressed.current) return;
      isPressed.current = false;
      follow(event);
      gesture.begin();
      if (!view.settings.instant && view.shows("play")) void transport.play();
    },
    onKeyDown: (event) => {
      const [move, [u = 0.5, v = 0.5]] = [KEY_MOVES[event.key], map?.own.path ?? []];
      if (!move) return;
      event.preventDefault();
      startAt([u + move[0], v + move[1]]);
    },
  };
  return (
    <div class={`map ${canStart ? "live" : ""} ${surface ? "" : "stale"}`} {...(canStart && controls)}>
      <Canvas
        summary={map && titles ? t.surface.summary(...titles, figure(map.own.loss)) : t.steps.working}
        paint={(pen, box) => {
          if (!map || !titles) return;
          area.current = mapArea(box);
          paintMap(pen, box, { map, titles, theme });
        }}
      />
    </div>
  );
}

function Readings({ scene }: Props): JSX.Element {
  const [t, theme, { surface, setup }] = [useWords(), useTheme(), scene.value];
  return (
    <div class="readings">{surface && <LegendList entries={surfaceEntries(surface, setup, theme, t)} />}</div>
  );
}

function About({ scene, view }: Props): JSX.Element {
  const [t, { surface }] = [useWords(), scene.value];
  if (!surface) return <p class="aside">{t.steps.working}</p>;
  const { parameters, shareHeld, axes, relief, estimated } = surface;
  const sentences = [
    t.surface.shading(figure(relief.range[0]), figure(relief.range[1])),
    parameters === 2
      ? t.surface.whole
      : t.surface.slice(count(parameters), percent(Math.floor(100 * shareHeld + 1e-3) / 100, 0)),
    estimated && t.surface.estimated,
    axes && view.shows("weights") && t.surface.press,
  ];
  return <p class="aside">{sentences.filter(Boolean).join(" ")}</p>;
}
