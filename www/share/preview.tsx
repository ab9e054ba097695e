// What students will see of an embedded run.

import { h, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Attributes } from "../state/opener.ts";
import { useBox } from "../ui/canvas.tsx";

export const PREVIEW = { width: 700, height: 500 };

interface Props {
  run: string;
  /** How it is shown. */
  attributes: Attributes;
  label: string;
  /** Is set to the height at which an iframe shows every part. */
  height: { value: number };
}

/** The real element, at the width of the iframe, scaled to fit. It takes no input, since that would not be in the link. */
export function Preview({ run, attributes, label, height }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const scale = useBox(frame).width / PREVIEW.width;
  const contents = useRef<HTMLDivElement>(null);
  const whole = Math.max(PREVIEW.height, useBox(contents).height);
  height.value = whole;
  // As attributes of their own, so that typing a caption does not train the run again.
  const view = Object.fromEntries(attributes);
  useLayoutEffect(() => {
    // Its events are not this playground's.
    for (const name of ["open", "progress", "done", "error", "change"])
      frame.current?.addEventListener(`neuroline-${name}`, (event) => event.stopPropagation());
  }, []);
  return (
    <div class="preview" ref={frame} role="group" aria-label={label} tabIndex={0}>
      <div style={{ height: `${whole * scale}px` }}>
        <div ref={contents} inert style={{ width: `${PREVIEW.width}px`, transform: `scale(${scale})` }}>
          {h("neuroline-playground", { key: "autoplay" in view, link: run, ...view })}
        </div>
      </div>
    </div>
  );
}
