"""Measures the real program from outside, on OpenArena: idling, live reload, many copies and check."""
import os
import random
import statistics
import tempfile
import time
import zipfile
from pathlib import Path

from md3_file import Md3
from product import OPENARENA, ask, run
from window import Display, Window

PLAYER = "models/players/smarine"


def unpack_player(game):
    for pack in sorted(OPENARENA.glob("*.pk3")):
        with zipfile.ZipFile(pack) as archive:
            archive.extractall(game, [name for name in archive.namelist() if name.startswith(PLAYER + "/")])


def processor_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def time_idling(window, seconds=20):
    time.sleep(2)
    used, drawn = processor_seconds(window.process), window.report["frames_drawn"]
    time.sleep(seconds)
    print(f"paused: {(processor_seconds(window.process) - used) / seconds:.2%} of a core, "
          f"{window.report['frames_drawn'] - drawn} frames")


def time_reloads(window, torso):
    dice, delays = random.Random(1), []
    for _ in range(20):
        time.sleep(dice.uniform(0.5, 1))  # Saves fall anywhere between two polls.
        before = window.scene["parts"]["head"]["origin"]
        with Md3(torso) as upper:
            upper.tag("tag_head")[:, 0, 2] += 0.1
        saved = time.monotonic()
        window.wait(lambda report: report["scene"]["parts"]["head"]["origin"] != before)
        delays.append(1000 * (time.monotonic() - saved))
    print(f"from a save to its frame: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")


def time_copies(display):
    for copies in (64, 640):
        done = run("bench", OPENARENA, "--model=smarine", "--weapon=railgun", f"--copies={copies}", "--size=1280x720",
                   "--camera=1900,900,1000", "--samples=1", "--frames=20", variables=dict(DISPLAY=display.name))
        print(f"{copies} copies: {done.stdout.strip()}")


def time_check():
    began = time.monotonic()
    ask("check", OPENARENA)
    print(f"check: {time.monotonic() - began:.2f} s")


def main():
    display = Display()
    with tempfile.TemporaryDirectory() as home:
        game = Path(home) / "game"
        unpack_player(game)
        window = Window(display, home, game / PLAYER, f"--base={OPENARENA}", "--weapon=railgun", "--paused")
        time_idling(window)
        time_reloads(window, game / PLAYER / "upper.md3")
        window.close()
    time_copies(display)
    time_check()
    display.close()


if __name__ == "__main__":
    main()
