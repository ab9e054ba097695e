// Choosing the data: a built-in set for either task, or the reader's own.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CloudCard, Task } from "../model.ts";
import type { ControlProps } from "../state/props.ts";
import { isClassification, isSheet } from "../state/scene.ts";
import { Button } from "../ui/button.tsx";
import { useWords } from "../ui/context.ts";
import { Select } from "../ui/fields.tsx";
import { Thumbnail } from "./cloud-thumbnail.tsx";

type Shelf = Task | "gates" | "own";

function shelfOf({ gate, task }: CloudCard): Shelf {
  return gate ? "gates" : task;
}

export function Datasets(props: ControlProps): JSX.Element | null {
  const [t, { setup, catalogue, view, editor }] = [useWords(), props];
  const [{ shows }, { kind }] = [view, setup.data];
  const task: Task = isClassification(setup) ? "classification" : "regression";
  const offered: Record<Shelf, boolean> = {
    classification: shows("data") && (shows("task") || task === "classification"),
    regression: shows("data") && (shows("task") || task === "regression"),
    gates: shows("data") && (shows("task") || task === "classification"),
    own: (["data", "draw", "formula", "table"] as const).some(shows),
  };
  const shelves = (["classification", "regression", "gates", "own"] as const).filter(
    (shelf) => offered[shelf],
  );
  const present = catalogue.clouds.find(({ cloud }) => cloud === kind);
  const home: Shelf = shows("data") && present ? shelfOf(present) : "own";
  const browsed = useSignal<Shelf | undefined>(undefined);
  useLayoutEffect(() => {
    browsed.value = undefined;
  }, [setup.data.choice]);
  const shelf = shelves.find((shelf) => shelf === browsed.value) ?? home;
  if (shelves.length === 0) return null;
  return (
    <div class="datasets" part="datasets" role="group" aria-label={t.controls.data}>
      <div class="heading">
        <span aria-hidden="true">{t.data.title}</span>
        {shelves.length > 1 && (
          <Select
            bare
            label={t.data.shelf}
            hint={t.hints.shelf}
            options={shelves}
            name={(shelf) => t.data.shelves[shelf]}
            value={shelf}
            onChange={(next) => (browsed.value = next)}
          />
        )}
      </div>
      {shelf === "own" ? (
        <OwnData {...props} />
      ) : (
        <div class="thumbnails">
          {catalogue.clouds
            .filter((card) => shelfOf(card) === shelf)
            .map((card) => (
              <Thumbnail
                key={card.cloud}
                card={card}
                pressed={kind === card.cloud}
                onClick={() => editor.chooseData(card.cloud)}
              />
            ))}
        </div>
      )}
    </div>
  );
}

function OwnData({ setup, view, editor }: ControlProps): JSX.Element {
  const [t, { shows }, { kind }] = [useWords(), view, setup.data];
  const group = useRef<HTMLDivElement>(null);
  const draw = (): void => {
    view.change({ tool: "add" });
    if (!isSheet(setup)) void editor.chooseData("drawing");
    group.current?.closest(".app")?.querySelector(".plot")?.scrollIntoView({ block: "nearest" });
  };
  const choice = (name: "draw" | "formula" | "table", pressed: boolean, onClick: () => unknown) =>
    shows(name) && (
      <Button text framed label={t.controls[name]} hint={t.hints[name]} {...{ pressed, onClick }} />
    );
  return (
    <div class="own" ref={group}>
      {choice("draw", isSheet(setup), draw)}
      {choice("formula", kind === "formula", () => editor.chooseData("formula"))}
      {choice("table", kind === "points" && !isSheet(setup), () => (view.dialog.value = { name: "table" }))}
      {shows("data") && (
        <Button
          text
          framed
          label={t.kinds.penguins}
          hint={t.hints.penguins}
          pressed={kind === "penguins"}
          onClick={() => editor.chooseData("penguins")}
        />
      )}
    </div>
  );
}
