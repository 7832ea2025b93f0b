"""What the window is like when it opens: its toolbars, its backdrop, and where it starts."""
import shutil

import pytest

from product import SAMPLES, render

CAMERAS = ["camera.front", "camera.side", "camera.frame"]


@pytest.mark.parametrize("size", ["1024x640", "800x500"])
def test_no_tool_is_left_out_of_a_small_window(open_window, size):
    window = open_window(SAMPLES / "characters/tinker.glb", "--paused", size=size)
    place_of_modes = window.place("mode.view")
    making = ["import.pack", "import.drive", "game.test", *CAMERAS]
    viewing = ["toolbar/Line-up", "view.tags", "view.grid", "view.wireframe", "camera.usual", *CAMERAS]
    for mode, tools in (("import", ["import.save", "import.write", *making]), ("animate", ["import.save", *making]),
                        ("view", viewing),
                        ("build", ["rig.save", "rig.bake", "rig.as_player", *CAMERAS]),
                        ("drive", ["drive.taunt", "drive.respawn", "drive.chase", "view.first_person"])):
        window.click("mode." + mode)
        assert window.place("mode.view") == place_of_modes
        rects = [window.report["widgets"][name] for name in ["toolbar/Show", "toolbar/Light", *tools]]
        assert all(width >= 22 for _, _, width, _ in rects), mode
        assert all(one[0] + one[2] <= other[0] for one, other in zip(rects, rects[1:])), mode


def test_the_window_has_a_backdrop_and_a_shadow_and_a_picture_only_if_asked(open_window, tmp_path):
    assert "--show=grid,shadow,backdrop" in open_window("--paused").scene["arguments"]
    assert render(tmp_path, "--size=90x90")[45, 15].tolist() == [42, 46, 53]
    lit = render(tmp_path, "--size=90x90", "--show=backdrop")
    assert lit[45, 15].sum() > lit[0, 0].sum() + 40
    assert render(tmp_path, "--size=90x90", "--show=backdrop", "--background=none", mode="RGBA")[45, 15, 3] == 0


def test_a_first_start_offers_the_installed_game(open_window, openarena):
    window = open_window("--paused", size="1024x640")
    window.click("welcome/OpenArena")
    window.wait(lambda report: "player/angelyss" in report["widgets"] and "welcome/close" not in report["widgets"])
    assert f"--base={openarena}" in window.scene["arguments"]


def test_the_welcome_stays_closed(open_window):
    open_window("--paused").click("welcome/close")
    assert "welcome/close" not in open_window("--paused").report["widgets"]


def test_it_starts_where_it_was_left(open_window, game):
    window = open_window(game, "--weapon=spinner", "--paused")
    window.click("player/wren")
    window.quit()
    window = open_window("--paused")
    assert {str(game), "--model=wren/default", "--weapon=spinner"} <= set(window.scene["arguments"])
    shutil.rmtree(game / "models/wop_players")
    window = open_window("--paused")
    assert window.scene["model"] == "rivet/default" and str(game) in window.scene["arguments"]
    assert "wren" in window.report["notice"]
    open_window(game / "characters/tinker.recipe").quit()
    assert open_window().wait(lambda report: "frames" in report.get("import", {}))["mode"] == "import"
    open_window(game).quit()
    shutil.rmtree(game)
    assert open_window("--paused").scene["model"] == "rivet/default"


def test_a_tab_outlasts_a_change_of_mode(open_window):
    window = open_window("--paused")
    for name in ("tab/Tags", "mode.drive", "tab/Sparring", "mode.view"):
        window.click(name)
    assert "tag/upper/tag_weapon" in window.report["widgets"]
    window.click("mode.drive")
    assert "spar.toggle" in window.report["widgets"]


def test_the_file_dialog_makes_a_folder(open_window, tmp_path):
    window = open_window("--paused")
    window.command("export gltf")
    window.click("browser/new_folder")
    window.enter("../out")
    assert "browser/refusal" in window.report["widgets"]
    window.click("browser/new_folder")
    window.enter("out")
    window.click("dialog/Save")
    window.wait(lambda report: (tmp_path / "out/rivet.glb").exists())


def test_all_of_openarenas_players_are_in_view_at_the_usual_size(open_window, openarena):
    widgets = open_window(openarena, "--paused", size="1360x820").report["widgets"]
    assert sum(name.startswith("player/") and rect[3] > 60 for name, rect in widgets.items()) == 18
