// Choosing a language. The standalone page needs this much, without all the words.
export const HEADLINES = {
  en: "Watch a neural network learn",
  "zh-Hant": "看神經網路如何學習",
  "zh-Hans": "看神经网络如何学习",
};
type Code = keyof typeof HEADLINES;

function codeOf(tag: string): string {
  if (!/^zh\b/i.test(tag)) return tag.slice(0, 2).toLowerCase();
  return /hant|-(tw|hk|mo)\b/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

/** The first of these language tags that there are words for. */
export function languageFor(tags: readonly string[]): Code {
  const codes = tags.map((tag) => codeOf(tag.replaceAll("_", "-")));
  return codes.find((code): code is Code => Object.hasOwn(HEADLINES, code)) ?? "en";
}
