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
