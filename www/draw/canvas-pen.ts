import type { Pixels } from "../model.ts";
import { type Box, bleed, type Ink, type Pen, type Shape, TEXT_SIZE, type Type } from "./pen.ts";
import { FONT } from "./theme.ts";

function contextOf(canvas = document.createElement("canvas")): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** Returns whether the size changed, which also clears the canvas. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): boolean {
  const changed = canvas.width !== width || canvas.height !== height;
  if (changed) Object.assign(canvas, { width, height });
  return changed;
}

/** A new run brings its points in new arrays, though they are mostly the points of the last. */
function isSame(a: unknown, b: unknown): boolean {
  const isList = (key: unknown): key is Float32Array | Uint8Array => ArrayBuffer.isView(key);
  if (a === b || !isList(a) || !isList(b)) return a === b;
  return a.length === b.length && a.every((value, i) => Object.is(value, b[i]));
}

/** The pixels on a canvas, which can then be drawn at any size. */
export function canvasOf({ data, width, height }: Pixels, scratch = contextOf()): HTMLCanvasElement {
  resize(scratch.canvas, width, height);
  scratch.putImageData(new ImageData(data, width, height), 0, 0);
  return scratch.canvas;
}

export class CanvasPen implements Pen {
  readonly context: CanvasRenderingContext2D;
  readonly #layers = new Map<string, { pen: CanvasPen; keys: unknown[] }>();
  #scratch: CanvasRenderingContext2D | undefined;
  /** Setting a font makes the browser work out the page's styles, even if it is the same one. */
  #font = "";
  #eased: CanvasRenderingContext2D | undefined;
  #size = { width: 0, height: 0, ratio: 1 };

  constructor(canvas?: HTMLCanvasElement) {
    this.context = contextOf(canvas);
  }

  /** Starts a new picture of this many CSS pixels. */
  begin(width: number, height: number, ratio: number): void {
    const { context } = this;
    this.#size = { width, height, ratio };
    const [across, down] = [Math.max(1, Math.round(width * ratio)), Math.max(1, Math.round(height * ratio))];
    if (resize(context.canvas, across, down)) this.#font = "";
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    context.lineJoin = "round";
    context.textBaseline = "middle";
    context.direction = "ltr";
  }

  #trace(shape: Shape, alpha = 1): CanvasRenderingContext2D {
    this.context.globalAlpha = alpha;
    this.context.beginPath();
    shape(this.context);
    return this.context;
  }

  stroke(shape: Shape, { colour, alpha, width = 1, dash = [] }: Ink): void {
    const context = this.#trace(shape, alpha);
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  }

  fill(shape: Shape, { colour, alpha }: Ink): void {
    const context = this.#trace(shape, alpha);
    context.fillStyle = colour;
    context.fill();
  }

  text(
    words: string,
    x: number,
    y: number,
    { colour, size = TEXT_SIZE, bold, align = "start", upright }: Type,
  ): void {
    const { context } = this;
    const font = `${bold ? 600 : 400} ${size}px ${FONT}`;
    if (font !== this.#font) context.font = this.#font = font;
    context.save();
    context.globalAlpha = 1;
    context.fillStyle = colour;
    context.textAlign = align;
    context.translate(x, y);
    if (upright) context.rotate(-Math.PI / 2);
    context.fillText(words, 0, 0.5);
    context.restore();
  }

  /** The pixels on a canvas of this pen's, which holds them until the next call. */
  hold(pixels: Pixels): HTMLCanvasElement {
    this.#scratch ??= contextOf();
    return canvasOf(pixels, this.#scratch);
  }

  image(pixels: Pixels, box: Box, paper: string, easing = 1): void {
    this.#eased ??= contextOf();
    const eased = this.#eased;
    const fresh = this.hold(pixels);
    // Opaque, so that fading from one image to the next is a plain mix of the two.
    const ground = contextOf(fresh);
    ground.globalCompositeOperation = "destination-over";
    ground.fillStyle = paper;
    ground.fillRect(0, 0, pixels.width, pixels.height);
    eased.globalAlpha = resize(eased.canvas, pixels.width, pixels.height) ? 1 : easing;
    eased.drawImage(fresh, 0, 0);
    const { x, y, width, height } = bleed(box, pixels);
    this.context.globalAlpha = 1;
    this.context.drawImage(eased.canvas, x, y, width, height);
  }

  clip({ x, y, width, height }: Box, draw: () => void): void {
    const font = this.#font;
    this.context.save();
    this.#trace((sink) => sink.rect(x, y, width, height)).clip();
    draw();
    this.context.restore();
    this.#font = font;
  }

  layer(name: string, keys: unknown[], draw: (pen: Pen) => void): void {
    const { width, height, ratio } = this.#size;
    const all = [width, height, ratio, ...keys];
    const layer = this.#layers.get(name) ?? { pen: new CanvasPen(), keys: [] };
    if (all.some((key, i) => !isSame(key, layer.keys[i]))) {
      layer.pen.begin(width, height, ratio);
      draw(layer.pen);
    }
    this.#layers.set(name, { pen: layer.pen, keys: all });
    this.context.globalAlpha = 1;
    this.context.drawImage(layer.pen.context.canvas, 0, 0, width, height);
  }
}
