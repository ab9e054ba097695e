// The chart of each layer's gradient.
import { type Axis, areaWithin, drawAxes, shareOf } from "../draw/axes.ts";
import { across, type Box, circle, down, type Pen, path, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import { layerName } from "../labels/names.ts";
import type { Messages } from "../locales/index.ts";
import { lastEpoch, lossAxis, seriesPath } from "../loss/paint.ts";
import { epochsAt, type Scene } from "../state/scene.ts";

const LABEL_HEIGHT = 12;

export function paintSizes(
  pen: Pen,
  outer: Box,
  { scene, theme, t }: { scene: Scene; theme: Theme; t: Messages },
): void {
  const { epochs = [], sizes = [], present = [] } = scene.gradients ?? {};
  const positive = [...sizes, present]
    .flatMap((layer) => [...layer])
    .filter((size) => size > 0 && Number.isFinite(size));
  const x: Axis = { range: [0, lastEpoch(scene)], whole: true, title: t.loss.epoch };
  const y = lossAxis([Math.min(...positive) / 2, 2 * Math.max(0, ...positive)], true, t.gradients.axis);
  const area = areaWithin(outer, x, y, { open: true, left: 62 });
  drawAxes(pen, outer, area, x, y, theme, true);

  const now = across(area, shareOf(x, epochsAt(scene.progress.at, scene.setup)));
  // From blue at the input to orange at the output.
  const inks = (layer: number): { colour: string; alpha: number }[] => [
    { colour: theme.classes[0] ?? theme.ink, alpha: 1 },
    { colour: theme.classes[1] ?? theme.ink, alpha: sizes.length > 1 ? layer / (sizes.length - 1) : 1 },
  ];
  const heights = Array.from(present, (size) => down(area, Math.max(0, shareOf(y, size))));
  for (const [layer, values] of sizes.entries())
    for (const ink of inks(layer)) {
      pen.clip(area, () => pen.stroke(path(area, seriesPath(epochs, values, x, y)), { ...ink, width: 1.6 }));
      pen.fill(circle(now, heights[layer] ?? 0, 3), ink);
    }
  pen.stroke(segment(now, area.y, now, area.y + area.height), { colour: theme.ink, alpha: 0.35 });
  // Labels from the bottom up, each moved clear of the one below.
  let free = area.y + area.height - LABEL_HEIGHT / 2;
  for (const layer of [...heights.keys()].sort((a, b) => (heights[b] ?? 0) - (heights[a] ?? 0))) {
    const height = Math.min(heights[layer] ?? 0, free);
    pen.fill(circle(now + 9, height, 6), { colour: theme.paper, alpha: 0.85 });
    pen.text(layerName(scene.setup, layer), now + 9, height, {
      colour: theme.ink,
      bold: true,
      align: "center",
    });
    free = height - LABEL_HEIGHT;
  }
}
