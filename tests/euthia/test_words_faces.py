"""Every entry of the content has a face in both languages, which follows its data."""

import re
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from tablee.games import euthia
from tablee.games.euthia.display import faces
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import cost_text, effects_text, item_name, site_name
from tablee.games.euthia.pack import builtin_pack, goods, tagged
from tablee.games.euthia.pack.base import MEASURES
from tablee.games.euthia.rules.followers import ALIGNMENTS, KINDS
from tablee.games.euthia.vocabulary import ENEMY_CARD, PASSIVE, PERIL, USES
from tablee.kit.words import LANGUAGES, Words

PACK = builtin_pack()
LOCALE = Path(euthia.__file__).parent / "locale"
ENGLISH, FRENCH = Words(LOCALE, "en"), Words(LOCALE, "fr")

each_language = pytest.mark.parametrize("words", [ENGLISH, FRENCH], ids=LANGUAGES)


def every_face(words):
    yield from (faces.item_face(PACK, words, key, hero) for key in goods(PACK) for hero in ("", *PACK.heroes))
    yield from (faces.familiar_face(PACK, words, kind, each) for kind in KINDS for each in ALIGNMENTS)
    tokens = ("spyglass", "defence", "protection", "orb", "shard", "entity", "move", "tome", "clover")
    for build, keys in (
        (faces.hero_face, PACK.heroes),
        (faces.enemy_face, PACK.enemies),
        (faces.prize_face, PACK.prizes),
        (faces.request_face, PACK.requests),
        (faces.quest_face, PACK.quests),
        (faces.elemental_face, PACK.elementals),
        (faces.action_face, PACK.figures.movement),
        (faces.servant_face, (1, 2, 3)),
        (faces.token_face, tokens),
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
    verbs = {*PERIL, *ENEMY_CARD, *PASSIVE}.union(*USES.values()) - named
    assert len({effects_text(PACK, words, f"{verb} 2") for verb in verbs}) == len(verbs)
    assert all(f"measure.{measure}" in words for measure in MEASURES)
    for tag in {"gem", "essence", "resource", "scroll", "armour", "trophy", "trophy2", *PACK.items}:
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
