// The size of each layer's gradient over the run, and the neurons that pass none back.
import type { JSX } from "preact";
import { figure, percent } from "../draw/format.ts";
import { layerName, neuronName } from "../labels/names.ts";
import type { NeuronHealth, Setup } from "../model.ts";
import type { ViewProps } from "../state/props.ts";
import { Canvas } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { paintSizes } from "./paint.ts";

export function Gradients({ scene: live }: ViewProps): JSX.Element {
  const [t, theme, scene] = [useWords(), useTheme(), live.value];
  const { gradients, setup } = scene;
  if (setup.data.train === 0) return <p class="aside">{t.compare.noPoints}</p>;
  const sizes = [...(gradients?.present ?? [])];
  const summary =
    sizes.length > 1
      ? t.gradients.compared(figure(sizes[0], 2), figure(sizes.at(-1), 2))
      : t.gradients.only(figure(sizes[0], 2));
  return (
    <div class="gradients">
      <Canvas
        summary={`${t.gradients.title}. ${summary}`}
        paint={(pen, box) => paintSizes(pen, box, { scene, theme, t })}
      />
      <p>{summary}</p>
      <div class="health">
        {gradients?.neurons.map((neurons, layer) => (
          <LayerHealth key={layer} {...{ setup, layer, neurons }} />
        ))}
      </div>
      <p class="aside">{setup.hidden.length > 0 && t.gradients.about}</p>
    </div>
  );
}

function LayerHealth({
  setup,
  layer,
  neurons,
}: {
  setup: Setup;
  layer: number;
  neurons: NeuronHealth[];
}): JSX.Element {
  const t = useWords();
  const counts = (["saturated", "dead", "off"] as const).flatMap((state) => {
    const count = neurons.filter((neuron) => neuron.state === state).length;
    return count > 0 ? `${count} ${t.gradients.states[state]}` : [];
  });
  return (
    <p>
      <b>{layerName(setup, layer)}</b>
      <span class="neurons" aria-hidden="true">
        {neurons.map(({ flat, state }, unit) => (
          <i
            key={unit}
            class={state}
            style={{ "--flat": percent(flat, 0) }}
            data-hint={t.gradients.neuron(neuronName(setup, { layer, unit }), percent(flat, 0))}
          />
        ))}
      </span>
      <span class={counts.length > 0 ? "ailing" : "aside"}>
        {counts.join(", ") || t.gradients.states.active}
      </span>
    </p>
  );
}
