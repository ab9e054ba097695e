// A table with a row for each subset of the points.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Metrics, Scores } from "../model.ts";
import type { Scene } from "../state/scene.ts";
import type { Subset } from "../state/subsets.ts";
import { SUBSETS } from "../state/subsets.ts";
import { useWords } from "../ui/context.ts";

export interface Column {
  head: ComponentChildren;
  value(scores: Scores, subset: Subset): string;
  /** The same, for a pinned run. */
  pinned?(scores: Scores): string;
}

/** A term that explains itself when it is pointed at, focused or tapped. */
export function Hinted({ hint, children }: { hint: string; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="hinted" data-hint={hint} data-tap-hint aria-description={hint}>
      {children}
    </button>
  );
}

export function ScoreTable({
  scene,
  pinned,
  caption,
  columns,
  class: name,
}: {
  scene: ReadonlySignal<Scene>;
  pinned?: Metrics | undefined;
  caption: string;
  columns: Column[];
  class: string;
}): JSX.Element {
  const t = useWords();
  const { metrics } = scene.value.scores;
  return (
    <table class={name} aria-label={caption}>
      <thead>
        <tr>
          <td />
          {columns.map((column, index) => (
            <th scope="col" key={index}>
              {column.head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SUBSETS.map((subset) => {
          const scores = metrics[subset];
          return (
            scores && (
              <tr key={subset}>
                <th scope="row">{t.legend[subset]}</th>
                {columns.map((column, index) => (
                  <td key={index}>
                    {pinned && column.pinned && (
                      <Before scores={pinned[subset] ?? null} show={column.pinned} />
                    )}
                    {scores.count > 0 ? column.value(scores, subset) : "–"}
                  </td>
                ))}
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

function Before({ scores, show }: { scores: Scores | null; show(scores: Scores): string }): JSX.Element {
  return <span class="pinned">{scores?.count ? show(scores) : "–"} → </span>;
}
