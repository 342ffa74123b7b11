"""Cancelling an attack: Resurrection, Alamar and the Archangels."""

import pytest

from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-31", "H-32")

VICTIMS = {"bronze": "few harpies E6", "silver": "few minotaurs E6", "gold": "few manticores E6"}
POWER_NEEDED = {
    "resurrection": (0, 2, 4),
    "alamar_1": (1, 2, 4),
    "alamar_4": (0, 1, 3),
    "alamar_6": (0, 0, 2),
}
CASES = [(card, *case) for card, needs in POWER_NEEDED.items() for case in zip(VICTIMS, needs, strict=True)]


@pytest.mark.parametrize(("card", "tier", "power"), CASES)
def test_enough_power_saves_the_unit_which_does_not_retaliate(card, tier, power):
    arena = Arena("pack archangels E5", VICTIMS[tier], enemy_hand=card + " power" * power)
    arena.declare("E6", 0)
    arena.cast(card, power=power, at="lethal")
    arena.settle()
    assert (arena.status("E6"), arena.hits()) == ("few 0", [])


@pytest.mark.parametrize(("card", "tier", "power"), [case for case in CASES if case[2]])
def test_one_power_less_does_not(card, tier, power):
    arena = Arena("pack archangels E5", VICTIMS[tier], enemy_hand=card + " power" * power)
    arena.declare("E6", 0)
    arena.cast(card, power=power - 1, at="lethal")
    arena.settle()
    assert arena.status("E6") == "destroyed"


def test_it_is_offered_only_when_a_side_would_fall_to_an_attack():
    arena = Arena(
        "few marksmen E2", "few harpies E6, few gnolls A13", hand="lightning_bolt", enemy_hand="resurrection"
    )
    arena.declare("harpies", 0)
    assert (1, "lethal") not in arena.reach("pause")
    arena.activate("marksmen")
    arena.cast("lightning_bolt", "harpies")
    assert (1, "lethal") not in arena.reach("orders")
    assert (arena.status("harpies"), arena.cards(seat=1)) == ("destroyed", "resurrection")


def test_it_stops_a_flip_in_a_retaliation():
    arena = Arena("pack troglodytes E5", "few hydras E6", hand="resurrection")
    arena.declare("hydras", +1, 0)
    arena.cast("resurrection", at="lethal")
    assert (arena.status("troglodytes"), arena.status("hydras"), arena["hydras"].retaliated) == (
        "pack 0",
        "few 1",
        True,
    )


def test_a_cancelled_attack_triggers_nothing_and_its_cards_stay_spent():
    arena = Arena("few harpies E6", "pack wyverns E5", hand="fire_shield alamar_6", enemy_hand="attack")
    arena.cast("fire_shield", "harpies")
    arena.activate("wyverns")
    arena.declare("harpies", 0)
    arena.play("attack")
    arena.cast("alamar_6", at="lethal")
    assert (arena["harpies"].poison, arena.status("wyverns"), arena.cards("discard", 1)) == (
        0,
        "pack 0",
        "attack",
    )


def test_the_extra_attack_still_follows():
    arena = Arena("pack marksmen E2", "few harpies E6 damage=1", enemy_hand="resurrection")
    arena.declare("harpies", 0, -1)
    arena.cast("resurrection", at="lethal")
    assert arena.status("harpies") == "few 2"


def test_a_resisted_resurrection_saves_nobody_but_alamars_cannot_be_resisted():
    arena = Arena(
        "few zealots E2", "few harpies E6", hand="resistance resistance", enemy_hand="resurrection alamar_4"
    )
    arena.declare("harpies", 0)
    arena.cast("resurrection", at="lethal")
    arena.play("resistance")
    arena.cast("alamar_4", at="lethal")
    assert (arena.asked, arena.status("harpies")) == ((0, "pause"), "few 0")


def test_it_does_not_cancel_the_attack_of_a_friend():
    arena = Arena("pack liches E2, few skeletons E5", "few hydras E6", hand="resurrection")
    arena.declare("hydras", 0, +1)
    arena.reach("lethal")
    assert not arena.offered("play")


def test_archangels_save_another_unit_once_per_combat():
    arena = Arena("few zealots E2", "few marksmen E6, pack archangels A13")
    arena.declare("marksmen", 0)
    arena.choose("react", "guardian")
    assert arena.status("marksmen") == "few 0"
    arena.next_round()
    arena.activate("zealots")
    arena.declare("marksmen", 0)
    assert arena.status("marksmen") == "destroyed"


def test_archangels_do_not_save_themselves():
    arena = Arena("few zealots E2", "pack archangels E6 damage=9")
    arena.declare("archangels", +1)
    assert arena.status("archangels") == "few 0"
