"""The heroes' own cards. Alamar's are with Resurrection, Mephala's and the draws with the other cards."""

import pytest

from tablee.games.homm3.rules.units import health, initiative
from tests.homm3.arena import Arena

FAVOURITES = [
    ("catherine_1", "crusaders"),
    ("tamika_1", "dread_knights"),
    ("mutare_1", "black_dragons"),
    ("gelu_1", "elves"),
    ("gelu_1", "sharpshooters"),
    ("wystan_1", "lizardmen"),
    ("iona_4", "genies"),
]


def few(unit):
    return f"{'neutral' if unit == 'sharpshooters' else 'few'} {unit}"


def gain_in_a_strike(card, option, unit):
    """Option 0 of a two-way card attacks; the last option of any defends."""
    attacks = option == 0 and card != "iona_6"
    hits = []
    for plays in (False, True):
        if attacks:
            arena = Arena(f"{few(unit)} E5", "pack unicorns E6 retaliated", hand=card)
        else:
            arena = Arena(
                "pack black_dragons E5", f"{few(unit)} E6 retaliated, few gnolls A1", enemy_hand=card
            )
        arena.roll(*[0] * (2 if attacks and unit in ("elves", "lizardmen") else 1))
        arena.declare("E6")
        if plays:
            arena.play(card, option)
        arena.settle()
        hits += arena.hits()
    return hits[1] - hits[0] if attacks else hits[0] - hits[1]


@pytest.mark.parametrize("option", [0, 1], ids=["attack", "defense"])
@pytest.mark.parametrize(("card", "favourite"), FAVOURITES)
def test_one_attack_or_defense_doubled_for_the_heros_unit(card, favourite, option):
    assert (gain_in_a_strike(card, option, "pegasi"), gain_in_a_strike(card, option, favourite)) == (1, 2)


@pytest.mark.parametrize("kind", ["black", "ghost", "azure", "crystal"])
def test_mutares_specialties_are_doubled_for_any_dragons(kind):
    arena = Arena(f"neutral {kind}_dragons E5", "few gnolls E6", hand="mutare_1 mutare_4 mutare_6")
    game, dragons = arena.game, arena["E5"]
    before = health(game, dragons), initiative(game, dragons)
    arena.play("mutare_4")
    arena.play("mutare_6")
    assert (health(game, dragons) - before[0], initiative(game, dragons) - before[1]) == (2, 2)
    arena.declare("gnolls", 0)
    arena.play("mutare_1")
    assert arena.hits() == [{"black": 6, "ghost": 6, "azure": 9, "crystal": 8}[kind]]


def test_ionas_last_specialty_gives_two_defense_doubled_for_genies():
    assert (gain_in_a_strike("iona_6", 0, "pegasi"), gain_in_a_strike("iona_6", 0, "genies")) == (2, 4)


@pytest.mark.rule("H-10", "H-29")
@pytest.mark.parametrize(
    ("card", "favourite", "figure", "gain"),
    [
        ("catherine_4", "crusaders", health, 1),
        ("catherine_6", "crusaders", initiative, 1),
        ("tamika_4", "dread_knights", health, 1),
        ("tamika_6", "dread_knights", initiative, 1),
        ("mutare_4", "black_dragons", health, 1),
        ("mutare_6", "black_dragons", initiative, 1),
        ("gelu_6", "elves", initiative, 2),
        ("gelu_6", "sharpshooters", initiative, 2),
        ("wystan_4", "lizardmen", health, 1),
        ("wystan_6", "lizardmen", initiative, 2),
        ("iona_1", "genies", health, 1),
    ],
)
def test_a_lasting_gain_doubled_for_the_heros_unit(card, favourite, figure, gain):
    arena = Arena(f"few pegasi A1, {few(favourite)} E1", "few gnolls A13", hand=f"{card} {card}")
    before = [figure(arena.game, unit) for unit in arena.game.units]
    arena.play(card, on="A1")
    arena.play(card, on="E1")
    arena.next_round()
    after = [figure(arena.game, unit) for unit in arena.game.units]
    assert after == [before[0] + gain, before[1] + 2 * gain, before[2]]


