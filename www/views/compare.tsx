// Many runs side by side: from several starts, or across the values of one setting.
import type { JSX } from "preact";
import { useSetup } from "../context.ts";
import { figure, percent } from "../draw/format.ts";
import type { Messages } from "../locales/index.ts";
import type { Cell, RowSummary, Setup, Summary, Sweep } from "../model.ts";
import { paintBands, paintCell, paintOverlay, rowColour } from "../paint/comparison.ts";
import { isClassification, range } from "../scene.ts";
import { Button } from "../widgets/button.tsx";
import { Canvas } from "../widgets/canvas.tsx";
import { Select } from "../widgets/fields.tsx";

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

export function Compare(): JSX.Element {
  const { store, t, setup, catalogue } = useSetup();
  const { comparing } = store;
  const [plan, summary, cells] = [comparing.plan.value, comparing.summary.value, comparing.cells.value];
  const [theme, log] = [store.theme.value, store.sight.logScale.value];
  const first = summary?.rows[0];
  const scenery = store.player.scene.peek()?.scenery;
  return (
    <div class="compare">
      <div class="bar" tabIndex={-1}>
        {store.shows("compare") && (
          <Select
            label={t.compare.vary}
            hint={t.hints.sweep}
            options={["", ...catalogue.sweeps] as const}
            name={(sweep) => (sweep ? t.sweeps[sweep] : t.compare.startsOnly)}
            value={plan?.sweep ?? ""}
            onChange={(sweep) => comparing.start({ sweep: sweep || undefined })}
          />
        )}
        <span class="grow" />
        {comparing.running.value && (
          <progress aria-label={t.status.progress} value={summary?.progress ?? 0} />
        )}
        {comparing.running.value && (
          <Button text framed label={t.cancel} onClick={() => comparing.cancel()} />
        )}
        {!comparing.running.value && (summary?.progress ?? 0) < 1 && (
          <Button text framed label={t.compare.again} onClick={() => comparing.start(plan ?? {})} />
        )}
      </div>
      <p class="verdict" role="status" aria-busy={comparing.running.value}>
        {summary?.sweep
          ? t.compare.sweepAbout(summary.starts)
          : first
            ? sentence(first, setup, t)
            : comparing.running.value && t.compare.waiting}
      </p>
      {summary && <Cells summary={summary} cells={cells} />}
      {summary && (
        <div class="together">
          <Canvas
            class="overlay"
            summary={t.compare.overlay(cells.length)}
            keys={[cells, theme]}
            paint={(pen, box) =>
              paintOverlay(pen, box, {
                cells,
                summary,
                setup,
                theme,
                points: store.sight.window.peek() ? undefined : scenery?.points,
              })
            }
          />
          <Canvas
            class="bands"
            summary={t.compare.bands}
            keys={[cells, theme, log, t]}
            paint={(pen, box) => paintBands(pen, box, { summary, epochs: setup.epochs, log, theme, t })}
          />
        </div>
      )}
      <p class="aside">{t.compare.about}</p>
    </div>
  );
}

function Cells({ summary, cells }: { summary: Summary; cells: readonly Cell[] }): JSX.Element {
  const { store, t, setup } = useSetup();
  const { sweep, starts } = summary;
  const theme = store.theme.value;
  const cell = (index: number): JSX.Element => {
    const done = cells[index];
    if (!done) return <span class="cell" key={index} />;
    const { metrics, seed } = done.outcome;
    const stuck = summary.rows[Math.floor(index / starts)]?.stuck.includes(index % starts);
    const score = metrics.diverged
      ? t.compare.diverged
      : merit(metrics.train.accuracy ?? metrics.train.r2, setup);
    const open = (): void => {
      store.playback.pause();
      void store.replace((host) => store.comparing.open(host, index));
    };
    return (
      <button
        type="button"
        key={index}
        class={`cell ${stuck || metrics.diverged ? "failed" : ""}`}
        aria-pressed={store.comparing.opened.value === index}
        data-hint={t.hints.compared(seed)}
        aria-description={t.hints.compared(seed)}
        onClick={open}
      >
        <Canvas keys={[done, theme]} paint={(pen, box) => paintCell(pen, box, done, setup, theme)} />
        <span>{score.replace("R² ", "")}</span>
      </button>
    );
  };
  if (!sweep) return <div class="cells">{range(summary.count).map(cell)}</div>;
  return (
    <div class="sweep">
      {sweep.values.map((_, row) => {
        const result = summary.rows[row];
        return (
          <div key={row}>
            <p style={{ "--own": rowColour(summary, row, theme) }}>
              <b>{valueName(sweep, row, t)}</b> {result && sentence(result, setup, t)}
            </p>
            <div class="cells">{range(starts, row * starts).map(cell)}</div>
          </div>
        );
      })}
    </div>
  );
}
