// A canvas that is as sharp as the screen, and is painted whenever it is rendered.

import { signal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CanvasPen } from "../draw/canvas-pen.ts";
import type { Box } from "../draw/pen.ts";
import { useScale } from "./context.ts";
import { turnTaker } from "./turns.ts";

const pixelRatio = signal(0);

/** The ratio changes when the page is zoomed, or moved to another screen. */
function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, {
    once: true,
  });
}

/** Dozens of small canvases would otherwise be painted in one long task. */
const inTurn = turnTaker(8);

/** An element's size, as a box at the origin. Unless it is `urgent`, it is zero for a few frames. */
export function useBox(element: RefObject<HTMLElement | null>, urgent = true): Box {
  const [box, setBox] = useState<Box>({ x: 0, y: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = target;
      setBox((box) => (box.width === width && box.height === height ? box : { ...box, width, height }));
    };
    // A frame later, since a new layout inside the observer's own callback is reported as an error.
    const observer = new ResizeObserver(() => (urgent ? requestAnimationFrame : inTurn)(measure));
    observer.observe(target);
    if (urgent) measure();
    return () => observer.disconnect();
  }, [element]);
  return box;
}

/** A figure that is scrolled away is still kept up, for printing, but only this often. */
const OUT_OF_SIGHT_MS = 400;

function useInSight(element: RefObject<HTMLElement | null>, watched: boolean): { current: boolean } {
  const inSight = useRef(true);
  useLayoutEffect(() => {
    if (!watched || !element.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        inSight.current = entries.at(-1)?.isIntersecting ?? true;
      },
      { rootMargin: "40px" },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, watched]);
  return inSight;
}

export interface CanvasProps {
  paint(pen: CanvasPen, box: Box): void;
  /** What it shows, in words. Without this it is decoration. */
  summary?: string;
  class?: string;
  /** It is painted again only when one of these changes. */
  keys?: unknown[];
}

export function Canvas({ paint, summary, class: name, keys }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pen = useRef<CanvasPen | undefined>(undefined);
  // Decoration waits, so that the figures are not held up by dozens of swatches and thumbnails.
  const box = useBox(canvas, summary !== undefined);
  if (!pixelRatio.peek()) watchPixelRatio();
  const ratio = pixelRatio.value * useScale();
  const inSight = useInSight(canvas, summary !== undefined);
  const latest = useRef(() => {});
  const timer = useRef(0);
  useLayoutEffect(
    () => {
      latest.current = () => {
        if (!canvas.current || box.width === 0 || box.height === 0) return;
        pen.current ??= new CanvasPen(canvas.current);
        pen.current.begin(box.width, box.height, ratio);
        paint(pen.current, box);
      };
      if (inSight.current || !pen.current) latest.current();
      else
        timer.current ||= window.setTimeout(() => {
          timer.current = 0;
          latest.current();
        }, OUT_OF_SIGHT_MS);
    },
    keys && [box, ratio, ...keys],
  );
  const described = summary ? { role: "img" as const, "aria-label": summary } : { "aria-hidden": true };
  return <canvas ref={canvas} class={name} {...described} />;
}

/** Where a pointer is, in the CSS pixels of the element that listens, even if the host has scaled it. */
export function pointerAt(event: MouseEvent): [number, number] {
  const element = event.currentTarget as HTMLElement;
  const { left, top, width } = element.getBoundingClientRect();
  const scale = element.offsetWidth / width;
  return [(event.clientX - left) * scale, (event.clientY - top) * scale];
}
