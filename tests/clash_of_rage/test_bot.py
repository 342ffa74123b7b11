"""`greedy` goes for each scenario's goal, and uses its rewards."""

import pytest

import tablee
from tests.clash_of_rage.arena import Arena

HOST = "4 raider 3 huscarl 2 frost_giant"


def act(arena):
    """Bots answer every question until the action ends. Every die wounds."""
    bot, actions = tablee.bot("greedy", 1), len(arena.events("action"))
    while arena.question not in (None, "tactic") and len(arena.events("action")) == actions:
        arena.play(bot.choose(arena.match, arena.asked[0]))
    return arena


def answer(arena):
    return tablee.bot("greedy", 1).choose(arena.match, arena.asked[0])


@pytest.mark.parametrize(
    ("armies", "position", "ending"),
    [
        (f"B2 {HOST}, A2 1 templar, C3 1 templar", {"forged": [3], "phase": 4}, "points"),
        ("C3 1 raider", {"forged": [3], "crystals": [6], "gold": [20], "phase": 4}, "points"),
        ("D3 2 raider, C3 1 templar", {"scenario": 1, "prisoner": "E2"}, "prisoner"),
        ("D3 2 raider", {"scenario": 1, "prisoner": "D3"}, "prisoner"),
        (f"D3 {HOST}, C3 2 templar, D2 1 templar", {"scenario": 3}, "factory"),
        (f"B2 {HOST}, B4 1 templar", {"scenario": 5, "forged": [3], "phase": 4}, "points"),
        (f"B2 {HOST}, A2 2 shining_guard", {"scenario": 9, "crystals": [13]}, "crystals"),
    ],
)
def test_it_wins_when_one_action_can(armies, position, ending):
    arena = act(Arena(armies, **position))
    assert arena.won == (0, ending)


def test_it_carries_the_prisoner_towards_home():
    arena = act(Arena("C3 3 raider", scenario=1, prisoner="C3"))
    steps = arena.game.board.foot_distances["E3"]
    assert steps[arena.game.prisoner] == steps["C3"] - 2


def test_it_hunts_a_trophy():
    arena = act(Arena(f"C3 {HOST}, C4 1 pikeman, B3 1 templar", scenario=10))
    assert len(arena.game.sides[0].trophies) == 1


def test_it_holds_three_rifts_as_the_turn_ends():
    arena = act(Arena("C3 3 raider", scenario=14, rifts=["B2", "C5", "D2"], phase=4))
    assert [arena.at(rift) for rift in arena.game.rifts] == ["1 raider"] * 3


def test_it_takes_a_forge_rather_than_spend_the_alchemists_gold():
    arena = act(Arena("C2 2 raider", scenario=13, turn=3, gold=[12]))
    assert arena.each("gold")[0] == 12 + 5


def test_it_takes_the_city_of_a_rival_who_is_about_to_win():
    arena = act(Arena("B3 3 huscarl, A2 1 pikeman, C3 1 templar", forged=[0, 3], phase=4))
    assert "huscarl" in arena.at("A2")


def test_it_finishes_the_final_battle():
    arena = Arena(f"B2 {HOST}, A2 1 pikeman", scenario=15)
    assert act(arena).game.elf_seat == 1


def test_it_does_not_throw_a_raider_at_a_city():
    arena = act(Arena("B2 1 raider, A2 4 templar"))
    assert not arena.events("combat_begins")


def test_it_spends_a_vial_to_strike_first():
    arena = Arena("B2 1 frost_giant, A2 1 steam_cannon", rewards="vials")
    arena.engage("B2", "A2")
    assert answer(arena) == "vials"


def test_it_keeps_its_tokens_in_a_combat_that_it_cannot_lose():
    arena = Arena(f"B2 {HOST}, A2 1 shining_guard", rewards="vials", grudges=[2])
    arena.engage("B2", "A2")
    assert answer(arena) == "grudges:0"
    arena.play("grudges:0")
    assert answer(arena) == "decline"


def test_it_activates_grudges_in_a_close_combat():
    arena = Arena("B2 2 huscarl, A2 3 templar", grudges=[2])
    arena.engage("B2", "A2")
    assert answer(arena) != "grudges:0"


@pytest.mark.parametrize("reward", ["fire_orbs", "control_spell"])
def test_it_rids_itself_of_a_cannon_that_its_dice_could_hardly_scratch(reward):
    arena = Arena("B2 2 raider, A2 1 steam_cannon", rewards=reward)
    arena.engage("B2", "A2")
    assert answer(arena).startswith(reward)


def test_it_retreats_from_a_lost_combat():
    arena = Arena("B2 1 frost_giant, A2 4 ironclad 3 steam_cannon")
    arena.engage("B2", "A2", dice=[0, 0])
    arena.play("roll")
    while arena.asked[0] != 0:
        arena.play("roll")
    assert answer(arena).startswith("retreat")


def test_a_ritual_keeps_a_rival_from_forging():
    assert answer(Arena("C3 1 raider", rewards="| ritual", crystals=[6])) == "ritual"
    assert answer(Arena("C3 1 raider", rewards="| ritual")) == "decline"


@pytest.mark.parametrize("reward", ["portal", "quake", "automatons"])
def test_it_places_its_token(reward):
    arena = Arena("A2 2 raider, D1 2 templar", rewards=reward, phase=1)
    arena.until(reward)
    assert answer(arena).startswith(f"{reward}:")


def test_it_attacks_through_its_portal():
    arena = act(Arena(f"C1 {HOST}, D1 1 templar", rewards="portal", own_portals={0: "C5"}))
    assert arena.logged("combat_won", "at") == ["D1"]
