"""Off the happy path in the window: a second edit, a slow save, a read-only folder, a kill."""
import io
import json
import shutil
import time
import zipfile

import pytest
from PIL import Image

from drop import drop_file
from product import RIVET, SAMPLES, ask, differing, render, run
from window import Window

PENNANT = "models/props/pennant.md3"


def add_tag(window, name):
    window.command("add a tag")
    window.enter(name)


def tags_in(path):
    return ask("info", path)["model"]["parts"]["model"]["tags"]


def copies(tmp_path):
    return list(tmp_path.glob("state/md3lab/recovery/*/unsaved.zip"))


def wait_for_copy(window, tmp_path, holds):
    def is_there(_):
        return any(holds(zipfile.ZipFile(path)) for path in copies(tmp_path))
    window.wait(is_there)


def test_the_working_folder_does_not_change_which_file_is_shown_or_saved(open_window, game, tmp_path):
    window = open_window(PENNANT, "--paused", cwd=game)
    add_tag(window, "tag_a")
    add_tag(window, "tag_b")
    window.key("ctrl+s")
    assert window.report["notice"].startswith("Saved 1 file") and tags_in(game / PENNANT)[-2:] == ["tag_a", "tag_b"]

    other = shutil.copytree(SAMPLES, tmp_path / "other")
    window.key("ctrl+o")
    window.enter(str(other / PENNANT))
    window.key("F5")
    window.click("tab/Tags")
    assert "tag/model/tag_a" not in window.report["widgets"]
    add_tag(window, "tag_c")
    window.key("ctrl+s")
    assert "tag_c" in tags_in(other / PENNANT) and "tag_c" not in tags_in(game / PENNANT)


