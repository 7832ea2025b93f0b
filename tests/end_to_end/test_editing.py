"""Mending a player in the real window, and on the command line."""
import shutil
import zipfile

import numpy as np
import pytest
from PIL import Image

from drop import drop_file
from md3_file import Md3
from product import RIVET, SAMPLES, ask, run


def break_in_five_ways(player):
    with Md3(player / "upper.md3") as upper:
        upper.tag("tag_weapon")[:, 1:] = upper.tag("tag_weapon")[:, 1:].transpose(0, 2, 1).copy()
        upper.data[:] = upper.data.replace(b"tag_head", b"Tag_Head")
    with Md3(player / "lower.md3") as lower:
        lower.bounds().fill(0)
    Image.open(player / "icon_red.tga").save(player / "icon_red.tga", orientation=1)
    (player / "animation.cfg").write_text((player / "animation.cfg").read_text(), encoding="utf-16")


def test_five_faults_are_mended_through_the_window(open_window, game):
    break_in_five_ways(game / RIVET)
    assert sum(one["severity"] != "note" for one in ask("check", game, status=1)["findings"]) == 5
    window = open_window(game / RIVET, "--paused")
    window.click("tab/Problems")
    for _ in range(5):
        window.click(next(name for name in window.report["widgets"] if name.startswith("remedy/")))
    assert len(window.report["unsaved"]) == 4
    run("check", game, status=1)
    window.key("ctrl+s")
    assert window.report["unsaved"] == []
    run("check", game, "--strict")
    assert (game / RIVET / "upper.md3").read_bytes() == (SAMPLES / RIVET / "upper.md3").read_bytes()


def test_mend_does_the_same_without_a_window(game):
    break_in_five_ways(game / RIVET)
    assert len(run("mend", game / RIVET, "--dry-run").stdout.splitlines()) == 5
    run("check", game, status=1)
    run("mend", game / RIVET, "--detail-levels")
    run("check", game, "--strict")
    assert ask("info", game)["model"]["parts"]["lower"]["detail_levels"] == 3


@pytest.mark.input
def test_a_tag_is_dragged_typed_and_undone(open_window, game):
    window = open_window(game / RIVET, "--paused")
    start = np.array(window.scene["parts"]["head"]["origin"])
    for name in ("tab/Tags", "tag/upper/tag_head", "tag_view/Edit"):
        window.click(name)
    x, y = window.place("gizmo/z")
    window.drag((x, y), (x, y - 40))
    moved = window.scene["parts"]["head"]["origin"] - start
    assert moved[2] > 3 and abs(moved[:2]).max() < 0.5
    window.key("ctrl+z")
    assert window.report["unsaved"] == [], "the whole drag is one step"

    window.type_number("nudge/turn", "90")
    assert window.scene["parts"]["head"]["axes"][0][1] > 0.9
    window.key("ctrl+q")
    assert window.report["dialog"] == "Unsaved edits"
    window.move_to(*window.place("dialog/Save"))
    window.xdotool("click", 1)
    assert window.process.wait(30) == 0
    assert ask("pose", game)["parts"]["head"]["axes"][0][1] > 0.9


def run_row(game):
    return next(row for row in ask("info", game)["model"]["animations"] if row["name"] == "LEGS_RUN")


def test_the_table_is_typed_and_dragged_and_a_changed_file_asked_about(open_window, game):
    config = game / RIVET / "animation.cfg"
    window = open_window(game / RIVET, "--paused", "--legs=run")
    before, frames = run_row(game), Md3(game / RIVET / "lower.md3").frames
    first = window.scene["parts"]["lower"]["old_frame"]
    window.click("tab/Frames")
    window.type_number("row/fps", "33")
    window.drag(*(window.place("legs/frames", ((first + along) / frames, 0.5)) for along in (6, 9)))
    assert window.scene["parts"]["lower"]["old_frame"] == first + 3

    config.write_text("// theirs\n" + config.read_text())
    window.key("ctrl+s")
    assert window.report["dialog"] == "Changed on disk" and config.read_text().startswith("// theirs")
    window.click("dialog/Replace")
    row = run_row(game)
    assert (row["first"], row["count"], row["fps"]) == (first + 3, before["count"], 33)

    window.click("tab/Ranges")
    window.type_number("range/resample", str(2 * row["count"]))
    window.click("frames.resample")
    assert window.report["unsaved"] == [f"{RIVET}/animation.cfg", f"{RIVET}/lower.md3"]
    window.key("ctrl+s")
    assert (run_row(game)["count"], run_row(game)["fps"]) == (2 * row["count"], 66)


