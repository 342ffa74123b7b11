"""The stacks of L'Ascension du Néant as the built-in pack deals them, and its other printed values."""

import pytest

from tablee.games.euthia.pack import builtin_pack
from tablee.games.euthia.scenarios import SCENARIOS
from tests.euthia.arena import Arena
from tests.euthia.sets import close_chapter, team

PACK = builtin_pack()
STACKS = {
    "void1": {"fixed": "30000", "encounter": "10000", "ritual": "10000", "ordinary": "40000 50000 60000"},
    "void2": {"fixed": "33300", "encounter": "01000", "ritual": "11100", "ordinary": "23000 24100 25200"},
    "void3": {
        "fixed": "00330",
        "encounter": "00100 00200 00200",
        "ritual": "00110",
        "legend": "00020 00020 00030",
        "ordinary": "00120 00230 00340",
    },
    "void4": {"fixed": "00333", "ritual": "00011", "ordinary": "00032 00043 00054"},
    "void5": {"fixed": "00033", "ritual": "00011", "lair": "00001", "ordinary": "00033 00044 00055"},
}
"""A digit for each chapter of tiles, and a row for each of 2, 3 and 4 players where they differ."""


def table_of(game):
    tiles = [PACK.tiles[card.face] for card in game.stack]
    return {
        group: "".join(
            str(sum((tile.group, tile.chapter) == (group, n) for tile in tiles)) for n in range(1, 6)
        )
        for group in {tile.group for tile in tiles} - {"tower", "start"}
    }


@pytest.mark.rule("S-187", "S-189", "S-192", "S-197", "S-200")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_chapter_has_the_stack_of_its_table(players):
    arena = Arena(team(players), scenario="void", pack=PACK)
    for page, table in STACKS.items():
        if page != arena.game.page:
            close_chapter(arena)
            arena.play(f"chapter:{page}")
        assert table_of(arena.game) == {
            group: (rows.split() * 3)[players - 2] for group, rows in table.items()
        }


@pytest.mark.rule("S-181", "S-187", "S-188", "S-191", "S-196", "S-199")
def test_the_rounds_the_fixed_tiles_and_the_goals():
    setups, void = [PACK.setups[page] for page in STACKS], PACK.void
    assert {setup.rounds["normal"][1] for setup in setups} == {20}
    assert [setup.fixed_set for setup in setups] == ["base"] * 2 + ["expansion"] * 3
    assert [setup.start == "chapel" for setup in setups] == [True, True, True, False, True]
    assert (void.hexes, void.gems, void.essences) == ((4, 6, 8), (2, 3, 3), (1, 1, 2))
    assert (void.legends, void.guardians) == ((2, 2, 3), (1, 2, 3))
    assert set(PACK.legends) == {"elemental_ritual", "ruined_library", "dark_barrier"}


@pytest.mark.rule("S-155", "S-245")
def test_adventures_are_solo_and_the_campaign_is_for_a_team():
    modes = {mode.id.removeprefix("euthia/"): mode for mode in SCENARIOS}
    assert [modes[f"paths-{n}"].players for n in (1, 2, 3, 4)] == [(1,)] * 4
    assert (modes["void"].players, modes["void"].is_cooperative({})) == ((2, 3, 4), True)


@pytest.mark.rule("S-195", "S-198", "S-201")
def test_the_magic_towers_and_their_bosses():
    towers = PACK.magic_towers
    assert {
        colour: (each.figure, each.site, len(each.red), each.escort) for colour, each in towers.items()
    } == {
        "blue": ("supreme_golem", "fire", 1, ()),
        "yellow": ("supreme_hydra", "ritual", 3, ()),
        "green": ("supreme_behemoth", "cave", 1, ()),
        "red": ("supreme_demon", "lair", 1, (1, 3)),
    }
    assert towers["blue"].minions == (1, 3, 1)
    for tower in towers.values():
        sides = zip(tower.red, tower.green, strict=True)
        assert all(PACK.enemies[green].health < PACK.enemies[red].health for red, green in sides)


@pytest.mark.rule("S-200")
def test_every_boss_finds_its_site_on_a_tile_that_is_always_in_the_stack():
    tiles = [tile for tile in PACK.tiles.values() if tile.group in ("fixed", "ritual", "lair")]
    tiles = [tile for tile in tiles if tile.chapter >= 4 and tile.only_in != "base"]
    sites = {site for tile in tiles for site in (tile.centre, *(each.site for each in tile.hexes))}
    assert {tower.site for tower in PACK.magic_towers.values()} <= sites
