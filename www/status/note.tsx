// The note on what to look for: the lesson's, for as long as that is true of the run.
import type { JSX } from "preact";
import type { ControlProps } from "../state/props.ts";
import { useWords } from "../ui/context.ts";
import { Check } from "../ui/fields.tsx";

export function Note({ setup, view, editor }: ControlProps): JSX.Element {
  const t = useWords();
  const lesson = setup.followsLesson ? setup.settings.lesson : undefined;
  const kind = setup.hidden.length === 0 ? "flat" : setup.data.plot === "curve" ? "curve" : "note";
  return (
    <div class="note">
      <p>{lesson ? t.lessons[lesson].note : t.freePlay[kind]}</p>
      {setup.settings.lesson === "parabola" && view.shows("standardize") && (
        <Check
          label={t.controls.standardize}
          hint={t.hints.standardize}
          checked={setup.settings.standardize}
          onChange={(standardize) => editor.edit({ standardize })}
        />
      )}
    </div>
  );
}