def test_a_skinner_repaints_a_pk3_fits_a_head_and_packs(open_window, display, tmp_path):
    pack = shutil.make_archive(tmp_path / "download", "zip", SAMPLES)
    Image.new("RGB", (64, 64), (0, 255, 0)).save(tmp_path / "green.tga")
    window = open_window(pack, "--paused")
    window.move_to(*window.place("viewport", (0.5, 0.45)))
    drop_file(display.name, int(window.id), tmp_path / "green.tga")
    window.wait(lambda report: len(report["unsaved"]) == 2 and not report["busy"])
    Image.new("RGB", (64, 64), (255, 0, 255)).save(tmp_path / "green.tga")
    window.wait(lambda report: report["undo"] == "Repaint green.tga" and not report["busy"])
    window.command("new skin")
    window.enter("lime")
    window.enter(str(tmp_path / "mine"))
    assert (window.scene["model"], window.report["unsaved"]) == ("rivet/lime", [])
    assert {path.name for path in (tmp_path / "mine" / RIVET).iterdir()} == {
        "green.tga", "icon_lime.tga", "lower_lime.skin", "upper_lime.skin", "head_lime.skin"}

    for name in ("tab/Parts", "head/rivet/red", "head.fit"):
        window.click(name)
    window.enter("small")
    window.type_number("nudge/scale", "0.5")
    window.key("ctrl+s")
    assert (tmp_path / "mine/models/players/heads/small/small.md3").exists()
    window.command("new skin")
    window.enter("mint")
    assert (window.scene["model"], window.scene["parts"]["head"]["model"][-9:]) == ("rivet/mint", "small.md3")

    for command, name in (("pack a pk3", "all.pk3"), ("gif", "a.gif"), ("screenshot", "a.png"), ("sheet", "b.png")):
        window.command(command)
        window.click("dialog/Save as…")
        window.enter(str(tmp_path / name))
        assert window.report["notice"].startswith(f"Wrote {tmp_path / name}") and not window.report["dialog"]
    checked = ask("check", tmp_path / "all.pk3", "--strict")["checked"]
    assert checked == ["rivet", "models/players/heads/small/small.md3"]
    assert "models/players/heads/small/small.md3" in zipfile.ZipFile(tmp_path / "all.pk3").namelist()
    assert Image.open(tmp_path / "a.gif").n_frames > 10


def test_tag_edits_one_file(tmp_path):
    source, output = SAMPLES / RIVET / "upper.md3", tmp_path / "a.md3"

    def edited(*words, name="tag_head"):
        run("tag", source, "tag_head", *words, "-o", output)
        return Md3(output).tag(name)

    before = Md3(source).tag("tag_head")
    assert np.allclose(edited("--move", "-1,2,3")[:, 0], before[:, 0] + [-1, 2, 3])
    assert np.allclose(edited("--turn=0,90,0")[:, 1], before[:, 2], atol=1e-5)
    assert (edited("--invert")[:, 1:] == before[:, 1:].transpose(0, 2, 1)).all()
    assert (edited("--rename=tag_hat", name="tag_hat") == before).all()
    run("tag", source, "tag_new", "--add", "-o", output)
    run("tag", output, "tag_new", "--remove", "-o", output)
    assert output.read_bytes() == source.read_bytes() and list((tmp_path / "state").rglob("a.md3"))
    assert "tag_head" in run("tag", source, "tag_haed", "--invert", "-o", output, status=2).stderr
