"""What the command line writes, where, and what it refuses to replace."""
import shutil
import subprocess
import zipfile

import pytest
from PIL import Image

from md3_file import Md3
from product import PROGRAM, RIVET, SAMPLES, ask, run

TINY = ["--size=16x16", "--samples=1"]
PENNANT, TINKER = SAMPLES / "models/props/pennant.md3", SAMPLES / "characters/tinker.glb"


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def backups(tmp_path):
    return list(contents(tmp_path / "state/md3lab/backups").values())


@pytest.fixture
def broken(game):
    with Md3(game / RIVET / "lower.md3") as lower:
        lower.bounds().fill(0)
    return game


def test_mend_with_an_output_leaves_the_folder_and_follows_its_changes(broken, tmp_path):
    before, out = contents(broken), tmp_path / "out"
    run("mend", broken, "-o", out)
    assert contents(broken) == before and list(contents(out)) == [f"{RIVET}/lower.md3"]
    run("check", out, "--base", broken, "--strict")
    run("tag", broken / RIVET / "lower.md3", "tag_new", "--add", "-o", broken / RIVET / "lower.md3")
    run("mend", broken, "-o", out)
    assert b"tag_new" in (out / RIVET / "lower.md3").read_bytes()


def test_mend_never_changes_a_base(broken, tmp_path):
    before, mod = contents(broken), tmp_path / "mod"
    (mod / RIVET).mkdir(parents=True)
    (mod / RIVET / "animation.cfg").write_text((broken / RIVET / "animation.cfg").read_text(), encoding="utf-16")
    assert "lower.md3 is left alone" in run("mend", mod, "--base", broken, "--detail-levels").stderr
    assert contents(broken) == before
    assert contents(mod) == {f"{RIVET}/animation.cfg": before[f"{RIVET}/animation.cfg"]}


@pytest.mark.parametrize("top", [".", "game"])
def test_mend_makes_a_whole_pk3_of_an_archive(broken, tmp_path, top):
    (broken / "readme.txt").write_text("by me")
    pack = shutil.make_archive(tmp_path / "in", "zip", *((broken,) if top == "." else (tmp_path, top)))
    for _ in range(2):
        run("mend", pack, "-o", tmp_path / "fixed.pk3")
    with zipfile.ZipFile(tmp_path / "fixed.pk3") as fixed:
        assert set(fixed.namelist()) == set(contents(broken))
        assert [name for name, data in contents(broken).items() if fixed.read(name) != data] == [f"{RIVET}/lower.md3"]
    run("check", tmp_path / "fixed.pk3", "--strict")
    assert "never rewritten" in run("mend", pack, "-o", pack, status=2).stderr


def test_mend_packs_a_loose_player_and_leaves_the_neighbours_of_a_strange_file(broken, tmp_path):
    (broken / RIVET / "x.rar").write_bytes(b"Rar!\x1a\x07\x00")
    before = contents(broken)
    assert "RAR archive" in run("mend", broken / RIVET / "x.rar", status=2).stderr
    run("mend", broken / RIVET, "-o", tmp_path / "fixed.pk3")
    run("check", tmp_path / "fixed.pk3", "--strict")
    assert contents(broken) == before


def test_bake_replaces_an_earlier_bake_and_no_other_player(game, tmp_path):
    rig = tmp_path / "a.rig"
    rig.write_text("md3lab rig 1\nname bolt\nmakes torso\nplayer rivet\npiece torso is host\n")
    shutil.copytree(game / RIVET, game / "models/players/bolt")
    before = contents(game)
    assert "that md3lab did not write" in run("bake", rig, "-o", game, status=2).stderr
    assert contents(game) == before
    for each in (rig, *(SAMPLES / "rigs").glob("*.rig")):
        run("bake", each, "-o", tmp_path / "out")
        run("bake", each, "-o", tmp_path / "out")
    rig.write_text(rig.read_text().replace("torso", "legs"))
    assert "backed up in" in run("bake", rig, "-o", tmp_path / "out").stderr


