// Links on the standalone page, and its address bar.
import { open, PAGE } from "../fixtures.mjs";
import {
  button,
  epochOf,
  expect,
  frames,
  idle,
  linkOf,
  onBothPaths,
  part,
  press,
  ready,
  setRate,
  shownEpoch,
  tag,
  test,
  weightsInNode,
  weightsOf,
} from "./fixtures.mjs";
import { replays, weightsAfterOpening } from "./replays.mjs";

const TENSORFLOW =
  "#activation=relu&batchSize=10&dataset=xor&learningRate=0.03&noise=0&networkShape=3,2&seed=0.4&x=true&y=true&cosX=true&problem=classification&learningRate_hide=true&stepButton_hide=true";
const hash = (page) => page.evaluate(() => location.hash);
const type = (page, link) => page.evaluate((link) => void location.assign(`#${link}`), link);

test("Chromium replays each link to the same bits as Node", async ({ page }) => {
  await open(page);
  for (const [link, weights] of await replays())
    expect(await page.evaluate(weightsAfterOpening, link), link).toBe(weights);
});

test("the address follows the settings, adds no history, and reopens them", async ({ page }) => {
  const element = await open(page, "lesson=rings");
  const entries = await page.evaluate(() => history.length);
  await button(element, "Step one epoch").click();
  await setRate(element, "0.05");
  await press(element, "Dark theme");
  await expect.poll(() => hash(page)).toBe("#v=1&lesson=rings&changes=1:rate:0.05&theme=dark");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  expect(await linkOf(element)).toBe("v=1&lesson=rings&changes=1:rate:0.05&at=1");
  await expect(element.locator(".app.dark")).toBeVisible();
});

test("the page follows the address, and Back", async ({ page }) => {
  const element = await open(page, "lesson=rings&at=3&hide=loss");
  await type(page, "lesson=disc&at=4");
  await expect.poll(() => linkOf(element)).toBe("v=1&lesson=disc&at=4");
  await expect(part(element, "loss")).toBeVisible();
  await page.goBack();
  await expect.poll(() => linkOf(element)).toBe("v=1&lesson=rings&at=3");
  await expect(part(element, "loss")).toHaveCount(0);
});

test("Back returns to a drawing, at its epoch, after a change elsewhere and a reload", async ({ page }) => {
  const element = await open(page);
  await press(element, "Draw");
  await part(element, "plot").click();
  await button(element, "Step one epoch").click();
  const drawn = await linkOf(element);
  expect(drawn).toMatch(/point:.*&at=1$/);
  for (const reloads of [false, true]) {
    await type(page, "lesson=disc");
    await expect.poll(() => linkOf(element)).toBe("v=1&lesson=disc");
    await setRate(element, "0.05");
    await expect.poll(() => hash(page)).toContain("0.05");
    if (reloads) await page.reload();
    await page.goBack();
    await expect.poll(() => linkOf(element)).toBe(drawn);
  }
});

test("someone who is sent the address of a drawing is told that its points are missing", async ({ page }) => {
  const element = await open(page);
  await press(element, "Draw");
  await part(element, "plot").click();
  await expect.poll(() => hash(page)).toContain("omitted");
  const sent = await open(await page.context().newPage(), (await hash(page)).slice(1));
  await expect(part(sent, "message")).toContainText("leaves out its sender’s own points");
  await expect(part(sent, "plot").getByRole("img")).toHaveAccessibleName(/^0 training points/);
});

test("the notice of an import does not hide a divergence", async ({ page }) => {
  const element = await open(page, "problem=regression&activation=linear&learningRate=10");
  await part(element, "play").click();
  await expect(part(element, "message")).toContainText(/TensorFlow Playground.*diverged/);
});

test("an address stays as it was typed until something is changed", async ({ page }) => {
  const element = await open(page, "");
  await expect.poll(() => shownEpoch(element)).toBeGreaterThan(5);
  expect(page.url()).toBe(PAGE);
  for (const link of ["lesson=rings&at=30", "lesson=rngs&theme=dark"]) {
    await type(page, link);
    await expect.poll(() => linkOf(element)).toBe("v=1&lesson=rings&at=30");
    await frames(page, 40);
    expect(await hash(page)).toBe(`#${link}`);
  }
});

