// The views of how a network learns: a step, the loss surface, and the gradients.

const layerOf = (layer: number, layers: number): string =>
  layer === layers ? "the output" : `hidden layer ${layer}`;
type StageName = (layer: number, layers: number) => string;

export const learning = {
  steps: {
    walk: "Walk through",
    next: "Next",
    previous: "Previous stage",
    stages: {
      point: () => "One point goes in",
      forward: (layer, layers) => `Forwards to ${layerOf(layer, layers)}`,
      loss: () => "The loss",
      backward: (layer, layers) => `Backwards: δ at ${layerOf(layer, layers)}`,
      gradient: () => "Each weight’s gradient",
      mean: () => "The batch’s mean gradient",
      update: () => "The new weights",
    } as Record<"point" | "forward" | "loss" | "backward" | "gradient" | "mean" | "update", StageName>,
    columns: { weight: "weight", gradient: "gradient", mean: "mean ḡ", update: "new" },
    about: {
      input: (values: string, standardised: boolean) =>
        `The point ${values} has a thick ring on the plot.${standardised ? " It is standardised before it goes in." : ""}`,
      target: "The right answer for this point, in the network’s units.",
      weight: "The weight as it is now, before this step.",
      sum: "Multiply each input by its weight, and add the bias.",
      output: "Add up the weighted inputs and the bias, then apply the activation.",
      masked: "A dropped neuron gives 0. Dropout scales the others up to make good the gap.",
      loss: "The loss says how far the output ŷ is from the right answer y.",
      delta: "δ is how fast the loss changes with this neuron’s sum z.",
      mistake: "δ is 0 for a point on its own side of the line, so only a mistake moves the weights.",
      onLine:
        "This point lies exactly on the line. That counts as a mistake, or weights of 0 could never move.",
      hiddenDelta: "The next layer’s δ flows back along the weights, and is multiplied by the slope here.",
      gradient: "A weight’s gradient is its neuron’s δ times its input. A bias’s is δ alone.",
      mean: "Each point of the batch has its own gradient for this weight. The step uses their mean.",
      update: {
        sgd: "Each weight moves against its gradient. Take the step to see the plot change.",
        momentum: "Momentum keeps a share μ of the last move m, and adds this gradient’s push.",
        rmsprop: "RMSprop divides the gradient by its recent size, √v.",
        adagrad: "Adagrad divides the gradient by √v, where v adds up all its squares so far.",
        adam: "Adam divides a running mean m of the gradient by its recent size, √v.",
        adamw: "AdamW shrinks the weight a little, and then moves it as Adam does.",
      },
    },
    workingTitle: "How the chosen number is worked out",
    rate: "rate",
    decay: "decay",
    slope: "slope",
    mask: "mask",
    sum: "sum z",
    dropped: "dropped",
    graph: "The activation’s graph, with this point and the slope there",
    spread: "The gradient at each point of the batch, and their mean",
    place: (index: string, size: string) => `point ${index} of the batch’s ${size}`,
    previousPoint: "Previous point of the batch",
    nextPoint: "Next point of the batch",
    toTurn: "Train up to my point",
    take: "Take this step",
    followed: "this point",
    after: "after the step",
    working: "Working it out…",
    diverged: "Training has diverged, so there is no next step. Rewind to see an earlier one.",
  },
  surface: {
    race: "Race four optimisers",
    racers: { sgd: "SGD", momentum: "momentum", rmsprop: "RMSprop", adam: "Adam" },
    axes: "Axes",
    planes: { path: "Along the path", weights: "Two weights" },
    from: (axis: string) => `${axis}: the weight from`,
    to: (axis: string) => `${axis}: the weight to`,
    direction: (index: number) => `the path’s principal direction ${index}`,
    slope: "slope w",
    intercept: "intercept b",
    standardised: (title: string) => `${title}, standardised`,
    own: "this run",
    penalised: "loss + penalty",
    downhill: "minus the gradient",
    residuals: "errors",
    shading: (low: string, high: string) =>
      `The shading is the training loss, from about ${low} (clear) to ${high}.`,
    whole: "There are only two parameters, so this is the whole surface.",
    slice: (parameters: string, share: string) =>
      `It is a slice through ${parameters} dimensions, at the run’s end, and holds ${share} of the path’s movement.`,
    estimated: "It is estimated from the points shown.",
    press: "Press anywhere to start from there.",
    summary: (across: string, up: string, loss: string) =>
      `A contour map of the training loss. Across: ${across}. Up: ${up}. The loss is now ${loss}.`,
  },
  gradients: {
    title: "The size of each layer’s gradient over the run",
    axis: "gradient size",
    compared: (first: string, last: string) =>
      `The gradient is ${first} in the first layer, and ${last} in the output layer.`,
    only: (size: string) => `The gradient is ${size}.`,
    states: { active: "all active", saturated: "saturated", dead: "dead", off: "switched off" },
    neuron: (name: string, share: string) => `${name} is flat at ${share} of the training points.`,
    about:
      "Each bar is a neuron. It empties as its activation turns flat at more points, and passes no gradient back.",
  },
};
