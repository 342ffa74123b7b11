"""What `greedy` must see, on positions whose answer follows from the rules."""

from copy import deepcopy

import pytest
from msgspec.structs import replace

import tablee
from tablee.games.kingdom_rush.bot import plan
from tablee.games.kingdom_rush.rules.outlook import outlook
from tablee.lab.playout import Crash, play_out
from tests.kingdom_rush.arena import BY_ID, Arena, begin, muster


def play_phase(arena, seed=0):
    """Let a bot in each seat play phase 2. Gives the choices played."""
    bots = [tablee.bot("greedy", seed + seat) for seat in range(arena.match.players)]
    return arena.let_play(bots)


def test_it_turns_a_tower_so_that_its_fixed_tile_fits():
    # Only a horizontal I2 covers both, which an Archer fires facing east or west.
    arena = Arena("E3 oo", hands="archer|", hearts=1)
    play_phase(arena)
    assert len(arena.events("destroyed")) == 1


def test_two_seats_share_the_work_and_respect_resistances():
    arena = Arena("E3 pp/.../mm", hands="archer|mage", hearts=1)
    play_phase(arena)
    assert len(arena.events("destroyed")) == 1


def test_it_holds_a_horde_that_it_cannot_destroy():
    arena = Arena("E3 o.o.o/...../o.o.o", hands="militia|", hearts=3)
    play_phase(arena)
    assert (arena.game.hearts, len(arena.events("held"))) == (3, 1)


def test_it_gives_up_a_tower_to_stop_a_portal():
    arena = Arena("E3 oo/...../..2", hands="marksman archer|")
    play_phase(arena)
    assert arena.ending == "victory"


def test_with_nothing_to_shoot_it_passes_its_towers():
    arena = Arena(hands="archer|mage")
    assert [choice for choice in play_phase(arena) if choice.startswith("pass")] == [
        "pass:archer:1:marksman",
        "pass:mage:0:adept",
    ]


@pytest.mark.parametrize(
    ("hands", "passes"),
    [("archer mage bombard|archer mage militia", 1), ("archer mage|archer mage militia bombard", 0)],
)
def test_with_people_it_keeps_nearly_its_share_of_the_towers(hands, passes):
    match = Arena(hands=hands).match
    assert sum(choice.startswith("pass") for choice in plan(match, match.decisions[0], True)) == passes


def test_with_people_it_saves_a_round_that_no_single_move_saves():
    match = muster(begin(3, seed=9))
    assert [event.key for event in outlook(match.game)[1]][-1] == "defeat"
    while match.outcome is None and (match.game.round, match.game.phase) == (1, 2):
        decision = match.decisions[0]
        for choice in plan(match, decision, True):
            match.play(decision.seat, choice)
    assert match.outcome is None


def test_it_casts_a_spell_to_survive_but_not_for_a_trifle():
    assert "cast:fireball" in play_phase(Arena("E3 ooo/.o", spells="fireball", heroes="brute A1", hearts=2))
    early = Arena("C1 o", spells="fireball", heroes="brute F5", stacks={1: "1R1 1R2 1R3 1R4"})
    assert "cast:fireball" not in play_phase(early)


def test_it_casts_no_spell_that_its_decision_leaves_out():
    arena = Arena("E3 ooo/.o", spells="fireball", heroes="brute A1", hearts=2)
    decision = arena.match.decisions[0]
    kept = tuple(choice for choice in decision.choices if choice.role != "team")
    assert "cast:fireball" not in plan(arena.match, replace(decision, choices=kept))


@pytest.mark.parametrize("twist", ["thick_fog", "giant_hail"])
def test_it_pays_a_pass_that_a_twist_demands(twist):
    arena = Arena("E3 oo", scenario="portal-storm", hands="archer mage|", twist=twist)
    assert sum(choice.startswith("pass") for choice in play_phase(arena)) == 1
    assert len(arena.events("destroyed")) == 1


def test_it_plans_again_when_a_team_mate_takes_its_target():
    arena = Arena("E3 oo/...../...../...../...oo", hands="mage|", spells="splinters", hearts=3)
    bot = tablee.bot("greedy", 0)
    while not arena.choices("tile", seat=0):
        arena.play(bot.choose(arena.match, 0), seat=0)
    planned = deepcopy(bot).choose(arena.match, 0).split(":")[-1]
    arena.play("cast:splinters", seat=1)
    arena.lay("E3", *planned.split("-"), seat=1)
    (other,) = {"A1-B1", "D5-E5"} - {planned}
    assert bot.choose(arena.match, 0).endswith(other)


def test_bots_whose_moves_interleave_still_win_the_first_scenario():
    bots = [tablee.bot("greedy", seat) for seat in range(2)]
    result = play_out(BY_ID["kingdom-rush/1"], {"difficulty": "1-star"}, 0, bots, interleaved=True).result
    assert not isinstance(result, Crash), result.trace
    assert result.winners == (0, 1)


def test_in_a_campaign_it_goes_on_to_the_next_chapter():
    match, bot = begin("campaign", players=1, difficulty="1-star"), tablee.bot("greedy", 0)
    while match.decisions[0].question != "chapter":
        match.play(0, bot.choose(match, 0))
    assert bot.choose(match, 0) == "chapter:1-star:2"
