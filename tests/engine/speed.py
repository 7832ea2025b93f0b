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
    """Milliseconds for each frame, to the end of the first, and to the exit after it."""
    def bench(frames):
        command = [product.PROGRAM, "bench", *words, "--samples=1", "--json", f"--frames={frames}"]
        began = time.monotonic()
        with subprocess.Popen(command, env=os.environ | dict(DISPLAY=display.name), stdout=subprocess.PIPE) as program:
            each = json.loads(program.stdout.readline())["median_frame_ms"]
            drawn = time.monotonic()
        if program.returncode != 0:
            raise subprocess.CalledProcessError(program.returncode, command)
        return each, 1000 * (drawn - began), 1000 * (time.monotonic() - began)

    return bench(FRAMES)[0], *bench(1)[1:]


def main(players):
    display = Display()
    for player in players:
        for title, scene in SCENES.items():
            words = [f"--base={product.OPENARENA}", f"--model={player}", "--weapon=railgun", "--size=1280x720",
                     "--fov=35", *scene]
            runs = [(our_times(display, words), *(engine_times(display, words, f"opengl{n}") for n in (1, 2)))
                    for _ in range(RUNS[title])]
            ours, *engines = ([statistics.median(times) for times in zip(*column)] for column in zip(*runs))
            frame, first = (min(times) for times in zip(*engines))
            for figure, own, theirs in zip(("frame", "first frame", "with our exit"), ours, (frame, first, first)):
                print(f"{player}, {title}, {figure}: {own:.1f} ms against {theirs:.1f}, {own / theirs:.2f}")
    display.close()


if __name__ == "__main__":
    main(sys.argv[1:] or ["smarine", "sarge", "gargoyle", "angelyss"])
