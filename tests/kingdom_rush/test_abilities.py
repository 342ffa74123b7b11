"""Each hero's basic attack and abilities, and each spell."""

import pytest

from tests.kingdom_rush.arena import PACK, Arena

HERO_OF = {ability: id for id, hero in PACK.heroes.items() for ability in hero.abilities}
FORK = "C1 o, C2 o, C3 o, C5 o, E3 o"
MELEE, RANGED = "C2", "C1 C3"


def using(ability, trays=FORK, health="", others=""):
    """Its hero stands in a corner of the tray on C2, and has just used it."""
    hero = HERO_OF[ability]
    arena = Arena(trays, heroes=f"{hero} C2 on=D4 abilities={ability} {health}, {others}")
    arena.move(hero, "C2", on="D4")
    arena.play(f"use:{ability}")
    return arena


@pytest.mark.rule("K-111")
@pytest.mark.parametrize(
    ("hero", "reached", "tiles"),
    [
        ("ranger", RANGED, [2]),
        ("brute", MELEE, [2]),
        ("spellcaster", RANGED, [1, 1]),
        ("elemental", MELEE, [1]),
        ("lilith", MELEE, [2]),
    ],
)
def test_each_basic_attack(hero, reached, tiles):
    arena = Arena(FORK, heroes=f"{hero} C2 on=D4")
    arena.move(hero, "C2", on="D4")
    arena.play("attack")
    assert arena.targets() == set(reached.split())
    assert arena.fire_all() == (tiles, 0)


@pytest.mark.rule("K-26", "K-111")
@pytest.mark.parametrize(
    ("ability", "reached", "tiles", "soldiers"),
    [
        ("volley", RANGED, [2, 2], 0),
        ("wildcat", RANGED, [], 2),
        ("long_shot", "C1 C3 C5 E3", [4], 0),
        ("arrow_storm", RANGED, [1] * 5, 0),
        ("hammer", MELEE, [4], 0),
        ("shockwave", "C1 C2 C3", [1, 1, 1], 0),
        ("quake", MELEE, [1, 5], 0),
        ("bulwark", MELEE, [3], 0),
        ("bolt", RANGED, [4], 0),
        ("arcane_rain", RANGED, [3, 3], 0),
        ("mirrors", RANGED, [], 3),
        ("flare", MELEE, [4], 0),
        ("ember", RANGED, [3], 0),
        ("inferno", MELEE, [6], 0),
        ("rekindle", MELEE, [3], 0),
        ("scythe", MELEE, [4], 0),
        ("drain", MELEE, [2], 0),
        ("reap", "C1 C2 C3", [2, 4], 0),
        ("grace", MELEE, [2], 0),
    ],
)
def test_each_ability_replaces_the_basic_attack_and_is_exhausted(ability, reached, tiles, soldiers):
    arena = using(ability)
    assert arena.targets() == set(reached.split())
    assert arena.fire_all() == (tiles, soldiers)
    assert arena.hero(HERO_OF[ability]).exhausted == (ability,)


@pytest.mark.rule("K-111")
def test_reap_lays_its_large_tile_underfoot_and_its_small_one_beside():
    arena = using("reap")
    assert {place.count("-") + 1 for place in arena.places("C2")} == {4}
    assert {place.count("-") + 1 for place in arena.places("C1")} == {2}


@pytest.mark.rule("K-111")
@pytest.mark.parametrize(
    ("ability", "before", "after"), [("drain", 1, 2), ("rekindle", 1, 3), ("rekindle", 3, 4)]
)
def test_an_ability_heals_up_to_full_health(ability, before, after):
    assert using(ability, health=f"health={before}").hero(HERO_OF[ability]).health == after


@pytest.mark.rule("K-111")
def test_bulwark_holds_a_fast_horde_unhurt_for_one_round():
    arena = using("bulwark", "C2 s")
    arena.end_round()
    assert (arena.status("brute"), arena.where("C2")) == ("C2 5", "C2")
    arena.end_round()
    assert arena.status("brute") == "C2 3"


