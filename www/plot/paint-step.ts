// What the next training step uses, and what it will do: its batch, and the lines after it.
import { across, type Box, circle, down, type Pen, path } from "../draw/pen.ts";
import type { Theme } from "../draw/theme.ts";
import { neuronColour } from "../labels/names.ts";
import type { Setup, TrainingStep } from "../model.ts";

export const AFTER_DASH = [1.5, 3.5];

export function paintStep(
  pen: Pen,
  area: Box,
  {
    step,
    showsResult,
    setup,
    theme,
  }: { step: TrainingStep; showsResult: boolean; setup: Setup; theme: Theme },
): void {
  for (const { neuron, path: places } of showsResult ? step.linesAfter : [])
    pen.stroke(path(area, places), {
      colour: neuronColour(setup, neuron, theme) ?? theme.muted,
      width: 2,
      dash: AFTER_DASH,
    });
  const [u = 0, v = 0] = step.dot.places;
  const ring = circle(across(area, u), down(area, v), 13);
  pen.stroke(ring, { colour: theme.paper, width: 5.5 });
  pen.stroke(ring, { colour: theme.ink, width: 2.6 });
}
