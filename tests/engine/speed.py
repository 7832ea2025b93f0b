"""Times md3lab and both renderers of the installed ioquake3 on the same scenes: speed.py [PLAYER...]."""
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "end_to_end"))
import engine  # noqa: E402
import product  # noqa: E402
import shots  # noqa: E402
from window import Display  # noqa: E402

WARM_UP, FRAMES = 10, 60
RUNS = {"one": 9, "64 copies": 3}  # A start varies most, and a run with one player is quick.
SCENES = {"one": ["--camera=110,50,25", "--target=0,0,5"],
          "64 copies": ["--copies=64", "--camera=620,300,330", "--target=0,0,-20"]}


def engine_times(display, words, renderer):
    """Milliseconds for each frame, and to the end of the first."""
    options = shots.scene_parser().parse_args(words)
    files = shots.Files(options.base)
    text = "".join(shots.shot_text("-", options, 16 * frame, shots.scene_parts(files, options, 16 * frame))
                   for frame in range(WARM_UP + FRAMES))
    with engine.running(display, options, text, renderer) as (root, began):
        lines = (root / "out").read_text().splitlines()
    clocks = [float(line.split()[2]) - 1000 * began for line in lines if line.startswith("shot")]
    return statistics.median(b - a for a, b in zip(clocks[WARM_UP:], clocks[WARM_UP + 1:])), clocks[1]


def our_times(display, words):
    def bench(frames):
        command = [product.PROGRAM, "bench", *words, "--samples=1", "--json", f"--frames={frames}"]
        return json.loads(subprocess.check_output(command, env=os.environ | dict(DISPLAY=display.name)))

    each = bench(FRAMES)["median_frame_ms"]
    began = time.monotonic()
    bench(1)
    return each, 1000 * (time.monotonic() - began)


def main(players):
    display = Display()
    for player in players:
        for title, scene in SCENES.items():
            words = [f"--base={product.OPENARENA}", f"--model={player}", "--weapon=railgun", "--size=1280x720",
                     "--fov=35", *scene]
            runs = [(our_times(display, words), *(engine_times(display, words, f"opengl{n}") for n in (1, 2)))
                    for _ in range(RUNS[title])]
            for index, figure in enumerate(("frame", "first frame")):
                ours, *theirs = (statistics.median(times[index] for times in column) for column in zip(*runs))
                print(f"{player}, {title}, {figure}: {ours:.1f} ms against {min(theirs):.1f}, {ours / min(theirs):.2f}")
    display.close()


if __name__ == "__main__":
    main(sys.argv[1:] or ["smarine", "sarge", "gargoyle", "angelyss"])
