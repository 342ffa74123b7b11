"""The Arrow Tower."""

import pytest

from tablee.games.homm3.rules.board import GRID
from tests.homm3.classic.arenas import SiegeArena

pytestmark = pytest.mark.rule("H-102")

TOWER = "arrow_tower"


def test_it_acts_at_initiative_nine():
    arena = SiegeArena("few gold_dragons A1, few pegasi C1", "few gnolls A13", staged=False)
    order = []
    for _ in range(3):
        order.append(arena.game.turn.unit)
        arena.end()
    assert arena.names(order) == "gold_dragons arrow_tower pegasi"


@pytest.mark.rule("H-103")
def test_it_only_shoots_and_no_enemy_is_adjacent_to_it():
    arena = SiegeArena("few griffins A1, pack dendroids E13", "few gnolls A13")
    arena.activate(TOWER)
    assert {choice.verb for choice in arena.decision.choices} == {"attack", "end"}
    assert arena.targets("attack") == {"A1", "E13"}


@pytest.mark.parametrize("hex", ["A1", "E13"])
def test_it_attacks_with_four_and_has_neither_penalty_nor_reply(hex):
    arena = SiegeArena(f"few unicorns {hex}", "few gnolls A13")
    arena.activate(TOWER)
    arena.attack("unicorns", 0)
    assert arena.hits() == [3]


@pytest.mark.rule("H-104")
@pytest.mark.parametrize("hex", ["A1", "E13"])
@pytest.mark.parametrize(("die", "status"), [(0, "neutral 2"), (+1, "destroyed")])
def test_a_shot_at_it_has_neither_penalty_nor_cover_against_defense_two_and_health_three(hex, die, status):
    arena = SiegeArena(f"pack zealots {hex}", "few gnolls A13")
    arena.attack(TOWER, die)
    assert (arena.status(TOWER), arena.match.outcome) == (status, None)
    assert arena.walls() == "wall_1 wall_2 gate wall_4 wall_5"


@pytest.mark.parametrize("unit", ["few crusaders E13", "few griffins E13", "few zealots A12"])
def test_neither_a_blow_nor_an_engaged_shooter_reaches_it(unit):
    assert "tower" not in SiegeArena(unit, "few gnolls A13").targets("attack")


@pytest.mark.parametrize(
    ("shooter", "dice", "hits"),
    [("pack marksmen", (+1, +1), [1, 1]), ("pack liches", (0,), [2]), ("pack magogs", (+1,), [1])],
)
def test_a_second_shot_hits_it_but_nothing_spreads_from_it(shooter, dice, hits):
    arena = SiegeArena(f"{shooter} A1", "few gnolls E13")
    arena.attack(TOWER, *dice)
    assert (arena.hits(), arena.status("gnolls")) == (hits, "few 0")


@pytest.mark.rule("H-103")
@pytest.mark.parametrize(
    "attacker", ["pack liches E9", "pack magogs E9", "pack gold_dragons E12", "pack cerberi D13"]
)
def test_no_ability_spreads_to_it(attacker):
    arena = SiegeArena(attacker, "few hydras E13 retaliated")
    arena.attack("hydras", 0)
    assert (arena.asked, arena.status(TOWER)) == ((0, "pause"), "neutral 0")


@pytest.mark.rule("H-103")
def test_no_aura_covers_it():
    arena = SiegeArena("pack zealots A1", "neutral halberdiers E13, pack unicorns D13", hand="magic_arrow")
    arena.cast("magic_arrow", TOWER)
    arena.attack(TOWER, -1)
    assert arena.status(TOWER) == "neutral 2"


@pytest.mark.parametrize(("spell", "status"), [("magic_arrow", "neutral 2"), ("lightning_bolt", "destroyed")])
def test_spells_harm_it(spell, status):
    arena = SiegeArena("few griffins A1", "few gnolls A13", hand=f"{spell} power")
    arena.cast(spell, TOWER, power=1)
    assert arena.status(TOWER) == status


@pytest.mark.parametrize(("power", "paralysed"), [(0, False), (1, True)])
def test_it_counts_as_silver(power, paralysed):
    arena = SiegeArena("few griffins A1", "few gnolls A13", hand="blind power")
    arena.cast("blind", TOWER, power)
    arena.activate(TOWER)
    assert bool(arena.events("skipped")) == paralysed


