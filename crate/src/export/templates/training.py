LOSS = §loss§
L1 = §l1§
L2 = §l2§
BATCH_SIZE = §batch size§
SHUFFLE = §shuffle§
EPOCHS = §epochs§
SEED = §seed§
OPTIMIZER = dict(§optimizer settings§
)
# Cross-entropy is computed from the output layer's sums, where it cannot overflow.
FROM_LOGITS = LOSS in ("bce", "cce")


def examples(points):
    """The inputs and targets of some points, in the network's units."""
    x, y = np.hsplit(points, [len(INPUT_NAMES)])
    return encode(x).astype("float32"), ((y - TARGET_MEAN) / TARGET_SPREAD).astype("float32")
