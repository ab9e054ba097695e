// The plot's answer to a mouse, a pen or a finger.
import type { Window } from "../model.ts";
import type { Editor } from "../state/editor.ts";
import { LineDrag } from "./line-drag.ts";
import { Stroke } from "./stroke.ts";
import { isInside, keptInside, type Place, REACH, type Viewport } from "./viewport.ts";

type Drag = { start: Place; last: Place; moved: boolean; pressed?: boolean } & (
  | { window: Window; zoomed: Window | undefined }
  | { line: LineDrag; turns: boolean }
  | { stroke: Stroke; row?: number | undefined }
);

/** In pixels: how far a press may slip and still be a click, and how far apart sprayed points are. */
const [SLIP, SPACING] = [4, 7];

export class PlotPointer {
  readonly #editor: Editor;
  readonly #viewport: Viewport;
  #drag: Drag | undefined;
  readonly #fingers = new Map<number, Place>();

  constructor(editor: Editor, viewport: Viewport) {
    this.#editor = editor;
    this.#viewport = viewport;
  }

  down(event: PointerEvent, place: Place): void {
    if (event.pointerType === "touch") this.#fingers.set(event.pointerId, place);
    // A second finger makes it a pinch.
    if (this.#fingers.size > 1) this.#endDrag();
    if (event.button !== 0 || !event.isPrimary || !isInside(place)) return;
    const viewport = this.#viewport;
    const { tool, view } = viewport;
    const [row] = viewport.rowsNear(place, event.pointerType === "touch" ? REACH.finger : REACH.point + 2);
    const grabs =
      row !== undefined &&
      view.canDraw(viewport.scene.setup) &&
      (tool === "move" || (tool === "look" && view.settings.instant));
    const from = { start: place, last: place, moved: false };
    const stroke = new Stroke(this.#editor, this.#viewport);
    const line = this.#lineAt(place, event.pointerType === "touch");
    if (line && (line.turns || !grabs)) this.#drag = { ...from, ...line };
    else if (grabs) this.#drag = { ...from, stroke, row };
    else if (tool === "add" || tool === "erase") this.#drag = { ...from, stroke };
    else this.#drag = { ...from, window: viewport.window, zoomed: view.window.value };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    // A finger may yet be joined by a second, so its press counts once it moves or lifts.
    if (event.pointerType !== "touch") this.#press(this.#drag);
  }

  /** Whether the press under way has hold of a line or a point. */
  get isHolding(): boolean {
    return this.#drag !== undefined && !("window" in this.#drag);
  }

  /** The first-layer neuron whose line can be taken hold of here. */
  #unitAt(place: Place, byFinger: boolean): number | undefined {
    const [viewport, { view, tool, scene }] = [this.#viewport, this.#viewport];
    if (tool !== "look" || !view.canGrabLines) return undefined;
    const near = viewport.lineNear(place, byFinger);
    return viewport.isOnHandle(place) ? scene.plot.grip?.unit : near?.layer === 0 ? near.unit : undefined;
  }

  /** A line keeps its handle until a press lands elsewhere. */
  #lineAt(place: Place, byFinger: boolean): { line: LineDrag; turns: boolean } | undefined {
    const [viewport, { grabbed }, unit] = [
      this.#viewport,
      this.#viewport.view,
      this.#unitAt(place, byFinger),
    ];
    // A finger may only mean to scroll, so it must tap a line first.
    if (byFinger && unit !== grabbed.value) return undefined;
    grabbed.value = unit;
    if (unit === undefined) return undefined;
    return { line: new LineDrag(this.#editor, viewport, unit), turns: viewport.isOnHandle(place) };
  }

  #press(drag: Drag): void {
    const [viewport, { tool }] = [this.#viewport, this.#viewport];
    if (drag.pressed || !("stroke" in drag)) return;
    drag.pressed = true;
    if (tool === "add") drag.stroke.add(drag.start);
    if (tool === "erase") drag.stroke.erase(viewport.rowsNear(drag.start, REACH.eraser));
  }

  move(event: PointerEvent, place: Place): void {
    const [drag, viewport, { tool }] = [this.#drag, this.#viewport, this.#viewport];
    this.#follow(event.pointerId, place);
    if (!event.isPrimary || this.#fingers.size > 1) return;
    if (!drag) {
      viewport.hover(isInside(place) && tool === "look" ? place : undefined);
      return;
    }
    drag.moved ||= viewport.pixelsBetween(drag.start, place) > SLIP;
    if (!drag.moved) return;
    this.#press(drag);
    viewport.hover(undefined);
    if ("window" in drag) viewport.pan([drag.start[0] - place[0], drag.start[1] - place[1]], drag.window);
    else if ("line" in drag && drag.turns) drag.line.turnTo(place);
    else if ("line" in drag) drag.line.moveTo(keptInside(place));
    else if (drag.row !== undefined) drag.stroke.move(drag.row, keptInside(place));
    else if (tool === "erase") drag.stroke.erase(viewport.rowsNear(place, REACH.eraser));
    else if (isInside(place) && viewport.pixelsBetween(drag.last, place) > SPACING) {
      drag.last = place;
      drag.stroke.add(this.#scattered(place));
    }
  }

  /** When one of two fingers moves, the plot stretches about the other. */
  #follow(finger: number, to: Place): void {
    const [from, viewport] = [this.#fingers.get(finger), this.#viewport];
    const other = [...this.#fingers].find(([id]) => id !== finger)?.[1];
    if (from) this.#fingers.set(finger, to);
    if (from && other)
      viewport.zoom(viewport.pixelsBetween(to, other) / viewport.pixelsBetween(from, other), other);
  }

  #scattered([u, v]: Place): Place {
    const { scene, area } = this.#viewport;
    // A curve is drawn with a steadier hand than a cloud.
    const spread = ((scene.setup.data.plot === "curve" ? 0.4 : 2) * REACH.spray) / area.width;
    return keptInside([u + (Math.random() - 0.5) * spread, v + (Math.random() - 0.5) * spread]);
  }

  #endDrag(): void {
    if (this.#drag && "line" in this.#drag) this.#drag.line.end();
    this.#drag = undefined;
  }

  up(event: PointerEvent): void {
    this.#fingers.delete(event.pointerId);
    if (!event.isPrimary) return;
    const drag = this.#drag;
    this.#endDrag();
    // The browser has taken it for a scroll, so its first few pixels were no pan.
    if (drag && "window" in drag && event.type === "pointercancel")
      this.#viewport.view.window.value = drag.zoomed;
    if (!drag || event.type !== "pointerup") return;
    this.#press(drag);
    if (!drag.moved && event.pointerType === "touch")
      this.#viewport.view.grabbed.value = this.#unitAt(drag.start, true);
    if (!drag.moved && this.#viewport.tool === "look")
      this.#viewport.pin(drag.start, event.pointerType === "touch" ? REACH.finger / 2 : REACH.point);
  }
}
