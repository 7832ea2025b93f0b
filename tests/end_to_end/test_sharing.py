"""Pictures, packs and exports."""
import json
import shutil
import struct
import subprocess
import zipfile

import numpy as np
import pytest
from PIL import Image

import shots
from blender import in_blender, needs_blender
from product import PROGRAM, RIVET, SAMPLES, ask, differing, pixels, render, run

VALIDATOR = PROGRAM.parent / "node/node_modules/gltf-validator"
VALIDATE = """
const validator = require(process.argv[1]), fs = require('fs');
Promise.all(process.argv.slice(2).map(path => validator.validateBytes(new Uint8Array(fs.readFileSync(path)))))
  .then(reports => console.log(JSON.stringify(reports.map(one => one.issues.messages.filter(m => m.severity == 0)))));
"""
RUNNING = ["--legs=run", "--torso=attack", "--camera=110,50,25", "--target=0,0,5", "--size=96x96"]


def names_in(pack):
    return set(zipfile.ZipFile(pack).namelist())


def test_a_gif_loops_and_a_sequence_holds_the_same_moments(tmp_path):
    for name in ("a.gif", "f%04d.png"):
        run("render", *RUNNING, "--duration=0.4", "--fps=10", "-o", tmp_path / name)
    gif = Image.open(tmp_path / "a.gif")
    assert (gif.n_frames, gif.info["loop"], gif.info["duration"]) == (4, 0, 100)
    gif.seek(2)
    still = render(tmp_path, *RUNNING, "--time=0.2")
    assert differing(pixels(tmp_path / "f0002.png"), still, 0) == 0 and not (tmp_path / "f0004.png").exists()
    assert differing(np.asarray(gif.convert("RGB")).astype(int), still, 20) < 0.01


def test_a_turntable_goes_round(tmp_path):
    run("render", "--size=96x96", "--turntable", "--duration=1", "--fps=2", "--background=none",
        "-o", tmp_path / "a.gif")
    gif = Image.open(tmp_path / "a.gif")
    front = np.asarray(gif.convert("RGBA")).astype(int)
    gif.seek(1)
    assert front[0, 0, 3] == 0 and differing(front, np.asarray(gif.convert("RGBA")).astype(int)) > 0.05


@pytest.mark.parametrize("sheet, count", [("skins", 9), ("heads", 9), ("legs", 20), ("torso", 7)])
def test_a_sheet_has_a_cell_for_each(tmp_path, sheet, count):
    picture = render(tmp_path, "--model=wren", f"--sheet={sheet}", "--samples=1", "--columns=1")
    assert len(picture) == 360 * count
    assert len({cell.tobytes() for cell in np.split(picture, count) if np.ptp(cell) > 50}) == count


def test_the_figures_fill_their_cells_and_stand_out(tmp_path):
    clear = render(tmp_path, "--model=wren", "--sheet=skins", "--columns=1", "--background=none", mode="RGBA")
    for cell in np.split(clear[..., 3] > 0, 9):
        figure = cell[:331]
        assert not figure[[0, -1]].any() and not figure[:, [0, -1]].any()
        assert figure.any(1).mean() > 0.85 and figure.any(0).mean() > 0.6
    assert render(tmp_path, "--model=wren", "--sheet=skins")[165, 2].sum() > 42 + 46 + 53 + 40


def test_a_sheet_has_its_size_its_columns_and_its_title(tmp_path):
    plain, titled = (render(tmp_path, "--sheet=skins", "--size=500x300", "--columns=3", "--background=000000", *title)
                     for title in ([], ["--title=Rivet's skins, 100% %s"]))
    assert plain.shape == titled.shape == (300, 500, 3)
    lettering = titled[:24]
    assert lettering.max() > 200 and (lettering[..., 0] == lettering[..., 2]).all()
    assert "go with --sheet" in run("render", "--title=a", "-o", tmp_path / "a.png", status=2).stderr


