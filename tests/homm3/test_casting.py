"""The limit, power, Resistance, and the cards that follow a cast."""

import pytest

from tests.homm3.arena import Arena

BASIC, EXPERT = 0, 1


def caster(hand, **position):
    return Arena("few griffins A1", "few hydras E6", hand=hand, **position)


def can_cast(arena, spell):
    arena.settle()
    return bool(arena.offered("play", spell))


@pytest.mark.rule("H-12")
def test_each_player_casts_one_spell_a_round():
    arena = caster("magic_arrow haste", enemy_hand="slow")
    arena.cast("magic_arrow", "hydras")
    assert not can_cast(arena, "haste")
    arena.activate("hydras")
    assert can_cast(arena, "slow")


@pytest.mark.rule("H-12", "H-13")
def test_any_spell_may_be_spent_as_one_power():
    arena = caster("magic_arrow town_portal haste")
    arena.cast("magic_arrow", "hydras")
    arena.choose("power", "town_portal")
    arena.choose("power", "haste")
    assert (arena["hydras"].damage, arena.cards("discard")) == (3, "haste magic_arrow town_portal")


@pytest.mark.rule("H-12", "H-13")
def test_a_spell_spent_on_a_specialty_is_not_a_cast():
    arena = Arena("few harpies E5", "few hydras E6", hand="alamar_1 haste magic_arrow")
    arena.declare("hydras", 0, 0)
    arena.cast("alamar_1", at="lethal")
    arena.choose("power", "haste")
    arena.activate("harpies")
    assert can_cast(arena, "magic_arrow")


@pytest.mark.rule("H-13")
def test_the_order_of_a_cast():
    arena = caster("fireball estates", enemy_hand="estates")
    arena.cast("fireball")
    asked = []
    while arena.decision.question != "orders":
        asked.append((*arena.asked, arena["hydras"].damage))
        hexes = [hex for hex in ("E6", "E7") if hex in arena.hexes("hex")]
        arena.choose("hex", hex=hexes[0]) if hexes else arena.pass_once()
    assert asked == [
        (0, "power", 0),
        (0, "fireball", 0),
        (0, "fireball_second", 0),
        (1, "counter", 0),
        (0, "cast", 1),
        (1, "waiting", 1),
    ]


@pytest.mark.rule("H-13")
@pytest.mark.parametrize(("power", "options"), [(0, [BASIC, EXPERT]), (1, [BASIC, EXPERT]), (2, [EXPERT])])
def test_resistance_cancels_a_cast_that_still_uses_the_limit(power, options):
    arena = caster("magic_arrow haste" + " power" * power, enemy_hand="resistance")
    arena.cast("magic_arrow", "hydras", power)
    arena.reach("counter")
    assert [choice.index for choice in arena.offered("play")] == options
    arena.play("resistance", options[0])
    assert not can_cast(arena, "haste")
    assert arena["hydras"].damage == 0


@pytest.mark.rule("H-13")
def test_a_cast_that_does_nothing_still_uses_the_limit():
    arena = caster("blind haste power")
    arena.cast("blind", "hydras")
    assert not can_cast(arena, "haste")
    assert not arena["hydras"].paralysed


@pytest.mark.rule("H-13")
@pytest.mark.parametrize(
    ("card", "option", "hand", "again"),
    [
        ("knowledge", BASIC, "magic_arrow", False),
        ("knowledge", EXPERT, "magic_arrow", True),
        ("mysticism", BASIC, "magic_arrow", False),
        ("mysticism", EXPERT, "haste magic_arrow power", False),
    ],
)
def test_what_each_recall_brings_back(card, option, hand, again):
    arena = caster(f"magic_arrow power haste {card}")
    arena.cast("magic_arrow", "hydras", power=1)
    arena.choose("power", "haste")
    arena.play(card, option, at="cast")
    assert (can_cast(arena, "magic_arrow"), arena.cards(), arena["hydras"].damage) == (again, hand, 3)
    assert card in arena.cards("discard")


def test_mysticism_does_not_bring_back_a_cost():
    arena = caster("magic_arrow titans_cuirass estates mysticism")
    arena.cast("magic_arrow", "hydras")
    arena.play("titans_cuirass", 0)
    arena.discard("estates")
    arena.play("mysticism", EXPERT)
    assert arena.cards() == "magic_arrow titans_cuirass"


@pytest.mark.rule("H-13")
def test_a_resisted_ongoing_spell_is_recalled_at_once():
    arena = caster("slow knowledge", enemy_hand="resistance")
    arena.cast("slow", "hydras")
    arena.play("resistance")
    arena.play("knowledge")
    assert (arena.cards(), arena.cards("table"), arena.game.ongoing) == ("slow", "", [])


@pytest.mark.rule("H-14")
@pytest.mark.parametrize("card", ["knowledge", "mysticism"])
def test_a_recalled_ongoing_spell_waits_on_the_table_until_it_ends(card):
    arena = caster(f"fire_shield {card}", deck="luck luck")
    arena.cast("fire_shield", "griffins")
    arena.play(card)
    assert (arena.cards(), arena.cards("table")) == ("", f"fire_shield {card}")
    arena.next_round()
    assert (arena.cards(), arena.cards("table"), arena.cards("discard")) == (
        "fire_shield luck luck",
        "",
        card,
    )


def test_a_recalled_spell_comes_back_when_its_unit_is_destroyed():
    arena = Arena("few zealots E2", "few skeletons E6, few zombies A13", hand="slow knowledge")
    arena.cast("slow", "skeletons")
    arena.play("knowledge")
    arena.attack("skeletons", 0)
    assert (arena.cards(), arena.cards("discard")) == ("slow", "knowledge")


def test_a_spell_of_the_attack_window_can_be_recalled_and_cast_in_the_retaliation():
    arena = Arena("few champions E5", "few hydras E6", hand="bloodlust stone_skin knowledge")
    arena.declare("hydras", 0, 0)
    arena.cast("bloodlust")
    arena.play("knowledge", EXPERT)
    arena.cast("stone_skin")
    arena.settle()
    assert (arena.hits(), arena.cards()) == ([3, 3], "bloodlust")


@pytest.mark.rule("H-76")
@pytest.mark.parametrize(("option", "again"), [(BASIC, False), (EXPERT, True)])
def test_intelligence_casts_before_the_first_activation(option, again):
    arena = caster("intelligence lightning_bolt haste")
    arena.play("intelligence", option, at="opening")
    arena.cast("lightning_bolt", "hydras")
    arena.reach("opening")
    assert (arena.game.round, arena["hydras"].damage) == (0, 2)
    assert can_cast(arena, "haste") == again


def test_intelligence_is_of_no_use_later():
    assert not can_cast(caster("intelligence lightning_bolt"), "intelligence")


def test_a_one_round_spell_cast_before_the_first_activation_lasts_through_round_one():
    arena = caster("intelligence fire_shield")
    arena.play("intelligence")
    arena.cast("fire_shield", "griffins")
    arena.activate("hydras")
    assert arena.cards("table") == "fire_shield"
    arena.next_round()
    assert arena.cards("table") == ""
