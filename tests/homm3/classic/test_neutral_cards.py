"""Each neutral card in the hands of the table, which has only one seat to ask."""

import pytest

from tests.homm3.arena import PACK
from tests.homm3.classic.arenas import NeutralsArena

pytestmark = pytest.mark.rule("H-18", "H-97")

# From E12, at Few Unicorns (attack 5, defense 1) on E9: the dice, the damage of each strike, where it ends.
# The last die and damage are those of the reply, if there is one, and None is a neutral that it destroys.
ATTACKS = {
    "boars": ((0, -1), [1, 4], None),
    "evil_eyes": ((0,), [1], "E12"),
    "griffins": ((0, -1), [2, 4], None),
    "halberdiers": ((0, -1), [1, 4], None),
    "halflings": ((-1, +1), [2], "E12"),
    "harpies": ((0,), [1], "E12"),
    "marksmen": ((0, +1), [1, 2], "E12"),
    "peasants": ((+1, -1), [1, 4], None),
    "rogues": ((0, -1), [1, 3], None),
    "skeletons": ((0, -1), [1, 4], None),
    "troglodytes": ((0, -1), [1, 3], None),
    "wraiths": ((0, -1), [1, 4], None),
    "zombies": ((0, 0), [1, 4], None),
    "crusaders": ((-1, +1, 0), [3, 3], "E10"),
    "liches": ((0,), [2], "E12"),
    "medusas": ((0,), [2], "E12"),
    "minotaurs": ((-1, +1, 0), [3, 3], "E10"),
    "mummies": ((), [2, 3], "E10"),
    "nomads": ((0, -1), [2, 3], "E10"),
    "sharpshooters": ((0,), [2], "E12"),
    "vampires": ((0,), [2], "E10"),
    "zealots": ((0,), [2], "E12"),
    "archangels": ((0, 0), [4, 3], "E10"),
    "black_dragons": ((0, 0), [4, 3], "E10"),
    "champions": ((-1, +1, +1, 0), [5, 3], "E10"),
    "diamond_golems": ((0, 0), [3, 3], "E10"),
    "dread_knights": ((0, 0), [4, 3], "E10"),
    "enchanters": ((0,), [4], "E12"),
    "ghost_dragons": ((0, +1, 0), [4, 3], "E10"),
    "gold_golems": ((0, 0), [2, 3], "E10"),
    "manticores": ((0, 0), [3, 3], "E10"),
    "trolls": ((0, 0), [3, 5], "E10"),
    "azure_dragons": ((0, 0), [7, 2], "E10"),
    "crystal_dragons": ((0, 0), [6, 2], "E10"),
}


def test_every_neutral_card_is_listed():
    assert {f"neutral_{id}" for id in ATTACKS} == {
        id for id, u in PACK.units.items() if u.faction == "neutral"
    }


@pytest.mark.parametrize("card", ATTACKS)
def test_it_attacks_without_asking_anything(card):
    dice, hits, end = ATTACKS[card]
    arena = NeutralsArena("few unicorns E9", f"{card} E12, peasants A1")
    arena.roll(*dice)
    arena.activate("E12")
    assert (arena.hits(), arena.where("E12"), arena.asked) == (hits, end, (0, "pause"))


@pytest.mark.parametrize(
    ("card", "hex", "dice", "damage"),
    [
        ("evil_eyes", "E11", (+1,), 2),
        ("medusas", "E11", (+1,), 3),
        ("zealots", "E11", (+1,), 3),
        ("sharpshooters", "E11", (+1,), 3),
        ("sharpshooters", "E1", (+1,), 3),
        ("halflings", "E1", (+1, -1), 2),
        ("marksmen", "E11", (+1, 0), 1),
    ],
)
def test_which_shooters_escape_the_penalty(card, hex, dice, damage):
    arena = NeutralsArena(f"few unicorns {hex} retaliated", f"{card} E12")
    arena.run(card, *dice)
    assert arena.hits() == [damage]


