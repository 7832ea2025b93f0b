import shutil

import pytest

import product
from window import Display, Window


@pytest.fixture(autouse=True)
def own_backups(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture(scope="session")
def display():
    server = Display()
    yield server
    server.close()


@pytest.fixture
def open_window(display, tmp_path):
    """Opens windows one after another, which share a home folder."""
    opened = []

    def opener(*words, **options):
        for window in opened:
            window.close()
        opened[:] = [Window(display, tmp_path, *words, **options)]
        return opened[0]

    yield opener
    for window in opened:
        window.close()


@pytest.fixture
def game(tmp_path):
    """A copy of the samples that a test may change."""
    return shutil.copytree(product.SAMPLES, tmp_path / "game")


@pytest.fixture
def as_user():
    """Like product.run, but held to the files' permissions even if the tests run as root."""
    return lambda *words, **options: product.run(*words, preexec_fn=product.heed_permissions, **options)


@pytest.fixture
def openarena():
    if not product.OPENARENA.exists():
        pytest.skip("OpenArena is not installed")
    return product.OPENARENA
