import type { JSX } from "preact";
import { LANGUAGES } from "../locales/index.ts";
import type { Lesson } from "../model.ts";
import type { ControlProps } from "../state/props.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";

interface Props extends ControlProps {
  dark: boolean;
  onLesson(lesson: Lesson | ""): unknown;
  onDialog(name: "share" | "export"): unknown;
}

export function Header({ setup, catalogue, view, dark, onLesson, onDialog }: Props): JSX.Element | null {
  const t = useWords();
  const { shows } = view;
  if (!(["lesson", "share", "export", "lang", "theme"] as const).some(shows)) return null;
  return (
    <div class="header">
      <p class="brand">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <circle cx="4.2" cy="4.2" r="3" />
          <circle cx="11.8" cy="11.8" r="3" />
          <path d="M1.5 14.5l13-13" />
        </svg>
        <span>Neuroline</span>
      </p>
      {shows("lesson") && (
        <Select<Lesson | "">
          label={t.controls.lesson}
          hint={t.hints.lesson}
          options={["", ...catalogue.lessons]}
          name={(lesson) => (lesson ? t.lessons[lesson] : t.freePlay).title}
          value={setup.settings.lesson ?? ""}
          onChange={onLesson}
        />
      )}
      <span class="grow" />
      {shows("share") && (
        <Button
          text
          icon="share"
          label={t.controls.share}
          hint={t.hints.share}
          onClick={() => onDialog("share")}
        />
      )}
      {shows("export") && (
        <Button
          text
          icon="download"
          label={t.controls.export}
          hint={t.hints.export}
          onClick={() => onDialog("export")}
        />
      )}
      {shows("lang") && (
        <Select
          bare
          label={t.controls.lang}
          hint={t.hints.lang}
          options={LANGUAGES.map((language) => language.code)}
          name={(code) => LANGUAGES.find((language) => language.code === code)?.name ?? code}
          value={t.code}
          onChange={(lang) => view.change({ lang })}
        />
      )}
      {shows("theme") && (
        <Button
          icon="theme"
          label={t.darkTheme}
          hint={t.hints.theme}
          pressed={dark}
          onClick={() => view.change({ theme: dark ? "light" : "dark" })}
        />
      )}
    </div>
  );
}
