import pytest

from tablee.games.homm3 import choices
from tablee.kit import picks


@pytest.mark.parametrize("pick", [picks.pick, choices.pick])
def test_a_pick_in_use_stays_itself_when_the_cache_lets_it_go(pick):
    held = pick("decline")
    pick.cache_clear()
    assert pick("decline") is held
