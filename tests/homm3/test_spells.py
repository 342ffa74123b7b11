"""What each spell does at each step of power."""

import pytest

from tablee.games.homm3.rules.units import initiative
from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-12")


def with_power(spell, power):
    return spell + " power" * power


@pytest.mark.parametrize(
    ("spell", "damage"), [("magic_arrow", (1, 2, 3, 3)), ("lightning_bolt", (2, 3, 4, 4))]
)
@pytest.mark.parametrize("power", range(4))
def test_direct_damage(spell, damage, power):
    arena = Arena("few griffins A1", "few hydras E6", hand=with_power(spell, power))
    arena.cast(spell, "hydras", power)
    assert arena["hydras"].damage == damage[power]


@pytest.mark.parametrize(
    ("spell", "hand", "dice", "changes"),
    [
        ("bless", "hand", (), (0, 1, 2)),
        ("bloodlust", "hand", (0,), (1, 2, 3)),
        ("curse", "hand", (0,), (1, 2, 3)),
        ("stone_skin", "enemy_hand", (0,), (-1, -2, -3)),
        ("weakness", "enemy_hand", (0,), (-1, -2, -3)),
    ],
)
@pytest.mark.parametrize("power", range(3))
def test_spells_for_one_attack(spell, hand, dice, changes, power):
    arena = Arena("pack archangels E5", "pack hydras E6", **{hand: with_power(spell, power)})
    arena.declare("hydras", *dice, 0)
    arena.cast(spell, power=power)
    arena.settle()
    assert arena.hits() == [7 - 3 + changes[power], 7 - 3]


def test_bless_and_bloodlust_are_not_for_shooters():
    arena = Arena("few zealots E5", "few hydras E6", hand="bless bloodlust curse stone_skin weakness")
    arena.declare("hydras")
    assert {choice.name for choice in arena.offered("play")} == {"curse"}


def test_bless_leaves_no_die_for_an_ability_to_read():
    arena = Arena("pack dread_knights E5", "few hydras E6 retaliated", hand="bless")
    arena.declare("hydras")
    arena.cast("bless")
    assert arena.hits() == [6 - 3]


@pytest.mark.rule("H-82")
@pytest.mark.parametrize(("spell", "sign"), [("haste", +1), ("slow", -1)])
@pytest.mark.parametrize("power", range(3))
def test_haste_and_slow_change_movement_for_the_whole_combat(spell, sign, power):
    arena = Arena("few crusaders E1", "few zombies A13", hand=with_power(spell, power))
    arena.cast(spell, "crusaders", power)
    arena.next_round()
    arena.activate("crusaders")
    assert max(int(hex[1:]) for hex in arena.hexes() if hex[0] == "E") == 1 + 5 + sign * (power + 1)


TIERED = {
    "anti_magic": ((0, 1, 2), lambda arena: arena.cards("table") == "anti_magic"),
    "disrupting_ray": ((0, 1, 2), lambda arena: arena.cards("table") == "disrupting_ray"),
    "blind": ((0, 1, 2), lambda arena: arena["E5"].paralysed),
    "teleport": ((0, 1, 2), lambda arena: arena.decision.question == "teleport"),
    "counterstrike": ((0, 2, 4), lambda arena: not arena["E5"].retaliated),
}


@pytest.mark.parametrize("spell", TIERED)
@pytest.mark.parametrize(("tier", "unit"), list(enumerate(["gnolls", "gorgons", "hydras"])))
def test_a_higher_tier_needs_more_power(spell, tier, unit):
    needs, has_worked = TIERED[spell]
    for power in {max(0, needs[tier] - 1), needs[tier]}:
        arena = Arena(
            f"few griffins A1, few {unit} E5 retaliated", "few zombies A13", hand=with_power(spell, 4)
        )
        arena.cast(spell, unit, power)
        arena.settle()
        assert has_worked(arena) == (power == needs[tier])


@pytest.mark.parametrize("spell", TIERED)
def test_no_power_reaches_an_azure_unit(spell):
    army = "few griffins A1 retaliated, neutral crystal_dragons E5 retaliated"
    arena = Arena(army, "pack black_dragons A13", hand=with_power(spell, 5))
    arena.settle()
    assert arena.targets("play", spell) == {"A1"}


