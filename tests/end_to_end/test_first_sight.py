"""What the window is like when it opens: its toolbars, its backdrop, and where it starts."""
import pytest

from product import SAMPLES, render

CAMERAS = ["camera.front", "camera.side", "camera.frame"]


@pytest.mark.parametrize("size", ["1024x640", "800x500"])
def test_no_tool_is_left_out_of_a_small_window(open_window, size):
    window = open_window(SAMPLES / "characters/tinker.glb", "--paused", size=size)
    for mode, tools in (("import", ["import.save", "import.write", "import.pack", "import.drive", "game.test", *CAMERAS]),
                        ("animate", ["import.save", "import.pack", "import.drive", "game.test", *CAMERAS]),
                        ("view", ["toolbar/Line-up", "view.tags", "view.grid", "view.wireframe", "camera.usual", *CAMERAS]),
                        ("build", ["rig.save", "rig.bake", "rig.as_player", *CAMERAS]),
                        ("drive", ["drive.taunt", "drive.respawn", "drive.chase", "view.first_person"])):
        window.click("mode." + mode)
        rects = [window.report["widgets"][name] for name in ["toolbar/Show", "toolbar/Light", *tools]]
        assert all(width >= 22 for _, _, width, _ in rects), mode
        assert all(one[0] + one[2] <= other[0] for one, other in zip(rects, rects[1:])), mode


def test_the_window_has_a_backdrop_and_a_shadow_and_a_picture_only_if_asked(open_window, tmp_path):
    assert "--show=grid,shadow,backdrop" in open_window("--paused").scene["arguments"]
    assert render(tmp_path, "--size=90x90")[45, 15].tolist() == [42, 46, 53]
    lit = render(tmp_path, "--size=90x90", "--show=backdrop")
    assert lit[45, 15].sum() > lit[0, 0].sum() + 40
    assert render(tmp_path, "--size=90x90", "--show=backdrop", "--background=none", mode="RGBA")[45, 15, 3] == 0
