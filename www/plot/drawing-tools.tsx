// The tools for drawing points on the plot.

import type { JSX } from "preact";
import { classEntries, Swatch } from "../labels/legend.tsx";
import type { ControlProps } from "../state/props.ts";
import { Button } from "../ui/button.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { NumberInput, refusingNaN } from "../ui/number-input.tsx";

export function DrawingTools({ setup, view, editor }: Omit<ControlProps, "catalogue">): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const [{ tool }, { brush }] = [view.settings, view];
  const keys = classEntries(setup, theme, t);
  const dip = (index: number): void => {
    view.change({ tool: "add" });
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
          aria-pressed={tool === "add" && brush.value === index}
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
          pressed={tool === "add"}
          onClick={() => dip(valued ? brush.value : 0)}
        />
      )}
      {valued && (
        <NumberInput
          label={t.draw.value}
          hint={t.hints.brushValue}
          value={brush.value}
          nudge={0.1}
          onChange={refusingNaN(dip)}
        />
      )}
      <Button
        icon="move"
        label={t.draw.move}
        hint={t.hints.move}
        pressed={tool === "move"}
        onClick={() => view.change({ tool: "move" })}
      />
      <Button
        icon="erase"
        label={t.draw.erase}
        hint={t.hints.erase}
        pressed={tool === "erase"}
        onClick={() => view.change({ tool: "erase" })}
      />
      <Button
        icon="clear"
        label={t.draw.clear}
        hint={t.hints.clear}
        disabled={!setup.data.edited}
        onClick={() => editor.clearPoints()}
      />
    </div>
  );
}