@pytest.mark.parametrize(
    ("neutrals", "dice", "hits"),
    [
        ("griffins E6 retaliated", (0, 0), [2, 2]),
        ("crusaders E6", (0, -1, +1), [0, 3]),
        ("medusas E6", (0, 0), [1, 2]),
        ("zombies E6 retaliated", (+1,), [2]),
        ("boars E6 retaliated, halberdiers E7", (0, +1), [1]),
    ],
)
def test_it_strikes_back_and_guards_unasked(neutrals, dice, hits):
    arena = NeutralsArena("few gnolls E5", neutrals)
    arena.declare("E6", *dice)
    assert arena.hits() == hits
    assert arena["gnolls"].paralysed == neutrals.startswith("medusas")


@pytest.mark.parametrize(("card", "left"), [("wraiths", 1), ("trolls", 0), ("vampires", 1)])
def test_it_heals_itself(card, left):
    arena = NeutralsArena("few unicorns E9 retaliated", f"{card} E12 damage=3")
    arena.run(card, 0)
    assert arena[card].damage == left


@pytest.mark.rule("H-99")
def test_enchanters_heal_the_friend_in_the_earliest_row():
    arena = NeutralsArena("few unicorns E9", "enchanters E12, boars G12 damage=3, trolls C12 damage=3")
    arena.run("enchanters", 0)
    assert (arena["boars"].damage, arena["trolls"].damage, arena.hits()) == (3, 1, [3])


@pytest.mark.rule("H-33", "H-99")
@pytest.mark.parametrize(
    ("others", "victim"), [(", few griffins F9, few gnolls F10", "griffins"), ("", "boars")]
)
def test_the_liches_cloud_falls_on_a_friend_only_if_it_must(others, victim):
    arena = NeutralsArena(f"few dendroids E9{others}", "liches E13, boars D9")
    arena.run("liches", 0, 0)
    assert [arena.names([unit.id]) for unit in arena.game.units if unit.damage] == ["dendroids", victim]


@pytest.mark.rule("H-33")
def test_black_dragons_breathe_on_whoever_is_behind():
    arena = NeutralsArena("few unicorns E9 retaliated", "black_dragons E12, boars E8")
    arena.run("black_dragons", 0, 0)
    assert arena.hits() == [4, 2]


def test_the_player_places_a_unit_that_ghost_dragons_knock_back():
    arena = NeutralsArena("few unicorns E9", "ghost_dragons E12")
    arena.run("ghost_dragons", 0, 0)
    assert (arena.asked, arena.hexes("hex")) == ((0, "knockback"), {"D9", "E8", "F9"})


@pytest.mark.rule("H-99")
def test_a_neutral_that_is_knocked_back_goes_to_the_earliest_row():
    arena = NeutralsArena("neutral ghost_dragons E5", "trolls E6")
    arena.attack("trolls", 0, 0)
    assert arena.where("trolls") == "D7"


@pytest.mark.parametrize(
    ("card", "target", "die", "damage", "paralysed"),
    [("archangels", "arch_devils", 0, 4, False), ("azure_dragons", "hydras", -1, 4, True)],
)
def test_hatred_and_fear(card, target, die, damage, paralysed):
    arena = NeutralsArena(f"few {target} E9 retaliated", f"{card} E12")
    arena.run(card, die)
    assert (arena.hits(), arena[target].paralysed) == ([damage], paralysed)


def test_golems_azure_dragons_and_troglodytes_resist_spells():
    neutrals = "gold_golems A13, diamond_golems C13, azure_dragons E13, troglodytes G13"
    for golems, damage in [("gold_golems", 2), ("diamond_golems", 1)]:
        arena = NeutralsArena("few griffins A1", neutrals, hand="lightning_bolt blind power power")
        arena.settle()
        assert arena.targets("play", "lightning_bolt") == {"A1", "A13", "C13", "G13"}
        assert arena.targets("play", "blind") == {"A1", "A13", "C13"}
        arena.cast("lightning_bolt", golems, power=2)
        arena.settle()
        assert arena[golems].damage == damage
