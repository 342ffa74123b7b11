"""`search` sees a scenario's end coming, and its evaluation follows what wins one."""

import pytest

import tablee
from tablee.games.clash_of_rage.bot.evaluation import chances
from tests.clash_of_rage.arena import Arena

HOST = "4 raider 3 huscarl 2 frost_giant"


def act(arena):
    """The bot answers every question until the action ends. Every die wounds."""
    bot, actions = tablee.bot("search", 1, budget=16), len(arena.events("action"))
    while arena.question not in (None, "tactic") and len(arena.events("action")) == actions:
        arena.play(bot.choose(arena.match, arena.asked[0]))
    return arena


@pytest.mark.parametrize(
    ("armies", "position", "ending"),
    [
        (f"B2 {HOST}, A2 1 templar, C3 1 templar", {"forged": [3], "phase": 4}, "points"),
        ("C3 1 raider", {"forged": [3], "crystals": [6], "gold": [20], "phase": 4}, "points"),
        ("D3 2 raider", {"scenario": 1, "prisoner": "D3"}, "prisoner"),
        (f"B2 {HOST}, A2 2 shining_guard", {"scenario": 9, "crystals": [13]}, "crystals"),
    ],
)
def test_it_wins_when_one_action_can(armies, position, ending):
    assert act(Arena(armies, **position)).won == (0, ending)


def test_it_wins_a_campaigns_scenario_though_the_match_goes_on():
    arena = act(Arena(f"B2 {HOST}, A2 2 shining_guard", scenario=9, then="5", crystals=[13]))
    assert [verdict.winner for verdict in arena.game.campaign.verdicts] == [0]


def test_it_stakes_its_army_on_the_city_with_which_a_rival_is_about_to_win():
    arena = Arena("B2 5 raider 2 huscarl, A2 4 pikeman 1 ironclad", forged=[0, 3], gold=[20], phase=4)
    assert tablee.bot("search", 1).choose(arena.match, 0) == "march:B2:A2"


@pytest.mark.parametrize(
    "better",
    [
        {"armies": "A2 3 raider, C5 3 pikeman"},
        {"armies": "B2 5 raider, C5 3 pikeman"},
        {"forged": [1]},
        {"crystals": [3]},
        {"gear": "raider troll_hide"},
    ],
)
def test_a_city_units_a_legendary_crystals_and_cards_each_raise_a_clans_chance(better):
    even = {"armies": "B2 3 raider, C5 3 pikeman"}
    before, after = chances(Arena(**even).game), chances(Arena(**even | better).game)
    assert after[0] > before[0]
    assert sum(after) == pytest.approx(1)


def test_a_clan_that_is_out_has_no_chance():
    arena = Arena("B2 3 raider, C5 3 pikeman", players=3, out=[False, False, True])
    assert chances(arena.game)[2] == 0
