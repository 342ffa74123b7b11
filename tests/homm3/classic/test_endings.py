"""Who wins a classic combat, and the gold, morale and experience that follow."""

import pytest

from tablee.games.homm3.state import CarryBack
from tests.homm3.classic.arenas import BattleArena, NeutralsArena, SiegeArena

AGAINST_PLAYERS = pytest.mark.parametrize("combat", [BattleArena, SiegeArena])


def won_by(seat, combat=BattleArena, **arranged):
    armies = ["few harpies E6", "few harpies E6"]
    armies[seat] = "few zealots E2"
    arena = combat(*armies, **arranged)
    arena.activate("zealots")
    arena.attack("harpies", 0)
    return arena


def after_round_fifty(arena):
    arena.game.round = 50
    arena.play_out_the_round()
    return arena


def each(arena, field):
    return [getattr(back, field) for back in arena.game.carry_back]


@pytest.mark.rule("H-94")
@AGAINST_PLAYERS
@pytest.mark.parametrize("seat", [0, 1])
def test_a_beaten_hero_pays_five_gold_and_loses_morale(combat, seat):
    arena = won_by(seat, combat, gold=(8, 8))
    winner, loser = arena.game.players[seat], arena.game.players[1 - seat]
    assert arena.result == ((seat,), "victory")
    assert (winner.stock.gold, winner.morale_token, loser.stock.gold, loser.morale_token) == (13, 0, 3, -1)
    assert arena.game.carry_back[seat] == CarryBack(gold=5, experience=1)
    assert arena.game.carry_back[1 - seat] == CarryBack(lost=(1 - seat,), gold=-5)


@pytest.mark.rule("H-94")
@pytest.mark.parametrize("gold", [0, 3])
def test_a_hero_with_less_pays_all_that_they_have(gold):
    assert each(won_by(0, gold=(0, gold)), "gold") == [gold, -gold]


@pytest.mark.rule("H-92", "H-94", "H-95")
def test_an_army_without_its_hero_pays_nothing_and_neither_gives_nor_gains_experience():
    arena = won_by(0, heroes=("catherine", "dungeon"), gold=(8, 8))
    assert (each(arena, "gold"), each(arena, "experience")) == ([0, 0], [0, 0])
    assert arena.game.players[1].morale_token == 0
    arena = won_by(1, heroes=("catherine", "dungeon"), gold=(8, 8))
    assert (each(arena, "gold"), each(arena, "experience")) == ([-5, 5], [0, 0])


@pytest.mark.rule("H-95")
@pytest.mark.parametrize(
    ("own", "enemy", "gain"), [(4, 3, 0), (4, 4, 1), (4, 5, 2), (1, 7, 2), (6, 7, 2), (7, 7, 0)]
)
def test_experience_follows_the_enemys_level_up_to_the_last(own, enemy, gain):
    assert each(won_by(0, levels=(own, enemy)), "experience") == [gain, 0]
    assert each(won_by(1, levels=(enemy, own)), "experience") == [0, gain]


@pytest.mark.rule("H-95")
@pytest.mark.parametrize(
    ("hero", "levels", "neutral", "back"),
    [
        ("catherine", (3, 3), "boars E6", CarryBack(experience=1)),
        ("catherine", (2, 6), "boars E6", CarryBack(experience=2)),
        ("castle", (3, 3), "boars E6", CarryBack()),
        ("catherine", (2, 7), "azure_dragons E6 damage=9", CarryBack(to_top_level=True)),
        ("catherine", (7, 7), "azure_dragons E6 damage=9", CarryBack()),
        ("castle", (2, 7), "azure_dragons E6 damage=9", CarryBack()),
    ],
)
def test_a_victory_over_neutrals(hero, levels, neutral, back):
    arena = NeutralsArena("pack zealots E2", neutral, hero=hero, levels=levels)
    arena.attack("E6", 0)
    assert (arena.result, arena.match.outcome.scores) == (((0,), "victory"), (1,))
    assert arena.game.carry_back[0] == back


@pytest.mark.rule("H-94", "H-95")
def test_a_hero_beaten_by_neutrals_loses_only_the_units_even_after_felling_an_azure_one():
    arena = NeutralsArena("pack zealots E2", "azure_dragons E6 damage=9, crystal_dragons I13", gold=(8, 0))
    arena.attack("azure_dragons", 0)
    arena["zealots"].damage = 4
    arena.run("crystal_dragons", 0)
    assert (arena.match.outcome.winners, arena.match.outcome.scores) == ((), (0,))
    assert (arena.game.carry_back[0], arena.game.players[0].morale_token) == (CarryBack(lost=(0,)), 0)


@pytest.mark.rule("H-93")
@AGAINST_PLAYERS
def test_the_defender_wins_an_unfinished_combat_and_the_attacker_is_beaten(combat):
    arena = after_round_fifty(combat("few zealots E2", "few harpies E6", gold=(8, 0)))
    assert arena.result == ((1,), "defender_held")
    assert arena.game.carry_back == (CarryBack(gold=-5), CarryBack(gold=5, experience=1))


@pytest.mark.rule("H-93")
def test_neutrals_hold_an_unfinished_combat():
    arena = after_round_fifty(NeutralsArena("few zealots E2", "boars E6"))
    assert (arena.result, arena.game.carry_back[0]) == (((), "defender_held"), CarryBack())


@pytest.mark.rule("H-50")
@pytest.mark.parametrize(
    ("combat", "enemy"), [(BattleArena, "few gnolls"), (SiegeArena, "few gnolls"), (NeutralsArena, "rogues")]
)
def test_nobody_wins_or_pays_when_both_armies_fall(combat, enemy):
    arena = combat("few griffins E5 damage=3", f"{enemy} E6 damage=2", hand="fireball", gold=(8, 8))
    arena.cast("fireball")
    arena.choose("hex", hex="E5")
    arena.choose("hex", hex="E6")
    assert arena.result == ((), "both_destroyed")
    assert arena.game.carry_back == (CarryBack(lost=(0,)), CarryBack(lost=(1,)))


@pytest.mark.rule("H-105")
def test_a_paralysis_drawn_for_a_defeat_is_spent_for_nothing():
    cards = {"decks": True, "morale_decks": "paralyse"}
    held = after_round_fifty(BattleArena("few zealots E2, few griffins A1", "few harpies E6", **cards))
    for arena in (held, won_by(0, SiegeArena, **cards)):
        assert (arena.match.decisions, arena.events("paralysed")) == ((), [])
        assert arena.game.morale_decks["negative"][0].face == "paralyse"
