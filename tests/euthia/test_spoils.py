"""What follows a combat: rewards, trophies, elites, minions and death."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.decks import on_display
from tests.euthia.arena import Arena
from tests.euthia.duels import LAIR, attack, facing

CHAMPION = {"tiles": "doom", "exhausted": "brawler"}
"""Wins with the first attack."""


@pytest.mark.rule("E-68")
def test_case_12_the_reward_needs_a_reputation_in_range_and_the_rest_does_not():
    arena = facing(
        "harpy", site="lake", land="1,1 cave+2", reputation=35, actions="combat combat", **CHAMPION
    )
    attack(arena, 2)
    assert arena.has("reputation gold") == (39, 4)
    arena.top("monster2", "ghoul")
    arena.go("1,1")
    arena.fight_on(2)
    assert (arena.has("reputation gold"), arena.tokens("1,1")) == ((39, 4), "0 blank, 0 blank")
    assert sorted(arena.hero.sack) == ["ghoul", "harpy", "healing_potion", "healing_potion"]


@pytest.mark.rule("E-68")
@pytest.mark.parametrize(
    ("monster", "before", "after"), [("goblin", 15, 17), ("goblin", 16, 16), ("fire_giant", 99, 106)]
)
def test_each_level_has_its_range(monster, before, after):
    assert attack(facing(monster, site="lake", reputation=before, **CHAMPION), 2).hero.reputation == after


@pytest.mark.rule("E-68")
def test_a_monster_without_a_site_guards_a_treasure_and_win_effects_come_last():
    arena = facing("goblin", "hoxir", tiles="doom harvest")
    attack(arena, 9)
    assert (arena.question, *arena.has("gold health")) == ("win", 2 + 2, 2)
    arena.play("use:harvest")
    assert arena.has("health gaar") == (5, 1)


@pytest.mark.rule("E-69", "E-73")
def test_case_14_a_hero_who_dies_with_the_enemy_takes_only_its_reputation():
    arena = facing("fire_giant", "dral keleia", "cave", health=5, reputation=40, **CHAMPION)
    attack(arena, 2)
    assert (arena.game.land[LAIR].monster, arena.tokens(LAIR)) == (0, "0 blank, 0 blank")
    assert arena.has("reputation gold sack hex health") == (46, 0, ["healing_potion"], START, 7)
    assert arena.asked == (1, "turn")


@pytest.mark.rule("E-69", "E-51")
@pytest.mark.parametrize(("monster", "guard"), [("gecko", 0), ("troll", 2)])
def test_a_corrupted_essence_wounds_after_its_damage(monster, guard):
    arena = attack(facing(monster, exhausted="brawler", health=3, pouch="corrupted_essence"), 2, 7)
    arena.play("use:corrupted_essence")
    assert (arena.logged("died", "death"), arena.game.land[LAIR].monster) == (["combat"], guard)


@pytest.mark.rule("E-71")
def test_an_elite_may_replace_the_monster_and_pays_its_bounty():
    arena = facing("goblin", site="lake", actions="combat combat", **CHAMPION)
    arena.display("elite1", "bandit_chief")
    arena.display("bounty1", "bounty1a")
    arena.go(LAIR)
    arena.play("elite")
    assert arena.has("reputation gold sack") == (3, 5 + 1, ["bandit_chief"])
    assert (arena.tokens(LAIR), arena.offered("elite")) == ("0 blank, 0 blank", set())
    for deck, old in (("elite1", "bandit_chief"), ("bounty1", "bounty1a")):
        assert on_display(arena.game, deck) not in ([], [old])


@pytest.mark.rule("E-71")
def test_an_elite_may_be_hunted_on_a_liberated_hex_without_loot_or_tokens():
    arena = attack(facing("goblin", site="lake", actions="combat combat combat", **CHAMPION), 2)
    arena.display("bounty1", "bounty1a")
    arena.play("elite", rolls=[2])
    assert (arena.hero.gold, arena.tokens(LAIR), arena.offered("elite")) == (3 + 5, "0 blank, 0 blank", set())


@pytest.mark.rule("E-71")
def test_only_the_levels_that_the_scenario_names_have_an_elite():
    arena = Arena(land=f"{LAIR} +3")
    arena.go(LAIR)
    assert arena.question == "first_strike"


@pytest.mark.rule("E-71", "E-72")
def test_every_elite_but_the_last_can_be_kept():
    arena = Arena(land="0,1 lake+1; 1,1 lake+1; 1,0 lake+1", actions="combat combat combat", **CHAMPION)
    for place in ("0,1", "1,1", "1,0"):
        arena.display("bounty1", "bounty1a")
        arena.give(health=7)
        arena.go(place)
        arena.play("elite")
    arena.end_turn()
    assert (len(arena.hero.sack), len(on_display(arena.game, "elite1"))) == (2, 1)


@pytest.mark.rule("E-14", "E-72")
@pytest.mark.parametrize(("taken", "kept"), [(2, 3), (3, 3)])
def test_a_printed_minion_is_the_hexs_monster_and_the_last_of_its_kind_is_not_kept(taken, kept):
    arena = Arena(land=f"{LAIR} lake+1", sack="floating_skull " * taken, **CHAMPION)
    arena.alter(LAIR, guard="minion", elite=0)
    arena.go(LAIR)
    assert (arena.hero.sack, arena.has("reputation gold")) == (["floating_skull"] * kept, (2, 3))


@pytest.mark.rule("E-73")
def test_case_15_death_in_combat():
    arena = attack(facing("troll", "dral keleia", "lake", health=1, gaar=1), 7)
    arena.play("use:brawler", "accept")
    assert arena.has("hex health reputation gaar sack") == (START, 7, -1, 2, ["healing_potion"])
    assert (arena.each("gold"), arena.asked, arena.game.fighting) == ([0, 2], (1, "turn"), None)
    arena.top("monster2", "troll")
    attack(arena)
    assert (arena.game.foe.damage, arena.tokens(LAIR)) == (0, "")


@pytest.mark.rule("E-73")
def test_an_elite_that_wins_stays_on_display_and_a_hero_with_a_potion_gets_none():
    arena = facing("troll", health=1, sack="healing_potion")
    arena.display("elite2", "monk")
    arena.go(LAIR)
    arena.play("elite")
    arena.fight_on()
    assert (on_display(arena.game, "elite2"), *arena.has("deaths sack")) == (["monk"], 1, ["healing_potion"])
