"""Every side of every unit card fights with its printed figures."""

from pathlib import Path

import pytest
from msgspec.structs import astuple

from tablee.games.homm3.rules.units import abilities, health, initiative
from tests.homm3.arena import PACK, Arena

pytestmark = pytest.mark.rule("H-15")

_, *LINES = Path(__file__).with_name("printed_units.txt").read_text().splitlines()
PRINTED = {" ".join(line.split()[:2]): line.split()[2:] for line in LINES}


def first_strike(army, enemy_army):
    """Abilities differ in how many dice they roll, so there are some to spare. The first shows -1."""
    arena = Arena(army, enemy_army, dice=[-1, *[0] * 6])
    arena.declare("E6")
    arena.game.chance.dice.clear()
    return arena.events("hit")[0].args


def written(name, ability):
    figures = (
        ",".join(map(str, each)) if isinstance(each, tuple) else str(each)
        for each in astuple(ability)
        if each
    )
    return "=".join([name, *figures])


def test_every_side_is_listed_but_the_arrow_tower():
    sides = {
        f"{side} {id.removeprefix('neutral_')}" for id, card in PACK.units.items() for side in card.sides
    }
    assert sides - set(PRINTED) == {"neutral arrow_tower"}


@pytest.mark.parametrize("unit", PRINTED)
def test_its_figures_and_abilities(unit):
    type, attack, defense, *rest = PRINTED[unit]
    # A friend to heal keeps the Enchanters' attack as printed. No ability adds to a figure on a -1.
    dealt = first_strike(f"{unit} E5, few gnolls I1 damage=1", "few unicorns E6")
    taken = first_strike("few gnolls E5", f"{unit} E6")
    assert (dealt["attack"], taken["defense"]) == (int(attack), int(defense))
    arena = Arena(f"{unit} A1", "few gnolls I13", obstacles="A2 B1 B2")
    assert (bool(arena.offered("move")), bool(arena.offered("attack"))) == (
        type == "flying",
        type == "ranged",
    )
    game, own = arena.game, arena["A1"]
    traits = [written(*each) for each in abilities(game, own).items()]
    assert [str(health(game, own)), str(initiative(game, own)), *traits] == rest
