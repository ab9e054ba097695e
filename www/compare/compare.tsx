// Many runs side by side: from several starts, or across the values of one setting.

import type { JSX } from "preact";
import { scoreText } from "../draw/format.ts";
import { LegendList } from "../labels/legend.tsx";
import type { Messages } from "../locales/index.ts";
import type { RowSummary, Setup, Sweep } from "../model.ts";
import { range } from "../range.ts";
import type { Comparison, Results } from "../state/comparison.ts";
import type { ViewProps } from "../state/props.ts";
import { isClassification } from "../state/scene.ts";
import type { Subset } from "../state/subsets.ts";
import { tuningSet } from "../state/subsets.ts";
import { Button } from "../ui/button.tsx";
import { Canvas } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";
import { FormulaField } from "../ui/formula-field.tsx";
import { paintBands, paintCell, paintOverlay, rowColour } from "./paint.ts";
import { paintSweep, sweepEntries } from "./paint-sweep.ts";

interface Props extends ViewProps {
  comparison: Comparison;
}

/** Rounded down, so that no run seems to have reached a bar that it missed. */
function score(value: number | null | undefined, setup: Setup): string {
  const floor = typeof value === "number" ? Math.floor(100 * value + 1e-9) / 100 : undefined;
  return scoreText(floor, isClassification(setup), 0);
}

function tally({ finished, diverged, slow, stuck }: RowSummary, bar: string, t: Messages): string {
  const counts = { slow: slow.length, stuck: stuck.length, diverged };
  return t.compare.tally(finished - diverged - slow.length - stuck.length, finished, bar, counts);
}

function medians(row: RowSummary, setup: Setup, t: Messages): string {
  const median = (subset: Subset): string[] =>
    row[subset] ? [`${t.legend[subset]} ${score(row[subset][1], setup)}`] : [];
  return [...median("train"), ...median(tuningSet(setup))].join(" · ");
}

function valueNames({ setting, values }: Sweep, t: Messages): string[] {
  const names = new Map(
    Object.entries(
      {
        activation: t.activations,
        optimizer: t.optimizers,
        schedule: t.schedules,
        batch: { full: t.fullBatch },
      }[setting as string] ?? {},
    ),
  );
  return values.map((value) => names.get(value) ?? value);
}

/** A comma groups thousands where it cannot be parting the items: before a zero, or where spaces part them. */
function itemsOf(text: string): string[] {
  const plain = text.normalize("NFKC").trim();
  const grouping = /[\s;]/.test(plain) ? /(?<=\d),(?=\d{3}\b)/g : /(?<=\d),(?=0\d\d\b)/g;
  return plain
    .replace(grouping, "")
    .split(/[\s,;、]+/)
    .filter(Boolean);
}

export function Compare(props: Props): JSX.Element {
  const [t, { setup, comparison }] = [useWords(), props];
  const results = comparison.results.value;
  if (setup.data.train === 0) return <p class="aside">{t.compare.noPoints}</p>;
  return (
    <div class={`compare ${results?.trials.sweep ? "swept" : ""}`}>
      <PlanBar {...props} />
      {results?.trials.sweep ? (
        <SweepChart setup={setup} results={results} sweep={results.trials.sweep} />
      ) : null}
      <p class="verdict" role="status" aria-busy={comparison.running.value}>
        {results && headline(results, setup, t)}
      </p>
      {results && <Cells {...props} results={results} />}
      {results && <Together {...props} results={results} />}
      <p class="aside">{t.compare.about}</p>
    </div>
  );
}

function headline({ trials, summary }: Results, setup: Setup, t: Messages): string {
  const [row] = summary?.rows ?? [];
  if (!summary || !row) return t.compare.waiting;
  if (trials.sweep) return t.compare.sweepAbout(trials.starts);
  const heldOut = row[tuningSet(setup)];
  const spread =
    heldOut &&
    t.compare.heldOutRange(t.legend[tuningSet(setup)], score(heldOut[0], setup), score(heldOut[2], setup));
  return [tally(row, score(summary.bar, setup), t), spread].filter(Boolean).join(" ");
}

