"""`easy` errs, but within reason."""

from collections import Counter
from types import SimpleNamespace

import pytest

import tablee


def answers(monkeypatch, ratings, plan=None):
    """How often it takes each choice of a question whose first choices are rated so, and the others worst."""
    match = tablee.new_match("clash-of-rage/standard", seed=1)
    while len(match.decisions[0].choices) < 6:
        match.play(match.decisions[0].seat, match.decisions[0].choices[0].id)
    decision, bot = match.decisions[0], tablee.bot("easy", 1)
    ids = [choice.id for choice in decision.choices]
    box = SimpleNamespace(
        rate=lambda *_: [*ratings, *[-99] * (len(ids) - len(ratings))],
        plan=lambda *_: [] if plan is None else [ids[plan]],
    )
    monkeypatch.setattr("tablee.bots.simple.box_of", lambda scenario: box)
    return Counter(ids.index(bot.choose(match, decision.seat)) for _ in range(100))


@pytest.mark.parametrize(("ratings", "taken"), [((4, 3, 2, 1), {0, 1}), ((2, 1), {0}), ((1,), {0})])
def test_it_slips_within_the_better_half_and_never_into_a_folly(monkeypatch, ratings, taken):
    counts = answers(monkeypatch, ratings)
    assert set(counts) == taken
    assert counts[0] > 60


def test_it_strays_from_a_plan_in_many_ways_but_mostly_follows_it(monkeypatch):
    counts = answers(monkeypatch, (1,), plan=3)
    assert counts[3] > 50
    assert len(counts) > 3
