// The element's engine: when it works, when it rests, and when it is freed or lost.
import {
  button,
  expect,
  frames,
  GAP,
  idle,
  linkOf,
  MARKS,
  onBothPaths,
  part,
  ready,
  setAttributes,
  setRate,
  shownEpoch,
  tag,
  test,
  weightsInNode,
  weightsOf,
} from "./fixtures.mjs";

const ENDLESS = 'lesson="rings" epochs="10000000" speed="20" autoplay show="plot,loss"';
const spy = (page) => page.evaluate(() => ({ ...window.spy, workers: window.spy.workers.size }));

onBothPaths((path) => {
  test("it does no work off-screen, and plays on when it is back", async ({ page, notes }) => {
    const element = await notes(GAP + tag(ENDLESS) + GAP);
    await frames(page);
    expect(await spy(page)).toMatchObject({ calls: 0, started: 0 });

    await element.scrollIntoViewIfNeeded();
    await expect.poll(() => shownEpoch(element)).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 0));
    await idle(page);
    const epoch = await shownEpoch(element);
    await element.scrollIntoViewIfNeeded();
    await expect.poll(() => shownEpoch(element)).toBeGreaterThan(epoch);

    await setAttributes(element, { hidden: "" });
    await idle(page);
  });

  test("it rests in a hidden tab, and in a frame that is scrolled away", async ({ page, notes, site }) => {
    await expect.poll(shownEpoch.bind(null, await notes(tag(ENDLESS)))).toBeGreaterThan(0);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await idle(page);

    await page.goto(
      site.put("/outer.html", `<iframe src="/notes.html" width="700" height="500"></iframe>${GAP}`),
    );
    const [, frame] = page.frames();
    await expect.poll(() => shownEpoch(frame)).toBeGreaterThan(0);
    await page.evaluate(() => {
      window.spy = window[0].spy;
      scrollTo(0, 3000);
    });
    await idle(page);
  });

  test("removal ends its work and its worker, even in the middle of a far replay", async ({
    page,
    notes,
  }) => {
    const element = await notes(tag('lesson="rings" epochs="10000000" at="9000000"'));
    await expect(part(element, "message")).toContainText("Training to epoch");
    expect(page.workers()).toHaveLength(path === "worker" ? 1 : 0);
    await element.evaluate((playground) => playground.remove());
    await expect.poll(() => page.workers().length).toBe(0);
    await idle(page);
  });

  test("it keeps its run when it is moved, or removed and put back", async ({ page, notes }) => {
    const element = await notes(`${tag('lesson="rings" at="9"')}<p></p>`);
    await button(element, "Step one epoch").click();
    const weights = await weightsInNode("lesson=rings&at=10");
    expect(await weightsOf(element)).toBe(weights);
    await element.evaluate((playground) => document.querySelector("p").append(playground));
    expect(await weightsOf(element)).toBe(weights);
    expect((await spy(page)).started).toBe(path === "worker" ? 1 : 0);

    const handle = await element.elementHandle();
    await handle.evaluate((playground) => playground.remove());
    await expect.poll(() => page.workers().length).toBe(0);
    await handle.evaluate((playground) => document.body.prepend(playground));
    expect(await weightsOf(element)).toBe(weights);
  });

  test("twenty at once are independent, and take turns to draw", async ({ page, notes }) => {
    const seeds = Array.from({ length: 20 }, (_, i) => i + 1);
    const style =
      "<style>body { display: grid; grid-template: repeat(4, 210px) / repeat(5, 1fr) } body > * { overflow: hidden }</style>";
    await notes(
      style + seeds.map((seed) => tag(`seed="${seed}" epochs="60" speed="30" show="plot"`)).join(""),
    );
    const { weights, busiest } = await page.evaluate(async () => {
      const all = [...document.querySelectorAll("neuroline-playground")];
      await Promise.all(all.map((element) => element.ready));
      let [playing, drawn, busiest] = [all.length, 0, 0];
      addEventListener("neuroline-progress", () => drawn++);
      addEventListener("neuroline-done", () => playing--);
      for (const element of all) element.play();
      while (playing > 0) {
        await new Promise(requestAnimationFrame);
        // Only while all are playing: each draws its last frame out of turn.
        if (playing === all.length) busiest = Math.max(busiest, drawn);
        drawn = 0;
      }
      return {
        busiest,
        weights: await Promise.all(all.map(async (element) => JSON.stringify(await element.weights()))),
      };
    });
    for (const seed of seeds) expect(weights[seed - 1]).toBe(await weightsInNode(`seed=${seed}&at=60`));
    // They take turns, so that no frame of the page has to wait for all twenty.
    expect(busiest).toBeGreaterThan(0);
    expect(busiest).toBeLessThanOrEqual(10);
    expect((await spy(page)).workers).toBe(path === "worker" ? 20 : 0);
  });

  test("memory returns after 200 are created and removed", async ({ page, notes }) => {
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...args) => {
        window.core = await instantiate(...args);
        return window.core;
      };
    });
    await notes("<script>window.made = []</script>");
    const session = await page.context().newCDPSession(page);
    async function churn(count) {
      await page.evaluate(async (count) => {
        for (let made = 0; made < count; made += 10) {
          document.body.innerHTML =
            '<neuroline-playground show="plot" autoplay></neuroline-playground>'.repeat(10);
          const elements = [...document.body.children];
          window.made.push(...elements.map((element) => new WeakRef(element)));
          await Promise.all(elements.map((element) => element.ready));
        }
        document.body.replaceChildren();
      }, count);
      await expect.poll(() => page.workers().length).toBe(0);
      await expect
        .poll(async () => {
          await session.send("HeapProfiler.collectGarbage");
          return page.evaluate(() => window.made.filter((element) => element.deref()).length);
        })
        .toBe(0);
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const wasm = await page.evaluate(() => window.core?.exports.memory.buffer.byteLength ?? 0);
      return { usedSize, wasm, ...(await session.send("Memory.getDOMCounters")) };
    }
    const [warm, after] = [await churn(20), await churn(180)];
    expect(after.nodes).toBeLessThanOrEqual(warm.nodes);
    expect(after.jsEventListeners).toBeLessThanOrEqual(warm.jsEventListeners);
    // Compiled code adds a little to the heap.
    expect(after.usedSize - warm.usedSize).toBeLessThan(2e6);
    expect(after.wasm > 0).toBe(path === "page");
    expect(after.wasm).toBeLessThanOrEqual(1.5 * warm.wasm);
  });
});

