// The lesson's note on what to look for.
import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import { Check } from "../widgets/fields.tsx";

export function Note(): JSX.Element {
  const { store, t, setup } = useSetup();
  const { lesson, standardize } = setup;
  return (
    <div class="note">
      <p>
        {lesson
          ? t.lessons[lesson].note
          : t.freePlay[setup.hidden.length === 0 ? "flat" : setup.data.plot === "curve" ? "curve" : "note"]}
      </p>
      {lesson === "parabola" && store.shows("standardize") && (
        <Check
          label={t.controls.standardize}
          hint={t.hints.standardize}
          checked={standardize}
          onChange={(on) => store.revise({ standardize: on })}
        />
      )}
    </div>
  );
}
