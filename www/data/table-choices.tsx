import type { JSX } from "preact";
import { count } from "../draw/format.ts";
import { explain } from "../locales/wording.ts";
import type { TableChoices, TableNotes, TablePreview } from "../model.ts";
import { range } from "../range.ts";
import { toggled } from "../state/scene.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Check, Segmented, Select } from "../ui/fields.tsx";

const NONE = -1;

interface ChoicesProps {
  preview: TablePreview;
  choices: TableChoices;
  onChange(choices: TableChoices): void;
}

export function Choices({ preview, choices, onChange }: ChoicesProps): JSX.Element {
  const t = useWords();
  const { columns, picked, problem, notes } = preview;
  const number = (column: unknown): number => (typeof column === "number" ? column : NONE);
  const roles = [
    ...[0, 1].map((i) => number((choices.inputs ?? picked?.inputs)?.[i])),
    number(choices.target ?? picked?.target),
  ];
  const assign = (role: number, column: number): void => {
    // A column that already has a role trades places.
    const [first = NONE, second = NONE, target = NONE] = roles.map((old, i) =>
      i === role ? column : old === column ? (roles[role] ?? NONE) : old,
    );
    const inputs = [first, second].filter((input) => input !== NONE);
    onChange({
      ...choices,
      inputs: inputs.length > 0 ? inputs : undefined,
      target: target === NONE ? undefined : target,
      task: target === roles[2] ? choices.task : undefined,
    });
  };
  const picker = (role: number, label: string): JSX.Element => (
    <Select
      label={label}
      hint={role < 2 ? t.hints.inputColumn : t.hints.targetColumn}
      options={[...(role === 1 ? [NONE] : []), ...range(columns.length)]}
      name={(index) => columns[index]?.name ?? t.table.none}
      value={roles[role] ?? NONE}
      onChange={(column) => assign(role, column)}
    />
  );
  const ambiguous = problem?.cause.code === "table" && problem.cause.fault.fault === "ambiguousNumber";
  const role = (index: number): string =>
    roles[2] === index ? "target" : roles.includes(index) ? "input" : "";
  return (
    <>
      <div class="scroller" tabIndex={0} role="group" aria-label={t.table.firstRows}>
        <table class="sheet">
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th scope="col" key={index} class={role(index)}>
                  {column.name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.firstRows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, index) => (
                  <td key={index} class={role(index)}>
                    {cell.slice(0, 60)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="pickers">
        {picker(0, t.table.firstInput)}
        {picker(1, t.table.secondInput)}
        {picker(2, t.table.target)}
      </div>
      <div class="chips">
        <Segmented
          label={t.table.targetIs}
          hint={t.hints.task}
          options={["classification", "regression"]}
          names={t.table.tasks}
          value={choices.task ?? picked?.task ?? "classification"}
          onChange={(task) => onChange({ ...choices, inputs: picked?.inputs, target: picked?.target, task })}
        />
        <Check
          label={t.table.header}
          hint={t.hints.header}
          checked={choices.header ?? preview.header}
          onChange={(header) => onChange({ header })}
        />
        {(ambiguous || choices.decimal) && (
          <Segmented
            label={t.table.decimal}
            hint={t.table.decimal}
            options={["point", "comma"]}
            names={t.table.decimals}
            value={choices.decimal ?? ("" as "point")}
            onChange={(decimal) => onChange({ ...choices, decimal })}
          />
        )}
      </div>
      {problem && (
        <p class="fault" role="alert">
          {explain(t.problems, problem)}
        </p>
      )}
      {notes && <Notes notes={notes} labels={preview.labels} />}
      {[
        ...(notes?.merges ?? []),
        ...(choices.keepApart ?? []).map((spelling) => ({ spelling, into: undefined, count: 0 })),
      ].map(({ spelling, into, count: rows }) => (
        <div class="bar merge" key={spelling}>
          <p class="grow">
            {into === undefined ? t.table.apart(spelling) : t.table.merged(spelling, into, count(rows))}
          </p>
          <Button
            text
            framed
            label={into === undefined ? t.table.merge : t.table.keepApart}
            onClick={() =>
              onChange({
                ...choices,
                keepApart: toggled(choices.keepApart ?? [], spelling, into !== undefined),
              })
            }
          />
        </div>
      ))}
    </>
  );
}

function Notes({ notes, labels }: { notes: TableNotes; labels: string[] | null }): JSX.Element {
  const t = useWords();
  const { kept, skipped, skippedRows } = notes;
  return (
    <>
      <p class="counts" role="status">
        {t.table.kept(count(kept), count(kept + skipped))} {labels && t.table.classes(labels)}
      </p>
      {skipped > 0 && (
        <details open={skipped <= 4}>
          <summary>{t.table.skipped(skipped)}</summary>
          <ul class="aside">
            {skippedRows.map(({ line, column, value }) => (
              <li key={line}>{t.table.skippedRow(line, column, value)}</li>
            ))}
            {skipped > skippedRows.length && <li>{t.table.andMore(count(skipped - skippedRows.length))}</li>}
          </ul>
        </details>
      )}
    </>
  );
}
