"""IQM and MDR models, as they are drawn, checked and written."""
import shutil

import numpy as np
import pytest

from product import RIVET, ROOT, SAMPLES, ask, differing, render, run
from skeletal_files import INT, QUIRKS, SHORT, iqm, mdr, write_game

TINKER = SAMPLES / "characters/tinker.glb"
POSE = ["--legs=run", "--torso=attack", "--time=0.2", "--look=25,10", "--camera=90,-60,20", "--target=0,0,4"]


def findings(*words, status=0):
    return {(one["severity"], one["code"], one["file"].rpartition("/")[2])
            for one in ask("check", *words, status=status)["findings"]}


def test_an_iqm_turns_its_joints_and_passes_their_scale_on_and_an_mdr_does_neither(tmp_path):
    folder = write_game(tmp_path, QUIRKS) / "models/quirks"

    def tag(name, frame):
        return ask("pose", folder / name, f"--frame={frame}")["tags"]["model/tag_top"]
    half_turn = np.arctan2(0.6, 0.8)
    assert np.allclose(tag("shorter-way.iqm", 0.5)["origin"], (0, -10 * np.sin(half_turn), 10 + 10 * np.cos(half_turn)),
                       atol=0.01)
    assert np.allclose(tag("scaled.iqm", 1)["axes"][0], (1.3, 0, 0), atol=0.01)
    assert np.allclose(tag("scaled.mdr", 1)["axes"][0], (1, 0, 0), atol=0.01)
    pictures = [render(tmp_path, folder / name, "--frame=1") for name in ("blended.iqm", "compressed.mdr")]
    assert differing(*pictures) < 0.01 < differing(pictures[0], render(tmp_path, folder / "blended.iqm"))


