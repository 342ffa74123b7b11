"""Every entry of the content has a face in both languages, which follows its data."""

import re
from pathlib import Path
from typing import get_args, get_type_hints

import msgspec
import pytest
from msgspec.structs import replace

from tablee.games import euthia
from tablee.games.euthia.display import faces
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import cost_text, effects_text, item_name, site_name
from tablee.games.euthia.pack import builtin_pack, goods, tagged
from tablee.games.euthia.pack.base import MEASURES, SITES, MonsterTokens
from tablee.games.euthia.pack.paths import Reward, Task
from tablee.games.euthia.rules.followers import ALIGNMENTS, KINDS
from tablee.games.euthia.vocabulary import ACTIONS, ENEMY_CARD, OMEN, PASSIVE, USES
from tablee.kit.words import LANGUAGES, Words
from tests.euthia.arena import Arena
from tests.euthia.fixed import pack_with

PACK = builtin_pack()
LOCALE = Path(euthia.__file__).parent / "locale"
ENGLISH, FRENCH = Words(LOCALE, "en"), Words(LOCALE, "fr")

each_language = pytest.mark.parametrize("words", [ENGLISH, FRENCH], ids=LANGUAGES)


def every_face(words):
    yield from (faces.item_face(PACK, words, key, hero) for key in goods(PACK) for hero in ("", *PACK.heroes))
    yield from (faces.familiar_face(PACK, words, kind, each) for kind in KINDS for each in ALIGNMENTS)
    tokens = ("spyglass", "defence", "protection", "orb", "crystal", "entity", "move", "tome", "clover")
    tokens += ("curse", "dent")
    for build, keys in (
        (faces.hero_face, PACK.heroes),
        (faces.enemy_face, PACK.enemies),
        (faces.prize_face, PACK.prizes),
        (faces.request_face, PACK.requests),
        (faces.quest_face, PACK.quests),
        (faces.elemental_face, PACK.elementals),
        (faces.action_face, ACTIONS),
        (faces.servant_face, (1, 2, 3)),
        (faces.token_face, tokens),
        (faces.fellowship_face, PACK.fellowship),
        (faces.journey_face, PACK.journeys),
        (faces.runestone_face, PACK.runestones),
        (faces.clue_face, PACK.clues),
        (faces.legend_face, PACK.legends),
    ):
        yield from (build(PACK, words, key) for key in keys)


@each_language
def test_every_entry_has_a_face_that_says_something(words):
    for face in every_face(words):
        assert face.notes or face.stats, face.title
        assert not re.search(r"\{\w|\b[a-z]+_[a-z]", " ".join(note.text for note in face.notes)), face.title


@each_language
def test_every_printed_site_has_a_name_and_a_picture(words):
    printed = {each.site for tile in PACK.tiles.values() for each in tile.hexes}
    sites = printed | {tile.centre for tile in PACK.tiles.values()} | {"void", "swamp", "abyss"}
    assert len({site_name(words, site) for site in sites}) == len(sites)
    assert all(icon("site", site or "plain") for site in sites)


@each_language
def test_the_whole_vocabulary_has_words(words):
    named = {"gem", "essence", "resource", "item", "token", "action"}
    verbs = {*OMEN, *ENEMY_CARD, *PASSIVE}.union(*USES.values()) - named
    assert len({effects_text(PACK, words, f"{verb} 2") for verb in verbs}) == len(verbs)
    assert all(f"measure.{measure}" in words for measure in MEASURES)
    for tag in {
        "gem",
        "essence",
        "resource",
        "scroll",
        "armour",
        "trophy",
        "trophy2",
        "fine_armour",
        *PACK.items,
    }:
        assert tag in tagged(PACK)
        assert cost_text(PACK, words, f"2 {tag}").split()[0] == "2"


def test_effects_and_costs_read_as_phrases():
    assert effects_text(PACK, ENGLISH, "gold 2, rep 0, essence fire") == "2 gold and 1 Fire Essence"
    assert effects_text(PACK, ENGLISH, "wound 1, token spyglass 2") == "1 wound, 2 Spyglasses"
    assert effects_text(PACK, ENGLISH, ", ") == "nothing"
    assert (
        cost_text(PACK, ENGLISH, "2 silver + 1 gem / 1 goldcard")
        == "2 Silver cards and 1 gem, or 1 Gold card"
    )
    assert cost_text(PACK, FRENCH, "2 goldcard / 1 ruby") == "2\xa0cartes Or ou 1\xa0Rubis"


def test_a_face_follows_the_pack():
    potion = replace(PACK.items["healing_potion"], use="heal 17")
    pack = replace(PACK, items=PACK.items | {"healing_potion": potion})
    face = faces.item_face(pack, ENGLISH, "healing_potion")
    assert face.notes[0].text.startswith("+17 health")
    assert b'"ours":true' in msgspec.json.encode(face)


