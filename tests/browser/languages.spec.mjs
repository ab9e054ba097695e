import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, open, PAGE, test } from "./fixtures.mjs";

const WORDS = {
  en: { play: "Play", language: "Language" },
  "zh-Hant": {
    play: "播放",
    language: "語言",
    optimizer: "最佳化器",
    lessons: { rings: "兩環重疊", tumour: "邏輯斯迴歸", line: "對數刻度", parabola: "外插", disc: "良品" },
    dialogs: { 嵌入: "頁面網址", 匯出: "程式碼", 開啟連結或檔案: "TensorFlow", 表格: "選擇檔案" },
    error: "不能是「nope」",
    diagnosis: "這是線性模型",
    remedy: "改用 tanh 神經元",
  },
  "zh-Hans": {
    play: "播放",
    language: "语言",
    optimizer: "优化器",
    lessons: { rings: "两环重叠", tumour: "逻辑回归", line: "对数刻度", parabola: "外推", disc: "合格品" },
    dialogs: { 嵌入: "页面地址", 导出: "代码", 打开链接或文件: "TensorFlow", 表格: "选择文件" },
    error: "不能为“nope”",
    diagnosis: "这是线性模型",
    remedy: "改用 tanh 神经元",
  },
};

/** Names and formulas, which every language writes alike. */
const UNTRANSLATED =
  /^(neuroline|english|relu|leaky|tanh|sigmoid|gelu|silu|elu|softplus|softmax|sin|sgd|rmsprop|adagrad|adamw?|nesterov|glorot|huber|mse|mae|rmse|roc|auc|[tf][pn]r|[pn]pv|xor|csv|html|json|svg|png|iframe|python|keras|pytorch|numpy|predict|home|end|enter|shift|page|down|tensorflow|playground)$/i;

async function switcher(element, code) {
  const menu = element.locator(".header .menu > button");
  if ((await menu.getAttribute("aria-expanded")) === "false") await menu.click();
  return element.getByRole("combobox", { name: WORDS[code].language, exact: true });
}

async function expectLanguage(element, code) {
  await expect(await switcher(element, code)).toHaveValue(code);
  await expect(element.locator("[lang]").first()).toHaveAttribute("lang", code);
  await expect(element.getByRole("button", { name: WORDS[code].play, exact: true })).toBeVisible();
}

/** Looks at the text, the hints and what a screen reader is told. */
async function expectNoEnglish(element) {
  const texts = await element
    .locator(":not(style, textarea)")
    .evaluateAll((nodes) =>
      nodes.flatMap((node) => [
        ...[...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE).map(({ data }) => data),
        ...["aria-label", "aria-description", "aria-valuetext", "data-hint", "title"].map((name) =>
          node.getAttribute(name),
        ),
      ]),
    );
  const words = new Set(texts.join(" ").match(/[a-z]{3,}/gi));
  expect(words).toContain("Neuroline");
  expect([...words].filter((word) => !UNTRANSLATED.test(word))).toEqual([]);
}

for (const [locale, code] of [
  ["zh-TW", "zh-Hant"],
  ["zh-HK", "zh-Hant"],
  ["zh-CN", "zh-Hans"],
  ["zh", "zh-Hans"],
  ["fr", "en"],
]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`gets ${code}`, async ({ page }) => {
      await expectLanguage(await open(page), code);
    });
  });
}

test("the host page's lang beats the browser's, and the element's beats both", async ({ page }, info) => {
  const host = info.outputPath("host.html");
  await writeFile(
    host,
    `<!doctype html><html lang="zh-TW"><meta charset="utf-8">
    <script src="${new URL("neuroline.js", PAGE)}"></script>
    <neuroline-playground></neuroline-playground>
    <neuroline-playground lang="en"></neuroline-playground>`,
  );
  await page.goto(pathToFileURL(host).href);
  const elements = page.locator("neuroline-playground");
  await expectLanguage(elements.first(), "zh-Hant");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
  await expectLanguage(elements.first(), "zh-Hans");
  await elements.last().scrollIntoViewIfNeeded();
  await expectLanguage(elements.last(), "en");
});

test("the switcher changes the language, and the address keeps it", async ({ page }) => {
  const element = await open(page);
  await (await switcher(element, "en")).selectOption({ label: "繁體中文" });
  await expectLanguage(element, "zh-Hant");
  await (await switcher(element, "zh-Hant")).selectOption({ label: "简体中文" });
  await expect(page).toHaveURL(/lang=zh-Hans/);
  await page.reload();
  await expectLanguage(element, "zh-Hans");
  await (await switcher(element, "zh-Hans")).selectOption({ label: "English" });
  await expectLanguage(element, "en");
});

for (const code of ["zh-Hant", "zh-Hans"]) {
  const words = WORDS[code];
  test.describe(`lang=${code}`, () => {
    test("words the controls and dialogs", async ({ page }) => {
      const element = await open(page, `v=1&lang=${code}&view=rates,roc`);
      await expectLanguage(element, code);
      await element.locator(".header .menu > [aria-expanded=true]").click();
      for (const fold of await element.locator(".fold > [aria-expanded=false], .options").elementHandles())
        await fold.click();
      await expect(element.getByRole("combobox", { name: words.optimizer })).toBeVisible();
      await expectNoEnglish(element);
      await element.locator("[part=datasets] select").selectOption("own");
      for (const [name, text] of Object.entries(words.dialogs)) {
        await switcher(element, code);
        await element.getByRole("button", { name, exact: true }).click();
        await expect(element.getByRole("dialog")).toContainText(text);
        await expectNoEnglish(element);
        await page.keyboard.press("Escape");
      }
    });

    test("words every lesson", async ({ page }) => {
      for (const [lesson, text] of Object.entries(words.lessons)) {
        const element = await open(page, `v=1&lang=${code}&lesson=${lesson}`);
        await expect(element.locator(".lesson")).toContainText(text);
        await expectNoEnglish(element);
      }
    });

    test("words the views of how it learns", async ({ page }) => {
      for (const lesson of [
        "perceptron",
        "descent&view=surface,race",
        "vanishing",
        "stopping&patience=9&at=99",
        "schedule&schedule=step",
      ])
        await expectNoEnglish(await open(page, `v=1&lang=${code}&lesson=${lesson}`));
    });

    test("words an error", async ({ page }) => {
      const element = await open(page, `v=1&lang=${code}&theme=nope`);
      await expect(element.locator("[part=message]")).toContainText(words.error);
    });

    test("words a diagnosis and its remedy", async ({ page }) => {
      const element = await open(page, `v=1&lang=${code}&data=moons&activation=linear&speed=max&autoplay=1`);
      await expect(element.locator("[part=message]")).toContainText(words.diagnosis);
      await expect(element.getByRole("button", { name: words.remedy })).toBeVisible();
      await expectNoEnglish(element);
    });
  });
}
