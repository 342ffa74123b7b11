"""What `search` must see, on positions whose answer follows from the rules."""

import pytest
from msgspec.structs import replace

from tablee.bots import SearchBot
from tablee.bots.search.budget import Simulations
from tablee.games.kingdom_rush.bot import Defence
from tablee.games.kingdom_rush.bot.standing import standing
from tests.kingdom_rush.arena import Arena, begin

TO_COME = {1: "1R1 1R2 1R3 1R4"}
"""Rounds ahead, which make an upgrade tempting."""


def play_phase(arena, *, with_people=False):
    """Let a bot of its own play phase 2 in each seat. Gives the choices played."""
    bots = [SearchBot(seat, with_people=with_people, budget=Simulations(16)) for seat in arena.game.seats]
    return arena.let_play(bots)


def candidates(match, decision=None, *, with_people=False):
    decision = decision or match.decisions[0]
    return Defence(match, decision, with_people).candidates(match, decision)


@pytest.mark.parametrize("with_people", [False, True])
def test_the_seats_give_up_their_upgrades_when_only_all_their_towers_together_save_the_kingdom(with_people):
    # Eight enemies at the gate and two hearts: four tiles of two cells, and none to spare.
    gate = "E3 oo.oo/...../...../...../oo.oo"
    arena = Arena(gate, hands="mage archer|mage archer", hearts=2, stacks=TO_COME)
    played = play_phase(arena, with_people=with_people)
    assert not any(choice.startswith("pass") for choice in played)
    assert (arena.game.hearts, len(arena.events("destroyed"))) == (2, 1)


def test_it_destroys_the_last_portal_at_once_rather_than_keep_its_towers():
    arena = Arena("C3 oo/...../..2../...../oo", hands="marksman adept|", stacks=TO_COME)
    play_phase(arena)
    assert arena.ending == "victory"


def test_with_nothing_to_shoot_it_passes_its_towers():
    played = play_phase(Arena(hands="archer|mage", stacks=TO_COME))
    assert played == ["pass:archer:1:marksman", "ready", "pass:mage:0:adept", "ready"]


def test_with_only_a_spell_left_it_casts_it_to_survive_unless_the_table_withholds_it():
    arena = Arena("E3 ooo/.o", spells="fireball", hearts=2)
    decision = arena.match.decisions[0]
    kept = replace(decision, choices=tuple(each for each in decision.choices if each.role != "team"))
    assert [plan.moves for plan in candidates(arena.match, kept)] == [("ready",)]
    play_phase(arena)
    assert arena.game.hearts == 2
    assert [event.args["spell"] for event in arena.events("spell_cast")] == ["fireball"]


def test_the_last_seat_casts_the_pearl_on_flipped_towers():
    arena = Arena(towers="archer B2 flipped, mage D2 seat=1 flipped", spells="pearl")
    assert play_phase(arena) == ["ready", "cast:pearl", "ready"]


@pytest.mark.parametrize("twist", ["thick_fog", "giant_hail"])
def test_it_pays_a_pass_that_a_twist_demands(twist):
    arena = Arena("E3 oo", scenario="portal-storm", hands="archer mage|", twist=twist, hearts=2)
    assert sum(choice.startswith("pass") for choice in play_phase(arena)) == 1
    assert len(arena.events("destroyed")) == 1


def test_it_counts_on_the_part_of_a_bot_but_not_on_that_of_a_person():
    match = Arena("E3 pp/.../mm", hands="archer|mage", hearts=1).match
    ((mate, moves),) = candidates(match)[0].partners
    assert (mate, moves[0].split(":")[:2]) == (1, ["build", "mage"])
    assert candidates(match, with_people=True)[0].partners == ()


def test_it_leaves_the_set_up_to_the_ratings():
    assert candidates(begin("campaign")) == []


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"trays": "C1 oo"}, {"trays": "E3 oo"}),
        ({"trays": "D3 oo"}, {"trays": "D3 os"}),
        ({"trays": "D3 oooo tiles=A1-B1"}, {"trays": "D3 oooo"}),
        ({"trays": "C1 boss=blackburn life=3"}, {"trays": "C1 boss=blackburn life=2"}),
        ({"hands": "marksman|"}, {"hands": "archer|"}),
        ({"heroes": "ranger health=1"}, {"heroes": "ranger health=0", "difficulty": "heroic", "hearts": 5}),
        ({"hearts": 2}, {"hearts": 1}),
        ({"spells": "fireball"}, {}),
    ],
)
def test_the_standing_prefers(better, worse):
    assert standing(Arena(**better).game) > standing(Arena(**worse).game)
