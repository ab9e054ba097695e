// Clicks, types, drags, resizes and changes language at random while training runs, following a seed.
//   MONKEY_SEED=7 MONKEY_MOVES=2000 npx playwright test --config tests/browser monkey
import { seeded } from "../support/numbers.mjs";
import { expect, SIZES, test } from "./reader.mjs";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const MOVES = Number(process.env.MONKEY_MOVES ?? 60);
const MOVES_A_CHECK = 15;

const NUMBERS = [
  "0",
  "1",
  "2",
  "3",
  "7",
  "12",
  "40",
  "0.5",
  "0.03",
  "1e-9",
  "-1",
  "-2.5",
  "1e30",
  "",
  "abc",
  "1,5",
];
const FORMULAS = [
  "x^2",
  "1/x",
  "sqrt(x1)",
  "x1*x2>0",
  "exp(9x)",
  "0",
  "x>99",
  "tan(x1)*x2",
  "sin(",
  "ln(-1)",
];
const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "Shift+ArrowDown",
  "Home",
  "Enter",
  "n",
  "+",
  "Escape",
  "Control+z",
];
const WINDOWS = [...Object.values(SIZES), { width: 320, height: 568 }, { width: 1024, height: 768 }];
const LANGUAGES = ["en", "zh-Hant", "zh-Hans"];
/** These leave the page. */
const SPARED =
  /Choose a file|Open a saved run|Copy|Present|簡報|演示|Download|選擇檔案|開啟訓練存檔|複製|下載|选择文件|打开已保存|复制|下载/;
const TAKES_A_FORMULA = /Formula|feature|公式|特徵|特征/;
const POINTS = /^(Points|點數|样本数)$/;

/** By the attribute, which works behind a dialog too. Only a change of it counts. */
async function speak(ui, language) {
  for (const lang of ["", language]) {
    await ui.element.evaluate((playground, lang) => playground.setAttribute("lang", lang), lang);
    await ui.settle();
  }
}

class Monkey {
  log = [];

  constructor(ui, random) {
    Object.assign(this, { ui, page: ui.page, random });
  }

  /** Acts on one of the controls within reach, at the place where it is now. */
  async reach(selector, act) {
    const found = await this.ui.element.evaluate(
      ({ shadowRoot }, [selector, share, spared]) => {
        const nameOf = (control) =>
          control.ariaLabel ?? control.closest("label")?.textContent ?? control.textContent;
        const all = [...(shadowRoot.querySelector("dialog") ?? shadowRoot).querySelectorAll(selector)];
        const controls = all.filter((control) => control.checkVisibility() && !spared.test(nameOf(control)));
        const control = controls[Math.floor(share * controls.length)];
        if (!control) return undefined;
        control.scrollIntoView({ block: "center", inline: "center" });
        control.focus();
        return { name: nameOf(control), box: control.getBoundingClientRect().toJSON() };
      },
      [selector, this.random.next(), SPARED],
    );
    if (found) this.log.push(`${found.name}: ${await act(found)}`);
  }

  click = () =>
    this.reach("button, [type=checkbox]", async ({ box }) => {
      await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      return "click";
    });

  choose = () =>
    this.reach("select", async () => {
      const keys = ["Home", ...Array(this.random.below(5)).fill("ArrowDown")];
      for (const key of keys) await this.page.keyboard.press(key);
      return keys;
    });

  type = () =>
    this.reach("[type=text]", async ({ name }) => {
      const text = this.random.pick(TAKES_A_FORMULA.test(name) ? FORMULAS : NUMBERS);
      await this.page.keyboard.press("ControlOrMeta+a");
      await (text ? this.page.keyboard.insertText(text) : this.page.keyboard.press("Delete"));
      await this.page.keyboard.press(this.random.pick(["Enter", "Tab"]));
      return `type ${text}`;
    });

