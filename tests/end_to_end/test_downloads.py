"""Models as people download them, and their way into an installed game."""
import json
import shutil
import time
import zipfile

import numpy as np
import pytest
from PIL import Image

from drop import drop_file
from product import ROOT, SAMPLES, ask, differing, render, run

TINKER = SAMPLES / "characters/tinker.glb"
CHARACTERS = ROOT.parent / "shared/characters/files"
SQUARE = "mtllib a.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 1\nf 1/1 2/1 3/2 4/2\n"


@pytest.fixture
def download(tmp_path):
    """A folder as Sketchfab lays it out, with a WebP that the model names by a path on its author's disk."""
    folder = tmp_path / "crate"
    for name in ("source", "textures"):
        (folder / name).mkdir(parents=True)
    (folder / "source/a.obj").write_text(SQUARE)
    (folder / "source/a.mtl").write_text("newmtl paint\nmap_Kd C:/work/wood.webp\n")
    Image.new("RGB", (8, 8), (200, 120, 40)).save(folder / "textures/wood.webp", lossless=True)
    return folder


def test_a_folder_and_its_zip_are_imported_with_their_image(download, tmp_path):
    archive = shutil.make_archive(download, "zip", download)
    with zipfile.ZipFile(archive, "a") as more:
        more.writestr("../escaped.png", "")
    (tmp_path / "temporary").mkdir()
    for index, source in enumerate((download, archive)):
        game = tmp_path / f"game{index}"
        said = run("import", source, "-o", game / "models/m.md3", variables={"TMPDIR": str(tmp_path / "temporary")})
        assert "textures/wood.webp" in said.stderr and "temporary" not in said.stderr
        assert Image.open(game / "models/m_paint.tga").getpixel((0, 0)) == (200, 120, 40)
        assert ask("info", source)["model"]["parts"]["model"]["surfaces"][0]["triangles"] == 2
    assert not list((tmp_path / "temporary").iterdir())


def test_a_dropped_zip_is_imported_and_a_mod_that_holds_a_model_is_not(open_window, display, tmp_path):
    with zipfile.ZipFile(tmp_path / "robot.zip", "w") as archive:
        archive.write(TINKER, "export/tinker.glb")
    window = open_window("--paused")
    drop_file(display.name, int(window.id), tmp_path / "robot.zip")
    window.wait(lambda report: report.get("import", {}).get("rows"))
    assert "makes player robot" in window.report["recipe"]
    assert ask("info", SAMPLES)["players"]


@pytest.mark.parametrize("name", ["draco-webp.glb", "meshopt.glb"])
def test_a_compressed_gltf_looks_like_the_plain_one_and_damage_is_named(name, tmp_path):
    if not CHARACTERS.exists():
        pytest.skip("needs the reference material")
    pictures = []
    for source in (CHARACTERS / "packed" / name, CHARACTERS / "kaykit-knight/Knight.glb"):
        run("import", source, "--still", "--force", "-o", tmp_path / "models/m.md3")
        pictures.append(render(tmp_path, tmp_path / "models/m.md3", "--camera=200,60,60", "--target=0,0,35"))
    assert differing(*pictures, tolerance=24) < 0.005
    damaged = bytearray((CHARACTERS / "packed" / name).read_bytes())
    start = 28 + int.from_bytes(damaged[12:16], "little")
    damaged[start:] = bytes(len(damaged) - start)
    (tmp_path / "damaged.glb").write_bytes(damaged)
    assert "data is damaged" in run("import", tmp_path / "damaged.glb", "-o", tmp_path / "b", status=2).stderr


