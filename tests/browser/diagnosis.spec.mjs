// A sick run gets one sentence, and a remedy that clears it.
import { expect, test, trained } from "./reader.mjs";

const CASES = [
  ["data=line&layers=none&optimizer=sgd&rate=1", /diverged.*too high/, "Lower the rate"],
  ["lesson=parabola&points=4000", /far from the size of the weights/, "Standardise"],
  ["activation=relu&layers=2,2,2,2&data=parabola", /ReLUs are zero/, "Change the activation"],
  ["data=circle&noise=0.6&points=120&test=0.5&layers=16,16&epochs=800", /by heart/, "Rein it in"],
  ["l2=1", /penalty is too strong/, "Weaken it"],
  ["init=zero", /start at zero stay alike/, "Use random weights"],
  ["layers=none", /cannot bend/, "Use tanh neurons"],
  ["rate=10", /too high. With the learning rate set to 0.03, it reaches 100.0%/, "Lower the rate"],
  ["layers=1", /too small/, "Add neurons"],
];

for (const [link, symptom, remedy] of CASES)
  test(`“${remedy}” mends ${link}`, async ({ ui }) => {
    await ui.open(`${link}&speed=max`);
    await ui.playToEnd();
    await expect(ui.message).toHaveText(symptom);
    await ui.press(remedy);
    await expect(ui.message).toContainText("Finished");
    const sick = await trained(link);
    const cured = (await ui.replay()).metrics();
    expect(cured).toEqual(sick.diagnose().remedy.metrics);
    const error = ({ test }) => test.mae ?? test.loss;
    expect(error(cured)).toBeLessThan(error(sick.metrics()));
  });

test("a large run is tried when the reader asks", async ({ ui }) => {
  await ui.open("layers=64,64&epochs=150&l2=1&batch=4&at=150");
  await expect(ui.message).toContainText("would take a while");
  await ui.press("Try them");
  await expect(ui.message).toContainText("penalty is too strong", { timeout: 60_000 });
});

test("a change that the reader has no control for is named, and not offered", async ({ ui }) => {
  await ui.open("data=xor&layers=none&show=plot,play,diagnosis&at=200");
  await expect(ui.message).toContainText("cannot bend");
  await expect(ui.button("Use tanh neurons")).toHaveCount(0);
});

test("a healthy run hears no diagnosis on its way", async ({ ui }) => {
  await ui.open("speed=fast");
  const heard = await ui.message.evaluateHandle((message) => {
    const sentences = new Set();
    const listen = () => sentences.add(message.textContent);
    new MutationObserver(listen).observe(message, { subtree: true, characterData: true, childList: true });
    return sentences;
  });
  await ui.playToEnd();
  expect(await heard.evaluate((sentences) => [...sentences])).toEqual([
    expect.stringContaining("Learning"),
    "Finished at epoch 200.",
  ]);
});

test("data of one class is pointed out", async ({ ui }) => {
  await ui.open("formula=x1>100");
  await expect(ui.message).toContainText("of one class");
});
