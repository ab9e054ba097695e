// What is wrong with a run, and what mends it.
import type { Fault } from "../../model.ts";

const inSentence = (label: string): string => label.replace(/^.(?=[a-z])/, (first) => first.toLowerCase());

export const advice = {
  diverged: (epoch: string): string =>
    `Training diverged after epoch ${epoch}, and stopped on its last finite weights.`,
  causes: {
    rateTooHigh: "The learning rate is too high.",
    rateTooLow: "The learning rate is too low.",
    tooFewEpochs: "Training stopped too soon.",
    unscaled: "The data’s numbers are far from the size of the weights.",
    penalty: "The penalty is too strong.",
    symmetricStart: "Neurons that all start at zero stay alike.",
    badStart: "These starting weights were unlucky.",
    deadRelus: "Many of the ReLUs are zero at every point, so they can no longer learn.",
    vanishingGradients: "The gradient fades on its way back through the sigmoid layers.",
    tooLinear: "This model is linear, so it cannot bend, and the data does.",
    tooSmall: "The network is too small for this data.",
    outputRange: "The output’s activation cannot reach the targets.",
    overfitting: "The network is learning its training points by heart.",
    several: "No single change is enough.",
  } satisfies Record<Exclude<Fault, "unknown">, string>,
  on: {
    train: (score: string): string => `${score} on the training points`,
    heldOut: (subset: string, score: string, loss: string): string =>
      `${score} on the ${subset} points, with a loss of ${loss}`,
  },
  evidence: (changes: [string, string][], reached: string): string =>
    `With ${changes.map(([label, value]) => `the ${inSentence(label)} set to ${value}`).join(" and ")}, it reaches ${reached}.`,
  restarted: (reached: string): string => `Restarted with these settings, it reaches ${reached}.`,
  fallsShort: (reached: string): string =>
    `It reached ${reached}, and another network does better on this data.`,
  nothingHelped: (trials: string[]): string => `None of these helped: ${trials.join(", ")}.`,
  byHand: (reached: string): string =>
    `The weights or switches that were set by hand hold it back. Without them, it reaches ${reached}.`,
  withoutThem: "Start without them",
  gap: (train: string, heldOut: string, subset: string): string =>
    `It scores ${train} on the training points but only ${heldOut} on the ${subset} points, so it may be learning them by heart.`,
  untried: "Trying other settings would take a while.",
  tryAnyway: "Try them",
  trying: "Trying other settings…",
  trials: {
    rateTooHigh: "a lower rate",
    rateTooLow: "a higher rate",
    tooFewEpochs: "more epochs",
    unscaled: "standardising",
    penalty: "a weaker penalty",
    symmetricStart: "random weights",
    badStart: "new weights",
    deadRelus: "another activation",
    vanishingGradients: "another activation",
    tooLinear: "tanh neurons",
    tooSmall: "more neurons",
    outputRange: "a linear output",
    overfitting: "a penalty",
    several: "several changes at once",
    unknown: "a restart",
  } satisfies Record<Fault, string>,
  remedies: {
    rateTooHigh: "Lower the rate",
    rateTooLow: "Raise the rate",
    tooFewEpochs: "Train longer",
    unscaled: "Standardise",
    penalty: "Weaken it",
    symmetricStart: "Use random weights",
    badStart: "Try new weights",
    deadRelus: "Change the activation",
    vanishingGradients: "Change the activation",
    tooLinear: "Use tanh neurons",
    tooSmall: "Add neurons",
    outputRange: "Use a linear output",
    overfitting: "Rein it in",
    several: "Make these changes",
    unknown: "Start again",
  } satisfies Record<Fault, string>,
};
