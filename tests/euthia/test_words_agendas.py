"""Each scenario's goal, meters and round track."""

from pathlib import Path

import pytest

from tablee.games import euthia
from tablee.games.euthia.display.agendas import agenda
from tablee.games.euthia.display.duels import strike_forecast
from tablee.games.euthia.display.results import result
from tablee.games.euthia.rules.general.acid import queue_acid
from tablee.kit.words import LANGUAGES, Words
from tests.euthia.arena import Arena
from tests.euthia.fixed import begin
from tests.euthia.scenes import said
from tests.euthia.stage import Stage
from tests.euthia.team import Team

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


def success(team):
    meter = agenda(team.game, WORDS["en"]).meters[-1]
    return meter.face.title, meter.face.subtitle, [(each.state, each.progress) for each in meter.checks]


def test_the_success_level_says_what_the_next_one_lacks():
    """Two heroes in the Fog need 1 personal quest for Gold, and 2 on Heroic for Diamond."""
    hard, heroic = Team(difficulty="hard"), Team(difficulty="heroic")
    assert success(hard) == ("Silver if the goal is met", "For Gold:", [("open", "")])
    hard.hero.quests_done = heroic.hero.quests_done = 1
    assert success(heroic) == ("Gold if the goal is met", "For Diamond:", [("open", "1/2")])
    assert success(hard)[1:] == ("Diamond is out of reach", [])


def test_brasath_slain_in_an_earlier_round_puts_diamond_out_of_reach():
    team = Team(scenario=7)
    team.plot.breached, team.plot.slayers = [0, 1], {0: 1}
    assert success(team) == ("Silver reached", "For Gold:", [("done", "2/2"), ("open", "1/2")])
    assert len(agenda(team.game, WORDS["en"]).dates) == 16
    team.game.round = team.plot.slayers[1] = 2
    assert success(team)[:2] == ("Gold reached", "Diamond is out of reach")


def test_the_fellowship_card_shows_its_effects_and_the_transfers_left():
    game = Team(card="iron_hides").game
    game.team.transfers -= 1
    assert [each.value for each in agenda(game, WORDS["en"]).meters[0].face.stats] == ["+2", "1"]


@pytest.mark.parametrize(("is_found", "award", "done"), [(True, "Gold", 2), (False, None, 0)])
def test_a_fellowship_ends_with_each_level_ticked_or_not(is_found, award, done):
    team = Team(quests_done=1)
    team.plot.lair_found, team.game.round = is_found, team.game.last_round
    team.end_round()
    shown = result(team.game, WORDS["en"], team.match.outcome)
    assert (shown.award and shown.award.title) == award
    assert [each.done for each in shown.meters] == [True] * done + [False] * (3 - done)
