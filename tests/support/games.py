"""Games from other packages, installed for a while."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tablee import games

ROOT = Path(__file__).parents[2]
TOYS = ROOT / "tests/server/plugin"
EXAMPLE = ROOT / "examples/magpie"


@contextmanager
def installed(project: Path) -> Iterator[None]:
    """From the wheel that its pyproject.toml builds. Child processes find it too."""
    folder = _unpacked(project).name
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(folder)
            patch.setenv("PYTHONPATH", folder, prepend=os.pathsep)
            _forget_games()
            yield
    finally:
        _forget_games()


@cache
def _unpacked(project: Path) -> TemporaryDirectory:
    """Once for each process, since its modules stay imported."""
    folder = TemporaryDirectory()
    [wheel] = WheelBuilder(str(project)).build(directory=folder.name, versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder.name)
    return folder


def _forget_games() -> None:
    for listing in (games.installed, games.boxes, games.scenarios_by_id, games.keepers_by_id):
        listing.cache_clear()
