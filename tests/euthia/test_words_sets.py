"""The agendas and the endings of Dreadful Paths and Rise of the Void, and the campaign's save sheet."""

import pytest

from tablee.games.euthia.box import BOX
from tablee.games.euthia.display.agendas import agenda
from tablee.games.euthia.display.agendas.clues import search_forecast
from tablee.games.euthia.display.results import result
from tablee.games.euthia.display.sheet import story
from tablee.games.euthia.pack import builtin_pack
from tablee.games.euthia.state import Familiar
from tablee.kit.words import LANGUAGES
from tests.euthia.arena import Arena
from tests.euthia.sets import ADVENTURES, Adventure, Campaign, catch_up, go_to_level, go_to_sheet

WORDS = BOX.words("en", ("Ada", "Bo", "Cy"))


def checklists(game):
    meters = agenda(game, WORDS).meters
    return [[(each.state, each.progress) for each in meter.checks] for meter in meters if meter.checks]


def ending(stage):
    stage.end_round()
    return result(stage.game, WORDS, stage.match.outcome)


@pytest.mark.parametrize("name", ADVENTURES)
def test_each_level_of_a_journey_has_a_checklist_for_each_card(name):
    stage = Adventure(name)
    for level, cards in enumerate((2, 2, 2, 1, 1), 1):
        go_to_level(stage, level)
        for language in LANGUAGES:
            meters = agenda(stage.game, BOX.words(language, ("Ada",))).meters
            assert [rung.lit for rung in meters[0].rungs].index(True) == level - 1
            assert sum(bool(meter.checks) for meter in meters) == cards


def test_a_quest_in_two_parts_is_ticked_part_by_part():
    stage = Adventure("highlands", 2, reputation=14)
    assert checklists(stage.game)[0] == [("open", "14/15"), ("open", "0/2")]
    stage.give(reputation=15)
    catch_up(stage)
    assert checklists(stage.game)[0] == [("done", ""), ("open", "0/2")]


def test_the_round_track_bears_the_trolls_deadline_and_the_medals():
    stage = Adventure("highlands")
    stage.game.round = 10
    go_to_level(stage, 3)
    assert [date.number for date in agenda(stage.game, WORDS).dates if date.events] == [13, 15, 17, 19, 20]


@pytest.mark.parametrize(
    ("number", "promise", "medal"),
    [
        (15, "Diamond until round 15", "Diamond"),
        (16, "Gold until round 17", "Gold"),
        (20, "Too late for a medal", None),
    ],
)
def test_the_medal_in_sight_is_the_one_that_a_victory_brings(number, promise, medal):
    stage = Adventure(level=5)
    stage.game.round = number
    assert agenda(stage.game, WORDS).meters[1].face.title == promise
    stage.plot.fate, stage.plot.accomplished = "slain", [*stage.plot.accomplished, "gate5:0"]
    shown = ending(stage)
    assert (shown.headline, shown.award and shown.award.title) == ("Victory!", medal)


def test_a_missed_deadline_is_given_as_the_cause_of_defeat():
    stage = Adventure("highlands", 3, card="highlands3b")
    stage.game.round += 3
    shown = ending(stage)
    assert "time allowed" in shown.text
    assert [[each.state for each in meter.checks] for meter in shown.meters] == [["remark", "failed"]]


def test_each_clue_on_the_map_adds_2_to_the_odds_of_a_search():
    game = Adventure(level=4).game
    assert search_forecast(game, WORDS).odds[0].chance == pytest.approx(15 / 36)
    game.plot.clues = {"1,0": "clue2"}
    assert search_forecast(game, WORDS).odds[0].chance == pytest.approx(26 / 36)


def test_each_ritual_counts_its_gems_and_its_essences():
    game = Campaign(2, players=3).game
    game.plot.altars = {"1,0": ["emerald", "air_essence"], "2,0": ["sapphire", "sapphire"]}
    assert checklists(game) == [
        [("open", "1/3"), ("done", "")],
        [("open", "2/3"), ("open", "")],
        [("open", "0/3"), ("open", "")],
    ]


def test_a_legend_lists_its_guardian_then_who_bears_its_artefact():
    stage = Campaign(3)
    stage.plot.chosen, stage.plot.guardians = ["ruined_library"], {"ruined_library": "monk"}
    assert agenda(stage.game, WORDS).meters[-1].checks[0].text == "Defeat the Monk"
    stage.plot.guardians, stage.plot.taken, stage.game.heroes[1].sack = {}, ["ruined_library"], ["codex"]
    trial, delivery = agenda(stage.game, WORDS).meters[-1].checks
    assert (trial.state, delivery.state, delivery.text) == ("done", "open", "Bo must reach Pegasus")


@pytest.mark.parametrize(
    ("defeated", "headline"),
    [
        (["blue", "red"], "Euthia is saved!"),
        (["blue"], "Only part of Euthia is saved"),
        ([], "The Void prevails"),
    ],
)
def test_the_campaign_ends_with_the_fate_of_each_boss(defeated, headline):
    stage = Campaign(5, towers="blue red")
    stage.sheet.defeated = defeated
    stage.sheet.banished = [each for each in stage.sheet.towers if each not in defeated]
    shown = ending(stage)
    assert shown.headline == headline
    assert [each.checks[0].state for each in shown.meters] == ["done"] * len(defeated) + ["failed"] * (
        2 - len(defeated)
    )


def test_the_save_sheet_comes_forward_between_chapters_with_all_that_is_kept():
    arena = Arena("keleia eltrea", scenario="void", pack=builtin_pack(), reputation=4)
    arena.give(1, familiar=Familiar("owl", "dark"), worn="steel_cuirass", sockets="ruby:steel_cuirass")
    assert not story(arena.match.view(0), WORDS).told
    go_to_sheet(arena, after=3)

    shown = story(arena.match.view(None), WORDS)
    keleia, eltrea = shown.sheet.records
    assert (shown.told, [each.state for each in shown.episodes]) == (True, ["done"] * 3 + ["now", "next"])
    entries = {each.label: each.values for each in shown.sheet.entries}
    assert (entries["Closing round"], entries["Keleia’s reputation"]) == (
        ("1", "2", "3", "", ""),
        ("4", "4", "4", "", ""),
    )
    assert [each.text for each in keleia.slots if each.state == "done"] == [
        "Helmet",
        "Cuirass",
        "Greaves",
        "Gauntlets",
    ]
    assert (eltrea.face.subtitle, eltrea.face.notes[0].text) == ("Bo", "Owl, Dark")
    assert [each.title for each in eltrea.bundles[1].cards] == ["Steel Cuirass + Ruby"]
    assert [(leaf.up, [side.subtitle for side in leaf.sides]) for leaf in shown.sheet.leaves] == [
        (0, ["Red side", "Green side"])
    ] * 2

    arena.play("chapter:void5")
    assert [each.text for each in story(arena.match.view(0), WORDS).episodes][3] == "Skipped"
