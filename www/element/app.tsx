// The root of the playground: its theme, and the drops, pastes and keys that any part of it takes.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FALLBACK_THEME, readTheme } from "../draw/theme.ts";
import type { ThemeName } from "../model.ts";
import type { Playground } from "../state/playground.ts";
import { useBox } from "../ui/canvas.tsx";
import { AppearanceContext } from "../ui/context.ts";
import { watchHints } from "../ui/hints.ts";
import { Layout } from "./layout.tsx";
import { isTyping, presenterKey, usualKey } from "./shortcuts.ts";
import { sizeFor, zoomFor } from "./size.ts";
import type { Surroundings } from "./surroundings.ts";

function useDark(theme: ThemeName): boolean {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const preferred = useSignal(query.matches);
  useLayoutEffect(() => {
    const follow = (): void => {
      preferred.value = query.matches;
    };
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, []);
  return theme === "auto" ? preferred.value : theme === "dark";
}

function useScreenHeight(): number {
  const height = useSignal(innerHeight);
  useLayoutEffect(() => {
    const follow = (): void => {
      height.value = innerHeight;
    };
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return height.value;
}

interface Props {
  playground: Playground;
  surroundings: Surroundings;
}

export function App({ playground, surroundings }: Props): JSX.Element {
  const { session, opener } = playground;
  const { view } = session;
  const root = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useBox(frame);
  const zoom = zoomFor(session, width, useScreenHeight());
  const size = sizeFor(session, width / zoom);
  const scale = useSignal(1);
  const dark = useDark(view.linked.value?.theme ?? "auto");
  const dropping = useSignal(false);
  const theme = useSignal(FALLBACK_THEME);
  const appearance = useMemo(() => ({ words: surroundings.words, theme, scale }), []);
  useLayoutEffect(() => {
    const read = root.current && readTheme(root.current);
    // Most changes round the element leave its colours alone, and must not redraw it.
    if (read && JSON.stringify(read) !== JSON.stringify(theme.peek())) theme.value = read;
    view.palette.value = theme.peek().palette;
  }, [dark, width > 0, surroundings.restyled.value]);
  useLayoutEffect(() => {
    const stretch = (frame.current?.getBoundingClientRect().width ?? 0) / width;
    scale.value = zoom * (stretch > 1.02 && width > 0 ? Math.min(stretch, 4) : 1);
  }, [width, zoom, surroundings.restyled.value]);
  useLayoutEffect(() => (root.current ? watchHints(root.current) : undefined), []);

  const takesFile = (event: DragEvent): boolean =>
    view.linked.peek() !== undefined &&
    view.allows("table") &&
    Boolean(event.dataTransfer?.types.includes("Files"));
  const present = (on: boolean): void => {
    view.change({ present: on });
    root.current?.focus({ preventScroll: true });
    // A frame may not be allowed the full screen. It then presents in the room that it has.
    if (on) frame.current?.requestFullscreen?.().catch(() => undefined);
    else if (frame.current?.matches(":fullscreen")) void document.exitFullscreen();
  };
  useLayoutEffect(() => {
    const follow = (): unknown => frame.current?.matches(":fullscreen") || view.change({ present: false });
    frame.current?.addEventListener("fullscreenchange", follow);
  }, []);
  const classes = [
    "app",
    size,
    dark && "dark",
    dropping.value && "dropping",
    view.linked.value?.present && "present",
  ];
  return (
    <AppearanceContext.Provider value={appearance}>
      <div class="frame" ref={frame}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for what the controls also do */}
        <div
          ref={root}
          class={classes.filter(Boolean).join(" ")}
          style={{ "--zoom": zoom }}
          lang={surroundings.words.value.code}
          // So that the keys still work after a press on blank space.
          tabIndex={-1}
          onDragOver={(event) => {
            dropping.value = takesFile(event);
            if (dropping.value) event.preventDefault();
          }}
          onDragLeave={() => (dropping.value = false)}
          onDrop={(event) => {
            const file = event.dataTransfer?.files[0];
            dropping.value = false;
            if (!file || !takesFile(event)) return;
            event.preventDefault();
            event.stopPropagation();
            void opener.openFile(file);
          }}
          onPaste={(event) => isTyping(event) || view.offerTable(event.clipboardData?.getData("text/plain"))}
          onKeyDownCapture={(event) => presenterKey(event, playground)}
          onKeyDown={(event) => usualKey(event, playground)}
        >
          <Layout {...{ playground, size, dark }} address={surroundings.address.value} onPresent={present} />
        </div>
      </div>
    </AppearanceContext.Provider>
  );
}
