// Many runs side by side: from several starts, or across the values of one setting.

import type { JSX } from "preact";
import { figure, percent } from "../draw/format.ts";
import type { Messages } from "../locales/index.ts";
import type { Catalogue, RowSummary, Setup, Sweep } from "../model.ts";
import { range } from "../range.ts";
import type { Comparison, Results } from "../state/comparison.ts";
import type { ViewProps } from "../state/props.ts";
import { isClassification } from "../state/scene.ts";
import { Button } from "../ui/button.tsx";
import { Canvas } from "../ui/canvas.tsx";
import { useTheme, useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";
import { paintBands, paintCell, paintOverlay, rowColour } from "./paint.ts";

function merit(value: number | null | undefined, setup: Setup): string {
  // Rounded down, since the sentence says that every run reached it.
  const floor = typeof value === "number" ? Math.floor(100 * value + 1e-9) / 100 : undefined;
  return isClassification(setup) ? percent(floor, 0) : `R² ${figure(floor, 2)}`;
}

function sentence({ finished, diverged, stuck, reached }: RowSummary, setup: Setup, t: Messages): string {
  return t.compare.sentence(
    finished - diverged - stuck.length,
    finished,
    merit(reached, setup),
    stuck.length,
    diverged,
  );
}

function valueName({ setting, values }: Sweep, row: number, t: Messages): string {
  const names: Record<string, string> =
    setting === "activation" ? t.activations : setting === "optimizer" ? t.optimizers : {};
  const value = values[row] ?? "";
  return names[value] ?? value;
}

interface Props extends ViewProps {
  catalogue: Catalogue;
  comparison: Comparison;
}

export function Compare(props: Props): JSX.Element {
  const { setup, scene, view, catalogue, comparison } = props;
  const [t, theme] = [useWords(), useTheme()];
  const [{ plan, scale }, results, running] = [
    view.settings,
    comparison.results.value,
    comparison.running.value,
  ];
  const [log, first] = [scale === "log", results?.rows[0]];
  const progress = results ? results.finished.length / results.trials.edits.length : 0;
  return (
    <div class="compare">
      <div class="bar" tabIndex={-1}>
        {view.shows("compare") && (
          <Select
            label={t.compare.vary}
            hint={t.hints.sweep}
            options={["", ...catalogue.sweeps] as const}
            name={(sweep) => (sweep ? t.sweeps[sweep] : t.compare.startsOnly)}
            value={plan?.sweep ?? ""}
            onChange={(sweep) => view.change({ plan: sweep ? { sweep } : {} })}
          />
        )}
        <span class="grow" />
        {running && <progress aria-label={t.status.progress} value={progress} />}
        {running && <Button text framed label={t.cancel} onClick={() => comparison.cancel()} />}
        {!running && progress < 1 && (
          <Button text framed label={t.compare.again} onClick={() => comparison.start()} />
        )}
      </div>
      <p class="verdict" role="status" aria-busy={running}>
        {results?.trials.sweep
          ? t.compare.sweepAbout(results.trials.starts)
          : first
            ? sentence(first, setup, t)
            : running && t.compare.waiting}
      </p>
      {results && <Cells {...props} results={results} />}
      {results && (
        <div class="together">
          <Canvas
            class="overlay"
            summary={t.compare.overlay(results.finished.length)}
            keys={[results, theme]}
            paint={(pen, box) =>
              paintOverlay(pen, box, {
                results,
                setup,
                theme,
                points: view.window.peek() ? undefined : scene.peek().points,
              })
            }
          />
          <Canvas
            class="bands"
            summary={t.compare.bands}
            keys={[results, theme, log, t]}
            paint={(pen, box) =>
              paintBands(pen, box, { results, epochs: setup.settings.epochs, log, theme, t })
            }
          />
        </div>
      )}
      <p class="aside">{t.compare.about}</p>
    </div>
  );
}

function Cells({ setup, comparison, results }: Props & { results: Results }): JSX.Element {
  const [t, theme] = [useWords(), useTheme()];
  const { trials, finished, rows } = results;
  const { sweep, starts } = trials;
  const cell = (index: number): JSX.Element => {
    const done = finished[index];
    if (!done) return <span class="cell" key={index} />;
    const { metrics, seed } = done.outcome;
    const stuck = rows[Math.floor(index / starts)]?.stuck.includes(index % starts);
    const score = metrics.diverged
      ? t.compare.diverged
      : merit(metrics.train.accuracy ?? metrics.train.r2, setup);
    return (
      <button
        type="button"
        key={index}
        class={`cell ${stuck || metrics.diverged ? "failed" : ""}`}
        aria-pressed={comparison.opened.value === index}
        data-hint={t.hints.compared(seed)}
        aria-description={t.hints.compared(seed)}
        onClick={() => comparison.open(index)}
      >
        <Canvas keys={[done, theme]} paint={(pen, box) => paintCell(pen, box, done, setup, theme)} />
        <span>{score.replace("R² ", "")}</span>
      </button>
    );
  };
  if (!sweep) return <div class="cells">{range(trials.edits.length).map(cell)}</div>;
  return (
    <div class="sweep">
      {sweep.values.map((_, row) => {
        const result = rows[row];
        return (
          <div key={row}>
            <p style={{ "--own": rowColour(trials, row, theme) }}>
              <b>{valueName(sweep, row, t)}</b> {result && sentence(result, setup, t)}
            </p>
            <div class="cells">{range(starts, row * starts).map(cell)}</div>
          </div>
        );
      })}
    </div>
  );
}
