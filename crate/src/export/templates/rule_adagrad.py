def descent(g, state, learning_rate, initial_accumulator_value, epsilon, **_):
    total = state["total"] = state.get("total", initial_accumulator_value) + g**2
    return learning_rate * g / (total + epsilon).sqrt()
