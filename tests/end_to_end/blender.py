"""Runs one of the scripts in blender_jobs.py inside Debian's Blender."""
import json
import shutil
import subprocess
from pathlib import Path

import pytest

needs_blender = pytest.mark.skipif(not shutil.which("blender"), reason="Blender is not installed")


def in_blender(home, job, *words):
    # Blender must find Debian's Python, whatever else is on the path.
    done = subprocess.run(["blender", "-b", "--factory-startup", "-P", Path(__file__).with_name("blender_jobs.py"),
                           "--", job, *map(str, words)], capture_output=True, text=True,
                          env=dict(PATH="/usr/bin:/bin", HOME=str(home)))
    assert "ANSWER " in done.stdout, done.stderr
    return json.loads(done.stdout.split("ANSWER ")[1].splitlines()[0])
