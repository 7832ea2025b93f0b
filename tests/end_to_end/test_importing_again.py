"""An import into a folder in which a person has worked since, or which holds other models."""
import shutil
import zipfile

import pytest
from PIL import Image

from md3_file import Md3
from product import RIVET, SAMPLES, ask, pixels, run
from test_import import files_in, write_tent

TINKER = SAMPLES / "characters/tinker.glb"


@pytest.fixture
def player(tmp_path):
    run("import", TINKER, "--player=t", "--triangles=900", "-o", tmp_path / "mod", "--save-recipe",
        tmp_path / "t.recipe")
    return tmp_path / "mod/models/players/t"


def repaint_and_set_sex(player):
    images = sorted(player.glob("default_*.tga"))
    for image in images:
        Image.new("RGB", (8, 8), "lime").save(image)
    config = player / "animation.cfg"
    config.write_text(config.read_text().replace("sex n", "sex f"))
    return images[0]


def test_all_changes_are_kept_and_named_wherever_the_folder_goes(player, tmp_path, monkeypatch):
    image = repaint_and_set_sex(player)
    Image.new("RGB", (64, 64), "blue").save(player / "icon_default.tga")
    run("reshape", player, "--scale=1.1")
    moved = shutil.move(tmp_path / "mod", tmp_path / "moved")
    before = {path: data for path, data in files_in(moved).items()
              if path.name not in ("icon_red.tga", "icon_blue.tga", "t.manifest")}
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "another-machine"))
    said = run("import", tmp_path / "t.recipe", "-o", moved).stderr
    assert before.items() <= files_in(moved).items()
    assert all(name in said for name in (image.name, "icon_default.tga", "animation.cfg", "lower.md3"))

    kept = files_in(moved)
    refusal = run("import", tmp_path / "t.recipe", "--triangles=800", "-o", moved, status=2).stderr
    assert "lower.md3" in refusal and "--force" in refusal and files_in(moved) == kept
    run("import", tmp_path / "t.recipe", "-o", moved, "--force")
    run("import", tmp_path / "t.recipe", "-o", tmp_path / "fresh")
    assert files_in(moved) == files_in(tmp_path / "fresh")


def test_a_new_table_keeps_the_sex_and_the_icon_and_the_pack_take_the_repaint(player, tmp_path):
    image, icon = repaint_and_set_sex(player), pixels(player / "icon_default.tga")
    with open(tmp_path / "t.recipe", "a") as recipe:
        recipe.write("row LEGS_RUN rate 21\n")
    assert f"models/players/t/{image.name}" in ask("import", tmp_path / "t.recipe", "-o", tmp_path / "mod")["kept"]
    config = (player / "animation.cfg").read_text()
    assert "sex f" in config and "\t21\t// LEGS_RUN" in config
    assert pixels(player / "icon_default.tga")[..., 0].mean() < icon[..., 0].mean() - 10
    run("import", tmp_path / "t.recipe", "-o", tmp_path / "t.pk3")
    with zipfile.ZipFile(tmp_path / "t.pk3") as pack:
        assert pack.read(f"models/players/t/{image.name}") == image.read_bytes()
    run("check", tmp_path / "t.pk3", "--strict")


@pytest.mark.parametrize("words, output", [
    (["--weapon=spinner"], "."), ([], f"{RIVET}/lower.md3"), ([], "models/props/pennant.md3")])
def test_a_hand_made_model_is_not_replaced(game, tmp_path, words, output):
    before = files_in(game)
    refusal = run("import", write_tent(tmp_path / "tent.obj"), *words, "-o", game / output, status=2).stderr
    assert "that md3lab did not write" in refusal and files_in(game) == before


def test_saving_a_recipe_never_drops_the_keys_of_one_that_is_there(player, tmp_path):
    recipe = tmp_path / "t.recipe"
    recipe.write_text(recipe.read_text() + "key TORSO_GESTURE 0.5 head turn 0 20 0\n")
    run("import", recipe, "--triangles=800", "-o", tmp_path / "a", "--save-recipe", recipe)
    run("import", TINKER, "--player=t", "-o", tmp_path / "b", "--save-recipe", recipe, status=2)
    assert "key TORSO_GESTURE" in recipe.read_text() and "triangles 800" in recipe.read_text()
    assert not (tmp_path / "b").exists()


@pytest.mark.parametrize("names", [("a/scene.obj", "b/scene.obj"), ("a/tent.obj", "b/tent.obj"),
                                   ("a/стол.obj", "a/стул.obj"), ("a/tent 1.obj", "a/tent-1.obj")])
def test_different_sources_never_take_each_others_place(tmp_path, names):
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
    for heights in ((1, 2), (3, 4)):
        models = [ask("import", write_tent(tmp_path / name, height), "-o", tmp_path / "mod")["model"]
                  for name, height in zip(names, heights)]
        assert [Md3(tmp_path / "mod" / model).bounds()[0, 5] / 32 for model in models] == list(heights)
    assert len(list(tmp_path.glob("mod/**/*.md3"))) == 2


def test_the_images_of_two_models_in_one_folder_never_share_a_name(tmp_path):
    images = []
    for model, material, colour in (("crate", "big_wood", "red"), ("crate_big", "wood", "blue")):
        Image.new("RGB", (4, 4), colour).save(tmp_path / f"{colour}.png")
        (tmp_path / "a.mtl").write_text(f"newmtl {material}\nmap_Kd {colour}.png\n")
        (tmp_path / "a.obj").write_text(
            f"mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl {material}\nf 1/1 2/2 3/3\n")
        files = ask("import", tmp_path / "a.obj", "-o", tmp_path / f"mod/models/props/{model}.md3")["files"]
        images += [tmp_path / "mod" / name for name in files if name.endswith(".tga")]
    assert [tuple(pixels(image)[0, 0]) for image in images] == [(255, 0, 0), (0, 0, 255)]


def test_a_saved_recipe_does_not_name_the_user(tmp_path):
    homes = [tmp_path / name for name in ("alice", "bob")]
    for home in homes:
        home.mkdir()
        write_tent(home / "tent.obj")
    run("import", homes[0] / "tent.obj", "-o", homes[0] / ".q3a/baseq3", "--save-recipe", tmp_path / "a.recipe",
        variables=dict(HOME=str(homes[0])))
    assert "alice" not in (tmp_path / "a.recipe").read_text()
    shutil.rmtree(homes[0])
    run("import", tmp_path / "a.recipe", "-o", tmp_path / "mod", variables=dict(HOME=str(homes[1])))
