// The tools for drawing points on the plot.
import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import { classKeys } from "../paint/keys.ts";
import { Button } from "../widgets/button.tsx";
import { NumberInput } from "../widgets/number-input.tsx";
import { Swatch } from "../widgets/swatch.tsx";

export function DrawingTools(): JSX.Element {
  const { store, t, setup } = useSetup();
  const { tool, brush } = store.sight;
  const keys = classKeys(setup, store.theme.value, t);
  const dip = (index: number): void => {
    tool.value = "add";
    brush.value = index;
  };
  // On a map of values, the brush holds the value of the new points.
  const valued = keys.length === 0 && setup.data.plot === "map";
  return (
    <div class="tools" role="group" aria-label={t.draw.tools}>
      {keys.map((key, index) => (
        <button
          type="button"
          key={index}
          class="button square"
          aria-label={t.draw.add(key.label)}
          data-hint={t.hints.add(key.label)}
          aria-pressed={tool.value === "add" && brush.value === index}
          onClick={() => dip(index)}
        >
          <Swatch entry={key} />
        </button>
      ))}
      {keys.length === 0 && (
        <Button
          text
          label={t.draw.addPlain}
          hint={t.hints.addPlain}
          pressed={tool.value === "add"}
          onClick={() => dip(valued ? brush.value : 0)}
        />
      )}
      {valued && (
        <NumberInput
          label={t.draw.value}
          hint={t.hints.brushValue}
          value={brush.value}
          nudge={0.1}
          onChange={dip}
        />
      )}
      <Button
        icon="move"
        label={t.draw.move}
        hint={t.hints.move}
        pressed={tool.value === "move"}
        onClick={() => (tool.value = "move")}
      />
      <Button
        icon="erase"
        label={t.draw.erase}
        hint={t.hints.erase}
        pressed={tool.value === "erase"}
        onClick={() => (tool.value = "erase")}
      />
    </div>
  );
}