test("a worker that is killed in mid-run is replaced, with the run's settings and data", async ({
  page,
  notes,
  site,
}) => {
  site.put("/marks.csv", MARKS);
  const element = await notes(tag('src="/marks.csv" epochs="100000" speed="20" autoplay'));
  await expect.poll(() => shownEpoch(element)).toBeGreaterThan(1);
  await setRate(element, "0.05");
  await expect.poll(() => linkOf(element)).toContain(":rate:0.05");
  const [settings] = (await linkOf(element)).split("&at=");

  await page.evaluate(() => [...window.spy.workers][0].kill());
  await expect.poll(async () => (await spy(page)).started).toBe(2);
  const epoch = await shownEpoch(element);
  await expect.poll(() => shownEpoch(element)).toBeGreaterThan(epoch);
  await button(element, "Pause").click();
  const link = await linkOf(element);
  expect(link).toContain("hours,sleep,passed");
  expect(link.split("&at=")[0]).toBe(settings);
  expect(await weightsOf(element)).toBe(await weightsInNode(link));
  expect((await spy(page)).workers).toBe(1);
});

test("a worker that is killed at rest is replaced, and the next change lands where the run was", async ({
  page,
  notes,
}) => {
  const element = await notes(tag('lesson="rings" at="5"'));
  await ready(element);
  await idle(page);
  await page.evaluate(() => [...window.spy.workers][0].kill());
  await setRate(element, "0.05");
  await button(element, "Step one epoch").click();
  await expect.poll(() => shownEpoch(element)).toBe(6);
  expect(await weightsOf(element)).toBe(await weightsInNode("lesson=rings&changes=5:rate:0.05&at=6"));
});
