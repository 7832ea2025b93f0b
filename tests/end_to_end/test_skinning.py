"""A skinner's day, and the window's smaller controls."""
import os
import time
import zipfile

import numpy as np
from PIL import Image

from product import RIVET, SAMPLES, ask, render, run


def paint_program(folder):
    """Stands in for GIMP, and notes what it was given."""
    script = folder / "gimp"
    script.write_text(f'#!/bin/sh\nprintf %s "$1" >"$0.new" && mv "$0.new" "{folder}/opened"\n')
    script.chmod(0o755)
    return dict(PATH=f"{folder}:{os.environ['PATH']}")


def share_led_by(picture, channel):
    others = np.delete(picture, channel, 2).max(2)
    return (picture[..., channel] > others + 40).mean()


def test_sarge_is_repainted_given_team_colours_and_packed(open_window, openarena, tmp_path):
    mine = tmp_path / "my skin é"
    mine.mkdir()
    window = open_window(openarena, "--model=sarge", "--paused", **paint_program(tmp_path))
    window.click("viewport", (0.52, 0.33))
    window.click("surface.paint")
    window.enter("gold")
    window.enter(str(mine))
    window.enter("GIMP")
    window.wait(lambda report: (tmp_path / "opened").exists() and not report["busy"])
    image = (tmp_path / "opened").read_text()
    pixels = np.asarray(Image.open(image).convert("RGB")).copy()
    pixels[..., 0] = pixels[..., :2].max(2)
    pixels[..., 1:] = pixels[..., 1:] * (0.85, 0.3)
    Image.fromarray(pixels).save(image)
    window.wait(lambda report: report["unsaved"] == ["models/players/sarge/icon_gold.tga"] and not report["busy"])
    window.click("skin.teams")
    window.click("dialog/Save both")
    window.click("share.pack_skin")
    window.click("dialog/Save as…")
    window.enter(str(tmp_path / "gold.pk3"))
    assert "found nothing wrong" in window.report["notice"]

    names = zipfile.ZipFile(tmp_path / "gold.pk3").namelist()
    assert {f"models/players/sarge/gold/icon_{team}.tga" for team in ("red", "blue")} <= set(names)
    assert all("gold" in name for name in names)
    scene = [tmp_path / "gold.pk3", "--base", openarena, "--model=sarge/gold", "--size=200x200"]
    red, blue = (render(tmp_path, *scene, "--as-game", "--team", team) for team in ("red", "blue"))
    assert share_led_by(red, 0) > 0.03 > 10 * share_led_by(red, 2)
    assert share_led_by(blue, 2) > 0.03


def test_an_icon_is_framed_by_dragging(open_window, game):
    window = open_window(game, "--model=rivet", "--paused")
    icons = []
    for distance in (0, 100):
        window.click("skin.icon")
        x, y = window.place("icon/picture")
        window.drag((x, y), (x + distance, y))
        window.click("dialog/Use it")
        window.key("ctrl+s")
        icons.append(np.asarray(Image.open(game / RIVET / "icon_default.tga")).astype(int))
    assert icons[0].shape[:2] == (64, 64) and abs(icons[0] - icons[1]).mean() > 3


def test_skins_without_icons_show_their_heads_in_their_tiles(open_window, game):
    for icon in (game / RIVET).glob("icon_*"):
        icon.unlink()
    window = open_window(game, "--model=rivet", "--paused")
    red, blue = (window.place(f"skin/{team}", (0.5, 0.4)) for team in ("red", "blue"))

    def lean_to_red(x, y):
        pixels = np.asarray(window.screenshot().crop((x - 20, y - 20, x + 20, y + 20))).astype(int)
        return (pixels[..., 0] - pixels[..., 2]).mean()

    window.wait(lambda report: lean_to_red(*red) > lean_to_red(*blue) + 10)


def test_a_brushed_area_becomes_a_skin_of_another_colour(open_window, game, tmp_path):
    def golden_share(model):
        red, green, blue = np.moveaxis(render(tmp_path, game, "--model", model), 2, 0)
        return ((red > blue + 70) & (green > blue + 50) & (green > 0.65 * red)).mean()

    window = open_window(game, "--model=rivet/blue", "--paused", size="1024x640")
    window.click("skin.recolour")
    window.click("tool/Brush an area")
    for y in (0.2, 0.4, 0.6, 0.8):
        window.drag(window.place("teams/sheet", (0.02, y)), window.place("teams/sheet", (0.98, y)))
    window.click("dialog/Save")
    assert (window.scene["model"], window.report["unsaved"]) == ("rivet/mine", [])
    assert golden_share("rivet/mine") > golden_share("rivet/blue") + 0.005


def test_a_sheet_of_all_players_has_a_cell_for_each(tmp_path):
    run("render", SAMPLES, "--sheet=players", "--columns=1", "-o", tmp_path / "all.png")
    assert Image.open(tmp_path / "all.png").height == 360 * len(ask("info", SAMPLES)["players"])


def test_a_tag_takes_an_absolute_place(open_window, game):
    window = open_window(game, "--model=rivet", "--paused", "--torso=stand")
    window.click("tab/Tags")
    window.click("tag/upper/tag_weapon")
    window.click("tag_view/Edit")
    window.type_number("place/origin", "-12.5")
    frame = window.scene["parts"]["upper"]["old_frame"]
    window.key("ctrl+s")
    tags = ask("pose", game, "--model", f"{RIVET}/upper.md3", "--frame", frame)["tags"]
    assert tags["model/tag_weapon"]["origin"][1] == -12.5


def test_a_double_click_starts_typing_however_slow_the_frames_are(open_window, game):
    window = open_window(game, "--model=rivet", "--copies=400")
    window.key("m")
    window.move_to(*window.place("reshape/scale"))
    window.xdotool("click", "--repeat", 2, "--delay", 80, 1)
    time.sleep(0.1)
    window.enter("1.5")
    assert window.report["unsaved"] and not window.scene["orthographic"]
