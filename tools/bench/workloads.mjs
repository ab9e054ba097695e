// The six networks that the training targets are set on. The first four are lessons.
import { describeJob, layers } from "./jobs.mjs";

const adam = (learningRate = 0.001, epsilon = 1e-7) => ({ name: "adam", learningRate, epsilon });

export const WORKLOADS = {
  rings: await describeJob({
    lesson: "rings",
    data: { points: 320 },
    layers: [...layers(1, 3, "tanh"), ...layers(1, 2, "tanh")],
    output: "tanh",
    loss: "mse",
    optimizer: adam(),
    batchSize: 5,
  }),
  tumour: await describeJob({
    lesson: "tumour",
    data: { points: 1000 },
    layers: [],
    output: "sigmoid",
    loss: "bce",
    optimizer: adam(0.04, 1e-8),
    batchSize: 25,
    shuffle: false,
  }),
  line: await describeJob(
    {
      lesson: "line",
      data: { points: 16_000 },
      layers: layers(1, 16, "relu"),
      output: "linear",
      loss: "mse",
      optimizer: adam(),
      batchSize: 32,
    },
    1e-8,
  ),
  disc: await describeJob(
    {
      lesson: "disc",
      layers: [...layers(1, 4, "sigmoid"), ...layers(1, 2, "sigmoid")],
      output: "sigmoid",
      loss: "bce",
      optimizer: adam(0.001, 1e-8),
      batchSize: 512,
    },
    3,
  ),
  deep: await describeJob({
    data: { kind: "spiral", points: 250 },
    layers: layers(6, 8, "tanh"),
    output: "tanh",
    loss: "mse",
    optimizer: { name: "sgd", learningRate: 0.01 },
    batchSize: 10,
  }),
  wide: await describeJob({
    data: { kind: "spiral", points: 2048 },
    layers: layers(3, 64, "relu"),
    output: "sigmoid",
    loss: "bce",
    optimizer: adam(),
    batchSize: 32,
  }),
};
