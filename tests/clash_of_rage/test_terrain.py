"""Portals, cracks, the Quake and rifts: scenarios 2, 7 and 14, and the rewards of the first two."""

from itertools import combinations

import pytest

from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.fixed import begin
from tests.clash_of_rage.table import Table, squads


@pytest.mark.rule("C-48")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_tile_gets_a_portal_on_empty_land_and_no_two_touch(players):
    games = [begin(2, players, seed).game for seed in range(10)]
    board, placements = games[0].board, {game.portals for game in games}
    assert len(placements) > 1
    for portals in placements:
        assert [(board.tile_of[at], board.ground[at]) for at in portals] == [
            (n, "plain") for n in range(players)
        ]
        assert not any(a in board.adjacent[b] for a, b in combinations(portals, 2))


@pytest.mark.rule("C-48", "C-21")
def test_case_17_only_the_surplus_jumps_on_from_a_held_portal():
    arena = Arena("C1 3 raider, B1 2 pikeman", scenario=2, portals=("B1", "C6"))
    arena.march("C1", "B1")
    arena.march("B1", "C6")
    assert (arena.at("B1"), arena.at("C6"), arena.reach("B1")) == ("2 raider, 2 pikeman", "1 raider", set())


@pytest.mark.rule("C-48", "C-49")
def test_retreats_and_spells_use_no_portal():
    arena = Arena(
        "C1 3 raider, B1 2 templar",
        scenario=2,
        portals=("B1", "C6"),
        own_portals={0: "C5"},
        rewards="control_spell",
    )
    arena.engage("C1", "B1", dice=[0, 0])
    arena.play("roll")
    assert arena.places("retreat") == {"A1", "B2", "C1", "C2"}
    assert arena.places("control_spell") == {"A1", "B2", "C2"}


@pytest.mark.rule("C-49", "C-4")
def test_the_portal_is_placed_or_moved_onto_empty_land():
    arena = Arena("D3 1 raider, B2 1 pikeman", scenario=1, prisoner="B4", rewards="portal", phase=1)
    arena.game.own_portals[0] = "A2"
    arena.until("portal")
    assert arena.places("portal") == {"B1", "C2", "C4", "D1", "D4", "E2"}
    arena.play("portal:D1")
    assert arena.game.own_portals == {0: "D1"}


@pytest.mark.rule("C-49")
def test_the_portal_is_one_way_for_its_owner_alone_and_may_be_used_to_attack():
    arena = Arena("C1 3 raider, C6 1 pikeman, A1 1 pikeman", own_portals={0: "C6"})
    arena.march("C1", "C6")
    assert arena.reach("C6") == {"B5", "C5", "D2"}
    arena.dice(0)
    arena.rest()
    arena.fight_on()
    assert arena.at("C6") == "3 raider"
    assert "C6" not in arena.reach("A1")


@pytest.mark.rule("C-59")
def test_case_21_a_crack_costs_two_points_on_foot():
    arena = Arena("B2 1 bone_levy 1 wraith, C3 1 bone_levy", scenario=7, clans="tomb godleif")
    arena.march("B2", "B3")
    arena.march("B3", "B4")
    assert (arena.at("B4"), arena.reach("B3")) == ("1 wraith", {"A2", "B2"})
    arena.march("C3", "C4")
    assert not arena.reach("C4")


@pytest.mark.rule("C-59", "C-60")
def test_no_crack_borders_a_bastion_and_a_retreat_ignores_cracks_and_the_quake():
    arena = Arena("C1 2 raider, C3 2 templar", scenario=7, quakes={1: "C4"})
    arena.engage("C1", "C3", dice=[0, 0])
    arena.play("retreat:C4")
    assert arena.at("C4") == "2 raider"


@pytest.mark.rule("C-60")
def test_the_quake_goes_anywhere_but_on_or_beside_a_bastion():
    arena = Arena("A2 1 templar", rewards="quake", phase=1)
    arena.until("quake")
    assert arena.places("quake") == {"A1", "A2", "B2", "B3", "B4", "C3", "C4", "C5", "D1", "D2"}


@pytest.mark.rule("C-60")
def test_the_quake_slows_its_owner_and_automatons_but_not_flyers():
    arena = Arena(
        "C1 1 bone_levy 1 wraith 1 automaton, B3 1 bone_levy", clans="tomb godleif", quakes={0: "B2"}
    )
    assert arena.fullest("C1", "B2") == squads("1 wraith")
    arena.march("B3", "B2")
    assert not arena.reach("B2")


@pytest.mark.rule("C-49", "C-60")
@pytest.mark.parametrize(("quake", "goes_on"), [("C5", False), ("A1", True)])
def test_case_22_the_portal_costs_two_points_under_the_quake(quake, goes_on):
    arena = Arena("C1 1 raider", own_portals={0: "C5"}, quakes={1: quake})
    arena.march("C1", "C5")
    assert bool(arena.reach("C5")) == goes_on


@pytest.mark.rule("C-73")
def test_each_player_opens_two_rifts_at_least_three_steps_from_home():
    table = Table(begin(14, 3))
    table.until("rift")
    order = table.game.order
    assert table.game.sides[order[0]].bastion == "A1"
    near = {"A1", "A2", "B1", "A3", "B2", "C1"}
    assert table.places("rift") == table.game.board.ground.keys() - near - {"B6", "G1"}
    table.play("rift:B3")
    assert "B3" not in table.places("rift")
    table.until("tactic")
    assert table.logged("token_placed", "side") == [seat for seat in order for _ in range(2)]


@pytest.mark.rule("C-73")
def test_case_29_only_a_stone_reinforces_a_rift():
    arena = Arena("B3 1 raider, D4 1 raider, B2 1 raider", scenario=14, rifts=["B3", "D4"], phase=1)
    arena.until("reinforce", seat=0)
    assert arena.places("place") == {"A1", "B2"}
    arena.until("tactic")
    assert arena.at("D4") == "1 raider 1 huscarl"


@pytest.mark.rule("C-73", "C-38")
@pytest.mark.parametrize(
    ("raiders", "pikemen", "turn", "won"),
    [
        ("B2 B3", "C2", 1, None),
        ("B2 B3 B4", "C2 C3 C4 C5", 1, (1, "rifts")),
        ("B2 B3 B4", "C2 C3 C4", 1, (0, "rifts")),
        ("B2", "C2 C3", 10, (1, "turn_limit")),
    ],
)
def test_three_rifts_win_as_the_turn_ends_then_the_most_then_the_earliest(raiders, pikemen, turn, won):
    armies = [f"{at} 1 raider" for at in raiders.split()] + [f"{at} 1 pikeman" for at in pikemen.split()]
    arena = Arena(", ".join(armies), scenario=14, rifts=f"{raiders} {pikemen}".split(), turn=turn, phase=4)
    arena.rest(2)
    assert not arena.won
    arena.rest()
    assert arena.won == won
