// The guide to embedding: its examples are pasted into pages as they stand.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ensurePython } from "../../../tools/python.mjs";
import { blocksIn, codeIn, read, tableIn } from "../../support/docs.mjs";
import {
  epochOf,
  expect,
  heard,
  LISTEN,
  linkOf,
  MARKS,
  part,
  ready,
  setAttributes,
  shownEpoch,
  tag,
  test,
} from "./fixtures.mjs";

const manual = read("docs/embedding.md");

/** Opens a page that lies beside the two built files and the table of marks. */
async function publish(page, site, html) {
  site.put("/neuroline/index.html", read("dist/index.html"));
  site.put("/neuroline/marks.csv", MARKS);
  await page.goto(site.put("/neuroline/notes.html", `<!doctype html>${html}`));
  return page.locator("neuroline-playground");
}

async function expectFigure(element) {
  expect(await linkOf(element)).toBe("v=1&lesson=rings");
  for (const name of ["plot", "loss"]) await expect(part(element, name)).toBeVisible();
  await expect(part(element, "network")).toHaveCount(0);
  await part(element, "play").click();
  await expect.poll(() => epochOf(element)).toBeGreaterThan(0);
}

test("the manual names every key, value and colour of the element, and its examples open", async ({
  notes,
  site,
}) => {
  const known = async (attributes) => {
    const element = await notes(LISTEN + tag(attributes));
    await ready(element);
    return (await heard(element.page(), "error"))[0].problem.cause.known;
  };
  const keys = await known('link="unknown=1"');
  const names = keys.slice(keys.indexOf("at") + 1, keys.indexOf("omitted"));
  for (const key of ["show", "view", "speed", "tool", "regions", "theme"])
    names.push(...(await known(`${key}="?"`)));
  names.push(...read("www/element/theme.css").match(/(?<=var\(--neuroline-)[a-z]+(?=,)/g));
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);

  site.put("/marks.csv", MARKS);
  const examples = new Set(manual.match(/<neuroline-playground [a-z].*?<\/neuroline-playground>/g));
  expect(examples.size).toBeGreaterThan(2);
  for (const example of examples) {
    const element = await notes(LISTEN + example);
    await ready(element);
    expect(await heard(element.page(), "error"), example).toEqual([]);
  }
});

test("the element takes every value that the manual lists", async ({ page, notes }) => {
  const element = await notes(LISTEN + tag());
  const settings = tableIn(manual, "key", "value").flatMap(([keys, values]) =>
    codeIn(values).map((value) => [codeIn(keys)[0], value]),
  );
  const parts = tableIn(manual, "group").flatMap(([, keys]) => codeIn(keys));
  for (const [key, value] of [...settings, ["hide", parts.join()]]) {
    await setAttributes(element, { [key]: value });
    await ready(element);
    expect(await heard(page, "error"), `${key}=${value}`).toEqual([]);
  }
});

test("the script and the iframe that are typed by hand play the same run", async ({ page, site }) => {
  const element = await publish(page, site, blocksIn(manual, "html")[0]);
  const framed = page.frameLocator("iframe").locator("neuroline-playground");
  for (const [playground, box] of [
    [element, element],
    [framed, page.locator("iframe")],
  ]) {
    await box.scrollIntoViewIfNeeded();
    await expect.poll(() => shownEpoch(playground)).toBeGreaterThan(0);
    expect(await linkOf(playground)).toMatch(/^v=1&lesson=rings&layers=4,2&rate=0\.01&at=/);
  }
});

test("the example of src trains one neuron on the columns that it names", async ({ page, site }) => {
  const element = await publish(
    page,
    site,
    `<script src="neuroline.js"></script>${blocksIn(manual, "html")[1]}`,
  );
  expect(await linkOf(element)).toMatch(/columns=hours,sleep,passed.*layers=none/);
});

test("the example of styling reaches the ground, a class and Play", async ({ notes }) => {
  const element = await notes(`<style>${blocksIn(manual, "css").join("")}</style>${tag()}`);
  await expect(element.locator(".app")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(element.locator(".app")).toHaveCSS("--class-0", "teal");
  await expect(part(element, "play")).toHaveCSS("border-radius", "0px");
});

test("the Jupyter recipe's output plays, and fetches nothing", async ({ page, site }) => {
  // IPython's HTML only wraps its text, and a notebook shows the value of a cell's last line.
  const notebook = `
import sys, types
sys.modules["IPython.display"] = types.SimpleNamespace(HTML=str)
cell, last = sys.stdin.read().strip().rsplit("\\n", 1)
exec(cell)
print(eval(last))`;
  const output = execFileSync(ensurePython("numpy", ["numpy"]), ["-c", notebook], {
    input: blocksIn(manual, "python").find((code) => code.includes("IPython")),
    cwd: fileURLToPath(new URL("../../../dist", import.meta.url)),
    maxBuffer: Infinity,
  });
  await expectFigure(await publish(page, site, output));
  expect(site.requests).toEqual(["/neuroline/notes.html"]);
});

test("the HTML that the Quarto recipe passes on plays", async ({ page, site }) => {
  const [source] = blocksIn(manual, "text");
  const [head] = source.match(/(?<=text: ).*/);
  await expectFigure(await publish(page, site, head + blocksIn(source, "{=html}")[0]));
});
