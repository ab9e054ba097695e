// The two settings that are changed most often, which sit beside Play.
import type { JSX } from "preact";
import type { Activation } from "../model.ts";
import type { ControlProps } from "../state/props.ts";
import { useWords } from "../ui/context.ts";
import { Select, Slider } from "../ui/fields.tsx";

const RATES = [
  0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.002, 0.003, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1,
  3, 10, 30,
];
const USUAL_ACTIVATIONS: (Activation | "")[] = ["", "linear", "relu", "tanh", "sigmoid"];

export function Tuning({
  setup: { settings, hidden },
  catalogue,
  view,
  editor: { edit },
}: ControlProps): JSX.Element {
  const t = useWords();
  const activations = new Set(hidden.map((layer) => layer.activation));
  const [activation = "tanh"] = activations;
  return (
    <>
      {view.shows("rate") && (
        <Slider
          label={t.controls.rate}
          hint={t.hints.rate}
          stops={RATES}
          value={settings.learningRate}
          onChange={(learningRate, origin) => edit({ learningRate }, origin)}
        />
      )}
      {view.shows("activation") && hidden.length > 0 && (
        <Select<Activation | "">
          label={t.controls.activation}
          hint={t.hints.activation}
          options={catalogue.activations}
          rare={{ label: t.training.lessUsual, has: (name) => !USUAL_ACTIVATIONS.includes(name) }}
          name={(name) => (name ? t.activations[name] : t.training.mixed)}
          value={activations.size > 1 ? "" : activation}
          onChange={(name) => name && edit({ activation: name })}
        />
      )}
    </>
  );
}
