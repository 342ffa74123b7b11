"""Laying the table, rounds, action tokens, decks, secrets and final scoring."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.decks import flip, open_deck
from tablee.games.euthia.rules.scoring import tallies
from tablee.kit import piles
from tests.euthia.arena import Arena
from tests.euthia.fixed import PACK, begin
from tests.euthia.table import Table


def stacked(arena):
    """From the top."""
    return [PACK.tiles[card.face] for card in reversed(arena.game.stack)]


def finish(arena, success):
    arena.game.plot.lair_found, arena.game.round = success, arena.game.last_round
    arena.end_round()
    return arena.match.outcome


@pytest.mark.rule("E-2")
def test_heroes_begin_on_the_start_centre_with_their_kit():
    table = Table(begin(players=2))
    table.play("hero:dral")
    assert "dral" not in table.names("hero")
    table.play("hero:ael")
    assert (table.each("hex"), table.each("health")) == ([START, START], [7, 4])
    assert table.has("gold reputation gaar hand sack") == (0, 0, 2, [], ["healing_potion"])
    assert [board.tiles for board in table.each("board")] == [
        ("weapon0", "brawler"),
        ("weapon0", "mending_light"),
    ]
    table.until("turn")
    assert [len(quest) for quest in table.each("quest")] == [1, 1]
    assert {begin(players=2, seed=seed).game.first_player for seed in range(5)} == {0, 1}


@pytest.mark.rule("E-3")
def test_an_empty_pile_is_rebuilt_from_its_discards_or_else_gives_nothing():
    game = Arena().game
    open_deck(game, "few", ["a", "b"])
    assert sorted(flip(game, "few") for _ in range(4)) == ["a", "a", "b", "b"]
    assert flip(game, "silver") == ""


@pytest.mark.rule("E-4")
def test_hands_quests_and_the_order_of_piles_are_hidden():
    arena = Arena("dral keleia", hand="bite rampage", quest="hunter", stack="land1a")
    own, rivals = (arena.match.view(seat).state for seat in (0, 1))
    assert piles.faces(own.heroes[0].hand + own.heroes[0].quest) == ("bite", "rampage", "hunter")
    assert piles.faces(rivals.heroes[0].hand + rivals.heroes[0].quest) == ("", "", "")
    assert set(piles.faces(own.stack + own.decks["merchants"].draw)) == {""}
    assert [event.args["seat"] for event in arena.match.log(1) if event.key == "quest_taken"] == [1]


@pytest.mark.rule("E-10")
@pytest.mark.parametrize(("heroes", "fixed", "ordinary"), [("dral", 2, 1), ("dral keleia", 3, 2)])
def test_the_stack_follows_the_scenarios_table_with_chapter_one_on_top(heroes, fixed, ordinary):
    tiles = stacked(Arena(heroes, scenario=1))
    assert [tile.chapter for tile in tiles] == sorted(tile.chapter for tile in tiles)
    second = sorted(tile.group for tile in tiles if tile.chapter == 2)
    assert second == ["colony", "encounter", *["fixed"] * fixed, *["ordinary"] * ordinary]


@pytest.mark.rule("E-14")
def test_a_corruption_tile_replaces_an_ordinary_one_and_the_expansion_prints_corrupted_elementals():
    third = [tile for tile in stacked(Arena("dral keleia", scenario=2)) if tile.chapter == 3]
    assert sorted(tile.group for tile in third) == ["corruption", *["fixed"] * 3, "ordinary", "tower"]
    corrupted = {tile.group for tile in third for printed in tile.hexes if printed.site == "corrupted"}
    assert corrupted == {"corruption", "fixed"}


@pytest.mark.rule("E-15", "E-49")
def test_a_round_readies_tiles_and_deals_a_silver_card():
    arena = Arena("dral keleia", exhausted="brawler")
    arena.top("silver", "bite fury")
    arena.end_round()
    assert (arena.game.round, arena.hero.exhausted, arena.hand(0), arena.hand(1)) == (2, [], "bite", "fury")


@pytest.mark.rule("E-15", "E-49")
def test_case_23_acid_falls_after_the_readying():
    arena = Arena(exhausted="brawler")
    arena.top("acid", "acid_c")
    arena.game.acid.append(arena.game.decks["acid"].draw.pop())
    arena.end_round()
    assert arena.hero.exhausted == ["brawler"]


@pytest.mark.rule("E-16")
def test_play_goes_clockwise_from_a_first_player_who_never_changes():
    arena = Arena("dral keleia ael")
    arena.game.first_player = 1
    for _ in range(3):
        arena.end_round()
    assert arena.logged("turn_began", "seat")[3:] == [1, 2, 0, 1, 2, 0, 1]


@pytest.mark.rule("E-17")
def test_case_3_one_unused_token_is_kept():
    arena = Arena()
    arena.play("march:combat", "end")
    assert arena.offered() == {"take:mining", "take:trade"}
    arena.play("take:mining")
    assert sorted(arena.hero.actions) == ["combat", "mining", "mining", "trade"]
    arena.play("march:trade", "march:combat", "end")
    assert (arena.question, sorted(arena.hero.actions)) == ("turn", ["combat", "mining", "mining", "trade"])


@pytest.mark.rule("E-78", "E-26")
def test_case_24_final_scoring():
    land = "1,0 lake 0:blank 0:blank; 1,1 cave 0:blank 0:interaction; 2,0 0:hero 0:interaction; 1,2 0:trade"
    goods = {"worn": "steel_helmet", "sockets": "ruby:steel_helmet", "pouch": "opal air_essence"}
    arena = Arena(land=land, reputation=31, banked=2, encounters="artisan_a druid_a", gold=14, **goods)
    assert tallies(arena.game, 0) == {"reputation": 31, "tokens": 4, "encounters": 4, "gold": 2, "stones": 1}
    assert finish(arena, success=True).scores == (42,)


@pytest.mark.rule("E-1", "E-78")
@pytest.mark.parametrize(
    ("reputation", "gold", "winners"), [(6, 0, (1,)), (5, 1, (0,)), (5, 3, (1,)), (5, 2, (0, 1))]
)
def test_the_best_score_wins_even_after_failure_and_gold_breaks_ties(reputation, gold, winners):
    arena = Arena("dral keleia", reputation=5, gold=2)
    arena.give(1, reputation=reputation, gold=gold)
    outcome = finish(arena, success=False)
    assert (outcome.winners, outcome.scores, outcome.ending) == (winners, (5, reputation), "failure")


@pytest.mark.rule("E-82")
def test_a_solo_hero_wins_by_the_objective_alone():
    assert finish(Arena(reputation=50), success=False).winners == ()
    assert finish(Arena(reputation=-1), success=True).winners == (0,)