function PlanBar({ setup, view, comparison }: Props): JSX.Element {
  const [t, { plan }] = [useWords(), view.settings];
  const [results, running] = [comparison.results.value, comparison.running.value];
  const progress = results ? results.finished.length / results.trials.edits.length : 1;
  const [isOpen, sweep] = [view.shows("compare"), results?.trials.sweep];
  return (
    <div class="bar" tabIndex={-1}>
      {isOpen && (
        <Select
          label={t.compare.vary}
          hint={t.hints.sweep}
          options={["", ...setup.sweeps] as const}
          name={(sweep) => (sweep ? t.sweeps[sweep] : t.compare.startsOnly)}
          value={plan?.sweep ?? ""}
          onChange={(sweep) => comparison.choose(sweep ? { sweep } : {})}
        />
      )}
      {isOpen && sweep ? (
        <FormulaField
          label={t.compare.values}
          hint={t.hints.values}
          action={t.data.use}
          value={sweep.values.join(", ")}
          placeholder=""
          onSubmit={(text, origin) => {
            const values = itemsOf(text);
            return comparison.choose({ ...plan, values: values.length > 0 ? values : undefined }, origin);
          }}
        />
      ) : (
        <span class="grow" />
      )}
      {running && <progress aria-label={t.status.progress} value={progress} />}
      {running && <Button text framed label={t.cancel} onClick={() => comparison.stop()} />}
      {!running && progress < 1 && (
        <Button text framed label={t.compare.again} onClick={() => comparison.resume()} />
      )}
    </div>
  );
}

function SweepChart({
  setup,
  results,
  sweep,
}: {
  setup: Setup;
  results: Results;
  sweep: Sweep;
}): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const [rows, names, title] = [results.summary?.rows ?? [], valueNames(sweep, t), t.sweeps[sweep.setting]];
  const summary = rows
    .map((row, i) => `${names[i]}: ${medians(row, setup, t) || t.compare.diverged}`)
    .join("; ");
  return (
    <div class="sweep-chart">
      <LegendList entries={sweepEntries(setup, theme, t)} />
      <Canvas
        summary={t.compare.chart(title, summary)}
        keys={[results, theme, t]}
        paint={(pen, box) => paintSweep(pen, box, { rows, names, title, setup, theme, t })}
      />
    </div>
  );
}

function Cells({ setup, comparison, results }: Props & { results: Results }): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const { trials, finished, summary } = results;
  const { sweep, starts } = trials;
  // Noisier or fewer points allow other scores, so there the bar says nothing about the training.
  const isJudged = sweep?.setting !== "noise" && sweep?.setting !== "points";
  const cell = (index: number): JSX.Element => {
    const [done, verdict] = [finished[index], summary?.verdicts[index]];
    if (!done || !verdict || comparison.outdated.value) return <span class="cell" key={index} />;
    const { metrics, seed } = done.outcome;
    const hint = `${isJudged ? `${t.compare.verdicts[verdict]} ` : ""}${t.hints.compared(seed)}`;
    return (
      <button
        type="button"
        key={index}
        class={`cell ${isJudged ? verdict : ""}`}
        aria-pressed={comparison.opened.value === index}
        data-hint={hint}
        aria-description={hint}
        onClick={() => comparison.open(index)}
      >
        <Canvas keys={[done, theme]} paint={(pen, box) => paintCell(pen, box, done, setup, theme)} />
        <span>
          {metrics.diverged
            ? t.compare.diverged
            : score(metrics.train.accuracy ?? metrics.train.r2, setup).replace("R² ", "")}
        </span>
      </button>
    );
  };
  if (!sweep) return <div class="cells">{range(trials.edits.length).map(cell)}</div>;
  return (
    <div class="sweep">
      {valueNames(sweep, t).map((name, index) => {
        const row = summary?.rows[index];
        return (
          <div key={index}>
            <p style={{ "--own": rowColour(trials, index, theme) }}>
              <b>{name}</b>
              <span>{row && medians(row, setup, t)}</span>
              <span>{row && isJudged && tally(row, score(summary?.bar, setup), t)}</span>
            </p>
            <div class="cells">{range(starts, index * starts).map(cell)}</div>
          </div>
        );
      })}
    </div>
  );
}

/** Every run's boundary in one picture, and their losses in another. */
function Together({ setup, scene, view, results }: Props & { results: Results }): JSX.Element {
  const [t, theme, log] = [useWords(), useTheme(), view.settings.scale === "log"];
  const points = view.window.peek() ? undefined : scene.peek().points;
  return (
    <div class="together">
      <Canvas
        class="overlay"
        summary={t.compare.overlay(results.finished.length)}
        keys={[results, theme]}
        paint={(pen, box) => paintOverlay(pen, box, { results, setup, theme, points })}
      />
      <Canvas
        class="bands"
        summary={t.compare.bands}
        keys={[results, theme, log, t]}
        paint={(pen, box) => paintBands(pen, box, { results, log, theme, t })}
      />
    </div>
  );
}
