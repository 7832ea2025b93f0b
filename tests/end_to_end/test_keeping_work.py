"""Off the happy path in the window: a faulty row, a read-only folder, a kill, two windows."""
import json
import time
import zipfile

import pytest

from product import RIVET, ask, differing, render
from window import Window

PENNANT = "models/props/pennant.md3"


def add_tag(window, name):
    window.command("add a tag")
    window.enter(name)


def copies(tmp_path):
    return list(tmp_path.glob("state/md3lab/recovery/*/unsaved.zip"))


def wait_for_copy(window, tmp_path, holds):
    def is_there(_):
        return any(holds(zipfile.ZipFile(path)) for path in copies(tmp_path))
    window.wait(is_there)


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


def test_an_edit_outlives_a_kill(open_window, game, tmp_path):
    window = open_window(game / PENNANT, "--paused")
    add_tag(window, "tag_kept")
    wait_for_copy(window, tmp_path, lambda copy: f"files/{PENNANT}" in copy.namelist())

    window = open_window("--paused")
    window.wait(lambda report: "dialog/Recover" in report["widgets"])
    window.key("Return")
    window.quit("Save")
    assert b"tag_kept" in (game / PENNANT).read_bytes() and copies(tmp_path) == []


def test_two_windows_keep_their_work_and_their_settings_apart(open_window, display, game, tmp_path):
    (tmp_path / "second").mkdir()
    first = open_window(game / PENNANT, "--paused", samples=4)
    add_tag(first, "tag_mine")
    wait_for_copy(first, tmp_path, bool)
    second = Window(display, tmp_path / "second", game / RIVET, "--paused", samples=4,
                    XDG_CONFIG_HOME=f"{tmp_path}/config", XDG_STATE_HOME=f"{tmp_path}/state")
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
    assert "report.json: Is a directory" in window.wait(lambda report: not report["busy"])["notice"]


@pytest.mark.parametrize("view", ["1", "7"])
def test_the_copied_command_draws_the_view_without_perspective_or_hidden_surfaces(open_window, tmp_path, view):
    window = open_window("--paused", "--show=none")
    window.click("tab/Surfaces")
    window.click(next(name for name in window.report["widgets"] if name.startswith("surface_hide/head/")))
    window.key(view)
    seen, words = window.viewport(), window.scene["arguments"]
    assert "--orthographic" in words and any(word.startswith("--hide=head/") for word in words)
    drawn = render(tmp_path, *words, "--samples=1", f"--size={seen.shape[1]}x{seen.shape[0]}")
    assert differing(seen[:-40], drawn[:-40]) < 0.002
