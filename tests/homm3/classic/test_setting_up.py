"""Obstacles and deployment, and what differs from a Skirmish once the combat has begun."""

import pytest

from tablee.games.homm3.rules.board import GRID
from tests.homm3.classic.arenas import BattleArena, Given, NeutralsArena, SiegeArena

CASTLE = "hero=catherine; hand=none"
SEVEN = "halberdiers, marksmen, griffins, crusaders, zealots, champions, archangels"


def seats_of(match, question):
    """Answer until the combat begins. Gives who was asked this question, in order."""
    seats = []
    while not match.events("combat_began"):
        seats += [match.decision.seat] * match.decision.question.startswith(question)
        match.answer()
    return seats


@pytest.mark.rule("H-91")
@pytest.mark.parametrize("seed", range(3))
def test_the_attacker_places_the_first_obstacle_and_the_first_unit_and_holds_the_token(seed):
    match = Given("battle", seed, level=1, setup="full")
    assert seats_of(match, "deploy") == [0, 1, 0, 1, 0, 1]
    assert [event.args["seat"] for event in match.events("obstacle_placed")][:4] == [0, 1, 0, 1]
    assert (match.game.order.holder, match.events("rolled_for_first")) == (0, [])


@pytest.mark.rule("H-80", "H-91")
def test_the_attackers_first_unit_picks_the_zone():
    match = Given("battle", attacker=CASTLE, setup="full", obstacles="preset")
    match.choose("deploy", on="griffins", hex="C13")
    assert {hex[1:] for hex in match.hexes("deploy")} == {"1", "2"}


@pytest.mark.rule("H-81")
def test_every_unit_is_deployed_on_a_hex_of_its_own_and_the_larger_army_places_the_rest():
    match = Given("battle", attacker=f"{CASTLE}; units=griffins, zealots", setup="full", obstacles="preset")
    assert {choice.verb for choice in match.decision.choices} == {"deploy"}
    assert seats_of(match, "deploy") == [0, 1, 0, 1, 1, 1, 1]
    assert len({GRID.names[unit.hex] for unit in match.game.units}) == 7


@pytest.mark.rule("H-81", "H-92")
@pytest.mark.parametrize(("scenario", "most"), [("battle", 7), ("siege", 7), ("neutrals", 5)])
def test_a_player_with_too_many_units_chooses_which_stay_out(scenario, most):
    match = Given(scenario, level=7, attacker=f"{CASTLE}; units={SEVEN}, neutral boars, neutral rogues")
    assert (match.asked, len(match.decision.choices)) == ((0, "leave_out"), 9)
    match.choose("unit", on="zealots")
    assert len(seats_of(match, "leave_out")) == 8 - most
    deployed = [unit.card for unit in match.game.units if unit.seat == 0 and not unit.in_reserve]
    assert (len(deployed), match.where("zealots")) == (most, None)


@pytest.mark.rule("H-92", "H-102")
def test_the_tower_is_not_one_of_the_defenders_seven():
    match = Given("siege", defender=f"{CASTLE}; units={SEVEN}")
    assert (len(match.units(1)), match.events("left_out")) == (8, [])


@pytest.mark.rule("H-91")
@pytest.mark.parametrize("combat", [BattleArena, SiegeArena])
def test_case_16_nobody_draws_or_regains_an_expert_use_after_a_round(combat):
    six = "attack attack defense defense power luck"
    arena = combat(
        "few griffins A1", "few harpies I13", hand=six, deck="haste", enemy_deck="slow", expert_uses=0
    )
    arena.next_round()
    assert [(len(player.hand), player.expert_uses) for player in arena.game.players] == [(6, 0), (0, 0)]


@pytest.mark.rule("H-91")
def test_a_spell_may_still_be_cast_in_each_round():
    arena = BattleArena("few griffins A1", "few zombies I13", hand="magic_arrow magic_arrow")
    arena.cast("magic_arrow", "zombies")
    arena.next_round()
    arena.cast("magic_arrow", "zombies")
    assert arena.status("zombies") == "few 2"


@pytest.mark.rule("H-91", "H-96")
def test_fighting_on_against_neutrals_costs_and_gives_nothing():
    arena = NeutralsArena(
        "few griffins A1", "zombies I13", hand="luck", deck="haste", expert_uses=0, gold=(4, 0)
    )
    for _ in range(2):
        arena.play_out_the_round()
        arena.choose("fight_on")
    player = arena.game.players[0]
    assert (arena.game.round, arena.cards(), player.expert_uses, player.stock.gold) == (3, "luck", 0, 4)
