"""The laws hold for sound toy games, and catch games that are broken on purpose."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablee
from tablee.engine.decisions import Choice
from tablee.engine.scenario import Option
from tablee.lab.playout import Crash, play_out
from tests.conformance import laws
from tests.conformance.cases import cases_of, covering_options, play_on
from tests.engine.toys import Auction, Bid, Modes, Raid, Toy, load, start


@settings(max_examples=30)
@given(st.sampled_from([Auction(), Raid()]), st.integers(2, 3), st.integers())
def test_sound_games_keep_every_law(root, players, seed):
    ledger = laws.CardLedger()

    def check(match):
        laws.check_decisions(match)
        laws.check_copies(match)
        ledger.follow(match)
        for seat in laws.readers(match):
            ledger.check_secrets(match, seat)
            laws.check_redeal(match, seat)

    result = play_out(Toy(root), {}, seed, [tablee.bot("random", seed)] * players, check).result
    assert not isinstance(result, Crash), result.trace


def test_a_lost_card_is_caught():
    match, ledger = start(Auction()), laws.CardLedger()
    ledger.follow(match)
    match.game.deck.pop()
    with pytest.raises(AssertionError, match="deck lost"):
        ledger.follow(match)


@pytest.mark.parametrize(
    "leak",
    [
        pytest.param(lambda game, face: game.trace.append(face), id="state"),
        pytest.param(lambda game, face: game.emit("drew", "T-1", card=face), id="log"),
    ],
)
def test_a_hidden_face_outside_its_pile_is_caught(leak):
    match, ledger = start(Auction()), laws.CardLedger()
    leak(match.game, match.game.seats[0].hand[0].face)
    ledger.follow(match)
    ledger.check_secrets(match, 0)
    with pytest.raises(AssertionError, match="Seat 1 can read"):
        ledger.check_secrets(match, 1)


def test_choices_that_depend_on_hidden_cards_are_caught(monkeypatch):
    def cards(step, game, seat):
        return [Choice(game.deck[-1].face)]

    monkeypatch.setattr(Bid, "cards", cards)
    with pytest.raises(AssertionError, match="depends on hidden cards"):
        laws.check_redeal(start(Auction()), 0)


def test_a_state_that_belies_its_types_is_caught():
    match = start(Raid())
    match.game.wounds["0"] = 1
    with pytest.raises(AssertionError, match="A copy differs"):
        laws.check_copies(match)


def test_a_broken_law_leaves_the_position_as_a_save(tmp_path):
    def check(match):
        assert len(match.game.discards) < 4, "Too many discards"

    crash = play_out(Toy(Auction()), {}, 1, [tablee.bot("random", 1)] * 2, check).result
    report = crash.keep(tmp_path)
    assert "Too many discards" in report.read_text(encoding="utf-8")
    match = load(report.with_suffix(".json").read_bytes())
    assert len(match.game.discards) == 4
    assert play_on(match, seed=1, moves=2).outcome is not None


def test_options_are_covered_without_their_product_or_a_forbidden_pair():
    class Duel(Toy):
        def offer_options(self, players):
            return {name: Option(("any", "a", "b", "c"), "any") for name in ("left", "right")}

        def begin(self, players, options):
            if options["left"] == options["right"] != "any":
                raise tablee.TableeError("Pick two heroes.")

    combinations = list(covering_options(Duel(Raid()), 2))
    assert len(combinations) <= 5
    assert all(each["left"] != each["right"] for each in combinations[1:])
    for name in ("left", "right"):
        assert {each[name] for each in combinations} == {"any", "a", "b", "c"}


def test_an_option_that_needs_another_is_covered_with_it():
    pairs = [(each["mode"], each["songs"]) for each in covering_options(Modes(Raid()), 2)]
    assert pairs == [("rivals", "off"), ("team", "on")]


@pytest.mark.parametrize("shift", range(2))
def test_a_value_that_one_player_count_offers_is_played(shift):
    class Crowd(Modes):
        def offer_options(self, players):
            return super().offer_options(players) if players == 3 else {}

    assert "team" in [case.options.get("mode") for case in cases_of(Crowd(Raid()), False, shift)]
