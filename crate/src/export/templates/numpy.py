"""A network from Neuroline at epoch §epoch§. It needs only NumPy: import this file and call predict."""

import numpy as np

§encoding§


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def softmax(z):
    powers = np.exp(z - z.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def gelu(z):
    from math import erf

    return z * (1 + np.vectorize(erf, otypes=[float])(z / np.sqrt(2))) / 2


FUNCTIONS = {
    "linear": lambda z: z,
    "relu": lambda z: np.maximum(z, 0),
    "leaky_relu": lambda z: np.maximum(z, 0.2 * z),
    "tanh": np.tanh,
    "sigmoid": sigmoid,
    "gelu": gelu,
    "silu": lambda z: z * sigmoid(z),
    "elu": lambda z: np.maximum(z, 0) + np.expm1(np.minimum(z, 0)),
    "softplus": lambda z: np.logaddexp(0, z),
    "sin": np.sin,
    "softmax": softmax,
}


def predict(x):
    """A row of outputs for each row of inputs, both in the data's own units."""
    a = encode(x)
    for layer, (kernel, bias) in enumerate(WEIGHTS):
        a = FUNCTIONS[ACTIVATIONS[layer]](a @ np.array(kernel) + bias) * switches(layer)
    return decode(a)


# Each layer's kernel, as [input][unit], and its biases.
WEIGHTS = [§weights§
]
