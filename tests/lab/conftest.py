import sys

import pytest

from tests.cli.conftest import run

__all__ = ["run"]


@pytest.fixture(autouse=True)
def own_path(monkeypatch):
    """Loading someone's bot adds its folder to the path."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
