"""Where the program and its content are, and how to run it without a window."""
import ctypes
import json
import os
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("MD3LAB", ROOT / "build/md3lab"))
SAMPLES = ROOT / "samples/game"
OPENARENA = Path("/usr/share/games/openarena/baseoa")
RIVET = "models/players/rivet"


def heed_permissions():
    """For a child process: takes from root its right to read and write anything."""
    drop_capability, override, read_and_search = 24, 1, 2
    for capability in (override, read_and_search) if os.geteuid() == 0 else ():
        assert ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0) == 0


def run(*words, status=0, variables=None, **options):
    """Runs with no display, unless `variables` names one, and insists on the exit status."""
    environment = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
    done = subprocess.run([PROGRAM, *map(str, words)], capture_output=True, encoding="utf-8", timeout=120,
                          env=environment | (variables or {}), **options)
    assert done.returncode == status, done.stderr or done.stdout
    return done


def ask(*words, status=0):
    return json.loads(run(*words, "--json", status=status).stdout)


def pixels(path, mode="RGB"):
    return np.asarray(Image.open(path).convert(mode)).astype(int)


def render(folder, *words, mode="RGB"):
    output = Path(folder) / "render.png"
    run("render", *words, "-o", output)
    return pixels(output, mode)


def differing(a, b, tolerance=12):
    """The share of pixels that differ by more than the tolerance in some channel."""
    return (abs(a - b).max(2) > tolerance).mean()
