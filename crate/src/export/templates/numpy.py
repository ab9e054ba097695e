"""A network from Neuroline at epoch §epoch§. It needs only NumPy: import this file and call predict."""

import math

import numpy as np

§encoding§


FUNCTIONS = {§numpy functions§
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
