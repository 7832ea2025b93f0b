"""Times a character's import beside Blender's opening of the same glTF, and a change of one row in the window."""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from blender import in_blender
from product import PROGRAM
from window import Display, Window

RUNS = 5


def time_import(source, home):
    began = time.monotonic()
    folder = tempfile.mkdtemp(dir=home)
    process = subprocess.Popen([PROGRAM, "import", source, "--player=trial", "--json", "-o", folder],
                               stdout=subprocess.PIPE)
    report = json.load(process.stdout)
    usage = os.wait4(process.pid, 0)[2]
    return time.monotonic() - began, usage.ru_maxrss / 1000, report


def time_blender(source, home):
    began = time.monotonic()
    in_blender(home, "open_file", source)
    return time.monotonic() - began


def time_row_changes(window, clips):
    window.click("tab/Rows")
    window.click("row/LEGS_RUN")
    delays = []
    for clip in clips * RUNS:
        window.click("row/clip")
        window.type(clip)
        began = time.monotonic()
        window.xdotool("key", "Return")
        window.wait(lambda report: report["import"]["rows"]["LEGS_RUN"] == clip)
        delays.append(1000 * (time.monotonic() - began))
    return delays


def main(source):
    with tempfile.TemporaryDirectory() as home:
        ours, theirs = zip(*((time_import(source, home), time_blender(source, home)) for _ in range(RUNS)))
        seconds, megabytes, reports = zip(*ours)
        print(f"import: {statistics.median(seconds):.2f} s, {max(megabytes):.0f} MB; "
              f"Blender opens it in {statistics.median(theirs):.2f} s")
        clips = [row["clip"] for row in reports[0]["character"]["rows"] if row["name"] in ("LEGS_WALK", "LEGS_RUN")]
        display = Display()
        window = Window(display, home, source)
        delays = time_row_changes(window, clips)
        print(f"from another clip to its frame: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")
        window.close()
        display.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
