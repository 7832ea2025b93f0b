"""Animating a player that exists only as frames, mixing players' parts, and porting them."""
import json
import re
import shutil
import struct
import zipfile

import numpy as np
import pytest

from product import OPENARENA, RIVET, ROOT, SAMPLES, ask, differing, render, run

CAMERA = ("--camera=90,40,10", "--target=0,0,4")
needs_openarena = pytest.mark.skipif(not OPENARENA.exists(), reason="OpenArena is not installed")


def tag_place(tag, *words):
    return np.array(ask("pose", *words)["tags"][tag]["origin"])


def codes(*words):
    done = ask("check", *words)
    return {finding["code"] for finding in done["findings"] if finding["severity"] != "note"}


def test_a_stored_recipe_animates_a_player_and_keeps_its_other_files(tmp_path):
    shutil.copytree(SAMPLES / "models", tmp_path / "mod/models")
    shutil.copytree(SAMPLES / "scripts", tmp_path / "game/scripts")
    recipe = shutil.copy(ROOT / "tests/fixtures/version-1-tracks.recipe", tmp_path)
    report = ask("import", recipe, "-o", tmp_path / "out.pk3", "--save-recipe", tmp_path / "again.recipe")
    assert (tmp_path / "again.recipe").read_text() == (tmp_path / "version-1-tracks.recipe").read_text()
    assert {row["origin"] for row in report["character"]["rows"]} <= {"original", "last-frame", "other-row"}
    with zipfile.ZipFile(tmp_path / "out.pk3") as pack:
        for file in (SAMPLES / RIVET).iterdir():
            made = pack.read(f"models/players/rivet_new/{file.name}")
            assert made == file.read_bytes() or file.suffix in (".md3", ".skin", ".cfg"), file.name

    old, new = [SAMPLES / RIVET], [tmp_path / "out.pk3", "--base", SAMPLES]
    for pose, is_changed in (("--legs=swim", False), ("--torso=gesture", True), ("--legs=run", True)):
        pictures = [render(tmp_path, *player, pose, "--time=0.3", *CAMERA) for player in (old, new)]
        assert (differing(*pictures) > 0) == is_changed, pose


def test_a_row_is_borrowed_from_another_player_and_the_source_is_never_overwritten(tmp_path):
    game = tmp_path / "game"
    shutil.copytree(SAMPLES / "models", game / "models")
    (tmp_path / "a.recipe").write_text(
        f"source game/{RIVET}\nclips-from game/models/players/wren\nrow LEGS_RUN plays wren/LEGS_RUN\n")
    rows = ask("import", tmp_path / "a.recipe", "-o", game)["character"]["rows"]
    assert [row["name"] for row in rows if row["origin"] == "clip-file"] == ["LEGS_RUN"]
    assert (game / "models/players/rivet_new/lower.md3").exists()
    for output in (game, game / "z.pk3"):
        refusal = run("import", game, "--model=rivet", "--player=rivet", "--force", "-o", output, status=2).stderr
        assert "the player that it is made from" in refusal
    assert "closest" in run("import", game, "--model=rivot", "-o", tmp_path / "x", status=2).stderr
    assert "keeps its meshes" in run("import", game / RIVET, "--scale=2", "-o", tmp_path / "x", status=2).stderr


def test_a_single_animated_model_gets_a_skeleton(tmp_path):
    run("bake", SAMPLES / "rigs/skitter.rig", "-o", tmp_path)
    run("import", tmp_path / "models/creatures/skitter/skitter.md3", "-o", tmp_path / "rigged.glb")
    data = (tmp_path / "rigged.glb").read_bytes()
    gltf = json.loads(data[20:20 + struct.unpack_from("<I", data, 12)[0]])
    assert len(gltf["skins"][0]["joints"]) > 6 and gltf["animations"]
    assert not any("targets" in one for mesh in gltf["meshes"] for one in mesh["primitives"])
    assert "only one frame" in run("import", SAMPLES / RIVET / "head.md3", "-o", tmp_path / "head.glb", status=2).stderr


def test_the_open_player_gets_a_new_taunt_in_place_with_undo(open_window, tmp_path):
    shutil.copytree(SAMPLES / "models", tmp_path / "game/models")
    before = (tmp_path / "game" / RIVET / "upper.md3").read_bytes()
    window = open_window(tmp_path / "game" / RIVET, size="1024x640")
    window.click("mode.animate")
    window.click("tab/Clips")
    standing = window.viewport()
    window.point_at("clip/TORSO_ATTACK2")
    assert (np.abs(window.viewport() - standing).max(axis=2) > 40).mean() > 0.002, "it plays the clip under the pointer"
    assert "row TORSO_GESTURE" not in window.report["recipe"]

    window.click("tab/Pose")
    window.click("row.still")
    x, y = window.place("axis/z")
    window.drag((x, y), (x + 40, y - 70))
    sideways = re.search(r"0.25 only left-arm\n.* left-hand move (\S+) (\S+) (\S+)", window.report["recipe"])
    assert np.hypot(float(sideways[1]), float(sideways[2])) < 1 < float(sideways[3])
    window.drag(window.place("track/left-arm/8"), window.place("strip/torso", (16.5 / 33, 0.5)))
    assert "track/left-arm/16" in window.report["widgets"] and "track/head/16" not in window.report["widgets"]

    window.click("import.apply")
    assert f"{RIVET}/upper.md3" in window.report["unsaved"]
    window.key("ctrl+z")
    assert not window.report["unsaved"]
    window.key("ctrl+shift+z", "ctrl+s")
    assert (tmp_path / "game" / RIVET / "upper.md3").read_bytes() != before


