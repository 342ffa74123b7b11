"""Brouillard de Nécromancie: Spyglasses, Tower quests and the waves of corruption."""

import pytest

from tablee.games.euthia.hexes import START, tile_of, tiles_around
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.land import distances
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.scenarios.fog import wave_size, wave_tower
from tests.euthia.arena import Arena
from tests.euthia.fixed import PACK
from tests.euthia.stage import Stage


@pytest.mark.rule("S-48", "S-49", "S-51")
def test_the_first_chapter_is_laid_round_the_chapel_and_pays_nobody():
    arena = Arena("dral keleia", scenario="2", quiet=False)
    assert arena.logged("revealed", "hex") == list(tiles_around(START))
    assert {"blue_tower", "corruption1"} < set(arena.logged("revealed", "tile"))
    assert {PACK.tiles[card.face].chapter for card in arena.game.stack} == {2, 3, 4, 5}
    assert arena.has("gold reputation sack tokens") == (4, 0, ["healing_potion"], {"spyglass": 1})


def at_the_edge(spyglasses, stack="meadow peak meadow"):
    """From 0,0 two positions are open: 1,-2 and 2,-1."""
    stage = Stage(2, "maeldur dral", "-1,-1", stack=stack, tokens={"spyglass": spyglasses})
    stage.go("0,0")
    return stage


@pytest.mark.rule("S-52")
def test_x8_each_open_position_takes_a_spyglass_and_pays():
    stage = at_the_edge(2)
    assert (stage.offered(), len(stage.game.stack)) == ({"to:1,-2", "to:2,-1"}, 3)
    stage.play("to:2,-1")
    assert stage.field("tile", "2,-1 1,-2") == ["meadow", "peak"]
    assert stage.has("reputation gold tokens") == (2, 4, {"spyglass": 0})


@pytest.mark.rule("S-52")
def test_without_a_spyglass_an_edge_is_entered_and_nothing_is_revealed():
    stage = at_the_edge(0)
    assert (stage.hero.hex, stage.question, len(stage.game.stack)) == ("0,0", "turn", 3)


@pytest.mark.rule("S-53")
@pytest.mark.parametrize(("heroes", "face_down"), [("dral", 1), ("dral keleia ael hoxir", 4)])
def test_a_tower_comes_with_two_quests_more_than_there_are_players_and_three_cemeteries(heroes, face_down):
    stage = Stage(2, heroes)
    stage.reveal("red_tower", "3,0")
    deck = stage.match.view(0).state.decks["red_tower"]
    assert (len(deck.shown), len(deck.draw)) == (2, face_down)
    assert not any(card.face for card in (*deck.draw, *deck.out))
    assert tuple(stage.game.cemeteries) == tile_of("3,0")


def at_the_tower(**fields):
    stage = Stage(2, hex="3,0", tokens={}, **fields)
    stage.reveal("blue_tower", "3,0")
    stage.display("blue_tower", "blue_tower_a blue_tower_b")
    return stage


@pytest.mark.rule("S-54")
def test_both_quests_may_be_completed_and_either_side_of_a_slash_will_do():
    stage = at_the_tower(hand="fury fury rampage", pouch="ruby")
    stage.go("3,0c")
    stage.play("complete:blue_tower_a", "complete:blue_tower_b")
    assert stage.offered() == {"way:0", "way:1"}
    stage.play("way:1")
    assert (stage.hand(), stage.has("pouch reputation tokens")) == ("rampage", ([], 2, {"spyglass": 4}))


@pytest.mark.rule("S-55")
def test_a_tower_casts_the_hero_1_to_4_hexes_away_quest_or_no_quest():
    stage = at_the_tower()
    stage.go("3,0c")
    away = distances(stage.game, "3,0c")
    assert stage.offered() == {f"to:{place}" for place, n in away.items() if 1 <= n <= 4}


