// A sick run gets one sentence, and a remedy that clears it.
import { expect, test, trained } from "./reader.mjs";

const CASES = [
  ["data=line&layers=none&optimizer=sgd&rate=1", /diverged/, "Lower the rate"],
  ["lesson=parabola&points=4000", /far from the size of the weights/, "Standardise"],
  ["activation=relu&layers=2,2,2,2&data=parabola", /ReLUs are zero/, "Use leaky ReLU"],
  ["data=circle&noise=0.6&points=120&test=0.5&layers=16,16&epochs=800", /by heart/, "Add an L2 penalty"],
  ["l2=1", /penalty is so strong/, "Weaken it"],
  ["init=zero", /stuck: it answers/, "Try new weights"],
  ["layers=none", /cannot bend/, "Use tanh neurons"],
  ["rate=10", /leaping about/, "Lower the rate"],
  ["layers=1", /still misses/, "Add neurons"],
];

for (const [link, symptom, remedy] of CASES)
  test(`“${remedy}” mends ${link}`, async ({ ui }) => {
    await ui.open(`${link}&speed=max`);
    await ui.playToEnd();
    await expect(ui.message).toHaveText(symptom);
    await ui.press(remedy);
    await expect(ui.message).toContainText("Finished");
    const [sick, cured] = [await trained(link), await ui.replay()].map((run) => run.metrics());
    const error = ({ test }) => test.mae ?? test.loss;
    expect(error(cured)).toBeLessThan(error(sick));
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