def test_parts_are_tried_on_and_saved_as_a_new_player(open_window, tmp_path):
    shutil.copytree(SAMPLES / "models", tmp_path / "game/models")
    window = open_window(tmp_path / "game", "--model=rivet")
    for name in ("tab/Parts", "part/Legs", "legs/wren/default", "file.new_player"):
        window.click(name)
    window.enter("mixed")
    window.wait(lambda report: (tmp_path / "game/models/players/mixed/lower.md3").exists())
    for pose in ("--legs=run", "--legs=BOTH_DEATH1"):
        worn = tag_place("upper/tag_head", tmp_path / "game", "--model=rivet", "--lower=wren", pose, "--time=0.4")
        assert np.allclose(worn, tag_place("upper/tag_head", tmp_path / "game", "--model=mixed", pose, "--time=0.4"))


def test_a_mixed_player_is_packed_only_under_a_new_name(tmp_path):
    mixed = (SAMPLES, "--model=rivet", "--upper=wren")
    assert "--as NAME" in run("export", *mixed, "-o", tmp_path / "a.pk3", status=2).stderr
    assert "already" in run("export", *mixed, "--as=rivet", "-o", tmp_path / "a.pk3", status=2).stderr
    run("export", *mixed, "--as=both", "-o", tmp_path / "a.pk3")
    assert codes(tmp_path / "a.pk3", "--model=both") == set()
    for team in ("red", "blue"):
        view = (f"--team={team}", "--legs=run", "--torso=attack", "--time=0.1", *CAMERA)
        assert differing(render(tmp_path, *mixed, *view), render(tmp_path, tmp_path / "a.pk3", *view)) == 0


def test_a_player_is_ported_to_world_of_padman_and_back(tmp_path):
    run("export", SAMPLES, "--model=rivet", "--for=wop", "-o", tmp_path / "wop.pk3")
    run("export", tmp_path / "wop.pk3", "--for=quake3", "-o", tmp_path / "back.pk3")
    names = set(zipfile.ZipFile(tmp_path / "wop.pk3").namelist())
    assert {"models/wop_players/rivet/icon_default.png", "sound/padplayer/rivet/hehe1.wav"} <= names
    assert not any(name.startswith("models/players/rivet") for name in names)
    assert b"LEGS_HEAVYLAND" in zipfile.ZipFile(tmp_path / "wop.pk3").read("models/wop_players/rivet/animation.cfg")
    view = ("--legs=run", "--torso=gesture", "--time=0.3", *CAMERA)
    for pack in ("wop.pk3", "back.pk3"):
        assert codes(tmp_path / pack) == set()
        assert differing(render(tmp_path, SAMPLES / RIVET, *view), render(tmp_path, tmp_path / pack, *view)) == 0


def test_the_heads_of_skins_become_heads_of_their_own_in_quake_3(tmp_path):
    told = run("export", SAMPLES, "--model=wren", "--for=quake3", "-o", tmp_path / "wren.pk3").stderr
    assert "headmodel *wren_fox" in told and codes(tmp_path / "wren.pk3") == set()
    ported = render(tmp_path, tmp_path / "wren.pk3", "--model=wren", "--head=*wren_fox", *CAMERA)
    assert differing(render(tmp_path, SAMPLES, "--model=wren", "--head=wren/fox", *CAMERA), ported) == 0


@needs_openarena
def test_check_notices_the_table_of_another_player(tmp_path):
    run("export", OPENARENA, "--model=major", "-o", tmp_path / "major.pk3")
    folder = tmp_path / "mod/models/players/sarge"
    folder.mkdir(parents=True)
    with zipfile.ZipFile(tmp_path / "major.pk3") as pack:
        (folder / "animation.cfg").write_bytes(pack.read("models/players/major/animation.cfg"))
    assert "table-for-other-models" in codes(tmp_path / "mod", "--base", OPENARENA, "--model=sarge")
    assert "table-for-other-models" not in run("check", OPENARENA, "--strict", status=1).stdout


def test_a_single_model_gets_its_skeleton_in_the_window(open_window, tmp_path):
    pennant = SAMPLES / "models/props/pennant.md3"
    window = open_window(pennant, "--paused", size="1024x640")
    window.click("mode.animate")
    window.click("model.rig")
    window.enter(str(tmp_path / "window.glb"))
    window.wait(lambda report: report["notice"].startswith("Wrote"))
    run("import", pennant, "-o", tmp_path / "command.glb")
    assert (tmp_path / "window.glb").read_bytes() == (tmp_path / "command.glb").read_bytes()
