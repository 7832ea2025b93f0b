"""Typing, shortcuts and dragging, which reach Dear ImGui differently in each of its versions."""
import numpy as np
import pytest

from product import RIVET, differing

pytestmark = pytest.mark.input


def test_a_number_is_typed_or_pasted_with_a_comma_or_a_point(open_window, game):
    window = open_window(game / RIVET, "--paused")
    start = np.array(window.scene["parts"]["head"]["origin"])

    def moved():
        return np.linalg.norm(window.scene["parts"]["head"]["origin"] - start)

    window.click("search")
    window.type("2,5")
    window.key("ctrl+a", "ctrl+x", "Return")
    for name in ("tab/Tags", "tag/upper/tag_head", "tag_view/Edit"):
        window.click(name)
    for text in ("1,5", "1.5"):
        window.type_number("nudge/move", text)
        assert moved() == pytest.approx(1.5, abs=0.01)
        window.key("ctrl+z")
        assert moved() == 0
    window.ctrl_click("nudge/move")
    window.key("ctrl+v", "Return")
    assert moved() == pytest.approx(2.5, abs=0.01)


def test_lists_and_dialogs_follow_the_keys(open_window):
    window = open_window("--paused")
    window.key("ctrl+p")
    window.type("view: detailx")
    window.key("BackSpace", "Down", "Down", "Down", "Up", "KP_Enter")
    assert window.report["dialog"] == "" and "--lod=1" in window.scene["arguments"]
    window.key("F1")
    assert window.report["dialog"] == "Keys and mouse in View mode"
    window.key("Escape")
    assert window.report["dialog"] == ""
    window.click("menu/View")
    assert "menu/view.tags" in window.report["widgets"]
    window.key("Escape")
    assert "menu/view.tags" not in window.report["widgets"]


def test_every_panel_is_drawn_and_the_interface_rescales(open_window):
    window = open_window("--paused", "--weapon=spinner")
    window.click("viewport", (0.5, 0.45))
    assert window.scene["selected_surface"]
    for shortcut, mode in (("ctrl+1", "view"), ("ctrl+2", "drive"), ("ctrl+3", "build")):
        window.key(shortcut)
        seen = set()
        while tabs := [name for name in window.report["widgets"] if name.startswith("tab/") and name not in seen]:
            seen.add(tabs[-1])
            window.click(tabs[-1])
        assert len(seen) >= 2 and (window.report["mode"], window.report["failures"]) == (mode, [])
    window.key("ctrl+1")
    height = window.report["widgets"]["search"][3]
    window.key("ctrl+equal")
    assert window.report["widgets"]["search"][3] == pytest.approx(1.25 * height, abs=1)


def test_the_camera_and_a_splitter_are_dragged(open_window):
    window = open_window("--paused")
    before, (x, y) = window.viewport(), window.place("viewport")
    window.drag((x, y), (x + 120, y))
    assert differing(before, window.viewport()) > 0.02
    window.drag((x, y), (x + 60, y), holding="ctrl")
    assert abs(window.scene["look"][0]) > 10
    left, (x, y) = window.report["widgets"]["viewport"][0], window.place("splitter/library")
    window.drag((x, y), (x + 50, y))
    assert window.report["widgets"]["viewport"][0] == pytest.approx(left + 50, abs=2)
