import pytest

from tests.support.games import EXAMPLE, installed


@pytest.fixture(scope="module")
def magpie():
    with installed(EXAMPLE):
        yield
