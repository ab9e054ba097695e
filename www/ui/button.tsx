import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Outlines on a 16 by 16 grid. A leading "!" fills the shape too. */
const ICONS = {
  play: "!M4.5 2.8v10.4L13 8z",
  pause: "!M4.5 3.2h1.6v9.6H4.5zM9.9 3.2h1.6v9.6H9.9z",
  batch: "M6 4l4 4-4 4",
  epoch: "M4 4l4 4-4 4M12 3.5v9",
  restart: "M4 3.5v9M12 4L8 8l4 4",
  dice: "M4.5 2.5h7a2 2 0 012 2v7a2 2 0 01-2 2h-7a2 2 0 01-2-2v-7a2 2 0 012-2zM5.5 5.4v.2M8 7.9v.2M10.5 10.4v.2",
  undo: "M5.5 3L2.5 6l3 3M2.8 6H10a3.5 3.5 0 010 7H7",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  enlarge: "M9.5 2.5h4v4M13.2 2.8L9.5 6.5M6.5 13.5h-4v-4M2.8 13.2l3.7-3.7",
  shrink: "M13.5 6.5h-4v-4M13.5 2.5L9.8 6.2M2.5 9.5h4v4M2.5 13.5l3.7-3.7",
  options: "M2.5 5h6M12 5h1.5M2.5 11H4M7.5 11h6M10.2 3.2v3.6M5.8 9.2v3.6",
  previous: "M10 3.5L5.5 8l4.5 4.5",
  next: "M6 3.5L10.5 8 6 12.5",
  more: "M2.5 4h11M2.5 8h11M2.5 12h11",
  ellipsis: "!M2.6 7.5h1v1h-1zM7.5 7.5h1v1h-1zM12.4 7.5h1v1h-1z",
  present: "M2 3h12v7.5H2zM8 10.5v3M5 13.5h6",
  link: "M6.5 9.5l3-3M7.2 4.4l1.1-1.1a3.1 3.1 0 014.4 4.4l-1.1 1.1M8.8 11.6l-1.1 1.1a3.1 3.1 0 01-4.4-4.4l1.1-1.1",
  embed: "M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5",
  open: "M2 4h4.2l1.3 1.6H14V13H2z",
  close: "M4 4l8 8M12 4l-8 8",
  pencil: "M2.5 13.5l.8-3.2 7.7-7.7 2.4 2.4-7.7 7.7zM9.5 4.1l2.4 2.4",
  move: "M8 2v12M2 8h12M6.3 3.5L8 1.8l1.7 1.7M6.3 12.5L8 14.2l1.7-1.7M3.5 6.3L1.8 8l1.7 1.7M12.5 6.3L14.2 8l-1.7 1.7",
  erase: "M5.5 13L2.3 9.8 9.3 2.8l4.4 4.4L7.9 13zM5.5 6.6l4.4 4.4M8 13h6",
  clear: "M3 4.5h10M6.2 4.5V2.8h3.6v1.7M4.3 4.5l.6 8.7h6.2l.6-8.7",
  theme: "M8 2.2a5.8 5.8 0 100 11.6A5.8 5.8 0 008 2.2zM8 2.5v11M8 5h4.8M8 8h5.7M8 11h4.8",
  download: "M8 2v7.8M5.3 7.3L8 10l2.7-2.7M3 13.5h10",
} as const;

export interface ButtonProps {
  label: string;
  hint?: string;
  icon?: keyof typeof ICONS | undefined;
  /** Shows the label, which is otherwise only read aloud. */
  text?: boolean;
  framed?: boolean;
  primary?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  part?: string;
  tabIndex?: number;
  class?: string;
  onClick(button: HTMLElement): unknown;
}

export function Button({
  label,
  hint,
  icon,
  text,
  framed,
  primary,
  pressed,
  expanded,
  disabled,
  part,
  tabIndex,
  class: name,
  onClick,
}: ButtonProps): JSX.Element {
  const outline = icon && ICONS[icon];
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = button.current;
    // One that goes when it is pressed leaves the focus with its panel, rather than with nothing.
    return () => {
      if (element?.matches(":focus"))
        element.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class={["button", text ? "" : "square", framed && "framed", primary && "primary", name]
        .filter(Boolean)
        .join(" ")}
      part={part}
      tabIndex={tabIndex}
      aria-label={outline ? label : undefined}
      aria-description={hint}
      aria-pressed={pressed}
      aria-expanded={expanded}
      // Not `disabled`, which would drop the keyboard's focus at the moment that a limit is reached.
      aria-disabled={disabled}
      data-hint={hint ?? (text ? undefined : label)}
      onClick={({ currentTarget }) => disabled || onClick(currentTarget)}
    >
      {outline && (
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={outline.replace("!", "")} fill={outline.startsWith("!") ? "currentColor" : "none"} />
        </svg>
      )}
      {text && <span>{label}</span>}
    </button>
  );
}
