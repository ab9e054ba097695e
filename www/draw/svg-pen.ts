import { pathRound } from "d3-path";
import type { Pixels } from "../model.ts";
import { canvasOf } from "./canvas-pen.ts";
import { type Box, bleed, type Ink, type Pen, type Shape, TEXT_SIZE, type Type } from "./pen.ts";
import { FONT } from "./theme.ts";

type Attributes = Record<string, string | number | undefined>;

function add(parent: Element | undefined, name: string, attributes: Attributes): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(key, String(value));
  }
  parent?.append(element);
  return element;
}

function outline(shape: Shape): string {
  const path = pathRound(2);
  shape(path);
  return path.toString();
}

/** Builds the document as nodes, so that a label can only ever be text. */
export class SvgPen implements Pen {
  readonly #root: Element;
  #group: Element;
  #clips = 0;

  constructor(width: number, height: number) {
    const style = { "font-family": FONT, "stroke-linejoin": "round" };
    this.#root = add(undefined, "svg", { width, height, viewBox: `0 0 ${width} ${height}`, ...style });
    this.#group = this.#root;
  }

  stroke(shape: Shape, { colour, alpha, width, dash }: Ink): void {
    const style = {
      stroke: colour,
      "stroke-opacity": alpha,
      "stroke-width": width,
      "stroke-dasharray": dash?.join(" "),
    };
    add(this.#group, "path", { d: outline(shape), fill: "none", ...style });
  }

  fill(shape: Shape, { colour, alpha }: Ink): void {
    add(this.#group, "path", { d: outline(shape), fill: colour, "fill-opacity": alpha });
  }

  text(
    words: string,
    x: number,
    y: number,
    { colour, size = TEXT_SIZE, bold, align = "start", upright }: Type,
  ): void {
    const element = add(this.#group, "text", {
      transform: `translate(${x.toFixed(2)} ${y.toFixed(2)})${upright ? " rotate(-90)" : ""}`,
      dy: "0.35em",
      fill: colour,
      "font-size": size,
      "font-weight": bold ? 600 : undefined,
      "text-anchor": align === "center" ? "middle" : align,
    });
    // XML cannot hold control characters at all.
    element.textContent = words.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");
  }

  image(pixels: Pixels, box: Box): void {
    add(this.#group, "image", {
      ...bleed(box, pixels),
      preserveAspectRatio: "none",
      href: canvasOf(pixels).toDataURL(),
    });
  }

  clip(box: Box, draw: () => void): void {
    const [outer, id] = [this.#group, `clip-${++this.#clips}`];
    add(add(outer, "clipPath", { id }), "rect", { ...box });
    this.#group = add(outer, "g", { "clip-path": `url(#${id})` });
    draw();
    this.#group = outer;
  }

  layer(_name: string, _keys: unknown[], draw: (pen: Pen) => void): void {
    draw(this);
  }

  toString(): string {
    return new XMLSerializer().serializeToString(this.#root);
  }
}
