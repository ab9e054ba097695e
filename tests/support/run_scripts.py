"""Runs the exported scripts in FOLDER/jobs.json, and writes what they gave to FOLDER/results.json.

Each script is imported and asked to predict `inputs`. Given `epochs`, it is then run as a program
and asked again, and its plot is saved as `picture`.
"""

import json
import runpy
import sys
from pathlib import Path

folder = Path(sys.argv[1])
results = []
for job in json.loads((folder / "jobs.json").read_text("utf-8")):
    path = folder / "exported.py"
    path.write_bytes(job["script"].encode())
    script = runpy.run_path(str(path))
    result = {
        "imported": script["predict"](job["inputs"]).tolist(),
        "names": [*script["INPUT_NAMES"], script["TARGET_NAME"]],
        "classes": script["CLASSES"],
    }
    if "epochs" in job:
        import matplotlib.pyplot as plt
        from matplotlib.collections import PathCollection

        sys.argv = [str(path), str(job["epochs"])]
        program = runpy.run_path(str(path), run_name="__main__")
        result["trained"] = program["predict"](job["inputs"]).tolist()
        picture, losses = plt.gcf().axes[:2]
        result["marks"] = len(picture.collections) + len(picture.lines)
        result["points"] = sum(len(dots.get_offsets()) for dots in picture.collections if type(dots) is PathCollection)
        result["losses"] = {line.get_label(): [float(loss) for loss in line.get_ydata()] for line in losses.lines}
        plt.savefig(job["picture"], dpi=70)
        plt.close()
    results.append(result)
(folder / "results.json").write_text(json.dumps(results))