def test_a_webp_loops_with_all_its_colours_and_soft_edges(tmp_path):
    run("render", *RUNNING, "--duration=0.4", "--fps=10", "--background=none", "-o", tmp_path / "a.webp")
    film = Image.open(tmp_path / "a.webp")
    film.seek(2)
    frame = np.asarray(film.convert("RGBA")).astype(int)
    assert (film.n_frames, film.info["loop"], film.info["duration"]) == (4, 0, 100)
    still = render(tmp_path, *RUNNING, "--time=0.2", "--background=none", mode="RGBA")
    assert (frame[..., 3] == still[..., 3]).all()
    assert abs(frame - still)[still[..., 3] == 255].mean() < 8


def outcome_in(window):
    prefix = "share/outcome/"
    report = window.wait(lambda report: any(name.startswith(prefix) and name != prefix for name in report["widgets"]))
    return next(name for name in report["widgets"] if name.startswith(prefix)).removeprefix(prefix)


@pytest.mark.parametrize("kind", ["GIF", "WebP"])
def test_the_window_knows_a_films_size_beforehand(open_window, tmp_path, kind):
    window = open_window("--legs=run", "--paused", size="1024x640")
    window.command("gif")
    window.click("format/" + kind)
    megabytes = float(outcome_in(window).split()[1])
    window.click("dialog/Save as…")
    window.enter("film")
    window.wait(lambda report: report["notice"].startswith("Wrote"))
    assert (tmp_path / f"film.{kind.lower()}").stat().st_size == pytest.approx(megabytes * 1e6, rel=0.2)


def test_the_window_previews_a_sheet(open_window, tmp_path):
    window = open_window("--paused", size="1024x640")
    window.command("contact sheet")
    window.click("sheet/Player")
    window.click("share/title")
    window.type("Both")
    window.type_number("share/columns", "1")
    *_, width, _, height, _ = outcome_in(window).split()
    assert "share/preview" in window.report["widgets"] and height == "792"
    window.click("dialog/Save as…")
    window.enter("both")
    window.wait(lambda report: report["notice"].startswith("Wrote"))
    assert Image.open(tmp_path / "both.png").size == (int(width), 792)


def test_a_pack_holds_exactly_what_is_needed(game, tmp_path):
    (game / RIVET / "unused.tga").write_bytes(b"x")
    pack = tmp_path / "rivet.pk3"
    assert run("export", game / RIVET, "-o", pack).stderr == ""
    assert names_in(pack) == {f"{RIVET}/{path.name}" for path in (SAMPLES / RIVET).iterdir()} | {
        "scripts/rivet_2.shader"} | {f"sound/player/rivet/{path.name}" for path in SAMPLES.glob("sound/*/rivet/*")}
    assert differing(render(tmp_path, pack, *RUNNING), render(tmp_path, game, *RUNNING), 0) == 0

    run("export", game, "--model=wren/fox", "--only=skin", "-o", pack)
    assert {name for name in names_in(pack) if name.endswith((".md3", ".skin", ".cfg"))} == {
        "models/wop_players/wren/head_fox.md3",
        *(f"models/wop_players/wren/{part}_fox{team}.skin"
          for part in ("head", "upper", "lower") for team in ("", "_red", "_blue"))}
    run("export", game, "--only=head", "-o", pack)
    assert not any("lower" in name or "/u_" in name for name in names_in(pack))
    assert "never rewritten" in run("export", pack, "-o", pack, status=2).stderr


def test_a_pack_leaves_out_the_base_and_warns_of_shadowing(tmp_path):
    mod, pack = tmp_path / "mod", tmp_path / "mod.pk3"
    (mod / RIVET).mkdir(parents=True)
    shutil.copy(SAMPLES / RIVET / "lower_red.skin", mod / RIVET / "lower_blue.skin")
    shutil.copy(SAMPLES / RIVET / "upper_red.skin", mod / RIVET)
    assert "lower_blue.skin is also in game" in run("export", mod, "--base", SAMPLES, "-o", pack).stderr
    assert names_in(pack) == {f"{RIVET}/lower_blue.skin"}
    run("export", mod, "--base", SAMPLES, "--standalone", "-o", pack)
    run("check", pack, "--strict")


