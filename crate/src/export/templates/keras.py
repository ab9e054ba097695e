"""A network from Neuroline at epoch §epoch§, in Keras 3 on any backend.

Import this file and call predict, or run it to train on and plot: python FILE [EPOCHS]
The optimiser starts with a fresh memory, and Keras draws its own batch order.
"""

import sys

import keras
import numpy as np

§encoding§


§training§


def activation(name):
    return keras.ops.sin if name == "sin" else keras.activations.get(name)


def build_model():
    keras.utils.set_random_seed(SEED)
    model = keras.Sequential([keras.Input([len(FEATURE_MEAN)])])
    for layer, (_, bias) in enumerate(WEIGHTS):
        logits = FROM_LOGITS and layer == len(WEIGHTS) - 1
        function = None if logits else activation(ACTIVATIONS[layer])
        penalty = keras.regularizers.L1L2(L1, L2) if L1 or L2 else None
        model.add(keras.layers.Dense(len(bias), function, kernel_regularizer=penalty))
        if SWITCHED_OFF[layer]:
            model.add(keras.layers.Rescaling(switches(layer)))
    model.set_weights([np.array(part) for layer in WEIGHTS for part in layer])
    losses = {
        "mse": keras.losses.MeanSquaredError(),
        "mae": keras.losses.MeanAbsoluteError(),
        "huber": keras.losses.Huber(),
        "bce": keras.losses.BinaryCrossentropy(from_logits=True),
        "cce": keras.losses.CategoricalCrossentropy(from_logits=True),
    }
    model.compile(keras.optimizers.§optimizer§(**OPTIMIZER), losses[LOSS])
    return model


def predict(x):
    """A row of outputs for each row of inputs, both in the data's own units."""
    outputs = model(encode(x).astype("float32"))
    if FROM_LOGITS:
        outputs = activation(ACTIVATIONS[-1])(outputs)
    return decode(keras.ops.convert_to_numpy(outputs))


def train(epochs=EPOCHS):
    """Trains on from the present weights, and returns each epoch's losses."""
    return model.fit(
        *examples(TRAIN),
        validation_data=examples(TEST) if len(TEST) else None,
        batch_size=BATCH_SIZE,
        shuffle=SHUFFLE,
        epochs=epochs,
        verbose=2,
    ).history


def first_layer():
    return model.layers[0].get_weights()


§plot§


§points§
