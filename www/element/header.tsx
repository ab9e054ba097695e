// The top line: the lessons, and the ways to present, share and leave.
import type { JSX } from "preact";
import { type Stop, Syllabus } from "../lessons/syllabus.tsx";
import { LANGUAGES } from "../locales/index.ts";
import { CopyLink } from "../share/copy-link.tsx";
import type { ControlProps, ViewProps } from "../state/props.ts";
import type { DialogName } from "../state/view.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";
import { Menu } from "../ui/menu.tsx";

interface Props extends ControlProps, ViewProps {
  dark: boolean;
  roomy: boolean;
  /** Of the standalone page, where that is known. */
  address: string | undefined;
  onLesson(lesson: Stop): unknown;
  onDialog(name: DialogName): unknown;
  onPresent(on: boolean): unknown;
}

export function Header(props: Props): JSX.Element | null {
  const [t, { view, dark, roomy, address, onDialog, onPresent }] = [useWords(), props];
  const [{ shows }, { picked, present }] = [view, view.settings];
  if (!(["lesson", "share", "export", "lang", "theme"] as const).some(shows)) return null;
  const opener = (name: DialogName, icon: "embed" | "download" | "open"): JSX.Element => (
    <Button text icon={icon} label={t.header[name]} hint={t.hints[name]} onClick={() => onDialog(name)} />
  );
  const presenter = (present || !picked) && (
    <Button
      text
      icon="present"
      label={present ? t.header.stopPresenting : t.header.present}
      hint={t.hints.present}
      onClick={() => onPresent(!present)}
    />
  );
  // The chapter lies beside the standalone page. An author who picked the parts did not pick it.
  const chapter = !picked && shows("note") && address?.replace(/[^/]*(\?.*)?$/, "chapter.html");
  const more = [
    !roomy && presenter,
    shows("share") && opener("embed", "embed"),
    shows("export") && opener("export", "download"),
    shows("export") && opener("open", "open"),
    shows("theme") && (
      <Button
        text
        icon="theme"
        label={t.darkTheme}
        hint={t.hints.theme}
        pressed={dark}
        onClick={() => view.change({ theme: dark ? "light" : "dark" })}
      />
    ),
    shows("lang") && (
      <Select
        label={t.controls.lang}
        hint={t.hints.lang}
        options={LANGUAGES.map((language) => language.code)}
        name={(code) => LANGUAGES.find((language) => language.code === code)?.name ?? code}
        value={t.code}
        onChange={(lang) => view.change({ lang })}
      />
    ),
    chapter && (
      <a href={chapter} target="_blank" rel="noopener">
        {t.chapter}
      </a>
    ),
  ];
  return (
    <div class="header">
      <p class="brand">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <circle cx="4.2" cy="4.2" r="3" />
          <circle cx="11.8" cy="11.8" r="3" />
          <path d="M1.5 14.5l13-13" />
        </svg>
        <b>Neuroline</b>
        <span>{t.headline}</span>
      </p>
      {shows("lesson") && <Syllabus {...props} />}
      <div class="actions row">
        {roomy && presenter}
        {!present && shows("share") && <CopyLink {...props} onTrouble={() => onDialog("embed")} />}
        {more.some(Boolean) && <Menu label={t.header.more}>{more}</Menu>}
      </div>
    </div>
  );
}