@pytest.mark.rule("K-111")
def test_blink_goes_to_any_legal_space_then_attacks_from_there():
    arena = using("blink", "C2 o, C5 o, E3 o2")
    assert {"F5", "A1", "C5"} <= arena.spaces("spellcaster")
    assert not {"E3", "F3", "B1"} & arena.spaces("spellcaster")
    arena.move("spellcaster", "D5")
    assert arena.targets() == {"C5"}
    assert arena.fire_all() == ([1, 1], 0)


@pytest.mark.rule("K-111")
def test_grace_heals_one_hero_on_the_map_after_the_attack():
    arena = using("grace", health="health=3", others="brute F5 health=1, ranger health=1 seat=1")
    arena.lay("C2", "A1-B1")
    assert arena.offered() == {"heal:lilith", "heal:brute"}
    arena.play("heal:brute")
    assert [hero.health for hero in arena.game.heroes] == [3, 5, 1]


@pytest.mark.rule("K-111")
@pytest.mark.parametrize(("health", "offered"), [(5, False), (4, True)])
def test_with_no_target_grace_needs_someone_to_heal(health, offered):
    arena = Arena(heroes=f"lilith A1 abilities=grace, brute F5 health={health}")
    arena.move("lilith", "A1")
    assert ("use:grace" in arena.offered()) == offered


@pytest.mark.rule("K-54", "K-55", "K-112")
@pytest.mark.parametrize(
    ("spell", "tiles", "soldiers"),
    [
        ("fireball", [4], 0),
        ("lightning", [1, 3], 0),
        ("splinters", [1, 1, 1], 0),
        ("reinforcements", [], 2),
        ("meteor", [6], 0),
        ("chain", [3, 3, 3], 0),
    ],
)
def test_each_spell_reaches_any_horde_once_a_scenario(spell, tiles, soldiers):
    arena = Arena("C1 o, C2 o, C4 o, C5 o, C3 o2, D3 # boss=storm_young_mage", spells=spell)
    arena.play(f"cast:{spell}")
    assert arena.targets() == {"C1", "C2", "C4", "C5"}
    assert arena.fire_all() == (tiles, soldiers)
    assert not arena.offered("cast", 0) | arena.offered("cast", 1)


@pytest.mark.rule("K-54")
def test_a_spent_spell_does_not_come_back():
    arena = Arena("C1 o", spells="fireball meteor")
    arena.play("cast:fireball")
    arena.end_round()
    assert arena.offered("cast") == {"cast:meteor"}


@pytest.mark.rule("K-112")
@pytest.mark.parametrize(
    ("spell", "left"), [("lightning", "C1"), ("splinters", "C1"), ("reinforcements", "C1"), ("chain", "C2")]
)
def test_a_spell_keeps_to_one_horde_except_chain(spell, left):
    arena = Arena("C1 o, C2 o", spells=spell)
    arena.play(f"cast:{spell}")
    arena.play(next(each.id for each in arena.choices() if each.tray == arena.tray("C1").id))
    assert arena.targets() == {left}


@pytest.mark.rule("K-55")
def test_a_spell_turns_freely_and_ignores_resistances():
    arena = Arena("C1 pmp/mp/p", spells="fireball")
    arena.play("cast:fireball")
    assert {"A1-B1-C1-B2", "A1-A2-B2-A3"} <= arena.places("C1")


@pytest.mark.rule("K-20", "K-54")
def test_a_spell_that_could_do_nothing_is_not_offered():
    assert not Arena("C1 o2", spells="fireball pearl").offered("cast")
    crowded = "C1 o soldiers=A3-B3-A4-B4-C4-D4-E4-A5-B5-C5-D5-E5"
    assert Arena(crowded, spells="fireball reinforcements").offered("cast") == {"cast:fireball"}


@pytest.mark.rule("K-112")
def test_the_pearl_saves_the_towers_flipped_so_far():
    arena = Arena(
        "C3 oo2", players=1, hands="footmen", towers="wizard B2 flipped, cannon D2 flipped", spells="pearl"
    )
    arena.play("cast:pearl")
    arena.build("footmen", "B4", "E")
    arena.send("C3", "A1")
    arena.end_round()
    assert arena.hand() == "cannon wizard"
