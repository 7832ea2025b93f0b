"""Downloads that are packed or named wrongly, through the real program."""
import zipfile

import pytest
from PIL import Image

from product import RIVET, SAMPLES, ask, differing, render, run

SCENE = ["--size=120x120", "--samples=1", "--camera=110,50,25", "--target=0,0,5"]


def problems(path, status=0):
    return sorted({one["code"] for one in ask("check", path, status=status)["findings"] if one["severity"] != "note"})


def rename_in_skins(game):
    for skin in (game / RIVET).glob("*.skin"):
        skin.write_text(skin.read_text().replace("players/rivet", "players/older"))


@pytest.mark.parametrize("method, zip64_limit", [(zipfile.ZIP_BZIP2, zipfile.ZIP64_LIMIT), (zipfile.ZIP_STORED, 0)])
def test_a_pk3_that_the_game_cannot_unpack_is_shown_refused_and_repacked(tmp_path, monkeypatch, method, zip64_limit):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", zip64_limit)
    with zipfile.ZipFile(tmp_path / "a.pk3", "w", method) as pack:
        for path in [*(SAMPLES / "models/props").iterdir(), SAMPLES / "scripts/pennant.shader"]:
            pack.write(path, path.relative_to(SAMPLES))
    assert problems(tmp_path / "a.pk3", status=1) == ["archive-unsupported"]
    assert "as its archive is packed" in run("render", "a.pk3", "--as-game", "-oa.png", status=2, cwd=tmp_path).stderr
    assert "-o FILE.pk3" in run("mend", tmp_path / "a.pk3", status=2).stderr
    for output, result in (("b.pk3", "b.pk3"), ("out", "out/a.pk3")):
        run("mend", "a.pk3", "-o", output, cwd=tmp_path)
        assert problems(tmp_path / result) == []
    assert differing(render(tmp_path, tmp_path / "b.pk3", "--as-game"), render(tmp_path, tmp_path / "a.pk3")) == 0


def test_a_cmyk_image_a_renamed_folder_and_a_missing_icon_are_shown_and_mended(game, tmp_path):
    sound = render(tmp_path, game, *SCENE)
    Image.open(game / RIVET / "u_torso.jpg").convert("CMYK").save(game / RIVET / "u_torso.jpg", quality=95)
    assert problems(game / RIVET) == ["image-unsupported"]
    assert differing(render(tmp_path, game, *SCENE, "--as-game"), sound) > 0.01
    rename_in_skins(game)
    (game / RIVET / "icon_red.tga").unlink()
    assert "8 surfaces would be invisible in the game" in run("render", game, *SCENE, "-o", tmp_path / "a.png").stderr
    assert "Nothing is drawn" in run("render", game, *SCENE, "--as-game", "-o", tmp_path / "a.png").stderr
    assert differing(render(tmp_path, game, *SCENE), sound) < 0.001
    run("mend", game, "--all")
    assert problems(game) == []
    assert differing(render(tmp_path, game, *SCENE, "--as-game"), sound) < 0.001
    assert len(Image.open(game / RIVET / "icon_red.tga").getcolors(4096)) > 200


def test_clay_has_no_colour_and_a_wide_range_of_light(tmp_path):
    picture = render(tmp_path, *SCENE, "--light=clay", "--background=none", mode="RGBA")
    clay = picture[picture[..., 3] == 255][:, :3]
    assert (clay.max(1) - clay.min(1)).max() < 24 and clay[:, 0].max() - clay[:, 0].min() > 110


def test_reshape_breaks_a_player_and_mend_puts_it_right_only_when_asked(game, tmp_path):
    run("reshape", game / RIVET, "--turn=0,-90,0", "--move=0,0,24")
    assert problems(game / RIVET) == ["feet-off-floor", "player-turned"]
    assert "--also player-turned" in run("mend", game / RIVET).stderr
    assert "feet-off-floor" in run("mend", game / RIVET, "--also=feet-of-floor", status=2).stderr
    run("mend", game / RIVET, "--also=player-turned,feet-off-floor")
    assert differing(render(tmp_path, game, *SCENE), render(tmp_path, *SCENE)) < 0.001

    assert "such as upper/u_arms" in run("reshape", game / RIVET, "--delete-surface=u_arms", status=2).stderr
    run("reshape", game / RIVET, "--delete-surface=upper/u_arms", "-o", tmp_path / "out")
    assert [path.name for path in (tmp_path / "out").rglob("*.*")] == ["upper.md3"]
    hidden = render(tmp_path, game, *SCENE, "--hide=upper/u_arms")
    assert differing(render(tmp_path, tmp_path / "out", "--base", game, *SCENE), hidden) == 0
    pennant = game / "models/props/pennant.md3"
    assert "reaches only 512" in run("reshape", pennant, "--scale=50", status=2).stderr
    run("reshape", pennant, "--scale=2", "-o", tmp_path / "large.md3")
    assert pennant.read_bytes() == (SAMPLES / "models/props/pennant.md3").read_bytes()
    assert (tmp_path / "large.md3").stat().st_size == pennant.stat().st_size


def test_the_window_says_what_is_wrong_and_its_text_is_typed_right(open_window, game):
    skin = game / RIVET / "head_default.skin"
    sound = skin.read_text()
    skin.write_text(sound.replace("rivet/h_helmet", "rivet/h_helmetzzz"))
    (game / "models/wop_players/wren/icon_fox.png").unlink()
    window = open_window(game, "--paused")
    assert window.report["banners"] == ["1 surface would be invisible in the game"]
    assert {"badge/rivet/1", "badge/wren/1"} <= set(window.report["widgets"])
    window.click("banner/As in the game")
    assert "--as-game" in window.scene["arguments"]
    window.click("banner/Leave")
    window.click("banner/Why?")
    window.click("text/marked")
    window.key("End", "BackSpace", "BackSpace", "BackSpace")
    assert window.report["banners"] == []
    window.key("ctrl+s")
    assert skin.read_text() == sound
    window.click("problems/Whole folder")
    window.click("problems.mend_all")
    assert window.report["unsaved"] == ["models/wop_players/wren/icon_fox.png"]

    window.key("m")
    window.type_number("reshape/scale", "2")
    assert window.report["undo"] == "Scale the player" and "warning player-size" in window.scene["findings"]


def test_mend_takes_a_flag_tag_off_with_the_option_that_it_suggests(tmp_path):
    run("import", SAMPLES / "characters/tinker.glb", "--player=tinker", "--flag-tag", "-o", tmp_path)
    assert "--also tag-hides-flag" in run("mend", tmp_path).stderr
    run("mend", tmp_path, "--also=tag-hides-flag")
    assert problems(tmp_path) == []
