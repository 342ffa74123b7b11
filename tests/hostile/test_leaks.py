"""A slice of `benchmarks.leaks`, and proof that it sees a leak where there is one."""

import pytest
from msgspec.structs import replace

from tablee.engine import match as engine
from tablee.engine.match import Match
from tablee.engine.secrecy import only
from tablee.engine.shapes import piles_in
from tablee.server.api import play
from tablee.server.tables import reporting, sight
from tests.hostile.spying import LeakError, begin, spy_on


def spy(site, http, scenario="homm3/skirmish", skip=10):
    return spy_on(site, http, begin(scenario, players=2, seed=1), skip=skip, moves=1, every=1, twin_every=1)


@pytest.mark.parametrize(
    ("scenario", "skip"),
    [("homm3/skirmish", 15), ("kingdom-rush/2", 3), ("clash-of-rage/1", 15), ("euthia/1", 15)],
)
def test_no_seat_and_no_spectator_is_sent_a_hidden_card_or_the_seed(site, http, scenario, skip):
    tally = spy(site, http, scenario, skip)
    assert tally["hidden"] > 5
    assert tally["twins"] == 1


def a_hidden_face(match):
    """Of an artifact that the second seat drafted."""
    cards = (card for pile in piles_in(match.game) for card in pile if (card.known | card.traced) == only(1))
    return next(card.face for card in cards if match.game.pack.cards[card.face].kind == "artifact")


def adding_to_the_state(secret):
    def sabotage(monkeypatch):
        def state_for(position, *reader):
            return replace(sight.state_for(position, *reader), name=secret(position.match))

        monkeypatch.setattr(play, "state_for", state_for)

    return sabotage


def showing_a_rivals_hand_in_the_past(monkeypatch):
    def past_for(record, step, seat, language):
        return sight.past_for(record, step, 1, language)

    monkeypatch.setattr("tablee.server.api.history.past_for", past_for)


def naming_a_card_in_a_refusal(monkeypatch):
    def find_choice(match, seat, choice):
        if choice == "no such":
            raise engine.IllegalMoveError(f"En {{ {a_hidden_face(match)} comes next.")
        return honest(match, seat, choice)

    honest = Match._find_choice
    monkeypatch.setattr(Match, "_find_choice", find_choice)


def reporting_the_true_deal(monkeypatch):
    def redeal(record, match, report, tries):
        true = match.clone()
        true.game.chance = match.redeal(None, 1).game.chance
        return true

    monkeypatch.setattr(reporting, "_redeal", redeal)


@pytest.mark.parametrize(
    ("sabotage", "caught"),
    [
        (adding_to_the_state(lambda match: match.game.chance.key.hex()), "state gives 0 the seed"),
        (adding_to_the_state(a_hidden_face), "state gives 0 the hidden"),
        (adding_to_the_state(lambda match: a_hidden_face(match)[::-1]), "state tells 0 the twins apart"),
        (showing_a_rivals_hand_in_the_past, "history gives 0 the hidden"),
        (naming_a_card_in_a_refusal, "illegal move gives 0 the hidden"),
        (reporting_the_true_deal, "a report tells 0 the twins apart"),
    ],
)
def test_a_leak_that_is_planted_is_found(site, http, monkeypatch, sabotage, caught):
    sabotage(monkeypatch)
    with pytest.raises(LeakError, match=caught):
        spy(site, http)
