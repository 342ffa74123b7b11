"""L'Ascension du Néant, chapter IV: the Towers and the Priest."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.scenarios.void.supreme_bosses import company_of
from tablee.kit import piles
from tests.euthia.arena import Arena
from tests.euthia.sets import Campaign, close_chapter, go_to_chapter, team

BLUE = ["floating_skull", "lich_lord", "floating_skull"]
"""Top, left and right."""


def by_the_blue_tower(**fields):
    stage = Campaign(4, towers="blue yellow", hex="2,0", **fields)
    stage.reveal("blue_tower", "3,0")
    return stage


@pytest.mark.rule("S-196", "S-197")
def test_the_rotunda_and_the_chosen_towers_are_shuffled_with_all_other_tiles():
    arena = Arena(team(2), scenario="void")
    go_to_chapter(arena, 4, "yellow green")
    tiles = {key: arena.game.pack.tiles[key] for key in piles.faces(arena.game.stack)}
    others = {key for key, tile in tiles.items() if tile.group not in ("fixed", "ordinary", "ritual")}
    assert others == {"rotunda", "yellow_tower", "green_tower"}
    assert len({card.pool for card in arena.game.stack}) == 1


@pytest.mark.rule("S-196")
def test_the_dead_return_at_the_chapel_and_not_at_the_rotunda():
    stage = Campaign(4, land="2,0 fire", hex="1,0", health=1)
    stage.reveal("rotunda", "3,0")
    stage.go("2,0")
    assert (stage.has("hex deaths"), stage.field("site", START)) == ((START, 1), ["chapel"])


@pytest.mark.rule("S-196", "S-199")
@pytest.mark.parametrize(("is_helped", "start"), [(True, "rotunda"), (False, "chapel")])
def test_the_priests_one_quest_decides_where_chapter_five_starts(is_helped, start):
    stage = Campaign(4, pouch="ruby opal air_essence " * 2, sack="healing_potion goblin", gold=9, hex="0,0")
    assert "implore" not in stage.offered()
    stage.go(START)
    assert not stage.offered("oblige")
    if is_helped:
        stage.play("implore")
        stage.until("turn")
    assert (len(stage.hero.pouch), "implore" in stage.offered()) == (6 - 3 * is_helped, not is_helped)
    close_chapter(stage)
    stage.play("chapter:void5")
    assert stage.field("tile", START) == [start]


@pytest.mark.rule("S-199")
def test_without_chapter_four_the_last_starts_at_the_chapel():
    assert Campaign(5).field("tile", START) == ["chapel"]


@pytest.mark.rule("S-198")
@pytest.mark.parametrize("place", ["3,0", "2,1"])
def test_x45_the_blue_tower_has_two_skulls_and_a_lich_who_fight_together(place):
    stage = by_the_blue_tower()
    stage.go(place)
    assert (stage.foes(), stage.hero.actions) == (BLUE, ["mining", "trade"])


@pytest.mark.rule("S-198")
def test_a_tower_cannot_be_entered_without_a_combat_action():
    assert not {"3,0", "2,1"} & by_the_blue_tower(actions="trade").steps()


@pytest.mark.rule("S-198", "S-245")
def test_killing_all_three_minions_pays_for_each_and_turns_that_boss_to_its_green_side():
    stage = by_the_blue_tower()
    stage.win("step:3,0")
    assert (stage.has("reputation gold sack"), stage.where("held")) == ((2 + 7 + 2, 2 + 7 + 2, BLUE), set())
    close_chapter(stage)
    stage.play("chapter:void5")
    assert [company_of(stage.game, colour)[0] for colour in ("blue", "yellow")] == ["green_golem", "red_head"]


@pytest.mark.rule("S-198")
def test_a_hero_who_dies_with_the_last_minion_has_freed_the_tower():
    stage = by_the_blue_tower()
    stage.die_winning("step:3,0")
    assert (stage.hero.deaths, stage.sheet.weakened) == (1, ["blue"])


@pytest.mark.rule("S-198")
def test_after_a_defeat_all_three_minions_stand_again_for_another_hero():
    stage = by_the_blue_tower()
    stage.go("3,0")
    stage.game.foe.damage = stage.game.foe.health - 1
    stage.lose()
    stage.give(1, hex="2,0")
    stage.go("3,0")
    stage.until("first_strike", "aim")
    assert (stage.sheet.weakened, stage.foes()) == ([], BLUE)
    assert [foe.damage for foe in stage.game.fight.foes] == [0, 0, 0]


@pytest.mark.rule("S-245")
def test_a_tower_keeps_its_three_minions_though_their_cards_are_trophies():
    stage = by_the_blue_tower()
    stage.give(1, sack="floating_skull " * 3)
    stage.win("step:3,0")
    assert (stage.has("reputation sack"), stage.sheet.weakened) == ((2 + 7 + 2, ["lich_lord"]), ["blue"])
