"""Models that go to Blender and come back, and Blender's own files."""
import json
import shutil
import struct
import zipfile

import numpy as np
import pytest
from PIL import Image

from blender import in_blender, needs_blender
from md3_file import Md3
from product import RIVET, SAMPLES, ask, differing, render, run

PARTS = ("lower", "upper", "head")


def farthest(points, others):
    """Between two clouds of points, either way."""
    points, others = np.asarray(points, float), np.asarray(others, float)
    squares = (points ** 2).sum(1)[:, None] + (others ** 2).sum(1) - 2 * points @ others.T
    return np.sqrt(max(squares.min(0).max(), squares.min(1).max(), 0))


def from_blender(points):
    return np.array(points)[:, [1, 0, 2]] * (-32, 32, 32)


def triangle_corners(model, names):
    """[frame][corner][3] of the surfaces with those names."""
    return np.hstack([points[:, triangles.ravel()] for name, points, triangles in model.surfaces() if name in names])


def assert_same_part(old, new, visible, keeps_order, is_head=False):
    # The game shows only a head's first frame, and so does the export.
    assert new.frames == (1 if is_head else old.frames) and set(new.tag_names()) == set(old.tag_names())
    for name in new.tag_names():
        assert abs(new.tag(name)[:, 0] - old.tag(name)[:new.frames, 0]).max() <= 1 / 32, name
    if not visible:
        return
    before = triangle_corners(old, visible)
    after = triangle_corners(new, [name for name, _, _ in new.surfaces()])
    for frame in range(0, new.frames, 5 if keeps_order else 17):
        assert farthest(np.unique(before[frame], axis=0), np.unique(after[frame], axis=0)) <= 1 / 32, frame


def assert_came_back(original, model, game, folder, read, keeps_order=True):
    old, new = ask("info", original, "--model", model)["model"], ask("info", game, "--model=back")["model"]
    assert new["animations"] == old["animations"], model
    for part in PARTS:
        (folder / "old.md3").write_bytes(read(old["parts"][part]["model"]))
        visible = [one["name"] for one in old["parts"][part]["surfaces"] if one["drawn"] != "nothing"]
        assert_same_part(Md3(folder / "old.md3"), Md3(game / new["parts"][part]["model"]["path"]), visible, keeps_order,
                         part == "head")
    # A tag's turn shows in where the parts on it go.
    for stance in (["--legs=run", "--torso=attack", "--time=0.2"], ["--legs=BOTH_DEATH1", "--time=0.6"]):
        before, after = ask("pose", original, "--model", model, *stance), ask("pose", game, "--model=back", *stance)
        for name in ("upper/tag_head", "upper/tag_weapon"):
            assert np.allclose(after["tags"][name]["origin"], before["tags"][name]["origin"], atol=1 / 32), model


def from_archive(file):
    with zipfile.ZipFile(file["source"]) as archive:
        return archive.read(file["path"])


def from_samples(file):
    return (SAMPLES / file["path"]).read_bytes()


def test_all_of_openarenas_players_come_back(openarena, tmp_path):
    players = [player["name"] for player in ask("info", openarena)["players"]]
    assert len(players) > 15
    for index, model in enumerate(players):
        run("export", openarena, "--model", model, "--weapon=shotgun", "--legs=run", "--look=30,10",
            "--metres" if index % 2 else "--no-metres", "-o", tmp_path / "a.glb")
        run("import", tmp_path / "a.glb", "--player=back", "-o", tmp_path / model)
        assert_came_back(openarena, model, tmp_path / model, tmp_path, from_archive)


@needs_blender
def test_a_player_and_a_model_come_back_through_blender(openarena, tmp_path):
    run("export", openarena, "--model=sarge", "-o", tmp_path / "sarge.glb")
    run("export", SAMPLES / "models/props/pennant.md3", "-o", tmp_path / "pennant.glb")
    in_blender(tmp_path, "resave", tmp_path / "sarge.glb", tmp_path / "pennant.glb")
    assert b"Blender" in (tmp_path / "sarge.glb").read_bytes()[:200]
    run("import", tmp_path / "sarge.glb", "--player=back", "-o", tmp_path / "game")
    assert_came_back(openarena, "sarge", tmp_path / "game", tmp_path, from_archive, keeps_order=False)
    run("check", tmp_path / "game", "--strict")
    scene = ["--legs=run", "--time=0.2", "--camera=90,40,20", "--target=0,0,4"]
    assert differing(render(tmp_path, tmp_path / "game", *scene),
                     render(tmp_path, openarena, "--model=sarge", *scene)) < 0.005

    run("import", tmp_path / "pennant.glb", "-o", tmp_path / "game/models/pennant.md3")
    old, new = Md3(SAMPLES / "models/props/pennant.md3"), Md3(tmp_path / "game/models/pennant.md3")
    assert_same_part(old, new, [name for name, _, _ in old.surfaces()], True)
    assert ask("info", new.path)["model"]["animations"] == ask("info", old.path)["model"]["animations"]


