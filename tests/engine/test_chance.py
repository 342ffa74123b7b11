from collections import Counter
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from tablee.engine.chance import Chance


def rolls(chance, count=12):
    return [chance.below(6) for _ in range(count)]


def test_a_seed_gives_the_same_rolls_in_every_release():
    assert rolls(Chance.seeded(7)) == [4, 3, 5, 0, 3, 3, 1, 2, 3, 4, 3, 4]


def test_seeds_and_purposes_have_streams_of_their_own():
    streams = [Chance.seeded(7), Chance.seeded(-7), Chance.seeded(7 + 2**128), Chance.seeded(7, "bot")]
    streams += [Chance.seeded(None), Chance.seeded(None)]
    assert len({tuple(rolls(chance, 40)) for chance in streams}) == len(streams)


@given(st.integers(), st.integers(1, 10**6))
def test_a_roll_is_within_its_limit(seed, limit):
    assert 0 <= Chance.seeded(seed).below(limit) < limit


def test_every_item_is_picked_as_often():
    chance = Chance.seeded(1)
    counts = Counter(chance.pick("abc") for _ in range(3000))
    assert all(900 < counts[item] < 1100 for item in "abc")


def test_every_order_comes_out_of_a_shuffle_as_often():
    chance = Chance.seeded(1)
    counts = Counter()
    for _ in range(12_000):
        items = [1, 2, 3]
        chance.shuffle(items)
        counts[tuple(items)] += 1
    assert all(1850 < counts[order] < 2150 for order in permutations([1, 2, 3]))