def write_bvh(path):
    """A second of walking on the spot, for a skeleton with the names that motion capture files usually have."""
    def chain(names, offsets, inner=""):
        for name, offset in reversed(list(zip(names, offsets))):
            inner = (f"JOINT {name}\n{{\nOFFSET {offset}\nCHANNELS 3 Zrotation Xrotation Yrotation\n"
                     f"{inner or 'End Site { OFFSET 0 0 8 }'}\n}}\n")
        return inner
    sides = (("Left", 1), ("Right", -1))
    legs = [chain([f"{side}UpLeg", f"{side}Leg", f"{side}Foot"], [f"{9 * x} 0 0", "0 -42 0", "0 -42 0"])
            for side, x in sides]
    arms = [chain([f"{side}Arm", f"{side}ForeArm", f"{side}Hand"], [f"{18 * x} 18 0", f"{28 * x} 0 0", f"{26 * x} 0 0"])
            for side, x in sides]
    trunk = chain(["Spine", "Chest"], ["0 12 0", "0 20 0"], "".join(arms) + chain(["Head"], ["0 34 0"]))
    frames = np.zeros((31, 6 + 3 * 15))
    frames[:, 1] = 90
    for thigh, shift in ((7, 0), (16, np.pi)):
        phase = np.linspace(0, 2 * np.pi, len(frames)) + shift
        frames[:, thigh], frames[:, thigh + 3] = -25 * np.cos(phase), 50 * np.maximum(-np.sin(phase), 0)
    path.write_text("HIERARCHY\nROOT Hips\n{\nOFFSET 0 0 0\n"
                    "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n"
                    f"{''.join(legs)}{trunk}}}\nMOTION\nFrames: {len(frames)}\nFrame Time: 0.033333\n"
                    + "".join(" ".join(f"{value:.3f}" for value in frame) + "\n" for frame in frames))


def test_a_bvh_gives_a_row_its_motion(tmp_path):
    write_bvh(tmp_path / "walk.bvh")
    report = ask("import", TINKER, "--player=t", "--clips", tmp_path / "walk.bvh", "-o", tmp_path / "t.pk3")
    walk = next(row for row in report["character"]["rows"] if row["name"] == "LEGS_WALK")
    assert (walk["origin"], report["warnings"]) == ("clip-file", [])


def test_check_and_info_give_the_cost_in_memory_and_warn_of_a_large_one(tmp_path):
    for budget in (6, 12):
        run("import", TINKER, "--player=t", f"--memory={budget}", "-o", tmp_path / "t.pk3")
        cost = ask("info", tmp_path / "t.pk3")["model"]["memory_bytes"]
        assert 0.8 * budget < cost / 2 ** 20 < budget
        assert list(ask("check", tmp_path / "t.pk3", "--strict")["memory_bytes"].values()) == [cost]
    rows = "".join(f"row LEGS_EXTRA{index} extra still 250\n" for index in range(3))
    (tmp_path / "t.recipe").write_text(f"source {TINKER}\nmakes player t\ntriangles 9000\n{rows}")
    assert "memory-high" in run("import", tmp_path / "t.recipe", "-o", tmp_path / "t.pk3").stderr


@pytest.fixture
def stand_in_game(tmp_path, monkeypatch):
    """A program that only notes its arguments, and a home folder for it."""
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    program = tmp_path / "openarena"
    program.write_text("#!/usr/bin/python3\nimport json, os, sys\n"
                       "json.dump(sys.argv[1:], open('new', 'w'))\nos.rename('new', 'arguments')\n")
    program.chmod(0o755)
    return program


def test_play_installs_one_file_starts_the_game_and_removes_only_its_own(stand_in_game, tmp_path):
    pack = tmp_path / "home/.openarena/md3lab-test/md3lab-test.pk3"
    said = run("play", SAMPLES, "--model=rivet/red", "--program", stand_in_game)
    assert said.stdout == f"{pack}\n"
    for _ in range(600):
        if not (tmp_path / "arguments").exists():
            time.sleep(0.1)
    words = " ".join(json.loads((tmp_path / "arguments").read_text()))
    assert all(part in words for part in ("+set model rivet/red", "+set fs_game md3lab-test", "+devmap oa_dm1"))
    with zipfile.ZipFile(pack) as files:
        assert b"rivet/red" in files.read("scripts/md3lab_test.bot")
    run("check", pack, "--strict")
    assert "console" in run("play", SAMPLES, "--map=x;quit", "--program", stand_in_game, status=2).stderr

    written = pack.read_bytes()
    pack.write_bytes(written + b"mine")
    run("play", "--remove", "--program", stand_in_game, status=2)
    pack.write_bytes(written)
    run("play", "--remove", "--program", stand_in_game)
    assert not pack.parent.exists()