@pytest.mark.rule("H-103")
@pytest.mark.parametrize(("card", "hexes"), [("fireball", ("E13", "E12")), ("xyron_6", ("E13",))])
def test_an_area_misses_it(card, hexes):
    arena = SiegeArena("few griffins A1", "few hydras E13", hand=card)
    arena.cast(card)
    for hex in hexes:
        arena.settle()
        assert "tower" not in arena.hexes("hex")
        arena.choose("hex", hex=hex)
    assert (arena.status("hydras"), arena.status(TOWER)) == ("few 1", "neutral 0")


@pytest.mark.rule("H-103")
@pytest.mark.parametrize("card", ["chain_lightning", "solmyr_6"])
def test_a_chain_neither_starts_at_it_nor_jumps_to_it(card):
    arena = SiegeArena("few griffins A1", "few hydras E13, few gnolls I12", hand=card)
    arena.settle()
    assert arena.targets("play", card) == {"A1", "E13", "I12"}
    arena.cast(card, "hydras")
    assert [arena[name].damage for name in ("gnolls", "griffins", TOWER)] == [1, 1, 0]


@pytest.mark.rule("H-103")
def test_no_card_moves_it():
    arena = SiegeArena(
        "few griffins A1", "few harpies A13, few medusas I13", enemy_hand="teleport power tactics"
    )
    arena.activate(TOWER)
    arena.settle()
    assert arena.targets("play", "teleport") == arena.targets("play", "tactics") == {"A13", "I13"}
    arena.play("tactics", 1, "harpies")
    assert (arena.where("harpies"), arena.where(TOWER)) == ("I13", "tower")


@pytest.mark.rule("H-103")
def test_haste_brings_its_turn_forward_but_gives_it_no_move():
    arena = SiegeArena("few zombies A1, pack griffins C1", "few gnolls A13", enemy_hand="haste")
    arena.activate("gnolls")
    arena.cast("haste", TOWER)
    arena.resume()
    assert (arena.names([arena.game.turn.unit]), arena.hexes()) == (TOWER, set())


def test_its_owners_cards_help_its_shot():
    arena = SiegeArena("few hydras A1", "few gnolls A13", enemy_hand="archery attack")
    arena.activate(TOWER)
    arena.play("archery")
    arena.declare("hydras", 0)
    arena.play("attack")
    assert arena.hits() == [3]


@pytest.mark.parametrize(
    ("card", "power", "status"), [("defense", 0, "neutral 2"), ("resurrection", 2, "neutral 0")]
)
def test_its_owners_cards_protect_it(card, power, status):
    arena = SiegeArena("pack zealots A1", "few gnolls A13", enemy_hand=card + " power" * power)
    arena.declare(TOWER, +1)
    arena.cast(card, TOWER, power)
    arena.settle()
    assert arena.status(TOWER) == status


@pytest.mark.parametrize(("left", "status"), [((), "destroyed"), (("wall_5",), "neutral 0")])
@pytest.mark.parametrize("demolisher", ["crusaders", "gnolls"])
def test_it_falls_with_the_last_wall_whoever_brings_that_down(demolisher, left, status):
    arena = SiegeArena("few crusaders A10", "few gnolls A12")
    arena.raze(*{"wall_2", "gate", "wall_4", "wall_5"}.difference(left))
    arena.activate(demolisher)
    arena.choose("demolish", "wall_1")
    assert (arena.status(TOWER), arena.asked) == (status, (0, "pause"))


def test_the_attacker_wins_with_it_standing():
    arena = SiegeArena("few griffins A12", "few gnolls A13 damage=2")
    arena.attack("gnolls", 0)
    assert (arena.result, arena.match.outcome.scores) == (((0,), "victory"), (1, 0))


def test_it_is_never_a_loss_to_carry_back():
    arena = SiegeArena("pack zealots A1", "few gnolls I1 damage=2")
    arena.attack(TOWER, +1)
    arena.activate("zealots")
    arena.attack("gnolls", 0, 0)
    assert arena.names(arena.game.carry_back[1].lost) == "gnolls"


def test_it_stands_to_the_right_of_the_board():
    arena = SiegeArena("few griffins A1", "few gnolls E13")
    (x, y), (edge, middle) = GRID.centre(arena[TOWER].hex), GRID.centre(arena["gnolls"].hex)
    assert (x > edge + 1, y) == (True, middle)
