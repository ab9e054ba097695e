// One training step, a stage at a time, with every number in it.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { count } from "../draw/format.ts";
import type { TrainingStep } from "../model.ts";
import type { ViewProps } from "../state/props.ts";
import { keyOf, quantityAt, type Stage } from "../state/stages.ts";
import type { Transport } from "../state/transport.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Board } from "./board.tsx";
import { Explanation } from "./explanation.tsx";
import { numberText } from "./terms.ts";
import { workingOf } from "./working.ts";

interface Props extends ViewProps {
  transport: Transport;
}

export function Steps(props: Props): JSX.Element {
  const [t, { view, transport }, { step, setup, rough, progress }] = [useWords(), props, props.scene.value];
  const panel = useRef<HTMLDivElement>(null);
  if (!step) {
    const why = progress.diverged ? t.steps.diverged : rough ? t.steps.working : t.compare.noPoints;
    return <p class="aside">{why}</p>;
  }
  const { walk } = view;
  const [stages, index, stage] = [walk.stages.value, walk.index.value, walk.stage.value];
  const [chosen, weight] = [walk.chosen.value, walk.weight.value];
  const [{ isKnown, choose }, context] = [walk, { step, setup, t }];
  // The details of another weight come with the next frame.
  const isDetailed =
    keyOf({ kind: "weight", ...step.detail.weight }) === keyOf({ kind: "weight", ...weight });
  const working = isDetailed || !["mean", "update"].includes(chosen.kind) ? workingOf(chosen, context) : [];
  const go = (to: number): void => {
    view.change({ stage: to === stages.length - 1 ? null : to + 1 });
    choose(quantityAt(stages[to] as Stage, chosen));
    // On a phone, the numbers lie below the buttons.
    panel.current?.scrollIntoView({ block: "nearest" });
  };
  const take = (): unknown => {
    view.change({ follow: null });
    return transport.step("batch");
  };
  const isLast = index === stages.length - 1;
  const title = t.steps.stages[stage.name]("layer" in stage ? stage.layer + 1 : 0, setup.hidden.length + 1);
  return (
    <div class="steps" tabIndex={-1} ref={panel}>
      <div class="bar">
        <Button
          label={t.steps.previous}
          icon="previous"
          disabled={index === 0}
          onClick={() => go(index - 1)}
        />
        <Button
          text
          framed
          class="onward"
          label={isLast ? t.steps.walk : t.steps.next}
          hint={t.hints.stages}
          onClick={() => go(isLast ? 0 : index + 1)}
        />
        <p class="stage-name" role="status">
          <span class="aside">{`${index + 1}/${stages.length}`}</span> {title}
        </p>
        {view.shows("step") && <Button text framed label={t.steps.take} hint={t.hints.take} onClick={take} />}
      </div>
      <Board {...context} {...{ stage, chosen, working, isKnown, choose }} />
      <Explanation {...context} {...{ chosen, working, isDetailed, choose }} />
      <BatchBar {...props} step={step} />
    </div>
  );
}

/** What the working takes for granted, and which point of the batch is followed. */
function BatchBar({ step, setup, view, transport }: Props & { step: TrainingStep }): JSX.Element {
  const [t, { rows, index, batchSize, turn }, { loss, optimizer }] = [useWords(), step, setup.settings];
  const activations = new Set(
    [...setup.hidden, setup.output].map(({ activation }) => t.activations[activation]),
  );
  const givens = [
    [...activations].join(", "),
    t.shortLosses[loss],
    t.optimizers[optimizer],
    `${t.steps.rate} ${numberText(step.rate)}`,
  ];
  return (
    <div class="bar batch" tabIndex={-1}>
      <p class="aside grow">{givens.join(" · ")}</p>
      {turn && view.shows("step") && (
        <Button text framed label={t.steps.toTurn} hint={t.hints.turn} onClick={() => transport.seek(turn)} />
      )}
      {batchSize > 1 && (
        <div class="row">
          <Button
            label={t.steps.previousPoint}
            icon="previous"
            onClick={() => view.change({ follow: rows[0] })}
          />
          <p class="aside">{t.steps.place(count(index + 1), count(batchSize))}</p>
          <Button label={t.steps.nextPoint} icon="next" onClick={() => view.change({ follow: rows[2] })} />
        </div>
      )}
    </div>
  );
}