@pytest.mark.parametrize("name, data, severity, code", [
    ("a.iqm", iqm(joints=SHORT), "error", "model-refused"),
    ("a.iqm", iqm(spare_joints=126), "error", "model-refused"),
    ("a.iqm", iqm(joints=INT), "error", "joints-misread"),
    ("a.iqm", iqm(tangents=False), "warning", "tangents-missing"),
    ("a.iqm", iqm(name="n" * 44), "warning", "surface-name-long"),
    ("a.iqm", iqm(box=(0, 0, 0, 1, 1, 1)), "warning", "bounds-wrong"),
    ("a.mdr", mdr(), "note", "model-other-format"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_what_the_game_would_refuse_or_misread_is_drawn_and_explained(tmp_path, name, data, severity, code):
    model = write_game(tmp_path, {name: data}) / "models/quirks" / name
    assert (severity, code, name) in findings(model, status=int(severity == "error"))
    assert np.ptp(render(tmp_path, model)[..., 0]) > 80


@pytest.mark.parametrize("name, data", [("a.iqm", iqm()), ("a.mdr", mdr())], ids=["iqm", "mdr"])
def test_a_file_that_is_cut_short_is_refused_with_the_place(tmp_path, name, data):
    model = write_game(tmp_path, {name: data[:len(data) // 2]}) / "models/quirks" / name
    assert "at byte" in run("render", model, "-o", tmp_path / "a.png", status=2).stderr


def test_an_iqm_plays_its_own_clips_and_those_of_a_file_beside_it(tmp_path):
    folder = write_game(tmp_path, {"a.iqm": iqm(), "more.iqm": iqm(mesh=False, turn=(0, 0.6, 0, 0.8), clip="bow")})

    def top(clip):
        return ask("pose", folder / "models/quirks/a.iqm", f"--legs={clip}", "--time=0.2")["tags"]["model/tag_top"]
    assert np.allclose(top("bend")["origin"], (0, -9.6, 12.8), atol=0.01)
    assert np.allclose(top("bow")["origin"], (9.6, 0, 12.8), atol=0.01)


def test_a_skin_names_a_skeletal_surface_with_its_ending(tmp_path):
    folder = write_game(tmp_path, {"a.iqm": iqm(name="tube_1", material="none"), "b.iqm": iqm()}) / "models/quirks"
    (folder / "a_x.skin").write_text("tube_1,models/quirks/paint\n")
    skinned = render(tmp_path, tmp_path, "--model=models/quirks/a.iqm/x", "--as-game")
    assert differing(skinned, render(tmp_path, folder / "b.iqm")) == 0


@pytest.mark.parametrize("form", ["iqm", "mdr"])
def test_a_character_and_an_old_player_look_in_either_format_as_their_md3s_do(tmp_path, form):
    run("import", TINKER, "--player=a", "--triangles=3000", "-o", tmp_path / "md3")
    report = ask("import", TINKER, "--player=a", "--triangles=3000", f"--format={form}", "-o", tmp_path / form)
    assert {path.rpartition("/")[2] for path in report["models"]} == {f"lower.{form}", f"upper.{form}", f"head.{form}"}
    run("check", tmp_path / form, "--strict")
    assert differing(render(tmp_path, tmp_path / form, *POSE), render(tmp_path, tmp_path / "md3", *POSE), 48) < 0.005
    coarse = render(tmp_path, tmp_path / form, "--lod=2", *POSE)
    assert (differing(coarse, render(tmp_path, tmp_path / form, *POSE)) > 0) == (form == "mdr")
    assert (b"LEGS_RUN" in (tmp_path / form / f"models/players/a/lower.{form}").read_bytes()) == (form == "iqm")

    run("import", SAMPLES / RIVET, "--player=b", f"--format={form}", "-o", tmp_path / "old")
    assert not list((tmp_path / "old").rglob("*.md3"))
    converted = render(tmp_path, tmp_path / "old", f"--base={SAMPLES}", *POSE)
    assert differing(converted, render(tmp_path, SAMPLES / RIVET, *POSE), 48) < 0.005


def test_each_game_takes_the_formats_in_its_own_order_and_a_stale_file_is_named(tmp_path):
    game = shutil.copytree(SAMPLES, tmp_path / "game")
    run("export", game, f"--model={RIVET}/head.md3", "-o", game / RIVET / "head.iqm")
    run("export", game, "--model=models/wop_players/wren/head.md3", "-o", game / "models/wop_players/wren/head.iqm")
    for player, taken, passed in (("rivet", "head.md3", "head.iqm"), ("wren", "head.iqm", "head.md3")):
        assert ask("pose", game, f"--model={player}")["parts"]["head"]["model"].endswith(taken)
        assert ("warning", "model-passed-over", passed) in findings(game, f"--model={player}")
    (game / RIVET / "head.md3").write_bytes(b"IDP3")
    assert ask("pose", game, "--model=rivet", "--as-game")["parts"]["head"]["model"].endswith("head.iqm")


def test_a_stored_recipe_writes_a_weapon_as_iqms_that_a_player_holds(tmp_path):
    run("export", SAMPLES, "--model=models/weapons2/spinner/spinner.md3", "-o", tmp_path / "gun.glb")
    recipe = shutil.copy(ROOT / "tests/fixtures/version-1-format.recipe", tmp_path / "a.recipe")
    run("import", recipe, "-o", tmp_path / "gun.pk3", "--save-recipe", tmp_path / "b.recipe")
    assert (tmp_path / "b.recipe").read_text() == recipe.read_text()
    held = ask("pose", SAMPLES, f"--base={tmp_path / 'gun.pk3'}", "--weapon=gun", "--first-person")["parts"]
    assert held["weapon"]["model"].endswith("gun.iqm") and held["hand"]["model"].endswith("gun_hand.iqm")


def test_the_format_is_chosen_in_the_window_and_the_result_is_driven_packed_and_animated(open_window, tmp_path):
    window = open_window(TINKER)
    window.click("format/IQM")
    assert "format iqm" in window.report["recipe"]
    window.click("import.drive")
    assert window.scene["parts"]["lower"]["model"].endswith("lower.iqm")
    window.click("mode.import")
    window.click("import.write")
    window.enter(tmp_path / "game")
    window.close()

    run("export", tmp_path / "game", "-o", tmp_path / "a.pk3")
    assert differing(render(tmp_path, tmp_path / "a.pk3", *POSE), render(tmp_path, tmp_path / "game", *POSE)) == 0
    (tmp_path / "a.recipe").write_text("md3lab recipe 1\nsource game/models/players/tinker\nmakes player b\n"
                                       "row LEGS_RUN still 4\n")
    run("import", tmp_path / "a.recipe", "-o", tmp_path / "again")
    assert [path.suffix for path in (tmp_path / "again").rglob("lower.*")] == [".iqm"]
    waists = [ask("pose", tmp_path / game, "--legs=run", f"--time={time}")["tags"]["lower/tag_torso"]["origin"]
              for game in ("game", "again") for time in (0, 0.1)]
    assert not np.allclose(*waists[:2], atol=0.05) and np.allclose(*waists[2:], atol=0.05)
