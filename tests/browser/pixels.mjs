// Reading the canvases. Pictures are compared with one another, so no colour or margin is pinned.
import { createHash } from "node:crypto";
import { expect, numbersIn } from "./reader.mjs";

function read(view) {
  return view.evaluate(async (element) => {
    await element.getRootNode().host.ready;
    await new Promise(requestAnimationFrame);
    const canvas = element.querySelector("canvas") ?? element;
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([data]));
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return { width, base64: reader.result.split(",")[1] };
  });
}

/** A view's pixels, once they have stopped sharpening. */
export async function picture(view) {
  let [before, now] = [undefined, await read(view)];
  while (before?.base64 !== now.base64) [before, now] = [now, await read(view)];
  const data = Buffer.from(now.base64, "base64");
  return { width: now.width, data, print: createHash("sha1").update(data).digest("hex") };
}

export function colourAt({ width, data }, [x, y]) {
  const first = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.subarray(first, first + 4)];
}

/** The centres of the pixels that differ visibly. */
export function differences(a, b, least = 12) {
  const places = [];
  for (let i = 0; i < a.data.length; i += 4) {
    let gap = 0;
    for (let channel = i; channel < i + 4; channel++)
      gap = Math.max(gap, Math.abs(a.data[channel] - b.data[channel]));
    if (gap >= least) places.push([((i / 4) % a.width) + 0.5, Math.floor(i / 4 / a.width) + 0.5]);
  }
  return places;
}

/** The pixels of a view that an action changes. */
export async function changedBy(view, action) {
  const before = await picture(view);
  await action();
  return differences(before, await picture(view));
}

/** Converts between the data's units and the plot's pixels, by what the probe reads at two spots. */
export async function survey(ui) {
  // The probe would snap to a point that is on show.
  const points = ui.page.getByRole("button", { name: /^(train|test)$/ });
  const flipPoints = async () => {
    for (const key of await points.all()) await key.click();
  };
  await ui.reach("train");
  await flipPoints();
  await ui.plot.scrollIntoViewIfNeeded();
  const { x, y, width } = await ui.plot.boundingBox();
  const spots = [];
  for (const share of [0.25, 0.8]) {
    const pixel = [Math.round(x + share * width) - x, Math.round(y + share * width) - y];
    await ui.page.mouse.move(0, 0);
    await expect(ui.probe).toBeHidden();
    await ui.page.mouse.move(x + pixel[0], y + pixel[1]);
    spots.push({ pixel, data: numbersIn(await ui.probe.textContent()).slice(0, 2) });
  }
  await flipPoints();
  const [a, b] = spots;
  const convert = (from, to) => (place) =>
    place.map(
      (value, i) => a[to][i] + ((value - a[from][i]) * (b[to][i] - a[to][i])) / (b[from][i] - a[from][i]),
    );
  const toPixel = convert("data", "pixel");
  return {
    toPixel,
    toData: convert("pixel", "data"),
    /** For the mouse. */
    toScreen: (place) => toPixel(place).map((value, i) => value + [x, y][i]),
    pixelsPerUnit: (b.pixel[0] - a.pixel[0]) / (b.data[0] - a.data[0]),
  };
}

/** How many pixels a pixel lies from the line a·x₁ + b·x₂ + c = 0. */
export function distanceTo({ a, b, c }, pixel, { toData }) {
  const sum = (place) => {
    const [x1, x2] = toData(place);
    return a * x1 + b * x2 + c;
  };
  const [[x, y], here] = [pixel, sum(pixel)];
  return Math.abs(here) / Math.hypot(sum([x + 1, y]) - here, sum([x, y + 1]) - here);
}

export function shareOf(items, holds) {
  return items.filter(holds).length / items.length;
}
