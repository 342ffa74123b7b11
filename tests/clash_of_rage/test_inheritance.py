"""Each of the fourteen rewards, won in a campaign, then at work in the scenario that follows."""

import pytest

from tablee.games.clash_of_rage.rules.control import reserve
from tablee.games.clash_of_rage.rules.gear import slots
from tablee.games.clash_of_rage.state import Trophy
from tests.clash_of_rage.arena import Arena

BY_POINTS = {"forged": (4,)}
VICTORIES = {
    1: {"prisoner": "G7"},
    3: {"armies": "E3 1 raider"},
    6: {"corrupt": 0, "turn": 4},
    9: {"crystals": (15,)},
    10: {"trophies": ([Trophy(1, 0)] * 4,)},
    13: {"gold": (9,), "turn": 3},
    14: {"armies": "B2 1 raider, B3 1 raider, B4 1 raider", "rifts": ["B2", "B3", "B4"]},
}


def heir(scenario):
    """Seat 0 has won the scenario. The next, of three players, is set up and asks for tactic cards."""
    following = "12" if scenario == 4 else "4"
    arena = Arena(scenario=scenario, then=following, players=3, phase=4, **VICTORIES.get(scenario, BY_POINTS))
    arena.until("briefing")
    arena.until("tactic")
    assert (arena.logged("won", "seat"), arena.game.chapter) == ([0], following)
    return arena


def at_war(scenario, armies):
    """The same at seat 0's first action, with no other units on the map than these."""
    arena = heir(scenario)
    arena.tactics("forced_march", "levy", "levy")
    arena.until("action")
    arena.rearrange(armies)
    return arena


@pytest.mark.rule("C-47")
def test_the_informant():
    arena = at_war(1, "B2 1 raider, B3 1 templar")
    arena.attack("B2", "B3", dice=[0])
    assert arena.logged("assault", "wounds") == [2]


@pytest.mark.rule("C-49")
def test_the_portal():
    arena = heir(2)
    arena.until("portal")
    arena.play("portal:C3")
    arena.until("action", seat=0)
    home = arena.game.sides[0].bastion
    arena.march(home, "C3")
    assert arena.logged("marched", "path") == [(home, "C3")]


@pytest.mark.rule("C-52")
def test_the_automatons():
    arena = heir(3)
    arena.until("automatons")
    home = arena.game.sides[0].bastion
    arena.play(f"automatons:{home}")
    assert arena.at(home).endswith("1 automaton")


@pytest.mark.rule("C-54")
def test_the_extra_arms():
    arena = heir(4)
    assert [slots(arena.game, side, "weapon") for side in arena.game.side_ids] == [1, 2, 1, 1]


@pytest.mark.rule("C-56")
def test_stone_mastery():
    arena = at_war(5, "D4 1 raider")
    arena.rest(3)
    arena.play("recruit:2")
    assert arena.at("D4") == "1 raider 1 huscarl 1 frost_giant"


@pytest.mark.rule("C-58")
def test_the_riches():
    assert heir(6).each("gold") == [12, 4, 4]


@pytest.mark.rule("C-60")
def test_the_quake():
    arena = heir(7)
    arena.until("quake")
    arena.play("quake:C3")
    arena.until("action", seat=1)
    arena.rearrange("C2 1 pikeman")
    arena.march("C2", "C3")
    assert not arena.reach("C3")


@pytest.mark.rule("C-62")
def test_zombify():
    arena = at_war(8, "B2 1 huscarl, B3 9 templar")
    arena.attack("B2", "B3", "1 huscarl")
    arena.play(arena.choices("revive")[0].id)
    assert (arena.logged("zombified", "troops"), reserve(arena.game, 0)[1:3]) == ([(0, 1, 0, 0)], (3, 2))


@pytest.mark.rule("C-64")
def test_the_crystal_hoard():
    assert heir(9).each("crystals") == [3, 0, 0]


@pytest.mark.rule("C-66")
def test_the_ritual():
    arena = at_war(10, "")
    arena.play("done", "ritual")
    assert arena.asked == (arena.game.order[1], "move")


@pytest.mark.rule("C-68")
def test_the_control_spell():
    arena = at_war(11, "B2 1 raider, B3 1 templar")
    arena.engage("B2", "B3")
    arena.play("control_spell:B4:2")
    assert arena.at("B4") == "1 templar"


@pytest.mark.rule("C-70")
def test_the_vials():
    arena = at_war(12, "B2 1 raider, B3 1 templar")
    arena.engage("B2", "B3")
    arena.play("vials")
    assert arena.logged("initiative", "hourglasses") == [(0, 3)]


@pytest.mark.rule("C-72")
def test_alchemy():
    arena = at_war(13, "C1 1 raider")
    arena.rest()
    assert arena.each("gold")[0] == 4 + 5 + 2


@pytest.mark.rule("C-74")
def test_the_fire_orbs():
    arena = at_war(14, "B2 1 raider, B3 1 steam_cannon")
    arena.engage("B2", "B3")
    arena.play("grudges:0", "fire_orbs")
    assert arena.logged("casualties", "losses") == [(0, 0, 1, 0)]
