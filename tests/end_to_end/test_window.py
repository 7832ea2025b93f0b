import json
import random
import shutil

import numpy as np

from drop import drop_file
from md3_file import Md3
from product import RIVET, ROOT, SAMPLES, differing, pixels, render

HINT_HEIGHT = 30


def equals_a_fresh_render(window, folder):
    window.move_to(2, window.size[1] - 2)  # Or a tooltip might lie over the picture.
    seen = window.viewport()
    fresh = render(folder, *window.scene["arguments"], "--samples=1", f"--size={seen.shape[1]}x{seen.shape[0]}")
    return differing(seen[:-HINT_HEIGHT], fresh[:-HINT_HEIGHT], tolerance=2) < 0.0005


def test_the_main_job(open_window):
    window = open_window()
    assert window.scene["model"] == "rivet/default"
    first = window.scene["parts"]["lower"]["frame"]
    window.wait(lambda report: report["scene"]["parts"]["lower"]["frame"] != first)

    window.click("legs/LEGS_RUN")
    window.click("torso/TORSO_ATTACK")
    window.key("space")
    assert [window.scene[key] for key in ("legs", "torso", "playing")] == ["LEGS_RUN", "TORSO_ATTACK", False]
    window.key("Home")
    start = window.scene["parts"]["lower"]["old_frame"]
    window.key("Right", "Right")
    assert window.scene["parts"]["lower"]["old_frame"] == start + 2

    ahead = window.scene["parts"]["head"]["axes"][0]
    window.click("look/pad", at=(0.7, 0.3))
    yaw, pitch = window.scene["look"]
    assert 65 < yaw < 80 and -42 < pitch < -28
    assert window.scene["parts"]["head"]["axes"][0][1] > ahead[1] + 0.5
    window.drag(window.place("viewport"), window.place("viewport", (0.3, 0.5)), holding="ctrl")
    assert window.scene["look"][0] < yaw - 30

    before, picture = window.scene, window.viewport()
    window.click("skin/red")
    assert window.scene["parts"]["upper"]["skin"].endswith("upper_red.skin")
    assert differing(picture, window.viewport()) > 0.01
    window.click("tab/Parts")
    window.click("search")
    window.enter("fox")
    window.click("head/wren/fox")
    after = window.scene
    assert after["parts"]["head"]["model"].endswith("wren/head_fox.md3")
    assert after["parts"]["head"]["origin"] == before["parts"]["head"]["origin"]
    assert [word for word in before["arguments"] if word not in after["arguments"]] == ["--model=rivet/default"]

    picture = window.viewport()
    window.key("t")
    assert {"tag_head", "tag_torso", "tag_weapon"} <= set(window.scene["labels"])
    assert differing(picture, window.viewport()) > 0.003
    window.click("tab/Tags")
    window.click("tag_switch/upper/tag_head")
    assert "tag_head" not in window.scene["labels"]


def test_notes_in_the_pose_panel_push_nothing_out(open_window, tmp_path):
    game = shutil.copytree(SAMPLES, tmp_path / "game")
    config = game / "models/players/rivet/animation.cfg"
    config.write_text("fixedlegs\nfixedtorso\n" + config.read_text())
    window = open_window(game, "--model=wren", "--paused")
    before = window.report["widgets"]
    window.click("player/rivet")
    after = window.report["widgets"]
    assert after["look/pad"][1] < before["look/pad"][1]
    assert np.allclose(after["files_tried"], before["files_tried"], atol=1)


def test_the_camera_and_the_timeline(open_window):
    window = open_window("--paused")
    cameras = []
    centre, aside = window.place("viewport"), window.place("viewport", (0.7, 0.6))
    for move in (lambda: None, lambda: window.drag(centre, aside), lambda: window.drag(centre, aside, button=3),
                 lambda: window.act("click", 4), lambda: window.key("7")):
        move()
        cameras.append(next(word for word in window.scene["arguments"] if word.startswith("--camera")))
    assert len(set(cameras)) == 5 and window.scene["orthographic"]

    window.click("legs/BOTH_DEATH1")
    window.click("torso/track", at=(0.5, 0.5))
    parts = window.scene["parts"]
    assert parts["lower"]["frame"] == parts["upper"]["frame"] > 3
    window.click("legs/frames", at=(0.998, 0.5))
    assert window.scene["parts"]["lower"]["frame"] == Md3(SAMPLES / RIVET / "lower.md3").frames - 1