  drag = () =>
    this.reach("[role=application], [role=slider], [type=range]", async ({ name, box }) => {
      // The top of this slider's range would leave little time for anything else.
      const most = POINTS.test(name) ? 0.6 : 1;
      const shares = [0, 1].map(() => [this.random.next() * most, this.random.next()]);
      const [from, to] = shares.map(([across, down]) => [
        box.x + across * box.width,
        box.y + down * box.height,
      ]);
      const { mouse } = this.page;
      await mouse.move(...from);
      await mouse.down();
      if (this.random.next() < 0.7) await mouse.move(...to, { steps: 3 });
      await mouse.up();
      return `drag ${shares.flat().map((share) => share.toFixed(2))}`;
    });

  press = () =>
    this.reach("[role=application], [role=slider], [type=range]", async () => {
      const keys = [this.random.pick(KEYS), this.random.pick(KEYS)];
      for (const key of keys) await this.page.keyboard.press(key);
      return keys;
    });

  resize = async () => {
    const size = this.random.pick(WINDOWS);
    await this.page.setViewportSize(size);
    this.log.push(`resize to ${size.width}`);
  };

  translate = async () => {
    const language = this.random.pick(LANGUAGES);
    await speak(this.ui, language);
    await expect(this.ui.element.locator(".app").first()).toHaveAttribute("lang", language);
    this.log.push(`speak ${language}`);
  };

  async move() {
    const { click, choose, type, drag, press, resize, translate } = this;
    const moves = [...Array(5).fill(click), choose, type, type, drag, drag, press, resize, translate];
    await this.random.pick(moves)();
  }
}

/** The controls still answer, and the numbers on screen are the engine's. */
async function check(ui) {
  await speak(ui, "en");
  if (await ui.dialog.isVisible()) await ui.button("Close").last().click();
  await ui.element.evaluate((playground) => playground.focus());
  await ui.keys("Escape");
  if (await ui.button("Open the whole playground").isVisible()) await ui.press("Open the whole playground");
  await ui.element.evaluate((playground) => playground.pause());
  await ui.settle();
  await expect(ui.page.locator("[part=play]")).not.toHaveAccessibleName("Pause");
  // The engine's scores are at the usual threshold.
  const moved = ui.page.getByRole("button", { name: /^Threshold and ROC curve \(/ });
  if (await moved.isVisible()) await moved.click();
  if (await ui.slider("Threshold").isVisible()) await ui.slider("Threshold").fill("49");

  const run = await ui.replay();
  await ui.expectRun(run);
  const widths = run.weights().map(({ bias }) => String(bias.length));
  const boxes = ui.page.getByRole("textbox", { name: "Neurons in layer" });
  if (await ui.diagram.isVisible())
    expect(await boxes.evaluateAll((all) => all.map((box) => box.value))).toEqual(widths.slice(0, -1));
  run.free();
  await ui.page.locator("[part=play]").click();
}

test(`a monkey with seed ${SEED} breaks nothing in ${MOVES} moves`, async ({ ui, complaints }, info) => {
  test.setTimeout(60_000 + 2000 * MOVES);
  const monkey = new Monkey(ui, seeded(SEED));
  await ui.open("autoplay=1");
  await ui.press("More on the data", "More on training");
  try {
    for (let move = 1; move <= MOVES; move++) {
      await monkey.move();
      await ui.expectOnlyFiniteNumbers();
      expect(complaints).toEqual([]);
      if (move % MOVES_A_CHECK === 0) await test.step(`check ${move}`, () => check(ui), { timeout: 60_000 });
    }
    // A move that finds no control does nothing.
    expect(monkey.log.length).toBeGreaterThan(MOVES / 4);
  } catch (error) {
    await info.attach("moves", { body: monkey.log.join("\n") });
    throw new Error(`After:\n${monkey.log.slice(-MOVES_A_CHECK).join("\n")}\nat ${ui.page.url()}`, {
      cause: error,
    });
  }
});
