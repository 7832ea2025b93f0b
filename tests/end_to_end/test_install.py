import configparser
import gzip
import subprocess

import pytest

import window as windows
from product import PROGRAM, RIVET, differing, pixels, render
from test_import import write_tent


def output(*words, **options):
    return subprocess.check_output([*map(str, words)], text=True, **options)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    output("cpack", "-G", "DEB", "--config", PROGRAM.parent / "CPackConfig.cmake", "-B", folder)
    deb, = folder.glob("md3lab_*.deb")
    output("dpkg-deb", "--extract", deb, folder / "root")
    return deb, folder / "root/usr"


def test_installed_anywhere_it_finds_its_samples(package, tmp_path, open_window, monkeypatch):
    output("cmake", "--install", PROGRAM.parent, "--prefix", tmp_path / "prefix")
    for prefix in (package[1], tmp_path / "prefix"):
        output(prefix / "bin/md3lab", "render", "-o", "a.png", cwd=tmp_path)
        assert differing(pixels(tmp_path / "a.png"), render(tmp_path), 0) == 0
        assert "1 frame" in output(prefix / "bin/md3lab", "info", write_tent(tmp_path / "tent.obj"))
        monkeypatch.setattr(windows, "PROGRAM", prefix / "bin/md3lab")
        assert open_window("--paused").scene["arguments"][0] == str(prefix / "share/md3lab/samples")


def test_the_package_declares_what_it_needs_and_joins_the_desktop(package, tmp_path):
    deb, usr = package
    needs = output("dpkg-deb", "--field", deb, "Depends")
    assert all(name in needs for name in ("libsdl2", "libzip", "libstb", "libgl1", "fonts-"))
    assert output("desktop-file-validate", usr / "share/applications/md3lab.desktop") == ""
    assert (usr / "share/icons/hicolor/scalable/apps/md3lab.svg").exists()
    output("update-mime-database", usr / "share/mime", stderr=subprocess.DEVNULL)
    assert "model/x-md3:*.md3" in (usr / "share/mime/globs").read_text()
    manual = gzip.decompress((usr / "share/man/man1/md3lab.1.gz").read_bytes()).decode()
    assert ".SS md3lab bake" in manual and r"\-\-turntable" in manual

    entry = configparser.ConfigParser(interpolation=None)
    entry.read(usr / "share/thumbnailers/md3lab.thumbnailer")
    model = usr / "share/md3lab/samples" / RIVET / "head.md3"
    words = entry["Thumbnailer Entry"]["Exec"].replace("%s", "128").split()[1:]
    output(usr / "bin/md3lab", *({"%i": model, "%o": tmp_path / "t.png"}.get(word, word) for word in words))
    thumbnail = pixels(tmp_path / "t.png", "RGBA")
    assert thumbnail.shape == (128, 128, 4) and 0.05 < (thumbnail[..., 3] > 0).mean() < 0.9


def test_bash_completes_commands_options_and_choices(package):
    def completions(*words):
        script = ('source "$0"; COMP_WORDS=(md3lab "$@"); COMP_CWORD=$#; _md3lab md3lab "${COMP_WORDS[@]: -1}" '
                  '"${COMP_WORDS[@]: -2:1}"; echo "${COMPREPLY[@]}"')
        return output("bash", "-c", script, package[1] / "share/bash-completion/completions/md3lab", *words).split()

    assert completions("re") == ["render", "reshape"]
    assert completions("render", "--tu") == ["--turntable"]
    assert completions("check", "--tu") == []
    assert completions("--pau") == ["--paused"]
    assert completions("render", "--team", "") == ["red", "blue"]
