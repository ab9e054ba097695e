// Every language has the shape of the English, so a missing message fails the type check.
import { advice } from "./en/advice.ts";
import { hints } from "./en/hints.ts";
import { learning } from "./en/learning.ts";
import { lessons } from "./en/lessons.ts";
import { page } from "./en/page.ts";
import { problems } from "./en/problems.ts";
import { languageFor } from "./language.ts";
import { advice as hansAdvice } from "./zh-Hans/advice.ts";
import { hints as hansHints } from "./zh-Hans/hints.ts";
import { learning as hansLearning } from "./zh-Hans/learning.ts";
import { lessons as hansLessons } from "./zh-Hans/lessons.ts";
import { page as hansPage } from "./zh-Hans/page.ts";
import { problems as hansProblems } from "./zh-Hans/problems.ts";
import { advice as hantAdvice } from "./zh-Hant/advice.ts";
import { hints as hantHints } from "./zh-Hant/hints.ts";
import { learning as hantLearning } from "./zh-Hant/learning.ts";
import { lessons as hantLessons } from "./zh-Hant/lessons.ts";
import { page as hantPage } from "./zh-Hant/page.ts";
import { problems as hantProblems } from "./zh-Hant/problems.ts";

const en = { ...page, ...lessons, ...learning, advice, hints, problems };
export type Messages = typeof en;

export const LANGUAGES: Messages[] = [
  en,
  {
    ...hantPage,
    ...hantLessons,
    ...hantLearning,
    advice: hantAdvice,
    hints: hantHints,
    problems: hantProblems,
  },
  {
    ...hansPage,
    ...hansLessons,
    ...hansLearning,
    advice: hansAdvice,
    hints: hansHints,
    problems: hansProblems,
  },
];

export function messagesFor(tags: readonly string[]): Messages {
  return LANGUAGES.find(({ code }) => code === languageFor(tags)) ?? en;
}
