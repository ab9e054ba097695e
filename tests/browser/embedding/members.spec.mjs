// The element's members, events and attributes.

import { createRun } from "../../../dist/engine.js";
import { reach } from "../fixtures.mjs";
import {
  button,
  epochOf,
  expect,
  frames,
  GAP,
  heard,
  idle,
  LISTEN,
  linkOf,
  MARKS,
  onBothPaths,
  part,
  ready,
  setAttributes,
  shownEpoch,
  tag,
  test,
  weightsInNode,
  weightsOf,
} from "./fixtures.mjs";

onBothPaths(() => {
  for (const place of ["on screen", "off-screen", "not connected"]) {
    test(`its members work ${place}`, async ({ page, notes }) => {
      await notes(place === "off-screen" ? GAP : "");
      const seen = await page.evaluate(async (place) => {
        const element = document.createElement("neuroline-playground");
        element.setAttribute("lesson", "rings");
        if (place !== "not connected") document.body.append(element);
        element.step();
        element.className = "restyled";
        element.step();
        element.step("batch");
        const [metrics, weights, link] = await Promise.all([
          element.metrics(),
          element.weights(),
          element.link(),
        ]);
        element.play();
        element.pause();
        element.restart();
        await element.ready;
        return { metrics, weights, link, restarted: await element.link() };
      }, place);
      const link = "v=1&lesson=rings&at=2:1";
      const run = await createRun(link);
      expect(seen).toEqual({
        metrics: run.metrics(),
        weights: run.weights(),
        link,
        restarted: "v=1&lesson=rings",
      });
      if (place === "not connected") await expect.poll(() => page.workers().length).toBe(0);
    });
  }

  test("it starts paused, and play and pause fire events that bubble", async ({ page, notes }) => {
    const element = await notes(LISTEN + tag('lesson="rings" epochs="100000" speed="20"'));
    await ready(element);
    await idle(page);
    expect(await epochOf(element)).toBe(0);
    await element.evaluate((playground) => playground.play());
    await expect.poll(async () => (await heard(page, "progress")).at(-1).epoch).toBeGreaterThan(1);
    await element.evaluate((playground) => playground.pause());
    await idle(page);
    expect((await heard(page, "progress")).at(-1).epoch).toBe(await epochOf(element));
    expect([await heard(page, "done"), await heard(page, "error"), await heard(page, "change")]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test("it follows its attributes, and only those of the run restart it", async ({ page, notes }) => {
    const element = await notes(LISTEN + tag('lesson="rings" at="5"'));
    await button(element, "Step one epoch").click();
    await setAttributes(element, { theme: "dark", caption: "Two rings", hide: "loss", id: "first" });
    await expect(element.locator(".dark .caption")).toHaveText("Two rings");
    await expect(part(element, "loss")).toHaveCount(0);
    expect(await epochOf(element)).toBe(6);

    await setAttributes(element, { layers: "3,2", rate: "0.02", hide: null });
    await expect(part(element, "loss")).toBeVisible();
    const weights = await weightsInNode("lesson=rings&layers=3,2&rate=0.02&at=5");
    expect(await weightsOf(element)).toBe(weights);

    await setAttributes(element, { layers: "500" });
    await expect(part(element, "message")).toContainText("from 1 to 128");
    expect(await weightsOf(element)).toBe(weights);
    expect(await heard(page, "error")).toMatchObject([
      { message: expect.stringContaining("128"), problem: { cause: { code: "outOfRange" } } },
    ]);

    await setAttributes(element, { layers: null, rate: null, at: null, autoplay: "", speed: "max" });
    await expect(part(element, "message")).not.toContainText("128");
    await expect.poll(() => linkOf(element)).toBe("v=1&lesson=rings&at=100");
  });
});

test("done fires once, however the end is reached", async ({ page, notes }) => {
  for (const [attributes, end] of [
    ['autoplay speed="max"', { epoch: 100 }],
    ["instant", { epoch: 100 }],
    ['at="100"', { epoch: 100 }],
    ['autoplay speed="max" data="parabola" optimizer="sgd" rate="10" activation="relu"', { diverged: true }],
  ]) {
    const element = await notes(LISTEN + tag(`epochs="100" ${attributes}`));
    await expect.poll(() => heard(page, "done")).not.toEqual([]);
    await part(element, "plot").hover();
    await idle(page);
    expect(await heard(page, "done")).toMatchObject([end]);
  }
});

test("an element that is not connected reports its errors too", async ({ page, notes }) => {
  await notes("");
  const message = await page.evaluate(() => {
    const element = document.createElement("neuroline-playground");
    element.setAttribute("lesson", "knots");
    void element.ready;
    return new Promise((resolve) =>
      element.addEventListener("neuroline-error", ({ detail }) => resolve(detail.message)),
    );
  });
  expect(message).toContain("knots");
});

test("without wasm it fires an error, and its questions reject", async ({ page, notes }) => {
  const element = await notes(`<script>delete window.WebAssembly</script>${LISTEN}${tag("autoplay")}`);
  await expect
    .poll(() => heard(page, "error"))
    .toMatchObject([{ message: expect.stringContaining("needs WebAssembly") }]);
  await element.evaluate((playground) => playground.play());
  await expect(epochOf(element)).rejects.toThrow("WebAssembly");
});

test("a bare attribute switches a setting on, and 0 off", async ({ notes }) => {
  const element = await notes(tag('standardize shuffle="0" autoplay="0"'));
  expect(await linkOf(element)).toBe("v=1&standardize=1&shuffle=0");
});

test("a view attribute that changes before it is first seen is not lost", async ({ page, notes }) => {
  const element = await notes(GAP + tag('caption="Old"'));
  await frames(page, 2);
  await setAttributes(element, { caption: "New" });
  await element.scrollIntoViewIfNeeded();
  await expect(element.locator(".caption")).toHaveText("New");
});

test("a wrong view attribute is named until it is mended", async ({ notes }) => {
  const element = await notes(tag('show="plot,lose"'));
  await expect(part(element, "message")).toContainText("show cannot be “lose”");
  await expect(part(element, "plot")).toBeVisible();
  await setAttributes(element, { show: "plot,loss" });
  await expect(part(element, "message")).toBeEmpty();
});

test("link is a base for the other attributes, and a framework may assign it", async ({ notes }) => {
  const element = await notes(tag('link="index.html#v=1&lesson=rings&seed=3&caption=Figure #1" seed="4"'));
  expect(await linkOf(element)).toBe("v=1&lesson=rings&seed=4");
  await expect(element.locator(".caption")).toHaveText("Figure #1");
  await element.evaluate((playground) => Object.assign(playground, { link: "lesson=disc&at=2" }));
  expect(await linkOf(element)).toBe("v=1&lesson=disc&seed=4&at=2");
});

test("autoplay waits for a reader who prefers less motion", async ({ page, notes }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const element = await notes(tag("autoplay"));
  await ready(element);
  await idle(page);
  expect(await shownEpoch(element)).toBe(0);
});

test("src opens a table, on the columns that it names", async ({ notes, site, cdn }) => {
  cdn.put("/marks.csv", MARKS, { "access-control-allow-origin": "*" });
  site.put("/marks.csv", MARKS);
  const element = await notes(tag('src="marks.csv" inputs="hours, 2" target="passed" layers="none" at="20"'));
  const data = { kind: "table", text: MARKS, inputs: ["hours", "sleep"], target: "passed" };
  const run = await createRun({ data, layers: [] });
  run.train(20);
  expect(await weightsOf(element)).toBe(JSON.stringify(run.weights()));
  expect(await linkOf(element)).not.toContain("Fay");

  await setAttributes(element, {
    src: `${cdn.origin}/marks.csv`,
    inputs: "sleep",
    target: "hours",
    task: "regression",
  });
  expect(await linkOf(element)).toContain("columns=sleep,hours");
});

test("a src that cannot be used is explained, and a link can fetch nothing", async ({
  notes,
  site,
  cdn,
  complaints,
}) => {
  site.put("/marks.csv", MARKS);
  site.put("/latin.csv", Buffer.from("a,b\n1,caf\xe9\n", "latin1"));
  for (const [attributes, words] of [
    ['src="absent.csv"', "“absent.csv” could not be fetched"],
    [`src="${cdn.put("/closed.csv", MARKS)}"`, "allow other sites"],
    ['src="latin.csv"', "not UTF-8"],
    ['src="marks.csv" target="grade"', "no column “grade”"],
    ['src="marks.csv" decimal="dot"', "decimal cannot be “dot”"],
    ['link="src=unasked.csv"', "no setting “src”"],
  ]) {
    const element = await notes(tag(attributes));
    await expect(part(element, "message")).toContainText(words);
    const points = attributes.startsWith("src") ? /^0 training/ : /^320 training/;
    await expect(part(element, "plot").getByRole("img")).toHaveAccessibleName(points);
  }
  expect(site.requests).not.toContain("/unasked.csv");
  expect(complaints.splice(0).filter((text) => !/Failed to load resource|CORS/.test(text))).toEqual([]);
});

test("a change of theme leaves a lesson's own views as they were", async ({ notes }) => {
  const element = await notes(tag('lesson="line"'));
  await ready(element);
  await setAttributes(element, { theme: "dark" });
  await expect(element.locator(".app.dark")).toBeVisible();
  await expect(await reach(element, "log scale")).toHaveAttribute("aria-pressed", "true");
  await expect(button(element, "Predictions for a range")).toHaveAttribute("aria-expanded", "true");
});
