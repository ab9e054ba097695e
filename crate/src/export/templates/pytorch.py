"""A network from Neuroline at epoch §epoch§, in PyTorch.

Import this file and call predict, or run it to train on and plot: python FILE [EPOCHS]
The optimiser starts with a fresh memory, and PyTorch draws its own batch order and dropout.
"""

import sys
from copy import deepcopy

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
        "step": lambda z: (z > 0).float(),
    }
    return special.get(name) or getattr(F, name, None) or getattr(torch, name)


def perceptron(z, targets):
    wrong = (1 - 2 * targets) * z
    return torch.where(wrong >= 0, wrong, 0).mean()


LOSSES = {
    "mse": F.mse_loss,
    "half_mse": lambda outputs, targets: F.mse_loss(outputs, targets) / 2,
    "mae": F.l1_loss,
    "huber": F.huber_loss,
    "bce": F.binary_cross_entropy_with_logits,
    "cce": F.cross_entropy,
    "perceptron": perceptron,
}


class Network(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.dropout = torch.nn.Dropout(DROPOUT)
        self.layers = torch.nn.ModuleList()
        for kernel, bias in WEIGHTS:
            layer = torch.nn.Linear(len(kernel), len(bias))
            layer.load_state_dict({"weight": torch.tensor(kernel).T, "bias": torch.tensor(bias)})
            self.layers.append(layer)

    def forward(self, a, logits=False):
        for index, layer in enumerate(self.layers):
            z = layer(self.dropout(a) if index else a)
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
    return decode(model.eval()(torch.tensor(encode(x), dtype=torch.float32)).numpy())


def train(epochs=EPOCHS, start=START):
    """Trains on from the present weights as from epoch `start`, and returns each epoch's losses."""
    optimizer = Keras§optimizer§(model.parameters(), dict(OPTIMIZER))
    inputs, targets = map(torch.from_numpy, examples(TRAIN))
    held_out = [torch.from_numpy(part) for part in examples(HELD_OUT)]
    history, best = {}, None
    for epoch in range(start, start + epochs):
        optimizer.param_groups[0]["learning_rate"] = learning_rate(epoch)
        model.train()
        order = torch.randperm(len(inputs)) if SHUFFLE else torch.arange(len(inputs))
        total = 0
        for batch in order.split(BATCH_SIZE):
            optimizer.zero_grad()
            loss = model.loss(inputs[batch], targets[batch])
            loss.backward()
            optimizer.step()
            total += loss.item() * len(batch)
        model.eval()
        history.setdefault("loss", []).append(total / len(inputs))
        if len(HELD_OUT):
            history.setdefault("val_loss", []).append(model.loss(*held_out).item())
        print(f"epoch {epoch + 1}:", *(f"{name} {losses[-1]:.5g}" for name, losses in history.items()))
        if PATIENCE:
            loss = history["val_loss"][-1]
            if not best or loss < lowest:
                best, best_epoch, lowest = deepcopy(model.state_dict()), epoch, loss
            elif epoch - best_epoch >= PATIENCE:
                break
    if best:
        model.load_state_dict(best)
    return history


def first_layer():
    return model.layers[0].weight.detach().numpy().T, model.layers[0].bias.detach().numpy()


§plot§


§points§
