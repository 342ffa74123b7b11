"""Each scenario's goal, meters and round track."""

from pathlib import Path

import pytest

from tablee.games import euthia
from tablee.games.euthia.display.agendas import agenda
from tablee.games.euthia.display.duels import strike_forecast
from tablee.games.euthia.rules.general.acid import queue_acid
from tablee.kit.words import LANGUAGES, Words
from tests.euthia.arena import Arena
from tests.euthia.fixed import begin
from tests.euthia.scenes import said
from tests.euthia.stage import Stage

WORDS = {each: Words(Path(euthia.__file__).parent / "locale", each, ("Ada", "Bo")) for each in LANGUAGES}


def events(game):
    dates = agenda(game, WORDS["en"]).dates
    return {date.number: [each.title for each in date.events] for date in dates if date.events}


@pytest.mark.parametrize("scenario", range(1, 8))
def test_an_agenda_has_words_before_and_after_heroes_are_chosen(scenario):
    for match in (begin(scenario, 2), Arena("dral keleia", scenario=scenario).match):
        for words in WORDS.values():
            shown = agenda(match.view(None).state, words)
            assert shown.meters
            assert len(shown.dates) == match.game.last_round
            assert "{" not in "".join(note.text for meter in shown.meters for note in meter.face.notes)


def test_the_round_track_follows_the_booklet():
    assert events(begin(1, 2).game) == {
        4: ["Behemoth: level 2"],
        8: ["Behemoth: level 3"],
        12: ["Last round"],
    }
    assert events(begin(2, 2).game) == {4: ["Wave 1"], 7: ["Wave 2"], 10: ["Wave 3"], 11: ["Last round"]}
    assert list(events(begin(5, 2).game)) == [2, 3, 5, 7, 8, 10, 13]


def test_queued_acid_shows_on_the_next_round():
    game = Arena(scenario=3).game
    queue_acid(game)
    assert events(game)[2] == ["Acid"]


def test_the_ferocity_track_has_two_limits_and_food_on_4():
    rungs = agenda(Arena(scenario=3).game, WORDS["en"]).meters[1].rungs
    assert [rung.text for rung in rungs if rung.lit] == ["4"]
    assert sum(rung.barred for rung in rungs) == 2


def test_the_fury_to_come_is_half_of_maximum_health():
    arena = Arena("dral", scenario=5, tokens={}, health=1)
    fury = agenda(arena.game, WORDS["en"]).meters[0].face
    assert fury.stats[0].value == f"−{arena.outfit.max_health // 2}"
    assert "die" in fury.notes[0].text


@pytest.mark.parametrize("essences", [0, 1])
def test_a_tower_promises_an_essence_only_while_adraghor_has_one(essences):
    stage = Stage(4, "dral")
    stage.reveal("blue_tower", "3,0")
    stage.plot.essences = essences
    tower = next(
        meter for meter in agenda(stage.game, WORDS["en"]).meters if meter.face.title == "Blue Tower"
    )
    forecast = strike_forecast(stage.game, WORDS["en"], 0, "blue_tower")
    assert ("Essence" in said(tower.face)) == bool(essences)
    assert any("Essence" in row.label for row in forecast.odds) == bool(essences)
