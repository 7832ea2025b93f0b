"""Posing and keying a character, in the window and through its recipe."""
import re
import shutil
import subprocess

import numpy as np
import pytest

from product import ROOT, SAMPLES, ask, run

TINKER = SAMPLES / "characters/tinker.glb"
RECIPE = TINKER.with_suffix(".recipe")
GRADING = ROOT.parent / "shared/characters/grading.py"


def keyed_frames(window):
    return sorted(int(name.split("/")[-1]) for name in window.report["widgets"] if name.startswith("key/torso/"))


def cell(window, frame):
    return window.place("strip/torso", ((frame + 0.5) / 33, 0.5))


def pull(window, name, right, down):
    x, y = window.place(name)
    window.drag((x, y), (x + right, y + down))
    return x + right, y + down


def test_a_waving_taunt_is_made_with_the_mouse_and_saved(open_window, tmp_path):
    window = open_window(shutil.copy(TINKER, tmp_path), size="1024x640")
    window.click("mode.animate")
    window.click("row.still")
    before = window.viewport()
    goal = pull(window, "handle/Left hand", 70, -95)
    assert np.allclose(window.place("handle/Left hand"), goal, atol=2)
    assert (np.abs(window.viewport() - before).max(axis=2) > 40).mean() > 0.01
    window.drag(cell(window, 8), cell(window, 20), holding="ctrl")
    window.drag(cell(window, 20), cell(window, 16))
    pull(window, "ring", 0, 20)
    window.click("ease/Braking")
    assert keyed_frames(window) == [0, 8, 16, 32]
    assert re.search(r"0.5 ease braking\nkey TORSO_GESTURE 0.5 left-hand move .* turn ", window.report["recipe"])

    window.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert keyed_frames(window) == [0, 8, 20, 32]
    window.drag(cell(window, 20), cell(window, 8))
    assert keyed_frames(window) == [0, 8, 32] and "took the place of the key on frame 8" in window.report["notice"]
    window.key("c")
    assert np.allclose(window.place("handle/Left hand"), window.place("viewport"), atol=2)
    window.key("f")
    pull(window, "handle/Hips", 0, 25)
    assert window.report["animate"]["row"] == "LEGS_IDLE" and "key LEGS_IDLE 0 hips move" in window.report["recipe"]
    window.key("ctrl+s", "Return")
    rows = ask("import", next(tmp_path.rglob("tinker.recipe")), "-o", tmp_path / "game")["character"]["rows"]
    assert [(row["origin"], row["count"]) for row in rows if row["name"] == "TORSO_GESTURE"] == [("still", 33)]


def test_a_saved_row_fills_the_same_row_and_no_source_is_overwritten(tmp_path):
    run("import", RECIPE, "--row=TORSO_GESTURE", "-o", tmp_path / "cheer.glb")
    report = ask("import", TINKER, "--player=other", "--clips", tmp_path / "cheer.glb", "-o", tmp_path / "game")
    assert [row["name"] for row in report["character"]["rows"] if row["origin"] == "clip-file"] == ["TORSO_GESTURE"]
    weapon = ask("pose", tmp_path / "game", "--torso=gesture", "--time=0.6")["tags"]["upper/tag_weapon"]
    assert weapon["axes"][0][2] > 0.8, "it points at the sky"

    own = shutil.copy(TINKER, tmp_path)
    run("import", own, "--player=other", "-o", own, status=2)
    assert (tmp_path / "tinker.glb").read_bytes() == TINKER.read_bytes()
    assert "rigged character" in run("import", own, "-o", tmp_path / "model.glb", status=2).stderr


@pytest.mark.skipif(not GRADING.exists(), reason="the reference material is not in ../shared")
def test_the_sample_recipe_passes_the_reference_grading(tmp_path):
    run("import", RECIPE, "-o", tmp_path)
    graded = subprocess.run(["/usr/bin/python3", "-B", GRADING, tmp_path, "tinker"], capture_output=True, text=True)
    assert graded.returncode == 0, graded.stdout
