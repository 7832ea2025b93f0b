import re

from product import SAMPLES, ask, differing, render, run


def lines(window, word):
    return [line.split()[1:] for line in window.report["rig"].splitlines() if line.split()[:1] == [word]]


def pull(window, grip, by):
    x, y = window.place(f"grip/{grip}")
    window.drag((x, y), (x + by[0], y + by[1]))


def test_a_horned_head_for_sarge_takes_seven_clicks_and_drags(open_window, openarena, tmp_path):
    window = open_window(openarena, "--model=sarge", "--paused")
    window.click("mode.build")
    window.click("block/horn")
    window.click("viewport", (0.6, 0.3))
    assert window.place("grip/length")[1] > window.place("viewport", (0, 0.03))[1]
    pull(window, "length", (15, -40))
    assert lines(window, "mirror") and float(lines(window, "set")[0][1]) > 0.1
    window.click("rig.bake")
    window.click("dialog/Bake…")
    window.enter(str(tmp_path / "mod"))
    assert window.report["dialog"] == "Baked"
    window.click("dialog/Show it")
    assert window.scene["parts"]["head"]["model"] == "models/players/heads/horn/horn.md3"
    run("check", tmp_path / "mod", "--strict")

    window.click("mode.build")
    assert window.scene["parts"]["head"]["model"] == "models/players/sarge/head.md3"
    assert len(lines(window, "piece")) == 2


def test_a_creature_is_built_undone_saved_and_driven(open_window, tmp_path):
    window = open_window("--paused")
    window.key("ctrl+3")
    window.click("rig.new_creature")
    window.key("3")
    pull(window, "point 4", (0, -60))
    pull(window, "radius 2", (0, -15))
    assert float(lines(window, "point")[3][2]) > 0 and float(lines(window, "point")[1][3]) > 7

    flank = window.place("grip/point 3")
    window.drag(window.place("block/leg"), flank)
    placed = window.report["rig"]
    window.drag((flank[0], flank[1] + 12), (flank[0] - 60, flank[1] + 12))
    assert len(lines(window, "glue")) == 1 and window.report["rig"] != placed
    window.key("ctrl+z")
    assert window.report["rig"] == placed

    window.key("ctrl+q")
    window.click("dialog/Cancel")
    window.key("ctrl+s")
    rig = tmp_path / "mine.rig"
    window.enter(str(rig))
    assert rig.read_text() == placed
    rig.write_text(placed + "piece lost is models/blocks/gone.block\n")
    assert "gone.block: the file is missing" in window.wait(lambda report: report["failures"])["failures"][0]
    rig.write_text(placed)
    window.wait(lambda report: not report["failures"] and not report["busy"])

    window.key("ctrl+b")
    window.enter("bug")
    window.enter(str(tmp_path / "mod"))
    window.click("dialog/Show it")
    window.key("ctrl+2")
    window.xdotool("keydown", "w")
    window.wait(lambda report: report["drive"]["legs"] == "walk")
    window.xdotool("keyup", "w", "key", "g")
    window.wait(lambda report: report["drive"]["legs"] == "defend")
    window.command("drive: sparring")
    window.wait(lambda report: report["drive"]["fighters"] == 8)


def test_the_sample_rigs_bake_clean_and_look_as_they_do_unbaked(tmp_path):
    for name, words in (("horned", ["--model=rivet", "--head=*horned"]),
                        ("skitter", ["--model=models/creatures/skitter/skitter.md3"])):
        rig, folder = SAMPLES / f"rigs/{name}.rig", tmp_path / name
        written = run("bake", rig, "-o", folder).stdout.split()
        assert sorted(written) == sorted(str(path.relative_to(folder)) for path in folder.rglob("*.*"))
        run("check", folder, "--strict")
        run("check", rig, "--strict")
        assert differing(render(tmp_path, rig), render(tmp_path, folder, "--base", SAMPLES, *words), 0) == 0
    assert "tag_foot" in str(ask("pose", rig)["tags"])


def test_a_broken_rig_bakes_nothing(tmp_path):
    rig = tmp_path / "a.rig"
    for text, cause in (("piece a is nothing.block", "piece 'a': nothing.block: the file is missing"),
                        ("name ../up\npiece a is body\npoint 0 0 0 5", "the rig's name"),
                        ("\npiece a was body", "line 2: ")):
        rig.write_text(text)
        assert re.search(f"{rig}: {cause}", run("bake", rig, "-o", tmp_path / "out", status=2).stderr)
    assert not (tmp_path / "out").exists()


def test_a_jaw_that_is_placed_from_the_side_goes_to_the_middle_alone(open_window, tmp_path):
    window = open_window("--model=rivet")
    window.key("ctrl+3", "3")
    window.click("block/jaw")
    window.click("viewport", (0.45, 0.7))
    window.key("ctrl+s")
    window.enter(str(tmp_path / "jaw.rig"))
    text = (tmp_path / "jaw.rig").read_text()
    x, y, _ = map(float, next(line for line in text.splitlines() if "pin" in line).split()[-3:])
    assert "mirror" not in text and y == 0 and x > 3