def test_anti_magic_turns_away_spells_and_areas_but_keeps_those_already_on():
    arena = Arena(
        "few gnolls E5", "few zombies A13", hand="haste anti_magic", enemy_hand="fireball slow solmyr_1"
    )
    arena.cast("haste", "gnolls")
    arena.next_round()
    arena.cast("anti_magic", "gnolls")
    arena.activate("zombies")
    arena.settle()
    assert (arena.targets("play", "slow"), arena.targets("play", "solmyr_1")) == ({"A13"}, {"E5", "A13"})
    arena.cast("fireball")
    arena.choose("hex", hex="E5")
    arena.choose("hex", hex="E6")
    assert (arena["gnolls"].damage, initiative(arena.game, arena["gnolls"])) == (0, 5)


def test_disrupting_ray_turns_off_the_abilities_of_both_sides():
    arena = Arena("few zealots E2", "pack zombies E6", hand="disrupting_ray")
    arena.cast("disrupting_ray", "zombies")
    arena.attack("zombies", +1)
    arena.activate("zealots")
    arena.attack("zombies", +1)
    assert arena.hits() == [3, 3]


def test_counterstrike_gives_the_retaliation_back_as_the_unit_is_attacked():
    arena = Arena("few griffins E5", "few gnolls E6 retaliated", enemy_hand="counterstrike")
    arena.declare("gnolls", 0, 0)
    arena.cast("counterstrike", at="attack")
    assert arena.hits() == [1, 2]


def test_teleport_crosses_anything_and_is_not_a_move():
    arena = Arena("few marksmen B1", "few gnolls A13", hand="teleport", obstacles="A1 B2 C1")
    arena.cast("teleport")
    assert len(arena.hexes("hex")) == 117 - 5
    arena.choose("hex", hex="E10")
    assert (arena.where("marksmen"), arena.targets("attack")) == ("E10", {"A13"})
    assert "E11" in arena.hexes()


@pytest.mark.parametrize(("power", "damage"), [(0, 1), (1, 1), (2, 2), (3, 2), (4, 3)])
def test_a_fireball_burns_two_adjacent_hexes_friends_included(power, damage):
    arena = Arena("few champions E5", "few hydras E6, few gorgons E7", hand=with_power("fireball", power))
    arena.cast("fireball", power=power)
    arena.choose("hex", hex="E6")
    assert arena.hexes("hex") == {"D6", "D7", "E5", "E7", "F6", "F7"}
    arena.choose("hex", hex="E5")
    arena.settle()
    assert [unit.damage for unit in arena.game.units] == [damage, damage, 0]


@pytest.mark.rule("H-12")
def test_a_caster_may_take_a_lower_step_to_spare_a_friend():
    arena = Arena("few champions E5", "few hydras E6", hand=with_power("fireball", 4))
    arena.cast("fireball", power=4)
    arena.choose("hex", hex="E6")
    arena.choose("hex", hex="E5")
    assert [choice.index for choice in arena.offered("hold_back")] == [0, 2]
    arena.choose("hold_back", index=2)
    assert [unit.damage for unit in arena.game.units] == [2, 2]


@pytest.mark.parametrize(("power", "damage"), [(0, [1, 1, 1, 0]), (2, [1, 2, 1, 0]), (4, [1, 3, 2, 0])])
def test_chain_lightning_jumps_to_the_two_nearest_as_the_caster_assigns(power, damage):
    arena = Arena(
        "few champions E5",
        "few hydras E6, few gorgons E8, few wyverns E9",
        hand=with_power("chain_lightning", power),
    )
    arena.cast("chain_lightning", "hydras", power)
    if power == 4:
        arena.choose("unit", on="gorgons")
    assert [unit.damage for unit in arena.game.units] == damage


def test_the_caster_breaks_a_chains_ties_and_the_immune_count_among_the_nearest():
    arena = Arena(
        "few champions E4", "few hydras E6, pack black_dragons E7, few wyverns E8", hand="chain_lightning"
    )
    arena.cast("chain_lightning", "hydras")
    arena.choose("unit", on="wyverns")
    assert [unit.damage for unit in arena.game.units] == [0, 1, 0, 1]


