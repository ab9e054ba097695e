// The Embed dialog, and what students get from it.
import { pathToFileURL } from "node:url";
import { open } from "../fixtures.mjs";
import {
  button,
  epochOf,
  expect,
  frames,
  linkOf,
  openOn,
  part,
  press,
  ready,
  setRate,
  shownEpoch,
  tag,
  test,
  weightsOf,
} from "./fixtures.mjs";

const CAPTION = `</script></title><img src=x onerror="window.hacked=1"> '&amp; #1 50% {{x}} [a](b) \\ 中文 🙂`;
const NAMES = ["<b onclick='x'>", 'a"&b', "</script><i>"];

async function share(element) {
  await press(element, "Embed");
  const dialog = element.getByRole("dialog", { name: "Embed" });
  await button(dialog, "What students get").click();
  const check = (name) =>
    dialog.locator(".choices").getByRole("checkbox", { name, exact: typeof name === "string" });
  return {
    dialog,
    check,
    preview: dialog.locator("neuroline-playground"),
    async text(form) {
      await button(dialog, form).click();
      return dialog.getByRole("textbox", { name: form, exact: true }).inputValue();
    },
    async file(path) {
      const download = element.page().waitForEvent("download");
      await button(dialog, "Download HTML file").click();
      await (await download).saveAs(path);
      return pathToFileURL(path).href;
    },
  };
}

test("the link, the iframe, the script and the file each open the same run", async ({
  page,
  site,
  cdn,
  context,
}, info) => {
  const element = await openOn(page, site, "lesson=rings&at=7&whole=1");
  await setRate(element, "0.05");
  await button(element, "Step one epoch").click();
  await press(element, "Step one batch");
  const [link, weights] = [await linkOf(element), await weightsOf(element)];
  expect(link).toBe("v=1&lesson=rings&changes=7:rate:0.05&at=8:1");

  const { dialog, check, preview, text, file } = await share(element);
  await button(dialog, "Figure").click();
  await check("Scores").check();
  await check("Step").uncheck();
  await check(/This moment \(epoch 8\)/).check();
  await dialog.getByRole("textbox", { name: "Caption" }).fill(CAPTION);
  async function expectSameRun(shared) {
    expect([await linkOf(shared), await weightsOf(shared)]).toEqual([link, weights]);
    expect(await shared.locator(".caption").textContent()).toBe(CAPTION);
    await expect(shared.locator(".scores")).toBeVisible();
    await expect(shared.locator("img, [part=network], [aria-label='Step one epoch']")).toHaveCount(0);
    expect(await shared.evaluate(() => [window.hacked, document.images.length])).toEqual([undefined, 0]);
  }
  await expectSameRun(preview);

  const addresses = [
    await text("Link"),
    cdn.put("/iframe.html", await text("Iframe")),
    cdn.put("/script.html", await text("Script")),
    await file(info.outputPath("shared.html")),
  ];
  for (const address of addresses) {
    await page.goto("about:blank");
    await context.setOffline(address.startsWith("file:"));
    await page.goto(address);
    await expectSameRun(page.frames().at(-1).locator("neuroline-playground"));
    await expect(page.locator("img")).toHaveCount(0);
  }
  expect(await page.title()).toBe(CAPTION);
});

test("what is shared starts paused at epoch 0, unless the boxes say otherwise", async ({ page }) => {
  for (const link of ["lesson=rings&at=40", "lesson=rings&instant=1", "lesson=rings&autoplay=1"]) {
    await page.goto("about:blank");
    const { check, preview, text } = await share(await open(page, link));
    expect((await text("Link")).split("#")[1]).toBe("v=1&lesson=rings");
    expect(await epochOf(preview)).toBe(0);
    await check("Start playing").check();
    expect(await text("Link")).toMatch(/&autoplay=1$/);
    await expect.poll(() => shownEpoch(preview)).toBeGreaterThan(0);
  }
});

