// The points and a warped grid, as two neurons of a hidden layer see them.
import type { JSX } from "preact";
import { useScene, useSetup } from "../context.ts";
import { areaWithin, drawAxes } from "../draw/axes.ts";
import { drawPoints, radiusFor } from "../draw/marks.ts";
import { type Box, type Pen, path, rectangle } from "../draw/pen.ts";
import type { Neuron } from "../model.ts";
import { neuronName } from "../paint/names.ts";
import { isClassification, range } from "../scene.ts";
import { Canvas } from "../widgets/canvas.tsx";
import { Select } from "../widgets/fields.tsx";

export function HiddenSpace(): JSX.Element {
  const { store, t, setup } = useSetup();
  const pair = store.sight.hiddenPair(setup);
  if (!pair) return <p class="aside">{t.hidden.needsTwo}</p>;
  const { layer } = pair[0];
  const layers = range(setup.hidden.length).filter((index) => (setup.hidden[index]?.units ?? 0) >= 2);
  const choose = (layer: number, units: number[]): void => {
    store.sight.pair.value = units.map((unit) => ({ layer, unit })) as [Neuron, Neuron];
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
      <Space pair={pair} />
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
        <p class="aside">{t.hidden.about}</p>
      </div>
    </div>
  );
}

function Space({ pair }: { pair: [Neuron, Neuron] }): JSX.Element {
  const { store, t, scene, setup } = useScene();
  const [theme, { hidden, scenery }] = [store.theme.value, scene];
  const [xName = "", yName = ""] = pair.map((neuron) => neuronName(setup, neuron));
  const paint = (pen: Pen, outer: Box): void => {
    if (!hidden) return;
    const [x, y] = [
      { range: hidden.window.x, title: xName },
      { range: hidden.window.y, title: yName },
    ];
    const area = areaWithin(outer, x, y, { square: true, left: 50 });
    const { dots, trained } = scenery.points;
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
          radius: Math.min(radiusFor(dots.tones.length, area), 2.2),
        },
        theme,
      );
    });
    drawAxes(pen, outer, area, x, y, theme);
  };
  return <Canvas class="square" summary={t.hidden.summary(xName, yName)} paint={paint} />;
}
