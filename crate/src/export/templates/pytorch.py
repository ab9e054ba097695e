"""A network from Neuroline at epoch §epoch§, in PyTorch.

Import this file and call predict, or run it to train on and plot: python FILE [EPOCHS]
The optimiser starts with a fresh memory, and PyTorch draws its own batch order.
"""

import sys

import numpy as np
import torch
from torch.nn import functional as F

§encoding§


§training§


def activation(name):
    special = {
        "linear": lambda z: z,
        "leaky_relu": lambda z: F.leaky_relu(z, 0.2),
        "softmax": lambda z: F.softmax(z, dim=1),
    }
    return special.get(name) or getattr(F, name, None) or getattr(torch, name)


LOSSES = {
    "mse": F.mse_loss,
    "mae": F.l1_loss,
    "huber": F.huber_loss,
    "bce": F.binary_cross_entropy_with_logits,
    "cce": F.cross_entropy,
}


class Network(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.ModuleList()
        for kernel, bias in WEIGHTS:
            layer = torch.nn.Linear(len(kernel), len(bias))
            layer.load_state_dict({"weight": torch.tensor(kernel).T, "bias": torch.tensor(bias)})
            self.layers.append(layer)

    def forward(self, a, logits=False):
        for index, layer in enumerate(self.layers):
            z = layer(a)
            a = activation(ACTIVATIONS[index])(z)
            if SWITCHED_OFF[index]:
                a = a * a.new_tensor(switches(index))
        return z if logits else a

    def loss(self, inputs, targets):
        penalty = sum(L1 * layer.weight.abs().sum() + L2 * layer.weight.square().sum() for layer in self.layers)
        return LOSSES[LOSS](self(inputs, FROM_LOGITS), targets) + penalty


class Keras§optimizer§(torch.optim.Optimizer):
    """Keras's rule, as in Neuroline. PyTorch's own optimisers place epsilon and decay differently."""

    @torch.no_grad()
    def step(self):
        for group in self.param_groups:
            for w in group["params"]:
                w -= group["learning_rate"] * group["weight_decay"] * w
                w -= descent(w.grad, self.state[w], **group)


§update rule§


def build_model():
    torch.manual_seed(SEED)
    return Network()


@torch.no_grad()
def predict(x):
    """A row of outputs for each row of inputs, both in the data's own units."""
    return decode(model(torch.tensor(encode(x), dtype=torch.float32)).numpy())


def train(epochs=EPOCHS):
    """Trains on from the present weights, and returns each epoch's losses."""
    optimizer = Keras§optimizer§(model.parameters(), dict(OPTIMIZER))
    inputs, targets = map(torch.from_numpy, examples(TRAIN))
    test = [torch.from_numpy(part) for part in examples(TEST)]
    history = {}
    for epoch in range(1, epochs + 1):
        order = torch.randperm(len(inputs)) if SHUFFLE else torch.arange(len(inputs))
        total = 0
        for batch in order.split(BATCH_SIZE):
            optimizer.zero_grad()
            loss = model.loss(inputs[batch], targets[batch])
            loss.backward()
            optimizer.step()
            total += loss.item() * len(batch)
        history.setdefault("loss", []).append(total / len(inputs))
        if len(TEST):
            history.setdefault("val_loss", []).append(model.loss(*test).item())
        print(f"epoch {epoch}:", *(f"{name} {losses[-1]:.5g}" for name, losses in history.items()))
    return history


def first_layer():
    return model.layers[0].weight.detach().numpy().T, model.layers[0].bias.detach().numpy()


§plot§


§points§
