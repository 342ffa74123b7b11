"""A siege's walls and gate."""

import pytest

from tablee.games.homm3.rules.board import GRID
from tests.homm3.classic.arenas import Given, SiegeArena

GATE = {"D11", "E10", "E11", "F11"}
WALLS = {"A11", "B11", "C11", "G11", "H11", "I11"}


def defending(units, attackers="few gnolls A1", **arranged):
    """The first defender is active."""
    arena = SiegeArena(attackers, units, **arranged)
    arena.activate(units.split()[2].rstrip(","))
    arena.settle()
    return arena


def in_reach(arena):
    return " ".join(choice.name for choice in arena.offered("demolish"))


@pytest.mark.rule("H-100", "H-110")
@pytest.mark.parametrize("setup", ["quick", "full"])
def test_four_walls_and_the_gate_are_the_only_obstacles(setup):
    match = Given("siege", setup=setup)
    tokens = [" ".join(GRID.names[hex] for hex in obstacle.hexes) for obstacle in match.game.obstacles]
    assert tokens == ["A11 B11", "C11", "D11 E10 E11 F11", "G11", "H11 I11"]


@pytest.mark.rule("H-101")
def test_a_town_without_a_citadel_has_neither_walls_nor_tower():
    match = Given("siege", citadel="off")
    assert (match.game.obstacles, len(match.units(1))) == ([], 5)


@pytest.mark.rule("H-103")
def test_the_defender_takes_the_right_zone():
    match = Given("siege", setup="full")
    for seat, columns in enumerate([{"1", "2"}, {"12", "13"}]):
        assert (match.decision.seat, {hex[1:] for hex in match.hexes("deploy")}) == (seat, columns)
        match.answer()


@pytest.mark.rule("H-100", "H-101")
def test_case_26_a_defender_walks_out_by_the_middle_of_the_gate():
    assert "C10" not in defending("few halberdiers C12").hexes()
    arena = defending("few crusaders C12")
    assert arena.hexes() & (GATE | WALLS) == {"E10", "E11"}
    arena.move("C10")
    path = [GRID.names[hex] for hex in arena.events("moved")[0].args["path"]]
    assert path == ["C12", "D12", "E11", "E10", "D10", "C10"]


@pytest.mark.rule("H-101")
def test_case_26_an_attacker_on_foot_has_no_path_in():
    hexes = SiegeArena("neutral crystal_dragons E9", "few gnolls A13").hexes()
    assert hexes == {f"{row}{column}" for row in "ABCDEFGHI" for column in range(1, 11)} - {"E9", "E10"}


@pytest.mark.rule("H-101", "H-103")
@pytest.mark.parametrize("flyer", ["few griffins", "pack arch_devils"])
def test_a_flyer_crosses_the_walls_and_only_a_defender_lands_in_the_gate(flyer):
    hexes = SiegeArena(f"{flyer} E9", "few gnolls A13").hexes()
    assert ("E12" in hexes, hexes & (GATE | WALLS)) == (True, set())
    assert defending(f"{flyer} E12").hexes() & (GATE | WALLS) == {"E10", "E11"}


@pytest.mark.rule("H-101")
def test_only_a_defender_is_teleported_into_the_gate():
    attacker = SiegeArena("few gnolls A1", "few harpies A13", hand="teleport")
    defender = defending("few harpies A13", enemy_hand="teleport")
    for arena, unit, open_hexes in [(attacker, "gnolls", set()), (defender, "harpies", {"E10", "E11"})]:
        arena.cast("teleport", unit)
        arena.settle()
        assert "E12" in arena.hexes("hex")
        assert arena.hexes("hex") & (GATE | WALLS) == open_hexes


@pytest.mark.rule("H-101")
def test_only_a_defender_is_knocked_back_into_the_gate():
    arena = SiegeArena("neutral ghost_dragons E8", "few hydras E9")
    arena.attack("hydras", 0, 0)
    assert arena.hexes("hex") == {"D10", "E10", "F10"}
    arena = defending("neutral ghost_dragons E8", "few hydras E9")
    arena.attack("hydras", 0, 0)
    assert arena.hexes("hex") == {"D10", "F10"}


