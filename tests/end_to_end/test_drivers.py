"""Mesa's softpipe offers little more than OpenGL 3.3 promises, and shares no code with the usual driver's back end."""
import pytest

from product import differing, pixels, render, run

SOFTPIPE = dict(GALLIUM_DRIVER="softpipe", LIBGL_ALWAYS_SOFTWARE="1")
SCENE = ["--size=160x160", "--samples=1", "--legs=turn", "--torso=stand2", "--time=0.03"]


def on_softpipe(folder, *words):
    run("render", *words, "-o", folder / "softpipe.png", variables=SOFTPIPE)
    return pixels(folder / "softpipe.png")


@pytest.mark.parametrize("words", [["--weapon=spinner", "--fire"], ["--model=wren/fox", "--copies=4"]])
def test_softpipe_draws_the_samples_as_the_usual_driver_does(tmp_path, words):
    assert differing(on_softpipe(tmp_path, *SCENE, *words), render(tmp_path, *SCENE, *words), 24) < 0.005


def test_softpipe_draws_a_player_of_many_vertices(openarena, tmp_path):
    words = [openarena, "--model=sarge", *SCENE]
    assert differing(on_softpipe(tmp_path, *words), render(tmp_path, *words), 24) < 0.005


def test_the_window_works_on_softpipe(open_window):
    window = open_window("--paused", size="800x500", **SOFTPIPE)
    assert window.report["notice"] == "" and window.viewport().std() > 10
