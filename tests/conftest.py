import shutil

import pytest

import product
from window import Display, Window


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
def openarena():
    if not product.OPENARENA.exists():
        pytest.skip("OpenArena is not installed")
    return product.OPENARENA
