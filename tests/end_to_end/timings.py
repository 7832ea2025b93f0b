"""Measures the real program from outside, on OpenArena and large inputs: idling, reloads, copies, check, export."""
import os
import random
import resource
import shutil
import statistics
import tempfile
import time
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image

from md3_file import Md3
from product import OPENARENA, RIVET, SAMPLES, ask, run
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


def timed(*words):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.monotonic(), usage.ru_utime + usage.ru_stime

    before = used()
    run(*words)
    return "{:.2f} s, {:.2f} s of CPU".format(*np.subtract(used(), before))


def make_collection(folder, count, own_images):
    """A third of the archives hold a copy of Rivet, and the rest a map's images and script."""
    folder.mkdir()
    for i in range(count):
        with zipfile.ZipFile(folder / f"{i}.pk3", "w", zipfile.ZIP_DEFLATED) as pack:
            if i % 3:
                names = [f"textures/{i}/{k}" for k in range(40)]
                pack.writestr(f"scripts/{i}.shader", "".join(f"{name}\n{{\n{{\nmap {name}\n}}\n}}\n" for name in names))
                for name in names:
                    pack.writestr(name + ".tga", "")
                continue
            own = "rivet" if i == 0 else f"copy{i}"
            for path in [*(SAMPLES / RIVET).iterdir(), SAMPLES / "scripts/rivet.shader"]:
                data, is_text = path.read_bytes(), path.suffix in (".skin", ".shader")
                if own_images or i == 0 or path.suffix in (".md3", ".skin", ".cfg", ".tga"):
                    data = data.replace(b"rivet", own.encode()) if is_text and own_images else data
                    pack.writestr(str(path.relative_to(SAMPLES)).replace("rivet", own), data, compresslevel=1)


def time_collections(home):
    for own_images in (False, True):
        for count in (120, 1200):
            make_collection(home / "collection", count, own_images)
            print(f"check of {count} archives, own images {own_images}: {timed('check', home / 'collection')}")
            shutil.rmtree(home / "collection")


def time_gltf(home):
    for extension in ("png", "tga"):
        player = shutil.copytree(SAMPLES, home / extension) / RIVET
        for part in ("lower", "upper", "head"):
            grainy = Image.merge("RGB", [Image.effect_noise((4096, 4096), 6) for _ in "rgb"])
            grainy.save(player / f"{part}.{extension}", compress_level=1)
            skin = player / f"{part}_default.skin"
            surfaces = [line.split(",")[0] for line in skin.read_text().splitlines() if not line.startswith("tag_")]
            skin.write_text("".join(f"{name},{RIVET}/{part}.{extension}\n" for name in surfaces))
        print(f"glTF with three large {extension} images: {timed('export', player, '-o', player / 'a.glb')}")


def main():
    display = Display()
    with tempfile.TemporaryDirectory() as home:
        game = Path(home) / "game"
        unpack_player(game)
        window = Window(display, home, game / PLAYER, f"--base={OPENARENA}", "--weapon=railgun", "--paused",
                        samples=4)
        time_idling(window)
        time_reloads(window, game / PLAYER / "upper.md3")
        window.close()
        time_collections(Path(home))
        time_gltf(Path(home))
    time_copies(display)
    time_check()
    display.close()


if __name__ == "__main__":
    main()
