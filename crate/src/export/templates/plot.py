def classify(outputs):
    """Each row's index in CLASSES."""
    if outputs.shape[1] == 1:
        return 1 * (outputs[:, 0] > THRESHOLD)
    if outputs.shape[1] == 2:
        return 1 * ((1 + outputs[:, 1] - outputs[:, 0]) / 2 > THRESHOLD)
    return outputs.argmax(axis=1)


def first_layer_sums(x):
    """A column for each first-layer neuron. Its line is where its sum is zero."""
    kernel, bias = first_layer()
    return encode(x) @ kernel + bias


def plain(name):
    """Matplotlib would read text between dollar signs as mathematics."""
    return name.replace("$", r"\$")


def span(values):
    margin = 0.05 * np.ptp(values) or 1
    return np.linspace(values.min() - margin, values.max() + margin, 300)


def plot_curve(axes):
    x = span(np.vstack([TRAIN, TEST, VALIDATION])[:, 0])
    for name, points in ("train", TRAIN), ("test", TEST), ("validation", VALIDATION):
        if len(points):
            y = classify(points[:, 1:]) if CLASSES else points[:, 1]
            axes.scatter(points[:, 0], y, s=8, label=name)
    axes.plot(x, classify(predict(x)) if CLASSES else predict(x), color="black", label="predicted")
    for sums in first_layer_sums(x).T:
        for crossing in x[1:][sums[:-1] * sums[1:] < 0]:
            axes.axvline(crossing, color="grey", linestyle="--", linewidth=0.8)
    if CLASSES:
        axes.set_yticks(range(len(CLASSES)), [plain(name) for name in CLASSES])
    axes.set(xlabel=plain(INPUT_NAMES[0]), ylabel=plain(TARGET_NAME))
    axes.legend()


def plot_regions(axes):
    points = np.vstack([TRAIN, TEST, VALIDATION])
    x1, x2 = np.meshgrid(span(points[:, 0]), span(points[:, 1]))
    grid = np.column_stack([x1.ravel(), x2.ravel()])
    if CLASSES:
        answers = classify(predict(grid)).reshape(x1.shape)
        axes.pcolormesh(x1, x2, answers, cmap="tab10", vmin=-0.5, vmax=9.5, alpha=0.25)
        for index, name in enumerate(CLASSES):
            train, *others = (part[classify(part[:, 2:]) == index, :2].T for part in (TRAIN, TEST, VALIDATION))
            axes.scatter(*train, s=14, color=f"C{index}", label=f"class {plain(name)}")
            for part, marker in zip(others, "os"):
                axes.scatter(*part, s=14, marker=marker, facecolors="none", edgecolors=f"C{index}")
        axes.legend(title=plain(TARGET_NAME))
    else:
        limits = dict(vmin=points[:, 2].min(), vmax=points[:, 2].max())
        values = axes.pcolormesh(x1, x2, predict(grid)[:, 0].reshape(x1.shape), **limits)
        axes.scatter(*points[:, :2].T, s=14, c=points[:, 2], edgecolors="white", **limits)
        axes.figure.colorbar(values, label=plain(TARGET_NAME))
    for sums in first_layer_sums(grid).T:
        if np.nanmin(sums) < 0 < np.nanmax(sums):
            axes.contour(x1, x2, sums.reshape(x1.shape), [0], colors="k", linestyles="--", linewidths=0.8)
    axes.set(xlabel=plain(INPUT_NAMES[0]), ylabel=plain(INPUT_NAMES[1]))


def plot(history=None):
    """Draws the predictions with each first-layer neuron's line, and the losses from train()."""
    import matplotlib.pyplot as plt

    figure, (left, right) = plt.subplots(1, 2, figsize=(11, 5), layout="constrained")
    with np.errstate(all="ignore"):  # A feature may have no value in parts of the plot.
        if len(INPUT_NAMES) == 1:
            plot_curve(left)
        elif len(INPUT_NAMES) == 2:
            plot_regions(left)
    names = "train", "validation" if len(VALIDATION) else "test"
    for name, losses in zip(names, (history or {}).values()):
        right.semilogy(range(1, len(losses) + 1), losses, ".-" if len(losses) < 30 else "-", label=name)
        right.legend()
    right.set(xlabel="further epochs", ylabel="loss")
    plt.show()
    return figure