@pytest.mark.parametrize("name, words, other", [
    ("a.png", ["render", *TINY], "--model=wren"), ("a%04d.png", ["render", *TINY, "--duration=0.1"], "--model=wren"),
    ("a.glb", ["export"], "--model=wren"), ("a.pk3", ["export"], "--model=wren"),
    ("a.md3", ["tag", SAMPLES / RIVET / "upper.md3", "tag_head", "--invert"], "--move=1,0,0")])
def test_every_writer_backs_up_an_earlier_output_and_refuses_the_rest(tmp_path, name, words, other):
    output, first = tmp_path / name, tmp_path / name.replace("%04d", "0000")
    run(*words, "-o", output)
    earlier = first.read_bytes()
    run(*words, other, "-o", output)
    assert first.read_bytes() != earlier and earlier in backups(tmp_path)

    first.chmod(0o444)
    assert "it is read-only" in run(*words, "-o", output, status=2).stderr
    first.unlink()
    first.write_bytes(b"BLENDER-v279")
    assert "it is a Blender file" in run(*words, "-o", output, status=2).stderr
    assert first.read_bytes() == b"BLENDER-v279"


@pytest.mark.parametrize("name, words", [
    ("a.glb", ["export", SAMPLES]), ("a.pk3", ["export", SAMPLES]), ("a.obj", ["export", SAMPLES]),
    ("a.md3", ["export", PENNANT]), ("a.md3", ["tag", PENNANT, "tag_a", "--add"]),
    ("a.md3", ["reshape", PENNANT, "--scale=2"]), ("a.pk3", ["reshape", SAMPLES, "--scale=1.1"]),
    ("a.pk3", ["import", TINKER]), ("a.glb", ["import", TINKER, "--player=a", "--row=LEGS_RUN"])])
def test_what_a_person_made_or_changed_is_replaced_only_by_force(tmp_path, name, words):
    output = tmp_path / name
    run(*words, "-o", tmp_path / f"own-{name}")
    theirs = (tmp_path / f"own-{name}").read_bytes() + b"\n"
    for cause in ("no record of writing it", "changed after md3lab wrote it"):
        output.write_bytes(theirs)
        refusal = run(*words, "-o", output, status=2).stderr
        assert name in refusal and cause in refusal and "--force" in refusal and output.read_bytes() == theirs
        run(*words, "-o", output, "--force")
        assert output.read_bytes() != theirs and theirs in backups(tmp_path)


def test_an_output_folder_keeps_a_file_that_was_changed_there(broken, tmp_path):
    lower = tmp_path / "out" / RIVET / "lower.md3"
    run("mend", broken, "-o", tmp_path / "out")
    run("tag", lower, "tag_mine", "--add", "-o", lower)
    assert "lower.md3" in run("mend", broken, "-o", tmp_path / "out", status=2).stderr
    assert b"tag_mine" in lower.read_bytes()


def test_no_number_of_outputs_pushes_out_the_backup_of_a_persons_file(tmp_path):
    model, picture = shutil.copy(TINKER, tmp_path / "a.glb"), tmp_path / "a.png"
    Image.new("RGB", (4, 4), "red").save(picture)
    theirs = [TINKER.read_bytes(), picture.read_bytes()]
    run("export", PENNANT, "-o", model, "--force")
    run("render", *TINY, "-o", picture)
    for i in range(103):
        run("tag", PENNANT, f"tag_{i}", "--add", "-o", tmp_path / "a.md3")
    assert len(backups(tmp_path)) == 102 and all(data in backups(tmp_path) for data in theirs)


def test_an_output_past_the_limit_for_an_input_is_replaced_and_backed_up(tmp_path):
    with open(tmp_path / "a.gif", "wb") as large:
        large.write(b"GIF89a")
        large.truncate(257 << 20)
    run("render", *TINY, "--duration=0.1", "-o", tmp_path / "a.gif")
    backup, = (tmp_path / "state").rglob("a.gif")
    assert backup.stat().st_size == 257 << 20 and Image.open(tmp_path / "a.gif").size == (16, 16)
    backup.unlink()


