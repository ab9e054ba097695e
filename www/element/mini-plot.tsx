// A small copy of the plot and the loss curve. Where the controls lie below the plot, it stays in
// sight while they are used.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figure, percent } from "../draw/format.ts";
import { paintLosses } from "../loss/paint.ts";
import { Play } from "../playback/transport.tsx";
import { useEasing } from "../plot/easing.ts";
import { paintContents } from "../plot/paint.ts";
import type { ViewProps } from "../state/props.ts";
import type { Transport } from "../state/transport.ts";
import { Canvas } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";

/** The share of the plot's height that is only its lower axis. */
const AXIS = 0.12;

type Props = ViewProps & { transport: Transport };

export function MiniPlot(props: Props): JSX.Element {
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
    <div class="mini-plot" ref={anchor} aria-hidden="true">
      {needed.value && <Copy {...props} />}
    </div>
  );
}

function Copy({ scene: live, view, transport }: Props): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const scene = live.value;
  const easing = useEasing(scene.playing);
  const picture = { scene, t, theme };
  const marks = { dimmed: view.dimmed.value, chosen: view.chosen.value };
  const { accuracy, mae } = scene.scores.metrics.train;
  const log = view.settings.scale === "log";
  return (
    <div>
      <Canvas
        class="square"
        paint={(pen, box) => paintContents(pen, box, { ...picture, ...marks, easing: easing() })}
      />
      <div class="grow">
        <div class="transport">
          {view.shows("play") && <Play scene={live} transport={transport} copy />}
          <p class="readout">
            {accuracy === undefined
              ? `${figure(mae)} ${t.scores.mae}`
              : `${percent(accuracy)} ${t.scores.accuracy}`}
          </p>
        </div>
        {view.shows("loss") && <Canvas paint={(pen, box) => paintLosses(pen, box, { ...picture, log })} />}
      </div>
    </div>
  );
}
