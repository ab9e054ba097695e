// The points and a warped grid, as two neurons of a hidden layer see them.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { areaWithin, drawAxes } from "../draw/axes.ts";
import { drawPoints, LINE_DASH, paintBadge, radiusFor } from "../draw/marks.ts";
import { type Box, type Pen, path, rectangle } from "../draw/pen.ts";
import { neuronName } from "../labels/names.ts";
import type { Neuron } from "../model.ts";
import { range } from "../range.ts";
import type { ViewProps } from "../state/props.ts";
import { isClassification } from "../state/scene.ts";
import { Canvas } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";

export function HiddenSpace(props: ViewProps): JSX.Element {
  const [t, { setup, scene, view }] = [useWords(), props];
  const shown = useComputed(() => JSON.stringify(scene.value.hidden?.neurons ?? null)).value;
  const pair: [Neuron, Neuron] | null = JSON.parse(shown);
  if (!pair) return <p class="aside">{setup.hidden.every(({ units }) => units < 2) && t.hidden.needsTwo}</p>;
  const { layer } = pair[0];
  const layers = range(setup.hidden.length).filter((index) => (setup.hidden[index]?.units ?? 0) >= 2);
  const choose = (layer: number, units: number[]): void => {
    view.change({ hiddenPair: units.map((unit) => ({ layer, unit })) as [Neuron, Neuron] });
  };
  const axis = (label: string, side: 0 | 1): JSX.Element => (
    <Select
      label={label}
      hint={t.hints.hiddenAxis}
      options={range(setup.hidden[layer]?.units ?? 0)}
      name={(unit) => neuronName(setup, { layer, unit })}
      value={pair[side].unit}
      onChange={(unit) =>
        choose(
          layer,
          pair.map((neuron, i) => (i === side ? unit : neuron.unit)),
        )
      }
    />
  );
  return (
    <div class="hidden-space">
      <Space {...props} pair={pair} />
      <div class="fields">
        <Select
          label={t.hidden.layer}
          hint={t.hints.hiddenLayer}
          options={layers}
          name={(index) => String(index + 1)}
          value={layer}
          onChange={(next) => choose(next, [0, 1])}
        />
        {axis(t.hidden.across, 0)}
        {axis(t.hidden.up, 1)}
        <p class="aside">
          {t.hidden.about} {(setup.hidden[layer]?.units ?? 0) > 2 && t.hidden.others}
        </p>
      </div>
    </div>
  );
}

function Space({ scene: live, pair }: ViewProps & { pair: [Neuron, Neuron] }): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const scene = live.value;
  const { setup } = scene;
  const { hidden, points } = scene;
  const [xName = "", yName = ""] = pair.map((neuron) => neuronName(setup, neuron));
  const paint = (pen: Pen, outer: Box): void => {
    if (!hidden) return;
    const [x, y] = [
      { range: hidden.window.x, title: xName },
      { range: hidden.window.y, title: yName },
    ];
    const area = areaWithin(outer, x, y, { square: true, left: 50 });
    const { dots, trained, tested } = points;
    pen.fill(rectangle(area), { colour: theme.paper });
    pen.clip(area, () => {
      pen.stroke(path(area, hidden.mesh), { colour: theme.muted, alpha: 0.4, width: 0.8 });
      const meaning = isClassification(setup) ? "class" : "value";
      drawPoints(
        pen,
        area,
        {
          places: hidden.places,
          tones: dots.tones,
          meaning,
          filled: trained,
          dotted: trained + tested,
          radius: Math.min(radiusFor(dots.tones.length, area), 2.2),
        },
        theme,
      );
      for (const line of hidden.lines) {
        pen.stroke(path(area, line.path), { colour: theme.ink, width: 1.6, dash: LINE_DASH });
        paintBadge(pen, area, line, { label: neuronName(setup, line.neuron), colour: theme.ink }, theme);
      }
    });
    drawAxes(pen, outer, area, x, y, theme);
  };
  return <Canvas class="square" summary={t.hidden.summary(xName, yName)} paint={paint} />;
}
