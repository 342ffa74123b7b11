"""The built-in pack keeps what the booklet prints of Chemins Effroyables, and lets each adventure be won."""

from collections import Counter

import pytest

from tablee.games.euthia.pack import builtin_pack, tagged
from tablee.games.euthia.pack.base import MonsterTokens
from tablee.games.euthia.pack.paths import Task
from tablee.games.euthia.vocabulary import effects

PACK = builtin_pack()
SETUP = PACK.setups["paths"]
TASKS = [task for card in PACK.journeys.values() for task in card.tasks]


def cards(name):
    return [card for card in PACK.journeys.values() if card.adventure == name]


def sure_sites(*chapters):
    """Those of the solo Fixed tiles."""
    tiles = [tile for tile in PACK.tiles.values() if tile.group == "fixed" and tile.solo]
    tiles = [tile for tile in tiles if tile.chapter in chapters and tile.only_in != "expansion"]
    return Counter(site for tile in tiles for site in (tile.centre, *(each.site for each in tile.hexes)))


@pytest.mark.rule("S-155", "S-156", "S-157")
def test_the_set_up_the_tile_table_and_the_medals():
    assert (SETUP.rounds["normal"][0], SETUP.goods, SETUP.elites) == (20, "potion 1", (1, 2, 3))
    assert (SETUP.start, SETUP.fixed_set, SETUP.encounters) == ("chapel", "base", ())
    assert (SETUP.fixed, SETUP.ordinary[0]) == ((2, 2, 2, 2, 2), (3, 3, 4, 4, 4))
    assert (SETUP.special, SETUP.random_encounters[0]) == ({"ritual": (1, 1, 1, 1, 1)}, (0, 0, 0, 0, 0))
    assert PACK.paths.medals == {"diamond": 15, "gold": 17, "silver": 19}


def adventure(name, rule, *values):
    return pytest.param(name, *values, marks=pytest.mark.rule(rule, "S-159"))


@pytest.mark.parametrize(
    ("name", "mini_boss", "deadline", "sites", "boss"),
    [
        adventure(
            "gate", "S-161", ("faer_fanatic", "goldcards", 3), 0, "merchants treasure2 lake", "faer_demon"
        ),
        adventure("highlands", "S-162", ("troll", "", 1), 3, "portal dragonslayers chapel", "crystal_golem"),
        adventure(
            "marshes", "S-163", ("lizard_chief", "set_owned", 3), 0, "treasure1 air alchemists", "marsh_hydra"
        ),
        adventure("monastery", "S-164", ("monk", "gaar", 3), 0, "mountain earth water", "old_behemoth"),
    ],
)
def test_the_eight_cards_of_an_adventure(name, mini_boss, deadline, sites, boss):
    assert sorted(card.level for card in cards(name)) == [1, 1, 2, 2, 3, 3, 4, 5]
    by_kind = {card.tasks[0].kind: card for card in cards(name)}
    stones, lesser, clues, last = (by_kind[kind] for kind in ("runestones", "mini_boss", "clues", "boss"))
    assert (stones.level, stones.tasks[0].least, stones.pickup) == (2, 3, "stone_head")
    task = lesser.tasks[0]
    assert (lesser.level, (task.enemy, task.measure, task.least), lesser.deadline) == (3, mini_boss, deadline)
    task = clues.tasks[0]
    assert (clues.level, task.least, clues.pickup, set(task.sites)) == (4, 3, "ghost", set(sites.split()))
    assert task.target in (8, 9)
    assert (last.level, last.tasks[0].enemy, PACK.enemies[boss].reward) == (5, boss, "rep 10")


@pytest.mark.rule("S-167", "S-169", "S-173")
def test_the_quests_whose_figures_are_printed():
    gift = Task(kind="collect", least=20, sites=("stone_head",))
    tribute = Task(kind="deliver", cost="2 fine_armour + 1 ring", sites=("stone_head",))
    assert [card.deadline for card in PACK.journeys.values() if card.tasks == (gift, tribute)] == [4]
    assert {PACK.items[key].set for key in tagged(PACK)["fine_armour"]} == {
        "dragon_set",
        "krak_set",
        "iridescent_set",
    }
    assert Task(kind="trial", least=2, tokens=MonsterTokens(health=1)) in TASKS
    rage = MonsterTokens(health=3, wounds=2, chaos=1, goldcard=2)
    assert [task.tokens for task in TASKS if task.enemy == "troll"] == [rage]
    assert (PACK.enemies["troll"].health, PACK.enemies["troll"].chaos) == (12, 2)


@pytest.mark.rule("S-170", "S-175", "S-176", "S-180")
def test_runestones_clues_and_rewards():
    assert "1 scroll" in [stone.cost for stone in PACK.runestones.values()]
    assert {6, 13, 21} <= {clue.number for clue in PACK.clues.values()}
    assert PACK.paths.boss_clues[4 - 1] == 14
    assert {effects(clue.effects)[0].verb for clue in PACK.clues.values()} >= {"curse", "dent"}
    assert {len(effects(clue.effects)) for clue in PACK.clues.values()} == {2}
    rewards = {(card.reward.kind, card.reward.n) for card in PACK.journeys.values() if card.reward}
    tiles = {("tiles", n) for n in (2, 3, 4)}
    assert rewards == {*tiles, ("training", 0), ("alchemists", 6), ("merchants", 8), ("armour", 0)}


@pytest.mark.rule("S-158")
def test_the_first_pile_always_has_sites_for_the_landmarks_and_the_early_quests():
    assert {"treasure1", "lake", "mountain", "water", "merchants", "alchemists", "dragonslayers"} <= set(
        sure_sites(1, 2, 3)
    )
    assert sure_sites(4, 5)["treasure3"]


@pytest.mark.rule("S-174")
@pytest.mark.parametrize("task", [task for task in TASKS if task.kind == "clues"])
def test_there_are_always_enough_sites_for_the_worst_searches(task):
    sites = sure_sites(1, 2, 3, 4, 5) + Counter(["portal", "chapel"])
    successes = [2 + 2 * clues >= task.target for clues in range(sum(sites[each] for each in task.sites))]
    assert sum(successes) >= task.least
