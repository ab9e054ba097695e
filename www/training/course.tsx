// What steers a run along its course: the learning rate's schedule, and early stopping.
import type { JSX } from "preact";
import type { ControlProps } from "../state/props.ts";
import { useWords } from "../ui/context.ts";
import { Check, NumberField, Select } from "../ui/fields.tsx";

const USUAL_PATIENCE = 30;

export function ScheduleControls({
  setup: { settings },
  catalogue,
  editor: { edit },
}: ControlProps): JSX.Element {
  const t = useWords();
  return (
    <>
      <Select
        label={t.controls.schedule}
        hint={t.hints.schedule}
        options={catalogue.schedules}
        name={(name) => t.schedules[name]}
        value={settings.schedule}
        onChange={(schedule) => edit({ schedule })}
      />
      {settings.schedule !== "constant" &&
        (["scheduleFactor", "scheduleEpochs"] as const).map((key) => (
          <NumberField
            key={key}
            label={t.training[key]}
            hint={t.hints[key]}
            value={settings[key]}
            onChange={(value, origin) => edit({ [key]: value }, origin)}
          />
        ))}
    </>
  );
}

export function StoppingControls({ setup: { settings }, editor: { edit } }: ControlProps): JSX.Element {
  const t = useWords();
  return (
    <>
      <Check
        label={t.controls.patience}
        hint={t.hints.earlyStopping}
        checked={settings.patience > 0}
        onChange={(on) => edit({ patience: on ? USUAL_PATIENCE : 0 })}
      />
      {settings.patience > 0 && (
        <NumberField
          label={t.training.patience}
          hint={t.hints.patience}
          value={settings.patience}
          onChange={(patience, origin) => edit({ patience }, origin)}
        />
      )}
    </>
  );
}