test("a box shares a figure that opens trained", async ({ page }) => {
  const { check, preview, text } = await share(await open(page, "lesson=rings"));
  await check("Open trained, and retrain at each change").check();
  expect(await text("Link")).toMatch(/&instant=1$/);
  await expect.poll(() => shownEpoch(preview)).toBe(100);
});

test("an iframe is as tall as all that it holds, but no taller than the screen", async ({
  page,
  site,
  cdn,
}) => {
  const { dialog, preview, text } = await share(await openOn(page, site, "lesson=rings"));
  await button(dialog, "Experiment").click();
  await expect(preview.locator(".thumbnails")).toHaveCount(0);
  await frames(page);
  await page.goto(cdn.put("/iframe.html", await text("Iframe")));
  await expect(page.locator("iframe")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1440, height: 1500 });
  const embedded = page.frameLocator("iframe");
  await expect(part(embedded, "network")).toBeVisible();
  await expect
    .poll(() => embedded.locator("html").evaluate((html) => html.scrollHeight - innerHeight))
    .toBe(0);
});

test("the preview follows each box, is no part of the page's run, and is freed", async ({ page }) => {
  const element = await open(page, "lesson=rings");
  const { dialog, check, preview, text } = await share(element);
  await check("Loss curve").uncheck();
  await expect(part(preview, "loss")).toHaveCount(0);
  await check("Loss curve").check();
  await expect(part(preview, "loss")).toHaveCount(1);

  // However many go, what is left is the same page less those.
  const controls = await dialog.locator("fieldset").getByRole("checkbox").all();
  for (const box of controls.slice(6, 32)) await box.uncheck();
  expect(await text("Link")).not.toContain("show=");
  await expect(preview.getByText("Open the whole playground")).toHaveCount(1);
  await expect(dialog.locator("[inert] neuroline-playground")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(button(element, "Menu")).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(1);
  expect(new URL(page.url()).hash).toBe("#lesson=rings");
});

test("on file:// and loopback it warns and offers the file, until it has a public address", async ({
  page,
  site,
}) => {
  for (const start of [() => open(page), () => openOn(page, site, "v=1")]) {
    const { dialog, text } = await share(await start());
    await expect(dialog).toContainText("will not reach students");
    await expect(button(dialog, "Download HTML file")).toHaveClass(/primary/);
    const address = dialog.getByRole("textbox", { name: "Page address" });
    for (const ending of ["nl", "nl/", "nl/index.html?week=2#old/keys"]) {
      await address.fill(`https://notes.example/${ending}`);
      await expect(dialog.locator(".caution")).toHaveCount(0);
      expect(await text("Script")).toContain('src="https://notes.example/nl/neuroline.js"');
      expect(await text("Link")).toBe(`https://notes.example/${ending.split("#")[0]}#v=1`);
    }
    for (const wrong of ["notes.example/nl", "javascript:alert(1)"]) {
      await address.fill(wrong);
      await expect(dialog).toContainText("A link needs the address");
      expect(await text("Iframe")).toContain('src="index.html#v=1"');
    }
  }
});

test("Copy copies, or leaves the text selected where it may not", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { dialog, text } = await share(await openOn(page, site, "lesson=disc"));
  await expect.poll(() => text("Iframe")).not.toContain('height="500"');
  const snippet = await text("Iframe");
  await button(dialog, "Copy").click();
  await expect(dialog).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(snippet);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  const link = await text("Link");
  await button(dialog, "Copy").click();
  await expect(dialog).toContainText("It is selected");
  expect(await dialog.locator("textarea").evaluate((box) => box.selectionEnd - box.selectionStart)).toBe(
    link.length,
  );
});

