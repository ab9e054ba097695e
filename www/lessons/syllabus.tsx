// The lessons in teaching order, with free play before the first.
import type { JSX } from "preact";
import type { Catalogue, Lesson, Setup } from "../model.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";

export type Stop = Lesson | "";

function stopsOf({ lessons }: Catalogue): Stop[] {
  return ["", ...lessons.map(({ lesson }) => lesson)];
}

/** Undefined past either end. */
export function lessonBeside(setup: Setup, catalogue: Catalogue, step: 1 | -1): Stop | undefined {
  const stops = stopsOf(catalogue);
  return stops[stops.indexOf(setup.settings.lesson ?? "") + step];
}

interface Props {
  setup: Setup;
  catalogue: Catalogue;
  onLesson(lesson: Stop): unknown;
}

export function Syllabus({ setup, catalogue, onLesson }: Props): JSX.Element {
  const [t, stops] = [useWords(), stopsOf(catalogue)];
  const arrow = (step: 1 | -1, name: "previous" | "next"): JSX.Element | null => {
    if (!setup.settings.lesson) return null;
    const beside = lessonBeside(setup, catalogue, step);
    return (
      <Button
        icon={name}
        label={t.syllabus[name]}
        disabled={beside === undefined}
        onClick={() => onLesson(beside ?? "")}
      />
    );
  };
  return (
    <div class="syllabus row">
      {arrow(-1, "previous")}
      <Select<Stop>
        bare
        label={t.controls.lesson}
        hint={t.hints.lesson}
        options={stops}
        name={(stop) => (stop ? `${stops.indexOf(stop)}. ${t.lessons[stop].title}` : t.freePlay.title)}
        value={setup.settings.lesson ?? ""}
        onChange={onLesson}
      />
      {arrow(1, "next")}
    </div>
  );
}