@pytest.mark.rule("S-55")
def test_two_towers_do_not_cast_a_hero_back_and_forth_for_ever():
    stage = at_the_tower()
    stage.reveal("yellow_tower", "2,2")
    stage.go("3,0c")
    stage.play("to:2,2c")
    assert stage.question == "teleport"
    assert "3,0c" not in stage.names("to")


@pytest.mark.rule("S-56")
@pytest.mark.parametrize(("left", "shown"), [(1, 2), (0, 1)])
def test_quests_are_replaced_as_the_turn_ends_but_never_reshuffled_or_scored(left, shown):
    stage = at_the_tower(hand="fury fury")
    del stage.game.decks["blue_tower"].draw[left:]
    stage.go("3,0c")
    stage.play("complete:blue_tower_a", "to:1,0")
    assert on_display(stage.game, "blue_tower") == ["blue_tower_b"]
    stage.end_turn()
    assert len(stage.game.decks["blue_tower"].shown) == shown
    assert tallies(stage.game, 0)["encounters"] == 0


@pytest.mark.rule("S-57", "S-231")
@pytest.mark.parametrize(("heroes", "rounds"), [("dral", [5, 8, 10]), ("dral keleia", [4, 7, 9])])
def test_the_waves_of_a_heroic_game_check_chapters_2_to_4(heroes, rounds):
    arena, waves = Arena(heroes, scenario="2", options={"difficulty": "heroic"}), []
    while arena.question:
        arena.end_round()
        waves += [arena.game.round] * (len(arena.events("wave")) - len(waves))
    assert (waves, arena.logged("wave", "chapter")) == (rounds, [2, 3, 4])


@pytest.mark.rule("S-58", "S-225")
def test_the_size_of_a_wave():
    assert [wave_size(players, False) for players in (1, 2, 3, 4)] == [2, 2, 3, 4]
    assert {wave_size(players, True) for players in (1, 2, 3, 4)} == {1}


def first_wave(hidden):
    stage = Stage(2, "dral keleia ael", "2,0 merchants; 4,0 earth; 1,0 alchemists; 5,0 air; 4,1 lake")
    stage.reveal("blue_tower", "3,0")
    stage.stack(hidden)
    stage.top("compass", "east")
    stage.begin_round(4)
    return stage.where("corrupted")


@pytest.mark.rule("S-58", "S-59")
def test_x9_a_wave_takes_the_nearest_posts_and_elementals_and_the_compass_breaks_the_tie():
    assert first_wave("yellow_tower") == {"2,0", "4,0", "5,0"}


@pytest.mark.rule("S-58")
def test_a_wave_is_one_elemental_once_its_chapter_is_out():
    assert first_wave("red_tower") == {"4,0"}


@pytest.mark.rule("S-59")
def test_a_wave_spreads_from_its_own_tower_or_the_next_lower_one():
    assert [wave_tower(wave, {"blue", "yellow", "red"}) for wave in (1, 2, 3)] == ["blue", "yellow", "red"]
    assert [wave_tower(wave, {"blue", "yellow"}) for wave in (1, 2, 3)] == ["blue", "yellow", "yellow"]


@pytest.mark.rule("S-59")
def test_there_is_no_wave_while_no_tower_is_out():
    stage = Stage(2, "dral", "2,0 merchants")
    stage.begin_round(5)
    assert (stage.question, stage.where("corrupted")) == ("turn", set())


@pytest.mark.rule("S-32", "S-60")
def test_the_lair_pays_its_finder_and_unspent_spyglasses_score_only_then():
    stage = at_the_edge(5, "lair")
    assert tallies(stage.game, 0)["spyglasses"] == 0
    stage.play("to:2,-1")
    assert stage.hero.reputation == 1 + 2
    stage.end_turn()
    assert stage.asked == (1, "turn")
    stage.end_turn()
    assert (stage.match.outcome.ending, stage.match.outcome.scores) == ("success", (3 + 10 + 4, 10 + 1))