def test_weapons_bear_the_names_that_the_booklet_gives_them():
    weapons = (("first_weapon3", "keleia"), ("weapon2", "eltrea"), ("weapon3", "maeldur"))
    names = [item_name(PACK, FRENCH, key, hero) for key, hero in weapons]
    assert names == ["Étoile d’Orion", "Bâton de Druide", "Bâton de Magma"]


def test_rewards_that_come_together_are_added_up():
    told = effects_text(PACK, ENGLISH, "rep 2, gold 3, rep 2, gold 1")
    assert told.split() == ["4", "reputation", "and", "4", "gold"]


def test_a_cost_that_lists_every_pair_says_so_in_two_words():
    pairs = PACK.legends["elemental_ritual"].cost
    assert cost_text(PACK, ENGLISH, pairs) == "2 different essences"
    assert cost_text(PACK, ENGLISH, pairs.partition("/")[2]).startswith(
        "1 Air Essence and 1 Fire Essence, or"
    )


@each_language
def test_every_task_and_reward_that_a_pack_may_hold_has_words(words):
    detailed = ("unaided", "mined:lake", "confronted:air", "bought:ring:merchants")
    sites = (*SITES, "chapel", "stone_head", "ghost")
    kinds = get_args(get_type_hints(Task)["kind"])
    tasks = [Task(kind="achieve", measure=measure, least=2) for measure in (*MEASURES, *detailed)]
    tasks += [Task(kind=kind, cost="1 gem", sites=sites, measure="gaar", enemy="troll") for kind in kinds]
    assert len({faces.task_text(PACK, words, task) for task in tasks}) == len(tasks)
    rewards = [Reward(kind, 2) for kind in get_args(get_type_hints(Reward)["kind"])]
    assert len({faces.reward_text(words, reward) for reward in rewards}) == len(rewards)


@pytest.mark.parametrize(
    ("measure", "least", "span", "text"),
    [
        ("mined", 2, "turn", "Take 2 Mining actions in a single turn"),
        ("reputation", 15, "turn", "Reach 15 reputation"),
        ("attire", 6, "card", "Wear 4 pieces of armour, an amulet and a ring"),
        ("kills / treasures", 3, "card", "Defeat 3 enemies or discover 3 treasures (they add up)"),
    ],
)
def test_a_task_says_what_counts_and_when(measure, least, span, text):
    assert (
        faces.task_text(PACK, ENGLISH, Task(kind="achieve", measure=measure, least=least, span=span)) == text
    )


def test_a_journey_card_gives_its_deadline_and_where_its_reward_is_collected():
    card = replace(PACK.journeys["gate1a"], deadline=4, pickup="ghost", reward=Reward("tiles", 3))
    *_, deadline, reward = faces.journey_face(
        replace(PACK, journeys=PACK.journeys | {"gate1a": card}), ENGLISH, "gate1a"
    ).notes
    assert deadline.text.startswith("You have 4 rounds")
    assert (reward.title, reward.text) == ("Reward, at the Wreck Ghost", "1 reward tile out of 3.")


def test_an_enemy_shows_the_health_and_the_tokens_that_it_fights_with():
    troll = {"health": 12, "wounds": [1, 2, 3, 4], "chaos": 2, "fellowship_health": [0, 5, 6, 7]}
    pack = pack_with(enemies={"troll": troll})
    enraged = faces.mini_boss_face(pack, ENGLISH, "troll", MonsterTokens(health=3, wounds=2, chaos=1))
    assert [stat.value for stat in enraged.stats] == ["15", "3/4/5/6", "3"]
    assert "Reward" not in [note.title for note in enraged.notes]
    healths = [
        faces.enemy_face(pack, ENGLISH, "troll", 2, is_team).stats[0].value for is_team in (False, True)
    ]
    assert healths == ["12", "17"]


@each_language
def test_the_figures_of_an_adventure_follow_its_journey(words):
    game = Arena("dral", scenario="paths-2").game
    game.plot.level, game.plot.runestone = 3, "runestone_a"
    names = ("mini_boss", "final_boss", "runestone", "stone_head", "ghost", "pegasus")
    keys = ("enemy.troll", "figure.golem", *(f"figure.{name}" for name in names[2:]))
    assert [faces.figure_face(game, words, name).title for name in names] == list(map(words, keys))


@each_language
def test_a_supreme_boss_shows_the_side_that_its_tower_left_it_on(words):
    game = Arena("dral keleia", scenario="void").game
    for colour, tower in game.pack.magic_towers.items():
        assert words(f"the.{tower.figure}") in faces.magic_tower_face(game, words, colour).notes[1].text
        for side, row in (("red", tower.red), ("green", tower.green)):
            face = faces.figure_face(game, words, tower.figure)
            assert face.subtitle == words(f"supreme.{side}")
            assert face.stats[1:] == faces.foe_face(game, words, row[0]).stats[1:]
            game.sheet.weakened.append(colour)
