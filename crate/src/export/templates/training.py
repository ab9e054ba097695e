LOSS = §loss§
L1 = §l1§
L2 = §l2§
DROPOUT = §dropout§
BATCH_SIZE = §batch size§
SHUFFLE = §shuffle§
START = §epoch§
EPOCHS = §epochs§
# Of early stopping, in epochs. At 0 there is none.
PATIENCE = §patience§
SEED = §seed§
OPTIMIZER = dict(§optimizer settings§
)
# These are computed from the output layer's sums: cross-entropy could overflow, and a step has no slope.
FROM_LOGITS = LOSS in ("bce", "cce", "perceptron")


def learning_rate(epoch):
    return OPTIMIZER["learning_rate"]§schedule§


def examples(points):
    """The inputs and targets of some points, in the network's units."""
    x, y = np.hsplit(points, [len(INPUT_NAMES)])
    return encode(x).astype("float32"), ((y - TARGET_MEAN) / TARGET_SPREAD).astype("float32")
