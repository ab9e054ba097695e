// What the page's components are given.
import type { ReadonlySignal } from "@preact/signals";
import type { Catalogue, Setup } from "../model.ts";
import type { Editor } from "./editor.ts";
import type { Scene } from "./scene.ts";
import type { ViewState } from "./view.ts";

export interface ViewProps {
  setup: Setup;
  /** Reading it renders a component again in every frame, so only the parts that move do. */
  scene: ReadonlySignal<Scene>;
  view: ViewState;
}

export interface ControlProps {
  setup: Setup;
  catalogue: Catalogue;
  view: ViewState;
  editor: Editor;
}
