// What to look for: the lesson's note, for as long as that is true of the run.
import type { JSX } from "preact";
import type { Messages } from "../locales/index.ts";
import type { Setup } from "../model.ts";
import type { ControlProps } from "../state/props.ts";
import { useWords } from "../ui/context.ts";

function noteOn(setup: Setup, t: Messages): string {
  const lesson = setup.followsLesson ? setup.settings.lesson : undefined;
  const kind = setup.hidden.length === 0 ? "flat" : setup.data.plot === "curve" ? "curve" : "note";
  return lesson ? t.lessons[lesson].note : t.freePlay[kind];
}

export function Note({ setup }: { setup: Setup }): JSX.Element {
  return <p class="note">{noteOn(setup, useWords())}</p>;
}

/** For a lesson that shows only what it needs. */
export function LessonCard({ setup, catalogue }: ControlProps): JSX.Element | null {
  const [t, { lesson }] = [useWords(), setup.settings];
  if (!lesson) return null;
  const number = catalogue.lessons.findIndex((card) => card.lesson === lesson) + 1;
  return (
    <div class="lesson">
      <p class="aside">{t.syllabus.place(number, catalogue.lessons.length)}</p>
      <h2>{t.lessons[lesson].title}</h2>
      <Note setup={setup} />
      <p class="note task">
        <b>{t.syllabus.tryThis}</b> {t.lessons[lesson].task}
      </p>
    </div>
  );
}
