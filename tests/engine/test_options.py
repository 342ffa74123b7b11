"""Values that a scenario withholds, options that need another, and a mode that makes a team."""

import pytest

from tablee import Match, TableeError
from tablee.engine.scenario import Option
from tests.engine.toys import Modes, Raid

RACE = Modes(Raid(), Option(("rivals",), "rivals", withheld={"team": "A race has one winner."}))


@pytest.mark.parametrize(
    ("given", "mode", "songs"),
    [
        ({}, "rivals", "off"),
        ({"songs": "off"}, "rivals", "off"),
        ({"songs": "off", "mode": "rivals"}, "rivals", "off"),
        ({"mode": "team"}, "team", "off"),
        ({"songs": "on"}, "team", "on"),
        ({"songs": "on", "mode": "team"}, "team", "on"),
    ],
)
def test_an_option_implies_the_value_that_it_needs(given, mode, songs):
    match = Match.begin(Modes(Raid()), 2, 1, given)
    assert match.options == {"mode": mode, "songs": songs}
    assert match.cooperative == (mode == "team")


@pytest.mark.parametrize("given", [{"songs": "on", "mode": "rivals"}, {"mode": "rivals", "songs": "on"}])
def test_it_overrules_no_value_that_was_asked_for(given):
    with pytest.raises(TableeError, match="songs can be on only if mode is team"):
        Modes(Raid()).settle_options(2, given)


@pytest.mark.parametrize("given", [{"mode": "team"}, {"songs": "on"}])
def test_a_withheld_value_is_refused_with_its_reason_even_when_implied(given):
    with pytest.raises(TableeError, match=r"^A race has one winner\. Use mode rivals\.$"):
        RACE.settle_options(2, given)


def test_a_withheld_value_is_never_suggested():
    with pytest.raises(TableeError, match=r"Choose from: rivals\.?$"):
        RACE.settle_options(2, {"mode": "solo"})


class Whispers(Modes):
    def offer_options(self, players):
        return super().offer_options(players) | {"word": Option(("none",), "none", form="word")}


WHISPERS = Whispers(Raid())


def test_a_written_value_is_kept_by_the_match_its_clones_and_its_save():
    match = Match.begin(WHISPERS, 2, 1, {"word": "swordfish"})
    opened = Match.load(match.save(), {WHISPERS.id: WHISPERS})
    assert [each.options["word"] for each in (match, match.clone(), opened)] == ["swordfish"] * 3


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_written_value_is_in_no_view_and_no_redeal(seat):
    match = Match.begin(WHISPERS, 2, 1, {"word": "swordfish"})
    opened = Match.load(match.save(), {WHISPERS.id: WHISPERS})
    for each in (match, match.clone(), opened):
        assert each.view(seat).options == {"mode": "rivals", "songs": "off"}
        assert "swordfish" not in each.redeal(seat, 1).save()


def test_a_listed_value_of_a_written_option_is_public():
    assert Match.begin(WHISPERS, 2, 1, None).view(None).options["word"] == "none"


@pytest.mark.parametrize("given", [{"word": 3}, {"word": None}, {"mode": "swordfish"}])
def test_only_an_option_with_a_form_takes_a_text_and_it_takes_nothing_else(given):
    with pytest.raises(TableeError, match="Unknown"):
        WHISPERS.settle_options(2, given)
