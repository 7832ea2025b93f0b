"""Rigged characters that become players, through the command and the window."""
import zipfile

import numpy as np

from drop import drop_file
from product import SAMPLES, ask, render, run

TINKER = SAMPLES / "characters/tinker.glb"


def test_the_sample_recipe_gives_the_same_pk3_each_time_and_its_teams_differ(tmp_path):
    report = ask("import", TINKER.with_suffix(".recipe"), "-o", tmp_path / "a.pk3")
    assert report["character"]["joints"]["right-hand"] == "Hand.R" and report["warnings"] == []
    assert {row["name"]: row["clip"] for row in report["character"]["rows"] if row["origin"] == "own-clip"} == dict(
        LEGS_WALK="Walk", LEGS_IDLE="Idle")
    run("import", TINKER.with_suffix(".recipe"), "-o", tmp_path / "b.pk3")
    assert (tmp_path / "a.pk3").read_bytes() == (tmp_path / "b.pk3").read_bytes()
    run("check", tmp_path / "a.pk3", "--strict")
    red, blue = (np.asarray(render(tmp_path, tmp_path / "a.pk3", f"--team={team}")).astype(int)
                 for team in ("red", "blue"))
    assert (red[..., 0] - red[..., 2] > 60).sum() > 4 * (blue[..., 0] - blue[..., 2] > 60).sum()
    assert (blue[..., 2] - blue[..., 0] > 60).sum() > 4 * (red[..., 2] - red[..., 0] > 60).sum()


def test_what_has_no_skeleton_is_told_what_it_can_become(tmp_path):
    (tmp_path / "mask.obj").write_text("v 0 0 0\nv 0.3 0 0\nv 0 0.3 0\nf 1 2 3\n")
    advice = run("import", "mask.obj", "--player=mask", "-o", "GAME", cwd=tmp_path, status=2).stderr
    assert "no skeleton" in advice and not (tmp_path / "GAME").exists()
    run("import", "mask.obj", "-o", next(word for word in advice.split() if "/heads/" in word), cwd=tmp_path)
    head = ask("pose", tmp_path / "GAME", f"--base={SAMPLES}", "--model=rivet", "--head=*mask")["parts"]["head"]
    assert head["model"] == "models/players/heads/mask/mask.md3"


def test_a_dropped_character_is_corrected_packed_and_driven(open_window, display, tmp_path):
    window = open_window("--paused", size="1280x800")
    drop_file(display.name, int(window.id), TINKER)
    window.wait(lambda report: report.get("import", {}).get("rows"))
    window.click("tab/Skeleton")
    x, y = window.place("splitter/cut/waist")
    window.drag((x, y), (x, y - 20))
    window.click("bone/left-hand")
    window.enter("no such joint")
    window.click("tab/Rows")
    window.click("row/LEGS_RUN")
    window.click("row/clip")
    window.enter("Walk")
    window.type_number("row/rate", "21")
    recipe = window.report["recipe"]
    assert "\nwaist " in recipe and "no-joint left-hand" in recipe and "row LEGS_RUN plays Walk" in recipe

    window.click("import.pack")
    window.enter(str(tmp_path / "tinker.pk3"))
    with zipfile.ZipFile(tmp_path / "tinker.pk3") as pack:
        assert b"\t21\t// LEGS_RUN" in pack.read("models/players/tinker/animation.cfg")
    window.click("import.drive")
    assert window.scene["parts"]["lower"]["model"] == "models/players/tinker/lower.md3"
    window.quit("Discard")


def test_a_double_click_on_an_answer_does_not_answer_the_next_question(open_window, display):
    window = open_window(TINKER, "--paused")
    window.click("tab/Rows")
    window.click("row/LEGS_RUN")
    window.type_number("row/rate", "21")
    recipe = window.report["recipe"]
    drop_file(display.name, int(window.id), TINKER)
    x, y = window.place("dialog/Import it instead", (0.8, 0.5))
    window.move_to(x, y)
    window.act("click", "--repeat", 2, "--delay", 150, 1)
    assert (window.report["dialog"], window.report["recipe"]) == ("Unsaved recipe", recipe)
    left, top, width, height = window.report["widgets"]["dialog/Discard"]
    assert left < x < left + width and top < y < top + height, "the second click fell on Discard"
    window.click("dialog/Discard", (0.9, 0.5))
    assert window.report["recipe"] != recipe


def test_a_characters_problems_leave_out_the_sample_weapon_that_it_holds(open_window):
    window = open_window(TINKER, "--paused", size="1024x640")
    window.click("tab/Problems")
    widgets = window.wait(lambda report: "finding/sounds-missing" in report["widgets"])["widgets"]
    assert [name for name in widgets if name.startswith("finding/")] == ["finding/sounds-missing"]