def test_a_gltf_is_in_metres_and_faces_z_unless_game_units_are_asked_for(tmp_path):
    def extent(*options):
        run("export", SAMPLES / "models/props/pennant.md3", *options, "-o", tmp_path / "a.glb")
        data = (tmp_path / "a.glb").read_bytes()
        document = json.loads(data[20:20 + int.from_bytes(data[12:16], "little")])
        box = document["accessors"][document["meshes"][0]["primitives"][0]["attributes"]["POSITION"]]
        return np.subtract(box["max"], box["min"])

    assert np.allclose(extent(), extent("--no-metres")[::-1] / 32, atol=1e-4)


def test_a_world_of_padman_player_goes_back_to_its_game(tmp_path):
    run("export", SAMPLES, "--model=wren", "-o", tmp_path / "a.glb")
    run("import", tmp_path / "a.glb", "--player=back", "-o", tmp_path / "game")
    assert_came_back(SAMPLES, "wren", tmp_path / "game", tmp_path, from_samples)
    assert ask("info", tmp_path / "game")["players"][0]["folder"] == "models/wop_players/back"


def test_a_player_that_is_no_earlier_import_is_not_replaced(game, tmp_path):
    run("export", game / RIVET, "-o", tmp_path / "a.glb")
    assert "did not write" in run("import", tmp_path / "a.glb", "--player=rivet", "-o", game, status=2).stderr
    for _ in range(2):
        run("import", tmp_path / "a.glb", "--player=back", "-o", game)
    run("check", game, "--model=back", "--strict")


@needs_blender
def test_blenders_files_arrive_where_blender_has_them(tmp_path):
    Image.new("RGB", (100, 60), (200, 40, 40)).save(tmp_path / "fur.png")
    seen = in_blender(tmp_path, "model", tmp_path)
    for kind in ("fbx", "glb", "dae", "obj", "ply", "stl"):
        output = tmp_path / kind / "models/monkey.md3"
        report = ask("import", tmp_path / f"monkey.{kind}", "--fps=24", "-o", output)
        assert report["warnings"] == [], kind
        run("check", output, "--strict")
        made = Md3(output)
        points = np.hstack([points for _, points, _ in made.surfaces()])
        for frame, expected in enumerate(seen["moving" if kind in ("fbx", "glb") else "still"]):
            assert farthest(points[frame], from_blender(expected)) < 0.03, (kind, frame)
        if kind in ("fbx", "glb", "dae"):
            assert np.allclose(made.tag("tag_hat")[8], [(16, 8, 48), *np.eye(3)], atol=0.01), kind
        if kind in ("fbx", "glb", "dae", "obj"):
            image = Image.open(output.with_name("monkey_fur_skin.tga") if kind != "dae" else
                               next(output.parent.glob("*.tga")))
            assert (image.size, image.getpixel((5, 5))) == ((128, 64), (200, 40, 40)), kind


@needs_blender
def test_an_obj_of_a_pose_opens_in_blender_and_in_md3lab(game, tmp_path):
    shutil.rmtree(game / "scripts")  # An OBJ keeps only each material's main image.
    scene = ["--legs=run", "--time=0.2", "--weapon=spinner", "--camera=90,40,20", "--target=0,0,4"]
    run("export", game / RIVET, *scene, "-o", tmp_path / "my pose.obj")
    seen = in_blender(tmp_path, "obj_points", tmp_path / "my pose.obj")
    assert seen["images"] and all(min(size) > 0 for size in seen["images"])
    run("import", tmp_path / "my pose.obj", "-o", tmp_path / "back/models/pose.md3")
    points = np.hstack([points for _, points, _ in Md3(tmp_path / "back/models/pose.md3").surfaces()])[0]
    assert farthest(points, from_blender(seen["points"])) < 0.03
    assert differing(render(tmp_path, tmp_path / "back", *scene[3:]), render(tmp_path, game / RIVET, *scene)) < 0.005


@pytest.mark.parametrize("name, content", [
    ("a.ms3d", b"MS3D000000" + struct.pack("<iH", 4, 3)
     + b"".join(struct.pack("<B3fbB", 0, *point, -1, 1) for point in ((0, 0, 0), (32, 0, 0), (0, 64, 0)))
     + struct.pack("<HH3H9f6f2B", 1, 0, 0, 1, 2, *(0, 0, 1) * 3, *(0,) * 6, 1, 0)
     + struct.pack("<HB32sHHb", 1, 0, b"group", 1, 0, -1) + struct.pack("<HffiH", 0, 24, 0, 0, 0)),
    ("a.x", b"xof 0303txt 0032\nMesh {\n3;\n0;0;0;,\n1;0;0;,\n0;2;0;;\n1;\n3;0,2,1;;\n}\n"),
    ("a.3ds", struct.pack("<HIHIHI2sHIHIH9fHIH4H", 0x4D4D, 86, 0x3D3D, 80, 0x4000, 74, b"a", 0x4100, 66, 0x4110, 44, 3,
                          0, 0, 0, 1, 0, 0, 0, 0, 2, 0x4120, 16, 1, 0, 1, 2, 0)),
], ids=["ms3d", "x", "3ds"])
def test_an_upright_triangle_stays_upright_in_the_older_formats(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    run("import", tmp_path / name, "-o", tmp_path / "models/a.md3")
    (_, points, _), = Md3(tmp_path / "models/a.md3").surfaces()
    assert farthest(points[0], [(0, 0, 0), (0, 32, 0), (0, 0, 64)]) < 0.03