def test_a_chain_deals_its_damage_at_once():
    arena = Arena(
        "few champions A1",
        "pack unicorns E6 damage=7, few elves E7, few pegasi I13",
        hand="chain_lightning power",
    )
    arena.cast("chain_lightning", "unicorns")
    arena.play("power", 1)
    assert (arena.status("unicorns"), arena.status("elves")) == ("few 0", "few 0")


@pytest.mark.parametrize(("card", "power", "damage"), [("chain_lightning", 4, 1), ("solmyr_1", 0, 0)])
def test_a_friend_alone_with_the_target_takes_the_least_of_the_jumps(card, power, damage):
    arena = Arena("few champions A1", "few hydras E6", hand=with_power(card, power))
    arena.cast(card, "hydras", power)
    assert arena["champions"].damage == damage


@pytest.mark.rule("H-26")
@pytest.mark.parametrize(("power", "damage"), [(0, 1), (2, 2), (4, 3)])
def test_fire_shield_burns_an_adjacent_attacker_even_one_that_kills(power, damage):
    arena = Arena("few skeletons E5, few zombies A1", "few hydras E6", hand=with_power("fire_shield", power))
    arena.cast("fire_shield", "skeletons", power)
    arena.activate("hydras")
    arena.attack("skeletons", 0)
    assert (arena.status("skeletons"), arena["hydras"].damage) == ("destroyed", damage)


def test_fire_shield_burns_a_retaliation_but_not_a_shot_and_lasts_one_round():
    arena = Arena("few champions E5", "few hydras E6, few lizardmen E9", hand="fire_shield", deck="luck luck")
    arena.cast("fire_shield", "champions")
    arena.attack("hydras", 0, 0)
    arena.activate("lizardmen")
    arena.attack("champions", 0)
    assert (arena["hydras"].damage, arena["lizardmen"].damage) == (2 + 1, 0)
    arena.next_round()
    assert (arena.game.ongoing, arena.cards("discard")) == ([], "fire_shield")


@pytest.mark.parametrize("power", range(3))
def test_cure_heals(power):
    arena = Arena("few hydras E5 damage=5", "few gnolls A13 damage=1", hand=with_power("cure", power))
    arena.cast("cure", power=power)
    assert arena["hydras"].damage == 4 - power


@pytest.mark.parametrize("lifted", ["paralysis", "poison", "slow"])
def test_cure_may_lift_one_ailment(lifted):
    arena = Arena(
        "few gnolls A13", "few griffins A1, few zealots E5 paralysed poison=2", hand="slow", enemy_hand="cure"
    )
    arena.cast("slow", "zealots")
    arena.cast("cure", "zealots")
    arena.choose("lift", lifted)
    zealots = arena["zealots"]
    left = {"paralysis": zealots.paralysed, "poison": zealots.poison, "slow": arena.game.ongoing}
    assert [name for name, stays in left.items() if not stays] == [lifted]


@pytest.mark.parametrize(("power", "bonus"), [(0, 1), (2, 2), (4, 3)])
@pytest.mark.parametrize(
    ("stat", "hand", "unit"), [("attack", "hand", "E5"), ("defense", "enemy_hand", "E6")]
)
def test_prayer_for_one_attack(stat, hand, unit, power, bonus):
    arena = Arena("pack archangels E5", "pack hydras E6", **{hand: with_power("prayer", power)})
    arena.declare("hydras", 0, 0)
    arena.cast("prayer", unit, power)
    arena.choose("stat", stat)
    assert arena.hits() == [4 + bonus if stat == "attack" else 4 - bonus, 4]


@pytest.mark.rule("H-88")
def test_prayer_for_initiative_changes_the_order_and_ends_with_the_units_activation():
    arena = Arena("few griffins A1, few halberdiers E1", "few gorgons A13", hand="prayer power")
    arena.cast("prayer", "halberdiers")
    arena.play("power", 1)
    arena.resume()
    assert (arena.game.turn.unit, "E7" in arena.hexes()) == (arena["halberdiers"].id, True)
    arena.end()
    assert initiative(arena.game, arena["halberdiers"]) == 4