def test_an_image_that_is_saved_in_two_halves_is_copied_whole(open_window, display, game, tmp_path):
    def painting(seed):
        data = io.BytesIO()
        Image.effect_noise((64, 64), seed).convert("RGB").save(data, "png")
        return data.getvalue()

    source, first, second = tmp_path / "paint.png", painting(10), painting(90)
    source.write_bytes(first)
    window = open_window(game / RIVET, "--paused")
    window.move_to(*window.place("viewport", (0.5, 0.45)))
    drop_file(display.name, int(window.id), source)
    window.wait(lambda report: len(report["unsaved"]) == 2 and not report["busy"])
    with source.open("wb") as file:
        file.write(second[:len(second) // 2])
        file.flush()
        time.sleep(0.5)
        window.key("ctrl+s")
        assert (game / RIVET / "paint.png").read_bytes() == first
        file.write(second[len(second) // 2:])
    window.wait(lambda report: report["undo"] == "Repaint paint.png" and not report["busy"])
    window.key("ctrl+s")
    assert (game / RIVET / "paint.png").read_bytes() == second


def test_a_short_row_is_picked_marked_and_mended_alone(open_window, game):
    config = game / RIVET / "animation.cfg"
    lines = (config.read_text().split("LEGS_TURN")[0] + "LEGS_TURN").splitlines()
    at = next(i for i, line in enumerate(lines) if "LEGS_RUN" in line)
    first, count, loop, rate = lines[at].split()[:4]
    config.write_text("\n".join([*lines[:at], f"{first} {count} {loop} // LEGS_RUN", *lines[at + 1:]]))
    top = ask("check", game / RIVET, status=1)["findings"][0]
    assert top["line"] == at + 1 and top["fix"].startswith(f"Line {at + 1} holds 3 numbers")

    window = open_window(game / RIVET, "--paused")
    window.click("tab/Frames")
    assert "table/fault" in window.report["widgets"] and window.scene["legs"] == "LEGS_RUN"
    window.type_number("row/fps", rate)
    window.key("ctrl+s")
    assert [line.split() for line in config.read_text().splitlines()] == [line.split() for line in lines]
    assert "table/fault" not in window.report["widgets"]


def test_a_marked_range_does_not_outlive_its_player(open_window, game):
    window = open_window(game, "--paused", "--legs=run")
    window.click("tab/Frames")
    window.click("tab/Ranges")
    window.drag(*(window.place("legs/frames", (along, 0.5)) for along in (0.02, 0.2)))
    window.click("player/wren")
    own = next(one for one in ask("info", game, "--model=wren")["model"]["animations"]
               if one["name"] == window.scene["legs"])
    window.click("frames.reverse")
    assert window.report["undo"] == f"Reverse frames {own['first']} to {own['first'] + own['count'] - 1}"


@pytest.mark.parametrize("command, model, written", [("new skin", "rivet/bolt", f"{RIVET}/lower_bolt.skin"),
                                                     ("new player", "bolt/default", "models/players/bolt/lower.md3")])
def test_a_read_only_folder_is_told_of_and_another_offered(open_window, game, tmp_path, command, model, written):
    folders = [game / RIVET, game / "models/players"]
    for folder in folders:
        folder.chmod(0o555)
    window = open_window(game / RIVET, "--paused")
    window.command(command)
    window.enter("bolt")
    assert window.report["dialog"] == "Not saved" and "Permission denied" in window.report["notice"]
    window.click("dialog/Save in another folder…")
    window.enter(str(game / RIVET))
    assert "browser/refusal" in window.report["widgets"]
    window.enter(str(tmp_path / "mine"))
    assert (window.scene["model"], window.report["unsaved"], window.report["dialog"]) == (model, [], "")
    assert (tmp_path / "mine" / written).exists()
    for folder in folders:
        folder.chmod(0o755)


def test_edits_a_rig_and_a_recording_outlive_a_kill(open_window, game, tmp_path):
    window = open_window(game / RIVET, "--paused", "--samples=1", size="1024x640")
    add_tag(window, "tag_kept")
    window.key("ctrl+2")
    window.xdotool("keydown", "a")
    start = window.report["drive"]["tick"]
    window.wait(lambda report: report["drive"]["tick"] > start + 200)
    window.xdotool("keyup", "a")
    window.key("p", "ctrl+3")
    window.click("block/horn")
    window.click("viewport")
    rig = window.report["rig"]
    assert "horn" in rig
    wait_for_copy(window, tmp_path, lambda copy: b"horn" in b"".join(map(copy.read, copy.namelist())))

    window = open_window("--paused", "--samples=1", size="1024x640")
    window.click("dialog/Later")
    window.command("recover")
    window.click("dialog/Recover")
    assert (window.report["rig"], window.report["unsaved"]) == (rig, [f"{RIVET}/upper.md3"])
    window.key("ctrl+2")
    assert window.report["drive"]["ticks"] > 200

    window.key("ctrl+q")
    for answer in ("Save", "Discard", "Save…"):
        window.click("dialog/" + answer)
    window.type(str(tmp_path / "kept.csv"))
    window.xdotool("key", "Return")
    assert window.process.wait(30) == 0 and copies(tmp_path) == []
    assert b"tag_kept" in (game / RIVET / "upper.md3").read_bytes()
    assert (tmp_path / "kept.csv").read_text().count(",-127,") > 125


def test_a_copy_waits_for_a_folder_that_is_away_and_knows_a_newer_export(open_window, game, tmp_path):
    window = open_window(game / PENNANT, "--paused")
    add_tag(window, "tag_kept")
    wait_for_copy(window, tmp_path, lambda copy: f"files/{PENNANT}" in copy.namelist())
    window.close()
    game.rename(tmp_path / "away")
    window = open_window("--paused")
    window.click("dialog/Recover")
    assert f"Your work is still in {copies(tmp_path)[0]}" in window.report["notice"]
    (tmp_path / "away").rename(game)
    run("tag", game / PENNANT, "tag_newer", "--add", "-o", game / PENNANT)
    window.command("recover")
    window.click("dialog/Recover")
    window.key("ctrl+s")
    assert window.report["dialog"] == "Changed on disk"
    window.key("Escape")
    window.quit("Discard")
    assert copies(tmp_path) == []


def test_two_windows_keep_their_work_and_their_settings_apart(open_window, display, game, tmp_path):
    (tmp_path / "second").mkdir()
    first = open_window(game / PENNANT, "--paused")
    add_tag(first, "tag_mine")
    wait_for_copy(first, tmp_path, bool)
    second = Window(display, tmp_path / "second", game / RIVET, "--paused", XDG_CONFIG_HOME=f"{tmp_path}/config",
                    XDG_STATE_HOME=f"{tmp_path}/state")
    assert second.report["dialog"] == ""
    second.command("anti-aliasing")
    second.quit()
    first.xdotool("windowfocus", first.id)
    first.key("ctrl+equal")
    first.quit("Discard")
    settings = json.loads((tmp_path / "config/md3lab/settings.json").read_text())
    assert (settings["smooth_edges"], settings["scale"]) == (False, 1.25)
    assert settings["recent"] == [str(game / RIVET), str(game / PENNANT)]


def test_a_failure_of_any_kind_leaves_the_window_up(open_window, tmp_path):
    window = open_window("--paused")
    window.report_file.unlink()
    window.report_file.mkdir()
    window.xdotool("key", "t")
    time.sleep(0.5)
    window.report_file.rmdir()
    window.xdotool("key", "g")
    assert "rename" in window.wait(lambda report: not report["busy"])["notice"]


def test_a_second_bake_asks_first(open_window, tmp_path):
    run("bake", SAMPLES / "rigs/horned.rig", "-o", tmp_path / "out")
    window = open_window(SAMPLES / "rigs/horned.rig", "--samples=1")
    window.key("ctrl+b", "Return")
    window.enter(str(tmp_path / "out"))
    assert window.report["dialog"] == "Replace files?"
    window.click("dialog/Replace")
    assert window.report["dialog"] == "Baked"


@pytest.mark.parametrize("view", ["1", "7"])
def test_the_copied_command_draws_the_view_without_perspective_or_hidden_surfaces(open_window, tmp_path, view):
    window = open_window("--paused", "--samples=1", "--show=none")
    window.click("tab/Surfaces")
    window.click(next(name for name in window.report["widgets"] if name.startswith("surface_hide/head/")))
    window.key(view)
    seen, words = window.viewport(), window.scene["arguments"]
    assert "--orthographic" in words and any(word.startswith("--hide=head/") for word in words)
    drawn = render(tmp_path, *words, "--samples=1", f"--size={seen.shape[1]}x{seen.shape[0]}")
    assert differing(seen[:-40], drawn[:-40]) < 0.002