test("a table enters a link only here, with a warning, and its names stay text", async ({
  page,
  site,
  cdn,
}, info) => {
  const quoted = NAMES.map((name) => `"${name.replaceAll('"', '""')}"`);
  const rows = [1, 2, 3, 4, 5, 6].map((i) => `${i}.25,${(i * 7) % 5},${i > 3 ? "<u>" : quoted[1]}`);
  const element = await openOn(page, site, "lesson=rings&whole=1");
  await press(element, "Table");
  const table = {
    name: "marks.csv",
    mimeType: "text/csv",
    buffer: Buffer.from([quoted, ...rows].join("\n")),
  };
  await element.locator("input[type=file]").setInputFiles(table);
  await button(element, "Use this data").click();
  await expect.poll(() => linkOf(element)).toContain("1.25");
  const link = await linkOf(element);
  await expect.poll(() => page.url()).toContain("#v=1");

  const { dialog, text, file } = await share(element);
  await expect(dialog).toContainText("holds your own points");
  const addresses = [
    await text("Link"),
    cdn.put("/script.html", await text("Script")),
    await file(info.outputPath("shared.html")),
  ];
  expect(page.url()).not.toMatch(/1\.25|rows|onclick|labels/);
  for (const address of addresses) {
    await page.goto("about:blank");
    await page.goto(address);
    expect(await linkOf(element)).toBe(link);
    await expect(element.locator(".legend")).toContainText("<u>");
    await expect(page.locator("u, i, [onclick]")).toHaveCount(0);
  }
});

test("data too long for a link goes in the file, which can itself be shared", async ({
  page,
  notes,
  site,
}, info) => {
  const rows = Array.from({ length: 600 }, (_, i) => `${Math.sin(i)},${Math.cos(i * i)},${i % 2}`);
  site.put("/many.csv", `a,b,c\n${rows.join("\n")}`);
  const element = await notes(tag('src="many.csv"'));
  const link = await linkOf(element);
  for (const name of ["first.html", "second.html"]) {
    const { dialog, file } = await share(element);
    await expect(dialog).toContainText("too long to paste safely");
    await expect(dialog).toContainText("A link needs the address");
    await page.goto(await file(info.outputPath(name)));
    expect(await linkOf(element)).toBe(link);
  }
});

for (const [width, height] of [
  [1440, 900],
  [700, 500],
  [390, 844],
]) {
  test(`at ${width}x${height} it fits, and a shared iframe has plot, loss and Play in view`, async ({
    page,
    site,
    cdn,
  }) => {
    await page.setViewportSize({ width, height });
    const { dialog, preview, text } = await share(await openOn(page, site, "lesson=rings"));
    await ready(preview);
    await button(dialog, "What students get").click();
    await dialog.evaluate((box) => box.scrollTo(0, 0));
    await expect(dialog).toBeInViewport({ ratio: 1 });
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expect(preview).toBeInViewport();
    await expect(button(dialog, "Copy")).toBeInViewport({ ratio: 1 });
    await button(dialog, "Figure").click();
    await page.goto(cdn.put("/iframe.html", `<body style="margin: 0">${await text("Iframe")}`));
    for (const name of ["plot", "loss", "play"])
      await expect(part(page.frameLocator("iframe"), name)).toBeInViewport({ ratio: 0.99 });
  });
}

test("Embed opens folded, remembers, and takes along nothing that was not ticked", async ({ page, site }) => {
  const element = await openOn(page, site, "lang=en&theme=dark&compare=2&epochs=2");
  await press(element, "Embed");
  const dialog = element.getByRole("dialog");
  await expect(dialog.locator("fieldset")).toHaveCount(0);
  await button(dialog, "Figure").click();
  await button(dialog, "Link").click();
  await dialog.getByRole("textbox", { name: "Page address" }).fill("https://notes.example/nl/");
  await page.keyboard.press("Escape");
  await press(element, "Embed");
  const link = "https://notes.example/nl/#v=1&epochs=2&show=plot,loss";
  await expect(dialog.locator("textarea")).toHaveValue(link);
  await dialog.getByRole("checkbox", { name: "Keep my language and theme" }).check();
  await expect(dialog.locator("textarea")).toHaveValue(`${link}&lang=en&theme=dark`);
});
