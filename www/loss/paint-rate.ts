// The learning rate under a schedule, as a strip below the loss curve.
import { bisectRight } from "d3-array";
import { type Axis, shareOf } from "../draw/axes.ts";
import { figure } from "../draw/format.ts";
import { across, type Box, type Pen, path, segment } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import type { Messages } from "../locales/index.ts";
import type { Scene } from "../state/scene.ts";

export const RATE_HEIGHT = 34;

/** `area` is as wide as the loss chart's, whose axis is `x`. */
export function paintRate(
  pen: Pen,
  area: Box,
  x: Axis,
  { scene, theme, t }: { scene: Scene; theme: Theme; t: Messages },
): void {
  const pairs = scene.losses.rates;
  const [epochs = [], rates = []] = [0, 1].map((part) => [...pairs.filter((_, i) => i % 2 === part)]);
  const highest = Math.max(...rates) || 1;
  // A rate holds for a whole epoch, so the line goes in steps.
  const corners = epochs.flatMap((epoch, i) =>
    [epoch, epochs[i + 1] ?? epoch].flatMap((end) => [shareOf(x, end), (rates[i] ?? 0) / highest]),
  );
  const colour = theme.classes[0] ?? theme.ink;
  pen.fill(path(area, [0, 0, ...corners, corners.at(-2) ?? 1, 0]), { colour, alpha: 0.15 });
  pen.stroke(path(area, corners), { colour, width: 1.4 });
  const { epoch } = scene.progress.at;
  const now = across(area, shareOf(x, epoch));
  pen.stroke(segment(now, area.y, now, area.y + area.height), { colour: theme.ink, alpha: 0.35 });
  const type = { colour: theme.muted, align: "end" } as const;
  pen.text(t.steps.rate, area.x - 7, area.y + 6, { ...type, colour: theme.ink });
  pen.text(figure(rates[bisectRight(epochs, epoch) - 1], 2), area.x - 7, area.y + 19, type);
}