def test_a_bare_prefixed_folder_packs_into_what_the_game_loads(tmp_path):
    (tmp_path / "elf").mkdir()
    for path in (SAMPLES / RIVET).iterdir():
        shutil.copy(path, tmp_path / "elf" / (path.name if path.suffix in (".jpg", ".png") else f"elf_{path.name}"))
    run("export", tmp_path / "elf", "-o", tmp_path / "elf.pk3")
    assert differing(render(tmp_path, tmp_path / "elf.pk3", "--as-game", *RUNNING),
                     render(tmp_path, tmp_path / "elf", *RUNNING), 0) == 0


def contents_of(data):
    frames, tags, surfaces, _, frames_at, tags_at, at = struct.unpack_from("<7i", data, 76)
    found = [data[8:76], data[frames_at:][:56 * frames], data[tags_at:][:112 * tags * frames]]
    for _ in range(surfaces):
        frames, shaders, vertices, triangles, *places, size = struct.unpack_from("<9i", data, at + 72)
        sizes = (12 * triangles, 68 * shaders, 8 * vertices, 8 * vertices * frames)
        found += [data[at + 4:at + 72], *(data[at + place:at + place + count] for place, count in zip(places, sizes))]
        at += size
    return found


def test_every_openarena_model_survives_export(openarena, tmp_path):
    files = shots.Files([openarena])
    names = [name for name in files.readers if name.endswith(".md3")]
    assert len(names) == 293
    for name in names:
        (tmp_path / "in.md3").write_bytes(files.read(name))
        run("export", tmp_path / "in.md3", "-o", tmp_path / "out.md3")
        assert contents_of((tmp_path / "out.md3").read_bytes()) == contents_of(files.read(name)), name
        (tmp_path / "out.md3").unlink()


@pytest.mark.skipif(not VALIDATOR.exists(), reason="gltf-validator is not under build/node")
def test_khronos_finds_no_error_in_any_player(openarena, tmp_path):
    models = [player["name"] for player in ask("info", openarena)["players"]]
    models += ["rivet", "wren/fox", "models/props/pennant.md3"]
    paths = [tmp_path / f"{index}.glb" for index in range(len(models))]
    for model, path in zip(models, paths):
        run("export", openarena, "--base", SAMPLES, "--model", model, "--weapon=machinegun", "-o", path)
    for name, options in (("rigged", []), ("row", ["--row=LEGS_RUN"])):
        models.append(name)
        paths.append(tmp_path / f"{name}.glb")
        run("import", SAMPLES / "characters/tinker.recipe", *options, "-o", paths[-1])
    errors = json.loads(subprocess.run(["node", "-e", VALIDATE, VALIDATOR, *paths], capture_output=True).stdout)
    assert dict(zip(models, errors)) == {model: [] for model in models}


@needs_blender
def test_blender_poses_a_player_as_md3lab_does(openarena, tmp_path):
    scene = [openarena, "--model=sarge", "--weapon=machinegun", "--look=40,-15"]
    run("export", *scene, "--no-metres", "-o", tmp_path / "a.glb")
    pose = ask("pose", *scene, "--legs=run", "--torso=gesture", "--time=0.21")
    seen = in_blender(tmp_path, "pose", tmp_path / "a.glb", 0.21, "LEGS_RUN", "TORSO_GESTURE")
    for name, place in (pose["parts"] | pose["tags"]).items():
        assert np.allclose(seen["places"][name], [*place["axes"], place["origin"]], atol=0.02), name
    lower = pose["parts"]["lower"]
    assert seen["weights"][lower["frame"]] == pytest.approx(lower["blend"], abs=0.001)
