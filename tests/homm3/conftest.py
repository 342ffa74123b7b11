"""A forced die that is never rolled fails its test."""

import pytest

pytest.register_assert_rewrite("tests.homm3.arena")

from tests.homm3.arena import LOADED  # noqa: E402


@pytest.fixture(autouse=True)
def every_forced_die_is_rolled():
    LOADED.clear()
    yield
    assert [chance.dice for chance in LOADED if chance.dice] == []
