import csv
import io
import math
import zipfile

from product import SAMPLES, ask, differing, render, run
from test_drive import hold
from test_keeping_work import wait_for_copy

IN_THE_YARD = ["--map=courtyard", "--model=rivet", "--size=120x120"]


def drive_in(folder, yaws, *words):
    """Runs one tick toward each yaw, and returns the rows of the trace."""
    (folder / "inputs.csv").write_text("forward,yaw\n" + "".join(f"127,{yaw}\n" for yaw in yaws))
    return list(csv.DictReader(io.StringIO(run("drive", *words, "--inputs", folder / "inputs.csv").stdout)))


def place(row):
    return [float(row[axis]) for axis in "xyz"]


def argument(report, option):
    return next((word.split("=")[1] for word in report["scene"]["arguments"] if word.startswith(option + "=")), None)


def test_the_player_takes_the_light_of_its_place(tmp_path):
    sunny, dim = (render(tmp_path, *IN_THE_YARD, *at)[50:64, 56:64].mean((0, 1)) for at in ([], ["--at=-340,0,24"]))
    assert dim[0] > 1.5 * dim[1]
    assert sunny[1] > 1.5 * dim[1]


def test_the_pose_is_in_the_coordinates_of_the_map():
    legs = ask("pose", *IN_THE_YARD, "--facing=90")["parts"]["lower"]
    assert math.dist(legs["origin"], (32, 0, 24.125)) < 0.001
    assert math.dist(legs["axes"][0], (0, 1, 0)) < 0.001


def test_the_shadow_is_there_in_a_map_and_when_it_is_asked_for(tmp_path):
    for scene, shadow, none in ((IN_THE_YARD, [], ["--as-game"]), (IN_THE_YARD[1:], ["--show=shadow"], [])):
        above = [*scene, "--camera=100,0,90", "--background=808080"]
        assert render(tmp_path, *above, *shadow).sum() < render(tmp_path, *above, *none).sum() - 5000


def test_a_sheet_of_maps_shows_each_near_and_far(tmp_path):
    sheet = render(tmp_path, "--sheet=maps", "--model=rivet", "--team=red")
    assert sheet.shape == (360, 882, 3)
    assert differing(sheet[:, :441], sheet[:, 441:]) > 0.3


def test_a_wrong_map_is_explained(game, tmp_path):
    assert "the closest are: courtyard" in run("render", "--map=courtyad", "-o", tmp_path / "a.png", status=2).stderr
    (game / "maps/old.bsp").write_bytes(b"IBSP&" + bytes(200))
    assert "maps/old.bsp: it is a map of Quake 2" in run("pose", game, "--map=old", status=2).stderr


def test_the_jump_pad_throws_the_player_onto_the_roof(tmp_path):
    rows = drive_in(tmp_path, [180] * 260, "--map=courtyard", "--at=350,-288,24.125")
    assert any(row["on_ground"] == "1" and place(row)[2] == 184.125 for row in rows)


def test_a_flag_and_items_are_drawn_from_the_games_files(openarena, tmp_path):
    scene = [openarena, "--model=sarge", "--size=120x120", "--light=unlit", "--camera=0,200,20", "--target=0,0,20"]
    assert differing(render(tmp_path, *scene), render(tmp_path, *scene, "--flag=red")) > 0.01
    assert "add the game's folder" in run("pose", SAMPLES, "--flag=red", status=2).stderr
    base = [openarena, "--map=oa_ctf4ish", "--model=sarge", "--size=320x200", "--camera=-1860,-568,1900",
            "--target=-1760,0,1500", "--fov=110", "--at=0,0,9000"]
    assert differing(render(tmp_path, *base), render(tmp_path, *base, "--as-game")) > 0


def test_each_of_openarenas_maps_can_be_walked(openarena, tmp_path):
    names = {name[5:-4].lower() for pack in openarena.glob("*.pk3") for name in zipfile.ZipFile(pack).namelist()
             if name.endswith(".bsp")}
    assert len(names) == 72
    for name in sorted(names):
        rows = drive_in(tmp_path, [90 * (tick // 80) for tick in range(320)], openarena, "--map", name)
        assert max(math.dist(place(row), place(rows[0])) for row in rows) > 60, name
        assert sum(row["on_ground"] == "1" for row in rows) > 60, name


def test_a_map_is_picked_walked_and_left_in_the_window(open_window):
    window = open_window("--paused", size="1024x640")
    plain = window.viewport()
    window.click("tab/Maps")
    window.click("map/courtyard")
    window.wait(lambda report: argument(report, "--map") == "courtyard")
    assert differing(plain, window.viewport()) > 0.5
    window.click("viewport", (0.8, 0.85))
    clicked = argument(window.wait(lambda report: argument(report, "--at")), "--at")
    assert clicked.endswith(",24.125")
    window.click("map.darkest")
    window.wait(lambda report: argument(report, "--at") == "-340,0,24.125")

    window.click("mode.drive")
    window.wait(lambda report: math.dist(report["drive"]["origin"], (-340, 0, 24.125)) < 1)
    hold(window, ["w"], lambda now: now["origin"][1] > 432)
    window.click("map/")
    window.wait(lambda report: not argument(report, "--map") and report["drive"]["origin"][1] == 0)
    window.key("ctrl+z")
    window.wait(lambda report: report["drive"]["origin"][1] > 432)


def test_a_drive_in_a_map_comes_back_after_a_crash(open_window, tmp_path):
    window = open_window("--map=courtyard", "--at=-340,0,24.125", "--facing=90", size="1024x640")
    window.click("mode.drive")
    hold(window, ["w"], lambda now: now["origin"][1] > 432)
    window.key("p")
    wait_for_copy(window, tmp_path, lambda copy: any(name.endswith(".csv") for name in copy.namelist()))
    window = open_window(size="1024x640")
    window.click("dialog/Recover")
    window.wait(lambda report: argument(report, "--map") == "courtyard" and "drive" in report)
    assert window.report["drive"]["ticks"] > 100
    assert math.dist(window.report["drive"]["origin"], (-340, 0, 24.125)) < 1


def test_an_import_is_driven_in_the_map_that_was_on_show(open_window):
    window = open_window("--map=courtyard", "--at=-340,0,24.125", size="1024x640")
    window.click("mode.import")
    window.click("import.sample")
    window.wait(lambda report: "frames" in report["import"])
    window.click("import.drive")
    report = window.wait(lambda report: "drive" in report and report["scene"]["model"] == "tinker/default")
    assert math.dist(report["drive"]["origin"], (-340, 0, 24.125)) < 1
