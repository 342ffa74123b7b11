"""Scenario 3: Lilith's walk to token 3, and each card of her deck."""

import pytest

from tablee.kit.piles import faces
from tests.kingdom_rush.arena import Arena, begin, muster, name_of


def escorting(card, trays="", at="F4", **position):
    """On the Bend, she walks F4, E4, D4, D3, C3, B3, then onto the token."""
    return Arena(trays, scenario="3", map="bend", escort=at, decks={"escort": card}, **position)


@pytest.mark.rule("K-67", "K-68")
def test_she_starts_by_the_exit_with_five_shuffled_cards_on_the_final_one():
    games = [muster(begin(3, seed=seed)).game for seed in range(3)]
    decks = [faces(game.decks["escort"]) for game in games]
    assert games[0].escort == games[0].board.routes[3][-1]
    assert len(games[0].board.routes[3]) == 6
    assert {deck[0] for deck in decks} == {"final"}
    assert sorted(decks[0][1:]) == ["gift", "mend", "rally", "strain", "surge"]
    assert len(set(decks)) > 1


@pytest.mark.rule("K-67", "K-68")
def test_her_sixth_step_wins():
    arena = escorting("gift")
    arena.end_round(5)
    assert (arena.escort, arena.ending) == ("B3", None)
    arena.end_round()
    assert (arena.escort, arena.ending, arena.game.hearts) == ("A3", "victory", 5)


@pytest.mark.rule("K-43", "K-68")
def test_being_blocked_can_take_the_last_heart():
    arena = escorting("gift", "E4 o", hearts=1)
    arena.end_round()
    assert arena.ending == "overrun"


@pytest.mark.rule("K-67")
def test_she_activates_after_the_hordes_nearer_the_exit_and_before_the_others():
    arena = escorting("gift", "E4 o, C3 o", at="D4")
    arena.end_round()
    assert (arena.where("E4"), arena.escort, arena.where("C3")) == ("F4", "D3", "D4")


@pytest.mark.rule("K-67", "K-68")
def test_a_hero_shares_her_space_where_no_horde_comes_and_nothing_attacks_her():
    arena = escorting("gift", "D4 o", at="E4", heroes="brute F5", hands="archer")
    arena.build("archer", "D5", "E")
    assert arena.offered() == {"done"}
    arena.play("done")
    arena.move("brute", "E4")
    arena.end_round()
    assert (arena.status("brute"), arena.where("D4")) == ("E4 5", "F4")


@pytest.mark.rule("K-118")
def test_mend_heals_each_hero_on_the_map_by_one():
    arena = escorting("mend", players=3, heroes="brute A2 health=1, ranger A4, elemental health=1")
    arena.end_round()
    assert [hero.health for hero in arena.game.heroes] == [2, 3, 1]


@pytest.mark.rule("K-118")
def test_gift_gives_a_crystal():
    arena = escorting("gift")
    arena.end_round()
    assert arena.game.crystals == 1


@pytest.mark.rule("K-118")
def test_rally_readies_one_ability_of_each_hero():
    arena = escorting("rally", heroes="brute A2 exhausted=hammer, ranger exhausted=volley+wildcat")
    arena.ready()
    arena.play("rally:wildcat", seat=1)
    assert [hero.exhausted for hero in arena.game.heroes] == [(), ("volley",)]


@pytest.mark.rule("K-118")
def test_strain_hurts_the_heroes_on_and_beside_her_new_space():
    arena = escorting("strain", players=3, heroes="brute E4, ranger D5, elemental G5")
    arena.end_round()
    assert [hero.health for hero in arena.game.heroes] == [4, 2, 4]


@pytest.mark.rule("K-118")
def test_surge_gives_the_farthest_horde_an_extra_step():
    arena = escorting("surge", "B1 o, D2 o")
    arena.end_round()
    assert (arena.where("B1"), arena.where("D2")) == ("D1", "D3")


@pytest.mark.rule("K-118")
def test_after_the_final_card_nothing_else_activates():
    arena = escorting("final", "B1 o, E4 o", at="B3")
    arena.end_round()
    assert (arena.ending, [name_of(tray.space) for tray in arena.game.trays]) == ("victory", ["B1", "F4"])
