"""Unit abilities that follow a strike."""

import pytest

from tests.homm3.arena import Arena

pytestmark = pytest.mark.rule("H-18")


@pytest.mark.parametrize(("vampires", "dealt"), [("pack vampires", 2), ("neutral vampires", 0)])
def test_vampires_drain_two_even_if_they_deal_nothing(vampires, dealt):
    arena = Arena(f"{vampires} E5 damage=3", "few hydras E6")
    arena.attack("hydras", 0)
    assert (arena.hits(), arena["vampires"].damage) == ([dealt], 1)


def test_vampires_do_not_drain_when_retaliating():
    arena = Arena("few crusaders E5", "pack vampires E6")
    arena.attack("vampires", 0, 0)
    assert arena.status("vampires") == "pack 2"


@pytest.mark.parametrize(("die", "hand"), [(-1, "estates"), (0, ""), (+1, "")])
def test_minotaurs_draw_on_a_minus(die, hand):
    arena = Arena("few minotaurs E5", "few hydras E6 retaliated", deck="estates")
    arena.attack("hydras", die)
    assert arena.cards() == hand


@pytest.mark.parametrize(
    ("target", "die", "paralysed"),
    [("few hydras", -1, True), ("few hydras", 0, False), ("neutral troglodytes", -1, False)],
)
def test_basilisks_paralyse_on_a_minus_all_but_the_immune(target, die, paralysed):
    arena = Arena("few basilisks E5", f"{target} E6 retaliated")
    arena.attack("E6", die)
    assert arena["E6"].paralysed == paralysed


@pytest.mark.parametrize(
    ("side", "dice", "paralysed"),
    [("pack", (0,), True), ("few", (0, 0, 0), True), ("few", (0, 0, +1), False)],
)
def test_medusas_paralyse_when_they_strike_back(side, dice, paralysed):
    arena = Arena("few crusaders E5", f"{side} medusas E6")
    arena.attack("medusas", 0, *dice)
    assert arena["crusaders"].paralysed == paralysed


def test_medusas_do_not_paralyse_when_they_attack():
    arena = Arena("pack medusas E2", "few crusaders E6")
    arena.attack("crusaders", 0)
    assert not arena["crusaders"].paralysed


@pytest.mark.rule("H-23")
def test_poison_cubes_add_up_and_go_one_per_activation():
    arena = Arena("pack wyverns E5", "few hydras E6 poison=1 retaliated")
    arena.attack("hydras", 0)
    assert arena["hydras"].poison == 3
    arena.activate("hydras")
    assert (arena["hydras"].poison, arena.status("hydras")) == (2, "few 4")


@pytest.mark.parametrize(
    ("side", "stare", "result"),
    [("pack", (0, 0), "few 0"), ("few", (0, 0), "destroyed"), ("pack", (0, +1), "pack 2")],
)
def test_the_death_stare_fells_the_side_showing_on_two_zeros(side, stare, result):
    arena = Arena("pack gorgons E5", f"{side} hydras E6 retaliated")
    arena.attack("hydras", 0, *stare)
    assert arena.status("hydras") == result


def test_a_unit_knocked_back_by_its_owner_does_not_retaliate():
    arena = Arena("neutral ghost_dragons E5", "few hydras E6", obstacles="F7")
    arena.attack("hydras", 0, 0)
    assert (arena.asked, arena.hexes("hex")) == ((1, "knockback"), {"D7", "E7"})
    arena.choose("hex", hex="E7")
    assert (arena.where("hydras"), arena.hits()) == ("E7", [2])


@pytest.mark.parametrize(("die", "obstacles"), [(+1, ""), (0, "D7 E7 F7")])
def test_a_unit_that_is_not_knocked_back_retaliates(die, obstacles):
    arena = Arena("neutral ghost_dragons E5", "few hydras E6", obstacles=obstacles)
    arena.attack("hydras", 0, die, 0)
    assert (arena.where("hydras"), arena.hits()) == ("E6", [2, 4])


def test_magogs_must_splash_a_neighbour_of_a_distant_target_friend_or_foe():
    arena = Arena("pack magogs E2, few demons E5", "few unicorns E6, few hydras E7, few gnolls E8")
    arena.attack("unicorns", 0)
    assert (arena.targets("unit"), arena.offered("decline")) == ({"E5", "E7"}, [])
    arena.choose("unit", on="hydras")
    assert [arena.status(hex) for hex in ("E5", "E6", "E7")] == ["few 0", "few 1", "few 1"]


def test_magogs_do_not_splash_at_point_blank():
    arena = Arena("pack magogs E5", "few unicorns E6 retaliated, few hydras E7")
    arena.attack("unicorns", 0, 0)
    assert (arena.asked, arena.status("hydras")) == ((0, "pause"), "few 0")


def test_cerberi_bite_one_other_adjacent_enemy():
    arena = Arena("pack cerberi E5, few demons D5", "few unicorns E6, few hydras E4, few gnolls E7")
    arena.attack("unicorns", 0)
    statuses = [arena.status(name) for name in ("cerberi", "demons", "unicorns", "hydras", "gnolls")]
    assert statuses == ["pack 0", "few 0", "few 2", "few 1", "few 0"]


@pytest.mark.rule("H-26")
@pytest.mark.parametrize(("answer", "ends_on"), [("hex", "E2"), ("decline", "E5")])
def test_harpies_may_fly_back_after_the_retaliation(answer, ends_on):
    arena = Arena("few harpies E2", "few gnolls E6")
    arena.move("E5")
    arena.attack("gnolls", 0, 0)
    assert (arena.status("harpies"), arena.hexes("hex")) == ("few 2", {"E2"})
    arena.choose(answer)
    assert arena.where("harpies") == ends_on


def test_destroyed_harpies_do_not_fly_back():
    arena = Arena("few harpies E2, few medusas A1", "few hydras E6")
    arena.move("E5")
    arena.attack("hydras", 0, 0)
    assert (arena.asked, arena.status("harpies")) == ((0, "pause"), "destroyed")


def test_dragon_flies_end_only_the_enemys_cards_on_the_target_before_the_roll():
    arena = Arena(
        "few crusaders E6", "few dragon_flies E5", hand="fire_shield catherine_6", enemy_hand="slow"
    )
    arena.cast("fire_shield", "crusaders")
    arena.play("catherine_6", on="crusaders")
    arena.activate("dragon_flies")
    arena.cast("slow", "crusaders")
    arena.attack("crusaders", 0, -1)
    assert (arena.cards("table"), arena.cards("table", 1), arena.status("dragon_flies")) == (
        "",
        "slow",
        "few 2",
    )


@pytest.mark.rule("H-17")
def test_a_target_that_falls_with_its_dispelled_health_is_not_attacked():
    arena = Arena("few crusaders E6, few griffins A1", "few dragon_flies E5", hand="catherine_4 defense")
    arena.play("catherine_4", on="crusaders")
    arena["crusaders"].damage = 5
    arena.activate("dragon_flies")
    arena.declare("crusaders")
    assert (arena.status("crusaders"), arena.asked) == ("destroyed", (0, "pause"))


def test_genies_may_dig_for_a_spell_after_their_attack():
    arena = Arena("pack genies E5", "few hydras E6 retaliated", deck="attack haste slow")
    arena.attack("hydras", 0)
    assert arena.offered("done")
    arena.choose("dig")
    arena.choose("dig")
    arena.choose("take", "haste")
    assert (arena.cards(), arena.cards("discard"), arena.cards("deck")) == ("haste", "attack", "slow")
