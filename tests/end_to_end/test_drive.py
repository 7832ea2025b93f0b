import csv
import io
import math
import shutil

from PIL import Image

from product import RIVET, SAMPLES, run


def drive(window):
    return window.report["drive"]


def hold(window, keys, until):
    window.xdotool(*(word for key in keys for word in ("keydown", key)))
    seen = window.wait(lambda report: until(report["drive"]))["drive"]
    window.xdotool(*(word for key in keys for word in ("keyup", key)))
    return seen


def start_at(window, tmp_path, x, y, yaw=0, z=24.125):
    """The playground, with another start."""
    course = tmp_path / f"from {x} {y}.course"
    text = (SAMPLES.parents[1] / "md3/drive/data/playground.course").read_text()
    course.write_text(f"{text}start {x} {y} {z} {yaw}\n")
    window.command("course from a file")
    window.enter(str(course))
    window.wait(lambda report: math.dist(report["drive"]["origin"], (x, y, z)) < 1)


def test_the_whole_course_is_driven_with_the_keys(open_window, tmp_path):
    window = open_window(size="1024x640")
    window.click("mode.drive")
    assert hold(window, ["w"], lambda now: now["origin"][0] > 290)["legs"] == "LEGS_RUN"
    assert hold(window, ["space"], lambda now: now["origin"][2] > 50)["legs"] == "LEGS_CLIMB"
    hold(window, ["w", "space"], lambda now: now["origin"][0] > 330)
    assert hold(window, ["w"], lambda now: now["origin"][0] > 600)["legs"] in ("LEGS_JUMP", "LEGS_LAND", "LEGS_RUN")

    for y in (176, 368):  # The stairs and the ramp.
        start_at(window, tmp_path, 20, y)
        hold(window, ["w"], lambda now: now["origin"][2] > 120)
    start_at(window, tmp_path, -150, -160)
    hold(window, ["c", "w"], lambda now: now["origin"][0] > -100)
    window.wait(lambda report: report["drive"]["legs"] == "LEGS_IDLECR")

    start_at(window, tmp_path, 100, -400)
    hold(window, ["w"], lambda now: now["legs"] == "LEGS_SWIM")
    hold(window, ["w", "space"], lambda now: now["origin"][0] > 450 and now["origin"][2] > 24)

    window.key("q")
    assert hold(window, ["f"], lambda now: now["torso"] == "TORSO_ATTACK2")
    window.key("k")
    window.wait(lambda report: report["drive"]["legs"] == report["drive"]["torso"] == "BOTH_DEATH1")
    window.key("r")
    window.wait(lambda report: report["drive"]["origin"] == [100, -400, 24.125])


def test_a_recording_is_scrubbed_filmed_and_replayed_without_the_window(open_window, tmp_path):
    window = open_window(size="1024x640")
    window.key("ctrl+2")
    window.click("viewport")
    window.xdotool("mousemove_relative", "--", -100, 0)
    window.wait(lambda report: report["drive"]["look"][0] > 5)
    hold(window, ["w", "d", "space"], lambda now: now["origin"][0] > -200)
    window.key("Escape", "p")
    end = drive(window)
    window.key("comma")
    assert drive(window)["tick"] == end["tick"] - 1
    window.key("period")
    assert drive(window) == end

    window.click("drive.choose_save")
    window.enter(str(tmp_path / "a.csv"))
    last = list(csv.DictReader(io.StringIO(run("drive", "--inputs", tmp_path / "a.csv").stdout)))[-1]
    assert math.dist([float(last[axis]) for axis in "xyz"], end["origin"]) < 0.002 and last["legs_anim"] == end["legs"]

    window.click("drive.film")
    window.click("dialog/Save as…")
    window.enter(str(tmp_path / "a.gif"))
    assert Image.open(tmp_path / "a.gif").n_frames > 10
    window.click("tape", (0.001, 0.5))
    assert drive(window)["origin"] == [-320, 0, 24.125]
    window.key("p")
    window.wait(lambda report: report["drive"] == end)


def test_a_key_takes_over_a_paused_tape_and_a_casual_drive_does_not_hold_up_quitting(open_window):
    window = open_window(size="1024x640")
    window.click("mode.drive")
    hold(window, ["w"], lambda now: now["origin"][0] > 50)
    window.key("p")
    window.click("tape", (0.001, 0.5))
    assert drive(window)["origin"][0] < -300
    hold(window, ["w"], lambda now: now["origin"][0] > 50)
    window.quit()


def test_the_panels_and_live_reload(open_window, game):
    window = open_window(game, size="1024x640")
    window.key("ctrl+2")
    for name in ("tab/Mediator", "input/posture", "order/posture=crouched", "order/taunt"):
        window.click(name)
    window.wait(lambda report: (report["drive"]["legs"], report["drive"]["torso"]) == ("LEGS_IDLECR", "TORSO_GESTURE"))

    rules = game / "drive/lively.mediator"
    window.click("drive.choose_mediator")
    window.enter(str(rules))
    good = rules.read_text()
    rules.write_text("\n\naction move lgs level 0\n")
    assert f"{rules}: line 3: " in window.wait(lambda report: report["failures"])["failures"][0]
    rules.write_text(good.replace("LEGS_IDLECR", "LEGS_SWIM"))
    window.wait(lambda report: not report["failures"] and report["drive"]["legs"] == "LEGS_SWIM")
    shutil.copy(game / RIVET / "head.md3", game / RIVET / "upper.md3")
    window.wait(lambda report: report["notice"] == "Reloaded upper.md3")

    table = game / RIVET / "animation.cfg"
    table.write_text(table.read_text().replace("25\t// LEGS_WALK\n", "12\t// LEGS_WALK\n"))
    window.click("tab/Feet")
    window.click("drive.match_rate/LEGS_WALK")
    assert window.report["unsaved"] == [f"{RIVET}/animation.cfg"]
    assert "drive.match_rate/LEGS_WALK" not in window.report["widgets"]

    window.click("tab/Sparring")
    window.click("spar.choose_blue")
    window.enter("wren")
    window.wait(lambda report: report["drive"]["fighters"] == 8)


def test_drive_prints_the_columns_of_a_trace_and_names_a_bad_line(tmp_path):
    inputs = tmp_path / "in.csv"
    inputs.write_text("forward,x\n127,ignored\n127,too\n")
    lines = run("drive", "--inputs", inputs, "--course=flat").stdout.splitlines()
    assert lines[0].endswith("weapon,x,y,z,vel_x,vel_y,vel_z,on_ground,legs_anim,legs_toggle,torso_anim,"
                             "torso_toggle,move_dir")
    assert lines[2] == "16,127,0,0,0,0,0,0,0,2,0.579,0,24.125,47,0,0,1,LEGS_RUN,1,TORSO_STAND,0,0"
    assert "playground" in run("drive", "--inputs", inputs, "--course=playgrund", status=2).stderr
    assert f"{inputs}: line 1: " in run("drive", "--inputs", inputs, "--course", inputs, status=2).stderr
    inputs.write_text("forward\n127\nfast\n")
    assert f"{inputs}: line 3: forward: 'fast' is not a number" in run("drive", "--inputs", inputs, status=2).stderr
