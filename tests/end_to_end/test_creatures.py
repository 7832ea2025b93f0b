"""Players that are no bipeds."""
import shutil

import numpy as np

from product import ROOT, SAMPLES, ask, render, run


def own_skitter(folder):
    rig = folder / "skitter.rig"
    rig.write_text((SAMPLES / "rigs/skitter.rig").read_text().replace("content ../\n", ""))
    return rig


def test_a_creature_becomes_a_sound_player_that_crouches_dies_and_carries_its_weapon_where_it_is_told(tmp_path):
    own_skitter(tmp_path)
    recipe = shutil.copy(ROOT / "tests/fixtures/version-1-creature.recipe", tmp_path / "a.recipe")
    pack = tmp_path / "skitter.pk3"
    report = ask("import", recipe, "-o", pack, "--save-recipe", tmp_path / "b.recipe")
    assert (tmp_path / "b.recipe").read_text() == recipe.read_text()
    run("check", pack, "--strict")
    clips = {row["name"]: row["clip"] for row in report["creature"]["rows"]}
    assert (clips["LEGS_WALK"], clips["LEGS_IDLE"], clips["LEGS_IDLECR"]) == ("walk", "rest", "defend")

    def weapon(*words):
        return ask("pose", pack, *words)["tags"]["upper/tag_weapon"]
    assert np.allclose(weapon()["origin"], (12, 0, 9.5), atol=0.1) and weapon()["axes"][0] == [1, 0, 0]
    assert weapon("--legs=walkcr")["origin"][2] < 5
    assert abs(weapon("--legs=BOTH_DEAD1")["axes"][2][2]) < 0.1


def test_each_piece_is_baked_in_its_own_colour(tmp_path):
    pixels = np.asarray(render(tmp_path, ROOT / "tests/fixtures/version-1-coloured.rig", "--background=000000"), float)
    red, green, blue = pixels[..., 0], pixels[..., 1], pixels[..., 2]
    assert (red > 3 * green + 20).sum() > (green > 3 * red + 20).sum() > 20 and not (blue > 60).any()


def test_a_creature_is_coloured_and_made_a_player_in_the_window(open_window, tmp_path):
    rig = own_skitter(tmp_path)
    window = open_window(rig)
    window.click("piece/body")
    window.click("piece.colour")
    window.click("rig.as_player")
    assert "colour d97326" in rig.read_text() and "makes player skitter" in window.report["recipe"]
    window.click("tab/Rows")
    x, y = window.place("import/weapon_place", (0.15, 0.5))
    window.drag((x, y), (x + 30, y))
    assert "weapon-at" in window.report["recipe"]
    window.click("import.drive")
    assert window.scene["model"] == "skitter/default"
