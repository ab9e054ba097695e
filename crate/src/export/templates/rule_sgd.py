def descent(g, state, learning_rate, momentum, nesterov, **_):
    m = state["m"] = momentum * state.get("m", 0) + learning_rate * g
    return momentum * m + learning_rate * g if nesterov else m
