// The links between the board's neurons. Those that the present stage uses are strong, and carry an arrow.
import { arrowTip } from "../draw/marks.ts";
import { type Pen, type Shape, segment } from "../draw/pen.ts";
import { signColour, type Theme } from "../draw/theme.ts";
import type { Neuron, Setup, TrainingStep } from "../model.ts";
import { inputCount, layerSizes } from "../state/scene.ts";
import type { Quantity, Stage } from "../state/stages.ts";

interface LinksView {
  setup: Setup;
  step: TrainingStep;
  stage: Stage;
  chosen: Quantity;
  /** The numbers that the chosen one is made of. */
  factors: Quantity[];
  theme: Theme;
  /** The one neuron with a card, unless all have one. */
  open: Neuron | undefined;
}

/** Between wider layers, only the links in use are drawn. */
const MOST_LINKS = 150;

type Place = [x: number, y: number];

export function paintLinks(pen: Pen, board: HTMLElement, view: LinksView): void {
  const { setup, step, stage, chosen, factors, theme, open } = view;
  const ends = measure(board);
  const used = new Set(
    [chosen, ...factors].flatMap((q) => ("input" in q ? `${q.layer} ${q.unit} ${q.input}` : [])),
  );
  for (const [layer, units] of layerSizes(setup).entries()) {
    const inputs = inputCount(setup, layer);
    const [isForward, isBackward] = [isAt(stage, "forward", layer), isAt(stage, "backward", layer - 1)];
    for (let index = 0; index < inputs * units; index++) {
      const [input, unit] = [Math.floor(index / units), index % units];
      const isUsed = used.has(`${layer} ${unit} ${input}`);
      // The card's neighbours lie in rows, where their links would run through one another.
      const isBesideCard =
        (open?.layer === layer && open.unit !== unit) || (open?.layer === layer - 1 && open.unit !== input);
      if (!isUsed && (isBesideCard || inputs * units > MOST_LINKS)) continue;
      const from = ends.get(`${layer - 1} ${input}`)?.right;
      const to = (ends.get(`${layer} ${unit} ${input}`) ?? ends.get(`${layer} ${unit}`))?.left;
      const isCut = step.layers[layer - 1]?.mask[input] === 0 || step.layers[layer]?.mask[unit] === 0;
      if (!from || !to || (isCut && !isUsed)) continue;
      const colour = signColour(theme, step.layers[layer]?.weights[index] ?? 0);
      const isFlowing = isForward || isBackward;
      pen.stroke(segment(...from, ...to), {
        colour,
        width: isUsed ? 2.4 : 1.2,
        alpha: isUsed ? 1 : isFlowing ? 0.7 : 0.3,
      });
      if (isFlowing && (isUsed || inputs * units <= 16))
        pen.fill(isForward ? arrowhead(from, to) : arrowhead(to, from), { colour });
    }
  }
}

function isAt(stage: Stage, name: "forward" | "backward", layer: number): boolean {
  return stage.name === name && stage.layer === layer;
}

/** Where links leave and meet each neuron, and each row of a card, in the board's own pixels. */
function measure(board: HTMLElement): Map<string, { left: Place; right: Place }> {
  const origin = board.getBoundingClientRect();
  const scale = board.offsetWidth / origin.width;
  const ends = new Map<string, { left: Place; right: Place }>();
  for (const element of board.querySelectorAll<HTMLElement>("[data-node], [data-socket]")) {
    const { top, bottom } = element.getBoundingClientRect();
    const node = (element.closest("[data-node]") ?? element).getBoundingClientRect();
    // A row may have been scrolled out of its card.
    const y = (Math.min(Math.max((top + bottom) / 2, node.top), node.bottom) - origin.top) * scale;
    const at = (x: number): Place => [(x - origin.left) * scale, y];
    ends.set(element.dataset.node ?? element.dataset.socket ?? "", {
      left: at(node.left),
      right: at(node.right),
    });
  }
  return ends;
}

/** Most of the way along, where links that cross have parted again. */
function arrowhead([x1, y1]: Place, [x2, y2]: Place): Shape {
  return arrowTip(x1 + 0.8 * (x2 - x1), y1 + 0.8 * (y2 - y1), Math.atan2(y2 - y1, x2 - x1));
}
