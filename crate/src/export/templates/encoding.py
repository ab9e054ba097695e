INPUT_NAMES = §input names§
TARGET_NAME = §target name§
# Empty for regression. Of two classes, the answer is the second where its output is above THRESHOLD.
CLASSES = §classes§
THRESHOLD = §threshold§

# The network sees (value - mean) / spread.
FEATURE_MEAN = §feature means§
FEATURE_SPREAD = §feature spreads§
TARGET_MEAN = §target means§
TARGET_SPREAD = §target spreads§

# One item for each layer, the output last.
ACTIVATIONS = §activations§
SWITCHED_OFF = §switched off§


def encode(x):
    """The network's inputs, from rows of points in the data's own units."""
    x = np.asarray(x, dtype=float)
    if x.ndim < 2:
        x = x.reshape(-1, len(INPUT_NAMES))
    §inputs§ = x.T
    features = §features§
    columns = [np.broadcast_to(feature, len(x)) for feature in features]
    return (np.column_stack(columns) - FEATURE_MEAN) / FEATURE_SPREAD


def decode(outputs):
    """The network's outputs in the data's own units."""
    return np.asarray(outputs, dtype=float) * TARGET_SPREAD + TARGET_MEAN


def switches(layer):
    """1 for each neuron of a layer that is on, and 0 for each that is off."""
    return [float(unit not in SWITCHED_OFF[layer]) for unit in range(len(WEIGHTS[layer][1]))]
