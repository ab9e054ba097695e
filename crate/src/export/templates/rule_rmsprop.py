def descent(g, state, learning_rate, rho, momentum, epsilon, **_):
    v = state["v"] = rho * state.get("v", 0) + (1 - rho) * g**2
    m = state["m"] = momentum * state.get("m", 0) + learning_rate * g / (v + epsilon).sqrt()
    return m