def test_surfaces_are_picked_hidden_and_laid_out(open_window, tmp_path):
    window = open_window("--paused", "--show=none", size="1280x1000")
    whole = window.viewport()
    window.click("viewport", at=(0.5, 0.22))
    key = window.scene["selected_surface"]
    assert key.startswith("head/")
    window.command("save the uv layout")
    window.enter("layout")
    assert 0.005 < (pixels(tmp_path / "layout.png", "RGBA")[..., 3] > 0).mean() < 0.6

    window.click("stage_solo/1")
    assert differing(whole, window.viewport()) > 0.002
    window.click(f"surface_solo/{key}")
    background = whole[0, 0]
    assert (window.viewport() != background).any(2).sum() < (whole != background).any(2).sum() / 2
    window.key("alt+h", "Escape")
    assert differing(whole, window.viewport()) == 0


def test_files_open_by_browser_drop_and_recent_list(open_window, display, game, tmp_path):
    window = open_window("--paused")
    window.key("ctrl+o")
    window.enter(str(game / "models/wop_players/wren/head_fox.md3"))
    assert window.scene["model"] == "wren/fox"

    pack = shutil.make_archive(tmp_path / "ein Päckchen", "zip", game, "models/props")
    drop_file(display.name, int(window.id), pack)
    window.wait(lambda report: report["scene"]["model"] == "models/props/pennant.md3" and not report["busy"])
    assert "legs/wave" in window.report["widgets"] and "torso/track" not in window.report["widgets"]

    (tmp_path / "bad.pk3").write_text("no zip")
    drop_file(display.name, int(window.id), tmp_path / "bad.pk3")
    window.wait(lambda report: "bad.pk3: it cannot be read as a zip" in report["notice"])
    assert window.scene["model"] == "models/props/pennant.md3"

    window = open_window("--paused")
    window.click("menu/File")
    window.click("menu/Open recent")
    window.click(f"recent/{game}/models/wop_players/wren/head_fox.md3")
    assert window.scene["model"] == "wren/fox"


def test_game_folders_are_remembered(open_window, tmp_path):
    export = shutil.copytree(SAMPLES / RIVET, tmp_path / "export")
    window = open_window(export, "--paused")
    window.command("game folders")
    window.click("dialog/Add another…")
    window.enter(str(SAMPLES))
    window = open_window(export, "--paused")
    window.click("tab/Weapons")
    window.click("weapon/spinner")
    assert "barrel" in window.scene["parts"]


def test_settings_of_version_1_open_whole_and_damaged_ones_are_set_aside(open_window, tmp_path):
    settings = tmp_path / "config/md3lab/settings.json"
    settings.parent.mkdir(parents=True)
    fixture = ROOT / "tests/fixtures/settings-1.json"
    shutil.copy(fixture, settings)
    assert open_window("--paused", size="1700x900").report["widgets"]["splitter/library"][0] == 375
    saved = json.loads(settings.read_text())
    assert all(saved[key] == value for key, value in json.loads(fixture.read_text()).items() if key != "version")

    settings.write_text('{"recent": 7')
    assert open_window("--paused").scene["model"] == "rivet/default"
    assert settings.with_suffix(".json.damaged").read_text() == '{"recent": 7'


def test_a_broken_part_leaves_the_window_up(open_window, game):
    (game / RIVET / "upper.md3").write_bytes(b"junk")
    window = open_window(game / RIVET)
    assert window.scene["failures"] == [f"{RIVET}/upper.md3: it starts with 'junk', where an MD3 has 'IDP3'"]


def test_after_50_swaps_the_viewport_equals_a_fresh_render(open_window, openarena, tmp_path):
    window = open_window(openarena, "--paused", "--legs=run", "--time=0.3", "--weapon=railgun", size="1024x640")
    window.click("tab/Parts")
    dice, seen = random.Random(5), set()
    for swap in range(50):
        if swap % 5 == 4:
            window.move_to(*window.place("splitter/players", (0.5, 30)))
            window.act("click", "--repeat", 3, "--delay", 1, 5)
            window.click(dice.choice([name for name in window.report["widgets"] if name.startswith("head/")]))
        else:
            window.key(dice.choice(["Next", "Next", "Down", "Up"]))
        seen.add(tuple(window.scene["arguments"]))
        assert swap % 10 != 9 or equals_a_fresh_render(window, tmp_path), window.scene["arguments"]
    assert len(seen) > 40 and np.ptp(window.viewport()) > 100