def test_no_texture_archive_or_text_is_taken_for_an_output(game, tmp_path):
    (game / "notes").write_text("mine")
    before, upper = contents(game), game / RIVET / "upper.md3"
    worn = ask("info", game)["model"]["parts"]["upper"]["surfaces"][0]["images"][0]["path"]
    assert "drawn from it" in run("render", game, *TINY, "-o", game / worn, status=2).stderr
    for name, cause in (("y.pk3", "a name for a zip archive"), ("notes", "a file of another kind")):
        assert cause in run("tag", upper, "tag_a", "--add", "-o", game / name, status=2).stderr
    assert contents(game) == before


def test_the_outputs_place_is_checked_before_anything_is_loaded(tmp_path):
    (tmp_path / "file").write_text("x")
    for command, name in (("render", "no/a.gif"), ("export", "no/a.glb"), ("export", "no/a.pk3"), ("bake", "file/out"),
                          ("mend", "file/out")):
        assert "cannot be written" in run(command, "/no/such.rig", "-o", tmp_path / name, status=2).stderr


def test_an_output_is_replaced_where_there_is_no_home_for_backups(tmp_path):
    (tmp_path / "state").write_text("a file")
    for model in ("rivet", "wren"):
        run("render", *TINY, "--model", model, "-o", tmp_path / "a.png", variables=dict(TMPDIR=str(tmp_path)))
    assert len(list(tmp_path.glob("md3lab-*/backups/**/a.png"))) == 1


def test_a_pack_is_exported_into_its_own_game_folder_twice(game):
    run("export", game, "-o", game / "z.pk3")
    first = (game / "z.pk3").read_bytes()
    assert run("export", game, "-o", game / "z.pk3").stderr == ""
    assert (game / "z.pk3").read_bytes() == first
    shutil.rmtree(game / RIVET)
    assert "never rewritten" in run("export", game, "--model=rivet", "-o", game / "z.pk3", status=2).stderr


def test_eight_edits_of_one_file_at_once_all_survive(game, tmp_path, monkeypatch):
    path = game / RIVET / "upper.md3"
    edits = []
    for i in range(8):
        monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / f"state{i % 2}"))
        edits.append(subprocess.Popen([PROGRAM, "tag", path, f"tag_{i}", "--add", "-o", path]))
    assert [edit.wait() for edit in edits] == [0] * 8
    assert {f"tag_{i}" for i in range(8)} <= set(ask("info", game)["model"]["parts"]["upper"]["tags"])
    assert not list(game.rglob(".md3lab*"))


@pytest.mark.parametrize("fps", [50, 60, 100])
def test_a_fast_gif_keeps_its_length(tmp_path, fps):
    done = run("render", *TINY, "--turntable", "--duration=0.5", f"--fps={fps}", "-o", tmp_path / "a.gif")
    gif, delays = Image.open(tmp_path / "a.gif"), []
    for frame in range(gif.n_frames):
        gif.seek(frame)
        delays.append(gif.info["duration"])
    assert (sum(delays), min(delays), "at most 50" in done.stderr) == (500, 20, fps > 50)


def test_a_gltf_takes_a_png_or_jpeg_as_it_is(tmp_path):
    run("export", SAMPLES, "-o", tmp_path / "a.glb")
    surfaces = [one for part in ask("info", SAMPLES)["model"]["parts"].values() for one in part["surfaces"]]
    images = {one["images"][0]["path"] for one in surfaces if len(one["images"]) == 1}
    ready = [name for name in images if name.endswith((".png", ".jpg"))]
    assert ready and all((SAMPLES / name).read_bytes() in (tmp_path / "a.glb").read_bytes() for name in ready)
