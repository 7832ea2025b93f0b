"""Folders as large and as untidy as real ones."""
import os
import resource
import shutil
import zipfile

from md3_file import Md3
from product import RIVET, ask, run


def few_open_files():
    resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40))


def test_there_can_be_more_archives_than_open_files(game, tmp_path):
    (tmp_path / "packs").mkdir()
    files = [path for path in game.rglob("*") if path.is_file()]
    assert len(files) > 40
    for i, path in enumerate(files):
        with zipfile.ZipFile(tmp_path / f"packs/{i}.pk3", "w") as pack:
            pack.write(path, path.relative_to(game))
    done = run("check", tmp_path / "packs", "--strict", preexec_fn=few_open_files)
    assert done.stdout == run("check", ".", "--strict", cwd=game).stdout


def test_a_finding_that_several_paths_share_is_printed_once(game, tmp_path):
    with Md3(game / RIVET / "lower.md3") as lower:
        lower.bounds().fill(0)
    for name in "ab":
        (tmp_path / name / RIVET).mkdir(parents=True)
        shutil.copy(game / RIVET / "animation.cfg", tmp_path / name / RIVET)
    report = ask("check", tmp_path / "a", tmp_path / "b", "--base", game)
    assert report["checked"] == ["rivet"] * 2
    assert [one["code"] for one in report["findings"]].count("bounds-wrong") == 1


def test_a_folder_that_cannot_be_read_is_named(game, as_user):
    (game / RIVET).chmod(0)
    try:
        assert "the folder cannot be read: Permission denied" in as_user("check", game / RIVET, status=2).stderr
        assert f"{RIVET}: warning: Nothing in this folder" in as_user("check", game, "--strict", status=1).stdout
    finally:
        os.chmod(game / RIVET, 0o755)
