"""Success levels: the built-in pack keeps every printed cell, and one function reads them all."""

import pytest

from tablee import TableeError
from tablee.games.euthia.pack import builtin_pack, deck_lists
from tablee.games.euthia.rules.fellowship.successes import LEVELS, TEAMS, conditions, success_level

TABLES = builtin_pack().successes
DIFFICULTIES = {"N": 0, "D": 1, "H": 2, "L": 3}
"""By the booklet's French initials."""
GOAL = "1 1 1"


def cells(row):
    """Silver, Gold and Diamond for 2, 3 and 4 players, from a row that gives three cells or all nine."""
    values = [int(DIFFICULTIES.get(cell, cell)) for cell in row.split()]
    return values * (9 // len(values))


def table(name, rule, **rows):
    return pytest.param(name, rule, rows, id=name, marks=pytest.mark.rule(rule))


PRINTED = [
    table("hunt", "S-206", kills2="1 2 3  2 3 4  3 4 5", quests="2 2 3  3 3 4  4 4 5"),
    table("overlords_request", "S-210", overlord_quests="2 3 4  3 4 5  4 5 6", quests="2 2 3  3 3 4  4 4 5"),
    table("summoning_the_faer", "S-211", quests="2 3 4  3 4 6  4 5 8"),
    table("heart_of_the_abyss", "S-212", goal=GOAL, quests="0 2 3  0 3 5  0 4 7"),
    table("devastation_incarnate", "S-213", goal=GOAL, quests="0 1 2  0 2 3  0 3 4"),
    table("defending_the_settlements", "S-215", goal=GOAL, round="14 14 13", quests="2 3 4  3 5 6  4 7 8"),
    table(
        "threat_of_mirrezil",
        "S-216",
        goal=GOAL,
        unscathed="0 0 1",
        events_warded="1 2 3",
        quests="2 3 3  3 4 5  4 5 7",
    ),
    table("banishing_of_brasath", "S-217", goal=GOAL, round="20 18 16", quests="4 5 6  6 8 9  8 11 12"),
    table("2", "S-218", goal=GOAL, difficulty="D D H", quests="0 1 2  0 2 3  0 2 4"),
    table("3", "S-219", goal=GOAL, difficulty="H L L", least_damage="0 0 22"),
    table("4", "S-220", goal=GOAL, difficulty="H L L", quests="0 0 2  0 0 3  0 0 4"),
    table("5", "S-221", goal=GOAL, quests="0 2 4  0 3 6  0 4 8"),
    table("6", "S-222", goal=GOAL, quests="0 1 2  0 2 3  0 2 4"),
    table(
        "7",
        "S-223",
        breaches="2 2 2  3 3 3  4 4 4",
        slayers="1 2 2  2 3 3  2 4 4",
        slayers_in_a_round="0 0 2  0 0 3  0 0 4",
    ),
]
OURS = [
    table("imminent_threat", "S-207", goal=GOAL, difficulty="N D H", quests="0 1 2  0 2 3  0 2 4"),
    table("dissolving_the_faer", "S-214", goal=GOAL, quests="0 1 2  0 2 3  0 3 4"),
]


@pytest.mark.parametrize(("name", "rule", "rows"), PRINTED + OURS)
def test_every_cell_of_a_table(name, rule, rows):
    assert TABLES[name].rule == rule
    columns = [(players, level) for players in TEAMS for level in LEVELS]
    for column, (players, level) in enumerate(columns):
        feats = {feat: cells(row)[column] for feat, row in rows.items()}
        asked = conditions(TABLES[name], players, level, feats)
        assert {each.feat: each.needed for each in asked} == {feat: n for feat, n in feats.items() if n}
        assert success_level(TABLES[name], players, feats) == level


@pytest.mark.rule("S-205", "S-206")
def test_x46_three_kills_and_two_quests_are_gold_in_the_hunt():
    feats = {"kills2": 2 + 1, "quests": 1 + 1}
    assert success_level(TABLES["hunt"], 2, feats) == "gold"
    lacking = [each for each in conditions(TABLES["hunt"], 2, "diamond", feats) if not each.is_met]
    assert lacking == [("quests", 3, 2)]
    assert success_level(TABLES["hunt"], 2, feats | {"quests": 3}) == "diamond"


@pytest.mark.rule("S-205")
@pytest.mark.parametrize(("kills", "quests", "level"), [(9, 1, ""), (0, 9, ""), (1, 9, "silver")])
def test_a_level_needs_every_one_of_its_conditions(kills, quests, level):
    assert success_level(TABLES["hunt"], 2, {"kills2": kills, "quests": quests}) == level


@pytest.mark.rule("S-217")
@pytest.mark.parametrize(("last", "level"), [(9, "diamond"), (17, "gold"), (19, "silver"), (21, "")])
def test_a_round_is_the_latest_allowed(last, level):
    assert success_level(TABLES["banishing_of_brasath"], 2, {"goal": 1, "round": last, "quests": 6}) == level


@pytest.mark.rule("S-211")
def test_summoning_the_faer_shows_one_quest_more_than_there_are_players():
    shown = {name: each.quests_shown for name, each in TABLES.items() if each.quests_shown}
    assert shown == {"summoning_the_faer": 1}


@pytest.mark.rule("S-209")
def test_three_scenarios_have_no_fellowship():
    barred = [name for name, each in TABLES.items() if not each.playable]
    assert barred == ["1", "dissonance", "dismissal_of_the_elementals"]
    for name in barred:
        with pytest.raises(TableeError, match="cannot be played in Fellowship"):
            success_level(TABLES[name], 2, {})


@pytest.mark.parametrize(
    ("players", "feats", "cause"),
    [(1, {"kills2": 1, "quests": 2}, "2 to 4 players, not 1"), (2, {"kills2": 1}, "depends on quests")],
)
def test_a_level_cannot_be_told_without_a_team_and_its_counts(players, feats, cause):
    with pytest.raises(TableeError, match=cause):
        success_level(TABLES["hunt"], players, feats)


@pytest.mark.rule("E-84", "S-222")
def test_the_printed_counts_of_fellowship_cards():
    assert len(deck_lists(builtin_pack())["fellowship2"]) == 7
    assert builtin_pack().setups["6"].fellowship_cards == (2, 7, 1)
