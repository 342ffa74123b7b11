"""Surrender to a player, and retreat from neutrals."""

import pytest

from tablee.games.homm3.state import CarryBack
from tests.homm3.classic.arenas import BattleArena, NeutralsArena, SiegeArena

surrender = pytest.mark.rule("H-94")
retreat = pytest.mark.rule("H-97")


def may_surrender(arena, unit):
    arena.activate(unit)
    arena.settle()
    return bool(arena.offered("surrender"))


@surrender
@pytest.mark.parametrize(("unit", "seat"), [("zealots", 0), ("harpies", 1)])
def test_a_surrender_costs_ten_gold_and_nothing_more(unit, seat):
    arena = BattleArena("few zealots E2", "few harpies E6", gold=(16, 16))
    arena.activate(unit)
    arena.choose("surrender")
    assert (arena.result, arena.match.outcome.scores) == (((1 - seat,), "surrender"), (1, 1))
    assert (arena.game.carry_back[seat], arena.game.carry_back[1 - seat]) == (
        CarryBack(gold=-10),
        CarryBack(gold=10),
    )
    assert (arena.game.players[seat].stock.gold, arena.game.players[seat].morale_token) == (6, 0)


@surrender
def test_a_surrender_keeps_the_survivors_as_they_are():
    arena = BattleArena("few zealots E2", "few harpies E6, pack evil_eyes E7, pack medusas E8", gold=(0, 10))
    arena.attack("harpies", 0)
    arena.activate("zealots")
    arena.attack("evil_eyes", +1)
    arena.activate("medusas")
    arena.choose("surrender")
    back = arena.game.carry_back[1]
    assert (arena.names(back.lost), arena.names(back.flipped)) == ("harpies", "evil_eyes")


@surrender
@pytest.mark.parametrize(
    ("combat", "gold", "allowed"),
    [(BattleArena, 10, [True, True]), (BattleArena, 9, [False, False]), (SiegeArena, 10, [True, False])],
)
def test_it_needs_the_gold_and_is_barred_to_a_towns_defender(combat, gold, allowed):
    arena = combat("few zealots E2", "few harpies E6", gold=(gold, gold))
    assert [may_surrender(arena, unit) for unit in ("zealots", "harpies")] == allowed


@surrender
def test_nobody_surrenders_to_neutrals():
    assert not may_surrender(NeutralsArena("few zealots E2", "boars E6", gold=(10, 0)), "zealots")


@surrender
def test_it_takes_the_place_of_a_whole_activation():
    arena = BattleArena("few griffins E2", "few harpies E9", hand="magic_arrow", gold=(10, 0))
    arena.move("E3")
    assert not arena.offered("surrender")
    assert may_surrender(arena, "griffins")
    arena.cast("magic_arrow", "harpies")
    assert (arena.asked, arena.offered("surrender")) == ((0, "orders"), [])


@surrender
def test_the_shackles_of_war_bar_the_enemys_surrender_for_the_whole_combat():
    arena = BattleArena("few zealots E2", "few harpies E6", hand="shackles_of_war", gold=(10, 10))
    arena.play("shackles_of_war", at="opening")
    arena.next_round()
    assert [may_surrender(arena, unit) for unit in ("zealots", "harpies")] == [True, False]


@surrender
def test_the_shackles_are_played_at_the_start_and_on_an_enemy_who_could_surrender():
    cards = {"hand": "shackles_of_war", "gold": (10, 10)}
    for combat, enemy in [(SiegeArena, "few harpies E6"), (NeutralsArena, "boars E6")]:
        arena = combat("few zealots E2", enemy, **cards)
        assert (arena.asked, arena.offered("play", index=0)) == ((0, "opening"), [])
    arena = BattleArena("few zealots E2", "few harpies E6", **cards)
    arena.reach("orders")
    assert not arena.offered("play", index=0)


@retreat
def test_a_hero_may_retreat_from_neutrals_only_as_a_round_ends_and_pays_nothing():
    arena = NeutralsArena("pack marksmen E2", "zealots E6", gold=(10, 0))
    assert not arena.offered("retreat")
    arena.run("zealots", -1)
    arena.play_out_the_round()
    assert (arena.asked, [choice.id for choice in arena.decision.choices]) == (
        (0, "retreat"),
        ["fight_on", "retreat"],
    )
    arena.choose("retreat")
    assert (arena.result, arena.game.carry_back[0]) == (((), "retreat"), CarryBack(flipped=(0,)))
    assert arena.game.players[0].morale_token == 0


@retreat
@pytest.mark.parametrize("azure_falls", [False, True])
def test_there_is_no_retreat_from_a_fight_with_an_azure_unit(azure_falls):
    arena = NeutralsArena("pack zealots E2", "crystal_dragons E6 damage=8 paralysed, zombies I13")
    if azure_falls:
        arena.attack("crystal_dragons", 0)
    arena.play_out_the_round()
    assert arena.game.round == 2


@retreat
def test_the_heros_own_azure_unit_does_not_bar_a_retreat():
    arena = NeutralsArena("neutral azure_dragons E2", "zombies I13")
    arena.play_out_the_round()
    assert arena.asked == (0, "retreat")


@retreat
@pytest.mark.parametrize("combat", [BattleArena, SiegeArena])
def test_nobody_retreats_from_a_player(combat):
    arena = combat("few zealots E2", "few harpies E6")
    arena.play_out_the_round()
    assert arena.game.round == 2
