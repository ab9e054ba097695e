// A generated dataset's button, which shows its points.

import type { JSX } from "preact";
import { drawPoints } from "../draw/marks.ts";
import type { CloudCard } from "../model.ts";
import { Canvas } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";

export function Thumbnail({
  card,
  pressed,
  onClick,
}: {
  card: CloudCard;
  pressed: boolean;
  onClick(): unknown;
}): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const meaning = card.task === "classification" ? "class" : card.inputs === 1 ? "plain" : "value";
  const hint = `${t.kinds[card.cloud]}: ${t.hints.clouds[card.cloud]}`;
  return (
    <button
      type="button"
      aria-description={t.hints.clouds[card.cloud]}
      data-hint={hint}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Canvas
        keys={[theme]}
        paint={(pen, box) =>
          drawPoints(
            pen,
            box,
            { ...card.dots, meaning, radius: card.gate ? 4 : meaning === "value" ? 1.8 : 0.85 },
            theme,
          )
        }
      />
      {t.kinds[card.cloud]}
    </button>
  );
}
