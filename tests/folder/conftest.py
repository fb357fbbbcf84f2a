import os
from pathlib import Path

import pytest

PATH = os.environ["PATH"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The data folder of a machine with no Redis installed. Its path is too long for a socket."""
    (home := tmp_path / ("long" * 30)).mkdir()
    monkeypatch.chdir(home)
    monkeypatch.setenv("PATH", "")
    return Path("lama-data")


@pytest.fixture
def install_redis(redis_program, folder, monkeypatch):
    """`install_redis(False)` removes it again."""
    return lambda is_installed=True: monkeypatch.setenv("PATH", PATH if is_installed else "")
