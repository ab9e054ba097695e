"""A network from Neuroline at epoch §epoch§, in Keras 3 on any backend.

Import this file and call predict, or run it to train on and plot: python FILE [EPOCHS]
The optimiser starts with a fresh memory, and Keras draws its own batch order and dropout.
"""

import sys

import keras
import numpy as np

§encoding§


§training§


def activation(name):
    special = {"sin": keras.ops.sin, "step": lambda z: keras.ops.cast(z > 0, "float32")}
    return special.get(name) or keras.activations.get(name)


def perceptron(targets, z):
    wrong = (1 - 2 * targets) * z
    return keras.ops.where(wrong >= 0, wrong, 0)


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
        if DROPOUT and layer < len(WEIGHTS) - 1:
            model.add(keras.layers.Dropout(DROPOUT))
    model.set_weights([np.array(part) for layer in WEIGHTS for part in layer])
    losses = {
        "mse": keras.losses.MeanSquaredError(),
        "half_mse": lambda targets, outputs: keras.losses.mean_squared_error(targets, outputs) / 2,
        "mae": keras.losses.MeanAbsoluteError(),
        "huber": keras.losses.Huber(),
        "bce": keras.losses.BinaryCrossentropy(from_logits=True),
        "cce": keras.losses.CategoricalCrossentropy(from_logits=True),
        "perceptron": perceptron,
    }
    model.compile(keras.optimizers.§optimizer§(**OPTIMIZER), losses[LOSS])
    return model


def predict(x):
    """A row of outputs for each row of inputs, both in the data's own units."""
    outputs = model(encode(x).astype("float32"))
    if FROM_LOGITS:
        outputs = activation(ACTIVATIONS[-1])(outputs)
    return decode(keras.ops.convert_to_numpy(outputs))


def train(epochs=EPOCHS, start=START):
    """Trains on from the present weights as from epoch `start`, and returns each epoch's losses."""
    callbacks = [keras.callbacks.LearningRateScheduler(lambda epoch: float(learning_rate(epoch)))]
    if PATIENCE:
        callbacks.append(keras.callbacks.EarlyStopping(patience=PATIENCE, restore_best_weights=True))
    history = model.fit(
        *examples(TRAIN),
        validation_data=examples(HELD_OUT) if len(HELD_OUT) else None,
        batch_size=BATCH_SIZE,
        shuffle=SHUFFLE,
        initial_epoch=start,
        epochs=start + epochs,
        callbacks=callbacks,
        verbose=2,
    ).history
    history.pop("learning_rate", None)
    return history


def first_layer():
    return model.layers[0].get_weights()


§plot§


§points§
