"""The import command and Import mode, on files that are written here."""
import json
import shutil

from drop import drop_file
from md3_file import Md3
from product import SAMPLES, ask, differing, render, run
from test_limits import capped


def write_tent(path, height=1):
    """An OBJ, saved by a rename as programs do."""
    path.with_suffix(".tmp").write_text(
        f"o tent\nv -1 0 1\nv 1 0 1\nv 0 0 -1\nv 0 {height} 0\nf 1 2 4\nf 2 3 4\nf 3 1 4\nf 1 3 2\n"
        "o flag\nv 0 0 2\nv 1 0 2\nv 0 0.5 2\nf 5 6 7\n")
    path.with_suffix(".tmp").replace(path)
    return path


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_a_recipe_gives_the_same_bytes_wherever_it_is_moved(tmp_path):
    (tmp_path / "art").mkdir()
    report = ask("import", write_tent(tmp_path / "art/Zelt für 2.obj"), "--scale=20", "--leave-out=flag",
                 "--tag=flag=tag_flag", "-o", tmp_path / "a", "--save-recipe", tmp_path / "art/tent.recipe")
    assert report["models"] == {report["model"]: dict(frames=1, surfaces=1, triangles=4, tags=["tag_flag"])}
    recipe = shutil.move(tmp_path / "art", tmp_path / "moved") / "tent.recipe"
    run("import", recipe, "-o", tmp_path / "b")
    assert files_in(tmp_path / "b") == files_in(tmp_path / "a")
    run("check", recipe, "--strict")
    assert differing(render(tmp_path, recipe), render(tmp_path, tmp_path / "a" / report["model"]), 0) == 0


def test_what_cannot_be_imported_is_named_and_nothing_is_written(tmp_path, as_user):
    write_tent(tmp_path / "tent.obj")
    for name, content in (("a.blend", b"BLENDER-v304"), ("a.fbx", b"Kaydara FBX Binary  \0\x1a\0" + b"\xff" * 99),
                          ("empty.glb", b""), ("page.glb", b"<!DOCTYPE html><html>"), ("a.max", b"x")):
        (tmp_path / name).write_bytes(content)
    for words, cause in ((["a.blend"], "as glTF"), (["a.fbx"], "a.fbx: it cannot be read"), (["empty.glb"], "is empty"),
                         (["page.glb"], "web page"), (["a.max"], "imports glTF, VRM, FBX"),
                         (["tent.obj", "--scale=900"], "A scale of 250 would fit"),
                         (["tent.obj", "--leave-out=flog"], "flag"), (["tent.obj", "--clip=run"], "clip")):
        assert cause in run("import", *words, "-o", "mod/models/a.md3", cwd=tmp_path, status=2).stderr, words
    assert not (tmp_path / "mod").exists()
    (tmp_path / "mod").mkdir(0o555)
    assert "mod" in as_user("import", "tent.obj", "-o", "mod", cwd=tmp_path, status=2).stderr


def test_a_source_past_a_limit_is_refused_before_it_is_read(tmp_path):
    def gltf(count=3, nodes=1, joints=1):
        return dict(asset=dict(version="2.0"), skins=[dict(joints=[0] * joints)],
                    nodes=[dict(mesh=0, skin=0)] + [{}] * (nodes - 1),
                    accessors=[dict(componentType=5126, type="VEC3", count=count)],
                    meshes=[dict(primitives=[dict(attributes=dict(POSITION=0))])])

    for document, limit in ((gltf(count=10 ** 12), "2000000"), (gltf(nodes=20001), "20000"),
                            (gltf(joints=4097), "4096")):
        (tmp_path / "a.gltf").write_text(json.dumps(document))
        assert f"the limit for an import is {limit}" in capped("info", tmp_path / "a.gltf", status=2)
    run("export", SAMPLES / "models/props/pennant.md3", "-o", tmp_path / "a.glb")
    assert "the limit for an import is 10000" in capped(
        "import", tmp_path / "a.glb", *["--clip=wave"] * 20, "--fps=1000", "-o", tmp_path / "mod", status=2)


def test_a_dropped_model_is_chosen_from_written_and_followed(open_window, display, tmp_path):
    window = open_window("--paused", size="1024x640")
    source, output = write_tent(tmp_path / "tent.obj"), tmp_path / "mod/models/tent/tent.md3"
    drop_file(display.name, int(window.id), source)
    window.wait(lambda report: report.get("import", {}).get("triangles") == 5)
    window.click("mesh/flag")
    window.type_number("import/height", "50")
    window.scroll_to("import.follow", over="import/height")
    window.click("import.follow")
    window.click("import.write")
    window.enter(str(tmp_path / "mod"))
    assert Md3(output).bounds()[0, 5] == 50 and window.report["import"]["triangles"] == 4

    write_tent(source, 2)
    window.wait(lambda report: report["import"]["size"][2] == 100 and Md3(output).bounds()[0, 5] == 100)
    source.write_text("v 0 0 0\nf 1 2 9\n")
    assert window.wait(lambda report: report["import"]["failure"])["import"]["size"][2] == 100
    window.quit("Discard")
