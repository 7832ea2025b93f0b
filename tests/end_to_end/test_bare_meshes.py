"""Meshes without a skeleton, which are rigged by their shape."""
import itertools
import shutil

import numpy as np

from product import ROOT, SAMPLES, ask, run

FIGURINE = SAMPLES / "characters/figurine"


def write_boxes(path, *boxes):
    """Each box is two opposite corners."""
    lines = []
    for number, (low, high) in enumerate(boxes):
        lines += [f"v {x} {y} {z}" for x, y, z in itertools.product(*zip(low, high))]
        sides = ((1, 2, 4, 3), (5, 7, 8, 6), (1, 5, 6, 2), (3, 4, 8, 7), (1, 3, 7, 5), (2, 6, 8, 4))
        lines += ["f " + " ".join(str(8 * number + corner) for corner in side) for side in sides]
    path.write_text("\n".join(lines) + "\n")
    return path


def test_the_sample_becomes_a_sound_player_and_a_stored_recipe_corrects_it(tmp_path):
    report = ask("import", FIGURINE / "figurine.obj", "--player=figurine", "-o", tmp_path / "plain.pk3")
    assert report["warnings"] == [] and report["character"]["joints"]["left-forearm"] == "left_forearm"
    run("check", tmp_path / "plain.pk3", "--strict")

    shutil.copytree(FIGURINE, tmp_path / "own")
    recipe = shutil.copy(ROOT / "tests/fixtures/version-1-markers.recipe", tmp_path / "own/a.recipe")
    run("import", recipe, "-o", tmp_path / "corrected.pk3", "--save-recipe", tmp_path / "own/b.recipe")
    assert (tmp_path / "own/b.recipe").read_text() == recipe.read_text()
    assert (tmp_path / "corrected.pk3").read_bytes() != (tmp_path / "plain.pk3").read_bytes()


def test_a_marker_is_dragged_and_an_area_brushed_in_the_window(open_window):
    window = open_window(FIGURINE / "figurine.obj")
    window.click("tab/Skeleton")
    window.click("camera.front")
    x, y = window.place("marker/left-forearm")
    window.drag((x, y), (x + 20, y))
    assert np.allclose(window.place("marker/left-forearm"), (x + 20, y), atol=3)
    assert "marker left-forearm" in window.report["recipe"] and "marker right-forearm" in window.report["recipe"]
    window.key("ctrl+z")
    assert "marker" not in window.report["recipe"]

    window.move_to(x, y)
    window.act("mousedown", 1)
    window.move_to(x + 18, y)
    window.wait(lambda report: report["import"]["previews_markers"])
    window.act("mouseup", 1)
    window.wait(lambda report: not report["import"]["previews_markers"])

    window.click("marking/Brush")
    window.click("bone/chest")
    window.drag(window.place("marker/left-arm"), window.place("marker/left-forearm"))
    assert "bind chest" in window.report["recipe"]


def test_a_table_stays_a_prop_and_a_doubtful_figure_opens_its_markers(open_window, tmp_path):
    legs = [((x, 0, z), (x + 0.1, 0.7, z + 0.1)) for x in (0, 1.1) for z in (0, 0.7)]
    table = open_window(write_boxes(tmp_path / "table.obj", ((0, 0.7, 0), (1.2, 0.8, 0.8)), *legs))
    assert "makes player" not in table.report["recipe"]
    table.close()

    robed = write_boxes(tmp_path / "robed.obj", ((-0.2, 0, -0.12), (0.2, 1.45, 0.12)),
                        ((-0.9, 1.32, -0.05), (0.9, 1.42, 0.05)), ((-0.05, 1.4, -0.05), (0.05, 1.6, 0.05)),
                        ((-0.11, 1.55, -0.11), (0.11, 1.8, 0.11)))
    assert "no gap between two legs" in run("import", robed, "--player=robed", "-o", tmp_path / "game").stderr
    assert "marker/left-shin" in open_window(robed).report["widgets"]
