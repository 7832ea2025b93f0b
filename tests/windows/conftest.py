"""The Windows package under Wine. `.ci/wine` builds it, and runs these tests."""
import json
import os
import shutil
import subprocess
import time
import zipfile
from tempfile import TemporaryFile

import pytest

from product import ROOT
from window import PATIENCE, Window

BUILD = ROOT / ("build/draft" if os.environ.get("DRAFT") else "build/packaging")
PACKAGES = BUILD / "packages" if os.environ.get("DRAFT") else ROOT / "build/packages"


class Wine:
    def __init__(self, display, folder):
        self.display, self.prefix = display, folder / "prefix"
        # Mono and Gecko are not needed, and Wine would ask about them; nor are entries in this desktop's menus.
        self.variables = dict(WINEPREFIX=str(self.prefix), WINEDEBUG="-all", DISPLAY=display.name, LC_ALL="C.UTF-8",
                              WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=d")
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
        self.environment |= self.variables
        self.prefix.mkdir()
        subprocess.run(["wineserver", "--persistent"], env=self.environment, check=True)
        self.run("cmd", "/c", "exit")
        self.packages, self.unit_tests = PACKAGES, BUILD / "windows/md3lab-tests.exe"
        zipfile.ZipFile(max(self.packages.glob("*-windows-*.zip"))).extractall(folder / "Prögram files")
        self.home, = (folder / "Prögram files").iterdir()

    def run(self, *words, status=0, **options):
        # Wine's services inherit what the program prints to, and would hold a pipe open for ever.
        with TemporaryFile("w+", errors="replace") as out, TemporaryFile("w+", errors="replace") as err:
            done = subprocess.run(["wine", *map(str, words)], env=self.environment, stdin=subprocess.DEVNULL,
                                  stdout=out, stderr=err, timeout=900, **options)
            out.seek(0)
            err.seek(0)
            done.stdout, done.stderr = out.read(), err.read()
        assert done.returncode == status, done.stderr + done.stdout[-9000:]
        return done

    def md3lab(self, *words, **options):
        return self.run(self.home / "md3lab.com", *words, **options)

    def ask(self, *words, **options):
        return json.loads(self.md3lab(*words, "--json", **options).stdout)

    def find_window(self, title):
        deadline = time.monotonic() + PATIENCE
        while not (found := subprocess.run(["xdotool", "search", "--onlyvisible", "--name", title], text=True,
                                           env=self.environment, capture_output=True).stdout.split()):
            assert time.monotonic() < deadline, f"no window is called {title}"
            time.sleep(0.1)
        return found[-1]

    def open_window(self, folder, *words):
        return Window(self.display, folder, *words, program=["wine", self.home / "md3lab.exe"],
                      SDL_VIDEODRIVER="windows", XDG_CONFIG_HOME="", XDG_STATE_HOME="", **self.variables)


@pytest.fixture(scope="session")
def wine(display, tmp_path_factory):
    if not shutil.which("wine") or not any(PACKAGES.glob("*-windows-*.zip")):
        pytest.skip("Wine or the Windows package is not there")
    folder = tmp_path_factory.mktemp("wine")
    running = Wine(display, folder)
    yield running
    subprocess.run(["wineserver", "--kill"], env=running.environment)
    shutil.rmtree(folder, ignore_errors=True)
