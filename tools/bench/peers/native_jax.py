"""Native JAX as a trainer, on one core. Each line in is [function, *arguments]; each line out, its result."""

import json
import os
import sys
import time

os.environ["JAX_PLATFORMS"] = "cpu"
os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

import jax
import jax.numpy as jnp
from jax.tree import map as each

ACTIVATIONS = {"linear": lambda z: z, "relu": jax.nn.relu, "tanh": jnp.tanh, "sigmoid": jax.nn.sigmoid}


def compile_run(job):
    rate, epsilon = job["optimizer"]["learningRate"], job["optimizer"]["epsilon"]

    def loss(layers, a, y):
        for layer, name in zip(layers, job["activations"]):
            z = a @ layer["kernel"] + layer["bias"]
            a = ACTIVATIONS[name](z)
        return jnp.mean(jax.nn.softplus(z) - z * y if job["loss"] == "bce" else (a - y) ** 2)

    def step(state, batch):
        layers, m, v, t = state
        gradient = jax.grad(loss)(layers, *batch)
        if job["optimizer"]["name"] == "sgd":
            return (each(lambda w, g: w - rate * g, layers, gradient), m, v, t), None
        t += 1
        m = each(lambda m, g: m + 0.1 * (g - m), m, gradient)
        v = each(lambda v, g: v + 0.001 * (g * g - v), v, gradient)
        size = rate * jnp.sqrt(1 - 0.999**t) / (1 - 0.9**t)
        return (each(lambda w, m, v: w - size * m / (jnp.sqrt(v) + epsilon), layers, m, v), m, v, t), None

    def run(state, batches, epochs):
        return jax.lax.fori_loop(0, epochs, lambda _, state: jax.lax.scan(step, state, batches)[0], state)

    return jax.jit(run)


class Trainer:
    def version(self):
        return jax.__version__

    def start(self, job):
        layers = [{key: jnp.array(values, "float32") for key, values in layer.items()} for layer in job["weights"]]
        zeros = each(jnp.zeros_like, layers)
        self.state = (layers, zeros, zeros, jnp.float32(0))
        self.batches = [
            jnp.array(rows, "float32").reshape(-1, job["batchSize"], len(rows[0]))
            for rows in (job["inputs"], job["targets"])
        ]
        self.run = compile_run(job)

    def train(self, epochs):
        began = time.perf_counter()
        self.state = jax.block_until_ready(self.run(self.state, self.batches, epochs))
        return time.perf_counter() - began

    def weights(self):
        return each(lambda values: values.tolist(), self.state[0])


trainer = Trainer()
for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(getattr(trainer, name)(*arguments)), flush=True)
