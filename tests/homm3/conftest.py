"""A forced die that is never rolled fails its test."""

import pytest

from tests.homm3.arena import LOADED


@pytest.fixture(autouse=True)
def every_forced_die_is_rolled():
    LOADED.clear()
    yield
    assert [chance.dice for chance in LOADED if chance.dice] == []
