def descent(g, state, learning_rate, beta_1, beta_2, epsilon, **_):
    t = state["t"] = state.get("t", 0) + 1
    m = state["m"] = beta_1 * state.get("m", 0) + (1 - beta_1) * g
    v = state["v"] = beta_2 * state.get("v", 0) + (1 - beta_2) * g**2
    return learning_rate * (1 - beta_2**t) ** 0.5 / (1 - beta_1**t) * m / (v.sqrt() + epsilon)