test("in a frame it writes no address and keeps nothing", async ({ page, site }) => {
  await page.goto(
    site.put("/outer.html", '<iframe src="/neuroline/#tool=add" width="1300" height="800"></iframe>'),
  );
  const [, frame] = page.frames();
  const element = frame.locator("neuroline-playground");
  await part(element, "plot").click();
  await expect.poll(() => linkOf(element)).toContain("point:");
  await frames(page, 40);
  expect(await frame.evaluate(() => [location.hash, sessionStorage.length, localStorage.length])).toEqual([
    "#tool=add",
    0,
    0,
  ]);
});

test("the page works in another site's sandboxed frame, where storage throws", async ({
  page,
  site,
  cdn,
}) => {
  const frame = `<iframe sandbox="allow-scripts" src="${cdn.playground}#lesson=rings&at=4" width="700" height="500"></iframe>`;
  await page.goto(site.put("/outer.html", frame));
  const element = page.frameLocator("iframe").locator("neuroline-playground");
  await setRate(element, "0.05");
  await expect.poll(() => linkOf(element)).toBe("v=1&lesson=rings&changes=4:rate:0.05&at=4");
});

test("the reader's own points stay out of the address, and outlive a reload", async ({ page }) => {
  const element = await open(page, "lesson=rings&tool=add");
  await part(element, "plot").click();
  await setRate(element, "0.05");
  await expect.poll(() => hash(page)).toContain("0.05");
  const link = await linkOf(element);
  expect(link).toContain("point:");
  expect(await hash(page)).not.toContain("point:");
  await page.reload();
  expect(await linkOf(element)).toBe(link);
});

test("points that came in a link stay in the address, until the reader adds their own", async ({ page }) => {
  const element = await open(
    page,
    "v=1&data=points&rows=0,0,0;1,1,1;0,1,1&columns=a,b,c&labels=no,yes&test=0&tool=add",
  );
  await setRate(element, "0.05");
  await expect.poll(() => hash(page)).toContain("0.05");
  expect(await hash(page)).toContain("rows=0,0,0;1,1,1;0,1,1");
  await part(element, "plot").click();
  await expect.poll(() => hash(page)).not.toMatch(/rows=|point:/);
});

onBothPaths(() => {
  test("a far epoch replays with progress, and can be stopped", async ({ page, notes }) => {
    const element = await notes(tag('link="lesson=rings&epochs=10000000&at=9000000"'));
    await expect(part(element, "message")).toHaveText("Training to epoch 9,000,000…");
    const progress = () => element.getByRole("progressbar").evaluate((bar) => bar.value);
    const first = await progress();
    await expect.poll(progress).toBeGreaterThan(first);
    await button(element, "Stop").click();
    await ready(element);
    await idle(page);
    await expect(element.getByRole("progressbar")).toHaveCount(0);
    expect(await epochOf(element)).toBe(await shownEpoch(element));
    expect(await weightsOf(element)).toBe(await weightsInNode(await linkOf(element)));
  });
});

for (const [link, words] of [
  ["v=2&lesson=rings&novelty=1", "made by a newer Neuroline"],
  ["v=1&data=points&rows=~900~eJzLSM3", "damaged or cut short"],
  ["lesson=rings&caption=%E4%B8", "damaged or cut short"],
  ["lesson=rings&lay", "no setting “lay”"],
  ["layers=4,500", "from 1 to 128"],
]) {
  test(`#${link} is explained, on a page that works`, async ({ page }) => {
    const element = await open(page, link);
    await expect(part(element, "message")).toContainText(words);
    await part(element, "play").click();
    await expect.poll(() => shownEpoch(element)).toBeGreaterThan(0);
  });
}

test("a TensorFlow Playground link opens, says what is lost, and hides what it hid", async ({ page }) => {
  const address = `https://playground.tensorflow.org/${TENSORFLOW}`;
  const paste = (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  };
  for (const bring of [
    () => type(page, TENSORFLOW.slice(1)),
    () => type(page, address),
    () => page.evaluate(paste, address),
  ]) {
    await page.goto("about:blank");
    const element = await open(page);
    await bring();
    await expect(part(element, "message")).toContainText(/half of MSE.*nor can: cosX\.$/);
    expect(await linkOf(element)).toMatch(/data=xor.*layers=3,2.*activation=relu.*rate=0\.015/);
    await expect(element.getByRole("slider", { name: "Learning rate" })).toHaveCount(0);
    await expect(button(element, "Step one epoch")).toHaveCount(0);
    await expect(button(element, "Restart")).toBeVisible();
  }
});