@pytest.mark.parametrize(
    ("card", "option", "damage", "paralysed"),
    [
        ("rion_1", 0, 2, True),
        ("rion_4", 0, 2, True),
        ("rion_4", 1, 3, False),
        ("rion_6", 0, 1, True),
        ("rion_6", 1, 3, False),
    ],
)
def test_rion_heals_or_wakes_a_unit_and_draws(card, option, damage, paralysed):
    arena = Arena(
        "few griffins A1, few zealots E1 damage=3 paralysed", "few gnolls A13", hand=card, deck="luck wisdom"
    )
    arena.play(card, option, on="zealots")
    if card == "rion_6":
        arena.discard("wisdom")
    assert (arena["zealots"].damage, arena["zealots"].paralysed, arena.cards()) == (damage, paralysed, "luck")


@pytest.mark.parametrize(("card", "cost"), [("xyron_1", 2), ("xyron_4", 1), ("xyron_6", 0)])
def test_xyron_burns_a_hex_and_its_neighbours_friends_included(card, cost):
    arena = Arena(
        "few demons D7", "pack iron_golems E7, pack efreet E8, few gnolls E9", hand=f"{card} luck luck luck"
    )
    arena.cast(card)
    arena.discard(*["luck"] * cost)
    arena.choose("hex", hex="E7")
    assert [unit.damage for unit in arena.game.units] == [1, 1, 1, 0]
    assert len(arena.cards().split()) == 3 - cost


@pytest.mark.rule("H-12")
@pytest.mark.parametrize(("card", "damage"), [("solmyr_1", [1, 0, 1, 0]), ("solmyr_6", [2, 1, 1, 0])])
def test_solmyrs_chain_takes_no_power_and_is_no_spell(card, damage):
    arena = Arena(
        "few genies A1",
        "few hydras E7, few gnolls E8, few gorgons E9, few wyverns E10",
        hand=f"{card} power magic_arrow",
        enemy_hand="resistance",
    )
    arena.cast(card, "hydras")
    if card == "solmyr_1":
        arena.choose("unit", on="gorgons")
    assert ([unit.damage for unit in arena.game.units[1:]], arena.asked) == (damage, (1, "waiting"))
    arena.settle()
    assert arena.offered("play", "magic_arrow")


@pytest.mark.parametrize(
    ("cards", "spell", "power"),
    [
        ("adrienne_1", "fire_shield", 1),
        ("adrienne_6", "fire_shield", 2),
        ("adrienne_1 adrienne_6", "magic_arrow", 3),
        ("adrienne_6", "lightning_bolt", 0),
    ],
)
def test_adrienne_adds_power_to_her_fire_spells_for_the_whole_combat(cards, spell, power):
    arena = Arena("few wyverns A1", "few hydras E7", hand=f"{cards} {spell}")
    for card in cards.split():
        arena.play(card)
    arena.next_round()
    arena.cast(spell, "hydras")
    assert arena.events("cast")[0].args["power"] == power


def test_zydar_draws_only_right_after_his_cast():
    arena = Arena("few efreet A1", "few hydras E7", hand="zydar_1 magic_arrow", deck="luck wisdom")
    arena.settle()
    assert not arena.offered("play", "zydar_1") + arena.offered("cycle")
    arena.cast("magic_arrow", "hydras")
    arena.play("zydar_1", 0, at="cast")
    assert arena.cards() == "luck"


@pytest.mark.rule("H-12")
def test_zydars_next_spell_is_outside_the_limit():
    arena = Arena("few efreet A1", "few hydras E7", hand="zydar_4 magic_arrow magic_arrow magic_arrow")
    arena.play("zydar_4", 0)
    arena.cast("magic_arrow", "hydras")
    arena.cast("magic_arrow", "hydras")
    arena.settle()
    assert (arena["hydras"].damage, arena.offered("play")) == (2, [])


def test_zydar_draws_after_each_cast_of_one_round():
    arena = Arena("few efreet A1", "few hydras E7", hand="zydar_6 magic_arrow haste", deck="luck " * 5)
    arena.play("zydar_6", 0)
    arena.cast("magic_arrow", "hydras")
    arena.settle()
    assert arena.cards() == "haste luck"
    arena.next_round()
    arena.cast("haste", "efreet")
    arena.settle()
    assert arena.cards() == "luck luck luck"