@pytest.mark.rule("H-101")
@pytest.mark.parametrize(("seat", "gate"), [(0, set()), (1, {"E10"})])
def test_only_a_defender_summons_into_the_gate(seat, gate):
    armies = ["few gnolls A1", "few gnolls A1"]
    armies[seat] = "pack pit_lords D10"
    arena = SiegeArena(*armies)
    arena.game.players[seat].has_lost_unit = True
    arena.activate("pit_lords")
    arena.choose("other", "summon_demons")
    assert arena.hexes("hex") == {"C9", "C10", "D9", "E9"} | gate


def test_no_fire_wall_is_lit_on_a_wall_or_the_gate():
    arena = defending("few harpies A13", enemy_hand="fire_wall")
    arena.cast("fire_wall")
    arena.settle()
    assert len(arena.hexes("hex")) == 117 - len(GATE | WALLS) - 2


@pytest.mark.rule("H-100", "H-101", "H-103", "H-104")
def test_case_27_the_gate_falls_whole_with_no_roll_and_its_rows_lose_cover():
    defenders = ", ".join(f"few unicorns {row}13" for row in "CDEFG")
    arena = SiegeArena("few crusaders D10, few magi E6", defenders, hand="attack", enemy_hand="defense")
    arena.choose("demolish", "gate")
    assert (arena.asked, arena.walls()) == ((0, "pause"), "wall_1 wall_2 wall_4 wall_5")
    assert arena.status("arrow_tower") == "neutral 0"
    for row in "CDEFG":
        arena.activate("magi")
        arena.attack(f"{row}13", 0)
    assert arena.hits() == [1, 2, 2, 2, 1]
    arena.activate("crusaders")
    arena.settle()
    assert arena.hexes() > GATE


@pytest.mark.rule("H-100", "H-101")
@pytest.mark.parametrize(
    ("unit", "tokens"),
    [
        ("few crusaders E9", "gate"),
        ("few crusaders G10", "gate wall_4 wall_5"),
        ("few griffins C10", "wall_1 wall_2 gate"),
        ("few griffins H12", "wall_4 wall_5"),
        ("few crusaders C9", ""),
        ("few zealots E9", ""),
    ],
)
def test_a_ground_or_flying_unit_of_either_side_demolishes_what_it_touches(unit, tokens):
    assert in_reach(SiegeArena(unit, "few gnolls A1")) == tokens
    assert in_reach(defending(unit)) == tokens


@pytest.mark.rule("H-101")
def test_a_unit_may_move_then_demolish_and_uses_no_ability():
    arena = SiegeArena("pack harpies A5", "few gnolls A12")
    arena.move("A10")
    arena.choose("demolish", "wall_1")
    assert (arena.asked, arena.where("harpies")) == ((0, "pause"), "A10")
    arena = SiegeArena("pack gold_dragons A10", "few gnolls A12")
    arena.choose("demolish", "wall_1")
    assert (arena.asked, arena.status("gnolls")) == ((0, "pause"), "few 0")


@pytest.mark.rule("H-103")
def test_the_gates_occupant_may_be_attacked_and_is_unharmed_by_its_fall():
    arena = SiegeArena("few crusaders E9", "few gnolls E10")
    assert arena.targets("attack") == {"E10"}
    arena.choose("demolish", "gate")
    assert (arena.status("gnolls"), arena.where("gnolls"), arena.hits()) == ("few 0", "E10", [])


def test_breath_and_fireballs_leave_walls_standing():
    arena = SiegeArena("few gold_dragons C9", "few hydras C10 retaliated", hand="fireball")
    arena.cast("fireball")
    arena.choose("hex", hex="C10")
    arena.choose("hex", hex="C11")
    arena.attack("hydras", 0)
    assert arena.walls() == "wall_1 wall_2 gate wall_4 wall_5"
