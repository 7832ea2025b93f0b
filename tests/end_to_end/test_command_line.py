import os
import shutil
import subprocess

import numpy as np
import pytest

from product import PROGRAM, RIVET, SAMPLES, ask, differing, render, run

SMALL = ["--size=120x120", "--samples=1", "--camera=110,50,25", "--target=0,0,5"]


def test_info_lists_players_and_the_chosen_ones_details():
    info = ask("info", SAMPLES, "--model", "wren/fox")
    assert {player["name"]: player["skins"][:3] for player in info["players"]} == {
        "rivet": ["blue", "default", "red"], "wren": ["blue", "default", "fox"]}
    assert info["model"]["game"] == "wop"
    assert info["model"]["parts"]["head"]["model"]["path"] == "models/wop_players/wren/head_fox.md3"
    assert [player["name"] for player in ask("info", SAMPLES / RIVET)["players"]] == ["rivet"]
    assert "tag_weapon" in run("info", SAMPLES).stdout


def test_pose_hangs_each_part_on_its_tag():
    pose = ask("pose", SAMPLES, "--legs", "Run", "--time", "0.3", "--look", "-40,10", "--weapon=spinner",
               "--attach", "upper/tag_back=models/props/pennant.md3")
    assert list(pose["parts"]) == ["lower", "upper", "head", "weapon", "barrel", "pennant"]
    for part, tag in dict(upper="lower/tag_torso", head="upper/tag_head", barrel="weapon/tag_barrel",
                          pennant="upper/tag_back").items():
        assert pose["parts"][part]["origin"] == pose["tags"][tag]["origin"]


def test_a_death_given_to_one_part_takes_the_other():
    parts = ask("pose", "--torso=death2", "--time=0.2")["parts"]
    assert parts["lower"]["frame"] == parts["upper"]["frame"]


def test_a_single_model_shows_a_fractional_frame():
    part = ask("pose", SAMPLES / "models/props/pennant.md3", "--frame=2.25", "--time=9")["parts"]["model"]
    assert (part["old_frame"], part["frame"], part["blend"]) == (2, 3, 0.25)


@pytest.mark.parametrize("option", [
    "--show=tags", "--show=grid", "--show=box", "--show=wireframe", "--show=normals", "--show=bounds", "--light=unlit",
    "--light=overbright", "--samples=4", "--team=red", "--head=wren/fox", "--beside=wren", "--fire",
    "--lineup=skins", "--lineup=heads", "--copies=2", "--portrait", "--shell=models/weapons2/spinner/w_flash"])
def test_each_option_changes_the_picture(tmp_path, option):
    plain = render(tmp_path, *SMALL, "--weapon=spinner")
    assert differing(plain, render(tmp_path, *SMALL, "--weapon=spinner", option)) > 0.003


def test_the_entity_colour_tints_glow_skins(tmp_path):
    green = render(tmp_path, *SMALL, "--model=wren", "--glow", "--colour=00ff00", "--background=000000")
    white = render(tmp_path, *SMALL, "--model=wren", "--glow", "--background=000000")
    assert green[..., 0].sum() < 0.8 * white[..., 0].sum() and green[..., 1].sum() == white[..., 1].sum()


def test_a_transparent_picture_lies_over_any_background(tmp_path):
    clear = render(tmp_path, *SMALL, "--samples=4", "--background=none", mode="RGBA")
    alpha = clear[..., 3:] / 255
    laid = clear[..., :3] * alpha + np.array([0, 96, 192]) * (1 - alpha)
    assert differing(laid, render(tmp_path, *SMALL, "--samples=4", "--background=0060c0"), 3) == 0


def test_a_broken_part_is_named_and_the_rest_drawn(game, tmp_path):
    (game / RIVET / "head.md3").write_bytes(b"IDP3\x10\0\0\0" + bytes(200))
    done = run("render", game, *SMALL, "-o", tmp_path / "a.png")
    assert f"{RIVET}/head.md3: its version is 16" in done.stderr and (tmp_path / "a.png").exists()


