def read_points(text):
    return np.array(text.split(), dtype=float).reshape(-1, len(INPUT_NAMES) + len(TARGET_MEAN))


# Each layer's kernel, as [input][unit], and its biases.
WEIGHTS = [§weights§
]

# A line for each point: its inputs, then what predict() should give.
TRAIN = read_points("""
§train§""")
TEST = read_points("""
§test§""")
VALIDATION = read_points("""
§validation§""")
# The points that val_loss is measured on.
HELD_OUT = VALIDATION if len(VALIDATION) else TEST

model = build_model()

if __name__ == "__main__":
    plot(train(int(sys.argv[1]) if sys.argv[1:] and sys.argv[1].isdigit() else EPOCHS))
