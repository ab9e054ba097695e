// The loss surface's map.
import { type Axis, areaWithin, drawAxes } from "../draw/axes.ts";
import { figure } from "../draw/format.ts";
import { arrowTip } from "../draw/marks.ts";
import { across, type Box, circle, down, type Pen, path, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import { type LegendEntry, lineSample } from "../labels/legend.tsx";
import type { Messages } from "../locales/index.ts";
import type { Landscape, Racer, Setup, Track } from "../model.ts";

interface MapView {
  map: Landscape;
  titles: [string, string];
  theme: Theme;
}

const ARROW_LENGTH = 38;
/** Up to this many steps, each gets a dot. */
const DOTTED_STEPS = 200;
/** Each racer's place among the theme's classes. The first two are the plot's. */
const RACER_COLOURS: Record<Racer, number> = { sgd: 2, momentum: 3, rmsprop: 5, adam: 7 };

export function mapArea(outer: Box): Box {
  const titled = { range: [0, 1], title: " " } satisfies Axis;
  return areaWithin(outer, titled, titled, { square: true, left: 48 });
}

export function paintMap(pen: Pen, outer: Box, { map, titles, theme }: MapView): void {
  const area = mapArea(outer);
  const { relief, own, racers, downhill, window } = map;
  pen.clip(area, () => {
    pen.image(relief.shading, area, theme.paper);
    pen.stroke(path(area, relief.contours), { colour: theme.ink, width: 0.7, alpha: 0.4 });
    // Wider than the run's own path, which one of them may well share.
    for (const [racer, track] of racers) paintTrack(pen, area, track, racerColour(racer, theme), theme, 1.28);
    const [x, y] = paintTrack(pen, area, own, ownColour(theme), theme);
    if (downhill.some(Boolean))
      paintArrow(pen, x, y, Math.atan2(-downhill[1], downhill[0]), ARROW_LENGTH, theme);
  });
  drawAxes(
    pen,
    outer,
    area,
    { range: window.x, title: titles[0] },
    { range: window.y, title: titles[1] },
    theme,
  );
}

function ownColour(theme: Theme): string {
  return theme.classes[1] ?? theme.ink;
}

function racerColour(racer: Racer, theme: Theme): string {
  return theme.classes[RACER_COLOURS[racer]] ?? theme.ink;
}

/** Returns where it ends. */
function paintTrack(
  pen: Pen,
  area: Box,
  { path: places }: Track,
  colour: string,
  theme: Theme,
  size = 1,
): [number, number] {
  const at = (step: number): [number, number] => [
    across(area, places[2 * step] ?? 0),
    down(area, places[2 * step + 1] ?? 0),
  ];
  const steps = places.length / 2;
  pen.stroke(path(area, places), { colour, width: 1.4 * size ** 2 });
  for (let step = 1; step < Math.min(steps, DOTTED_STEPS); step++)
    pen.fill(circle(...at(step), 1.9 * size), { colour });
  pen.fill(circle(...at(0), 4), { colour: theme.paper });
  pen.stroke(circle(...at(0), 4), { colour: theme.ink, width: 1.4 });
  pen.fill(circle(...at(steps - 1), 5.4 * size), { colour: theme.paper });
  pen.fill(circle(...at(steps - 1), 4.4 * size), { colour });
  return at(steps - 1);
}

function paintArrow(pen: Pen, x: number, y: number, angle: number, length: number, { ink }: Theme): void {
  const along = (distance: number): [number, number] => [
    x + distance * Math.cos(angle),
    y + distance * Math.sin(angle),
  ];
  pen.stroke(segment(...along(6), ...along(length - 4)), { colour: ink, width: 1.8 });
  pen.fill(arrowTip(...along(length), angle), { colour: ink });
}

export function surfaceEntries(
  map: Landscape,
  { settings }: Setup,
  theme: Theme,
  t: Messages,
): LegendEntry[] {
  const entry = (name: string, { loss }: Track, colour: string): LegendEntry => ({
    label: `${name} ${figure(loss)}`,
    paint: lineSample({ colour, width: 2.4 }),
  });
  return [
    entry(
      map.racers.length > 0
        ? t.surface.own
        : settings.l1 + settings.l2 > 0
          ? t.surface.penalised
          : t.loss.title,
      map.own,
      ownColour(theme),
    ),
    ...map.racers.map(([racer, track]) => entry(t.surface.racers[racer], track, racerColour(racer, theme))),
    { label: t.surface.downhill, paint: (pen, x, y) => paintArrow(pen, x - 15, y, 0, 24, theme) },
  ];
}