@pytest.mark.parametrize("words, message", [
    (["pose", "--legs=rnu"], "LEGS_RUN"), (["pose", "--modle=x"], "--model"), (["rendr"], "render"),
    (["pose", "--look=1"], "--look"), (["pose", "--time=nan"], "--time"), (["pose", "--copies=4097"], "4096"),
    (["pose", "--size=20000x10"], "16,384"), (["info", "/no/such/place"], "no such file"), (["render"], "-o FILE"),
    (["render", "-o", "/no/such/folder/a.png"], "cannot be written"), (["pose", "--show=gird"], "grid"),
    (["pose", "--attach=upper/tag_bock=x.md3"], "tag_back"), ([], "no display"), (["info", ""], "PATH: it is empty"),
    (["check", ""], "PATH: it is empty"), (["pose", "--base", ""], "--base: it is empty"),
    (["pose", "--hide=upper/u_trso"], "upper/u_torso"), (["check", SAMPLES, "--stirct"], "--strict")])
def test_wrong_usage_says_what_is_wrong(words, message):
    done = run(*words, status=2)
    assert message in done.stderr and done.stdout == ""


def test_names_stay_text(game):
    (game / RIVET / "lower_\udcff%s\x1b.skin").write_text("l_legs,x")
    assert "\x1b" not in run("info", game).stdout
    assert "\ufffd%s\x1b" in ask("info", game)["players"][0]["skins"]


def test_bench_draws_in_a_window(display):
    done = subprocess.run([PROGRAM, "bench", "--frames=3", "--size=200x200"], env=dict(DISPLAY=display.name),
                          capture_output=True, text=True, check=True)
    assert done.stdout.startswith("median_frame_ms ")


def test_paths_keep_their_brackets_commas_and_dashes(game, tmp_path):
    names = ["[clan] pack [v2]", "[a,b]", "[[c]]", "-d"]
    for name in names:
        shutil.copytree(game / RIVET, tmp_path / name / RIVET)
    assert "in 3 models" in run("check", names[0], "--base", game, *names[1:3], cwd=tmp_path).stdout
    assert "in 4 models" in run("check", "--base", game, "--", *names, cwd=tmp_path).stdout
    for name in names[:3]:
        run("info", name, "--base", name, cwd=tmp_path)


def test_a_game_path_is_not_taken_for_a_file_in_the_working_folder(game, tmp_path):
    other, pennant = shutil.copytree(game, tmp_path / "other"), "models/props/pennant.md3"
    run("tag", other / pennant, "tag_other", "--add", "-o", other / pennant)
    shutil.copy(other / pennant, game / "loose.md3")

    def tags(*words):
        return run("pose", *words, cwd=game).stdout

    assert "tag_other" in tags(other, "--model", pennant)
    assert "tag_other" not in tags(other, "--model", "./" + pennant)
    assert "tag_other" in tags(SAMPLES, "--model=loose.md3") and "tag_other" in tags(SAMPLES, "--weapon=loose.md3")


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-", "2>&3"])
def test_the_work_is_done_whatever_became_of_standard_error(game, tmp_path, redirection):
    (game / RIVET / "head.md3").write_bytes(b"broken, so that there is something to say")
    read, write = os.pipe()
    os.close(read)
    for path, status in ((game, 0), ("/no/such/place", 2)):
        line = f'"$@" 3>&0 {redirection}'
        words = [PROGRAM, "export", path, "-o", tmp_path / "a.glb"]
        assert subprocess.run(["sh", "-c", line, "sh", *words], stdin=write).returncode == status
    os.close(write)
    assert (tmp_path / "a.glb").read_bytes().startswith(b"glTF")


@pytest.mark.parametrize("words", [["info"], ["bench", "--frames=1", "--size=64x64"]])
def test_output_that_cannot_be_written_is_a_failure(display, words):
    with open("/dev/full", "w") as full:
        done = subprocess.run([PROGRAM, *words], env=dict(DISPLAY=display.name), stdout=full, stderr=subprocess.PIPE,
                              encoding="utf-8")
    assert done.returncode == 2 and "the output cannot be written" in done.stderr


def test_inputs_come_through_a_pipe():
    path = SAMPLES / "drive/jump.csv"
    assert run("drive", "--inputs=/dev/stdin", input=path.read_text()).stdout == run("drive", "--inputs", path).stdout
