// A small copy of the plot and the loss curve. Where the controls lie below the plot, it stays in
// sight while they are used.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useScene } from "../context.ts";
import { Play } from "../controls/transport.tsx";
import { figure, percent } from "../draw/format.ts";
import { paintLosses } from "../paint/losses.ts";
import { paintContents } from "../paint/plot.ts";
import { Canvas } from "../widgets/canvas.tsx";
import { useEasing } from "./easing.ts";

/** The share of the plot's height that is only its lower axis. */
const AXIS = 0.12;

export function Glance(): JSX.Element {
  const anchor = useRef<HTMLDivElement>(null);
  const needed = useSignal(false);
  useLayoutEffect(() => {
    const strip = anchor.current;
    const plot = strip?.closest(".app")?.querySelector(".surface");
    if (!strip || !plot) return;
    // The strip sticks to the top of whatever scrolls, and is watched too in case of a jump.
    const observer = new IntersectionObserver(
      () => {
        const { bottom, height } = plot.getBoundingClientRect();
        needed.value = bottom - strip.getBoundingClientRect().top <= AXIS * height;
      },
      { threshold: [0, AXIS] },
    );
    for (const target of [plot, strip]) observer.observe(target);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="glance" ref={anchor} aria-hidden="true">
      {needed.value && <Copy />}
    </div>
  );
}

function Copy(): JSX.Element {
  const { store, t, scene } = useScene();
  const { sight } = store;
  const easing = useEasing();
  const view = { scene, t, theme: store.theme.value };
  const marks = { dimmed: sight.dimmed.value, chosen: sight.chosen.value };
  const { accuracy, mae } = scene.metrics.train;
  const log = sight.logScale.value;
  return (
    <div>
      <Canvas
        class="square"
        paint={(pen, box) => paintContents(pen, box, { ...view, ...marks, easing: easing() })}
      />
      <div class="grow">
        <div class="transport">
          {store.shows("play") && <Play copy />}
          <p class="readout">
            {accuracy === undefined
              ? `${figure(mae)} ${t.scores.mae}`
              : `${percent(accuracy)} ${t.scores.accuracy}`}
          </p>
        </div>
        {store.shows("loss") && <Canvas paint={(pen, box) => paintLosses(pen, box, { ...view, log })} />}
      </div>
    </div>
  );
}
