import { expect, idle, onBothPaths, ready, tag, test } from "./fixtures.mjs";
import { HOSTILE_CSS, HOSTS, soundOutcome, WITHOUT_WASM } from "./hosts.mjs";

async function outcomeAt(page, address) {
  await page.goto(address);
  await expect.poll(() => page.evaluate(() => window.outcome), { timeout: 45_000 }).toBeDefined();
  return page.evaluate(() => window.outcome);
}

/** The browser logs what a policy refuses. */
function excuse(complaints, expected) {
  complaints.splice(0, Infinity, ...complaints.filter((text) => !expected.test(text)));
}

onBothPaths((path) => {
  for (const [name, build] of Object.entries(HOSTS)) {
    test(`it trains and draws in ${name}, and asks for nothing`, async ({
      page,
      site,
      cdn,
      complaints,
    }, info) => {
      const requests = [];
      page.context().on("request", (request) => requests.push(request.url()));
      const address = build({ site, cdn, path, folder: info.outputPath() });
      expect(await outcomeAt(page, address)).toEqual(await soundOutcome(path));
      const pagesOwn =
        /^blob:|\/(notes\.html|outer\.html|favicon\.ico|(neuroline|cors|spy|probe|collect|policy)\.js)$/;
      expect([...requests, ...site.requests, ...cdn.requests].filter((url) => !pagesOwn.test(url))).toEqual(
        [],
      );
      if (path === "page") excuse(complaints, /worker from 'blob:|'TrustedScriptURL'/);
    });
  }

  for (const [name, build] of Object.entries(WITHOUT_WASM)) {
    test(`where ${name}, it says so in place`, async ({ page, site, complaints }) => {
      expect((await outcomeAt(page, build({ site, path }))).refused).toContain("needs WebAssembly");
      await expect(page.locator("[part=message]")).toBeVisible();
      excuse(complaints, /^WebAssembly.*Content Security/i);
    });
  }
});

test("hostile CSS changes no pixel", async ({ page, notes }) => {
  async function picture(css) {
    const place = "position: absolute; left: 0; top: 0; width: 700px";
    const element = await notes(css + tag(`lesson="rings" at="20" style="${place}"`));
    await ready(element);
    await idle(page);
    return page.screenshot({ clip: { x: 0, y: 0, width: 700, height: 800 } });
  }
  expect((await picture("")).equals(await picture(HOSTILE_CSS))).toBe(true);
});
