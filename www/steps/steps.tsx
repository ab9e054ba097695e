// One training step, a stage at a time, with every number in it.
import type { JSX } from "preact";
import type { TrainingStep } from "../model.ts";
import type { ViewProps } from "../state/props.ts";
import { keyOf, quantityAt, type Stage } from "../state/stages.ts";
import type { Transport } from "../state/transport.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Board } from "./board.tsx";
import { Explanation } from "./explanation.tsx";
import { workingOf } from "./working.ts";

interface Props extends ViewProps {
  transport: Transport;
}

export function Steps(props: Props): JSX.Element {
  const [t, { view, transport }, { step, setup, rough, progress }] = [useWords(), props, props.scene.value];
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
  };
  const take = (): unknown => {
    view.change({ follow: null });
    return transport.step("batch");
  };
  const isLast = index === stages.length - 1;
  const title = t.steps.stages[stage.name]("layer" in stage ? stage.layer + 1 : 0, setup.hidden.length + 1);
  return (
    <div class="steps" tabIndex={-1}>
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
      {(step.batchSize > 1 || step.turn) && <BatchBar {...props} step={step} />}
    </div>
  );
}

function BatchBar({ step, view, transport }: Props & { step: TrainingStep }): JSX.Element {
  const [t, { rows, index, batchSize, turn }] = [useWords(), step];
  const move = (by: number): void => view.change({ follow: rows.at((index + by) % rows.length) ?? null });
  return (
    <div class="bar batch" tabIndex={-1}>
      {batchSize > 1 && <Button label={t.steps.previousPoint} icon="previous" onClick={() => move(-1)} />}
      <p class="aside">{t.steps.place(index + 1, batchSize)}</p>
      {batchSize > 1 && <Button label={t.steps.nextPoint} icon="next" onClick={() => move(1)} />}
      <span class="grow" />
      {turn && view.shows("step") && (
        <Button text framed label={t.steps.toTurn} hint={t.hints.turn} onClick={() => transport.seek(turn)} />
      )}
    </div>
  );
}
