// A generated dataset's button, which shows its points.
import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import { drawPoints } from "../draw/marks.ts";
import type { CloudCard } from "../model.ts";
import { Canvas } from "../widgets/canvas.tsx";

export function Thumbnail({ card }: { card: CloudCard }): JSX.Element {
  const { store, t, setup } = useSetup();
  const theme = store.theme.value;
  const meaning = card.task === "classification" ? "class" : card.inputs === 1 ? "plain" : "value";
  const hint = `${t.kinds[card.cloud]}: ${t.hints.clouds[card.cloud]}`;
  return (
    <button
      type="button"
      aria-label={t.kinds[card.cloud]}
      aria-description={t.hints.clouds[card.cloud]}
      data-hint={hint}
      aria-pressed={setup.data.kind === card.cloud}
      onClick={() => store.revise({ data: { kind: card.cloud } })}
    >
      <Canvas
        keys={[theme]}
        paint={(pen, box) =>
          drawPoints(pen, box, { ...card.dots, meaning, radius: meaning === "value" ? 1.8 : 0.85 }, theme)
        }
      />
    </button>
  );
}
