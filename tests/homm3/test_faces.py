"""Every printed thing has a face in both languages, and its figures are the pack's."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

import tablee
from tablee.games import homm3
from tablee.games.homm3.display.effect_text import option_text, step_text
from tablee.games.homm3.display.faces.adventures import adventure_face
from tablee.games.homm3.display.faces.cards import card_face
from tablee.games.homm3.display.faces.heroes import hero_face, morale_face
from tablee.games.homm3.display.faces.obstacles import fire_wall_face, obstacle_face
from tablee.games.homm3.display.faces.towns import building_face, fortification_face
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.reward_text import gain_text, resources_text, reward_text
from tablee.games.homm3.display.ways import Way, way_of
from tablee.games.homm3.pack import Ability, Gain, PowerStep, Resources, builtin_pack
from tablee.kit.reference import load_reference
from tablee.kit.scene import Face, Note
from tablee.kit.words import LANGUAGES, Language, Words

FOLDER = Path(homm3.__file__).parent
PACK = builtin_pack()
EN, FR = Words(FOLDER / "locale", "en"), Words(FOLDER / "locale", "fr")
both_languages = pytest.mark.parametrize("words", [EN, FR], ids=["en", "fr"])


def all_faces(words: Words) -> Iterator[Face]:
    sides = [(id, side) for id, unit in PACK.units.items() for side in unit.sides]
    for way in get_args(Way):
        yield from (card_face(PACK, words, id, way) for id in PACK.cards)
        yield from (unit_face(PACK, words, id, side, way) for id, side in sides)
        yield from (hero_face(PACK, words, id, way) for id in PACK.heroes)
        yield from (morale_face(PACK, words, id, way) for id in PACK.morale)
        yield from (building_face(PACK, words, id, way) for id in PACK.buildings)
    cloaks = (option.cloak for card in PACK.cards.values() for option in card.options if option.cloak)
    yield from (unit_face(PACK, words, cloak.unit, cloak.becomes) for cloak in cloaks)
    yield from (adventure_face(PACK, words, id) for id in PACK.adventures)
    yield from (fortification_face(PACK, words, id) for id in PACK.fortifications)
    yield from (obstacle_face(PACK, words, id) for id in PACK.obstacles)
    yield fire_wall_face(words)


def all_texts(words: Words) -> Iterator[str]:
    for face in all_faces(words):
        yield from (face.title, face.subtitle, *(stat.label for stat in face.stats))
        for note in (*face.notes, *face.footnotes):
            yield from filter(None, [note.title])
            yield note.text
    for id, card in PACK.cards.items():
        for index, option in enumerate(card.options):
            yield option_text(PACK, words, id, index)
            yield from (step_text(words, option, step) for step in option.steps)


def plain(text: str) -> str:
    return text.replace("\N{NO-BREAK SPACE}", " ")


def lines(notes: tuple[Note, ...]) -> list[tuple[str, str]]:
    return [(plain(note.title), plain(note.text)) for note in notes]


@both_languages
def test_every_text_is_filled_in(words: Words) -> None:
    for text in all_texts(words):
        assert text
        assert not re.search(r"[{}_']|None|  |\(\)", text), text


def test_french_punctuation_never_starts_a_line() -> None:
    assert [text for text in all_texts(FR) if re.search(r"[ \w][:;!?]", text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_faces_cite_only_rules_of_the_reference(language: Language) -> None:
    numbers = {rule.number for chapter in load_reference(FOLDER, language).chapters for rule in chapter.rules}
    faces = all_faces(Words(FOLDER / "locale", language))
    cited = {part.rule for face in faces for part in (*face.stats, *face.notes, *face.footnotes)}
    assert cited - {""} <= numbers


@both_languages
def test_card_texts_fit_a_small_card(words: Words) -> None:
    for id in PACK.cards:
        assert sum(len(note.title + note.text) for note in card_face(PACK, words, id).notes) <= 170, id
    for face in (
        *(adventure_face(PACK, words, id) for id in PACK.adventures),
        *(building_face(PACK, words, id) for id in PACK.buildings),
    ):
        assert sum(len(note.title + note.text) for note in face.notes) <= 200, face.title


def test_icons_tell_things_apart() -> None:
    cards = [card_face(PACK, EN, id) for id, card in PACK.cards.items() if card.level <= 1]
    units = [unit_face(PACK, EN, id, next(iter(unit.sides))) for id, unit in PACK.units.items()]
    heroes = [hero_face(PACK, EN, id) for id in PACK.heroes]
    adventures = [adventure_face(PACK, EN, id) for id in PACK.adventures]
    buildings = [building_face(PACK, EN, id) for id in PACK.buildings]
    for faces in (cards, units, heroes, adventures, buildings):
        assert len({face.icon for face in faces}) == len({face.title for face in faces})


@pytest.mark.parametrize(
    ("card", "index", "english", "french"),
    [
        ("offense", 1, "Expert: +2 attack, draw 1", "Expert : +2 en attaque, piochez 1 carte"),
        ("titans_cuirass", 0, "Discard 1: +4 power", "Défaussez 1 carte : +4 en puissance"),
        ("charm_of_mana", 1, "Draw 2, then discard 1", "Piochez 2 cartes, puis défaussez-en 1"),
        ("slow", 0, "Slow down a unit, for the whole combat", "Ralentissez une unité, pour tout le combat"),
        (
            "resistance",
            0,
            "Basic: cancel an enemy spell of power 1 or less",
            "Base : annulez un sort ennemi de puissance 1 ou moins",
        ),
    ],
)
def test_options_read_as_printed(card: str, index: int, english: str, french: str) -> None:
    assert [plain(option_text(PACK, words, card, index)) for words in (EN, FR)] == [english, french]


@pytest.mark.parametrize(
    ("card", "english", "french"),
    [
        ("magic_arrow", "2 damage", "2 dégâts"),
        ("blind", "up to silver", "jusqu’au rang argent"),
        ("curse", "−2 defense", "−2 en défense"),
        ("chain_lightning", "2 damage, then 1 and 1", "2 dégâts, puis 1 et 1"),
    ],
)
def test_a_spells_second_step_reads_as_printed(card: str, english: str, french: str) -> None:
    (effect,) = PACK.cards[card].options
    assert [plain(step_text(words, effect, effect.steps[1])) for words in (EN, FR)] == [english, french]


def test_a_spell_shows_its_effect_its_ladder_and_its_use_as_power() -> None:
    face = card_face(PACK, EN, "fireball")
    assert (face.kind, face.subtitle) == ("spell", "Spell · Fire")
    assert lines(face.notes) == [
        ("", "Burn two adjacent hexes"),
        ("Power 0 / 2 / 4", "1 / 2 / 3 damage"),
        ("Or", "+1 power"),
    ]


@pytest.mark.parametrize(
    ("card", "muted", "footnote"),
    [
        ("wisdom", [True, True], "only as a discard"),
        ("endless_bag_of_gold", [True, True], "only as a discard"),
        ("luck", [True, False], "greyed option"),
        ("shackles_of_war", [True, False], "greyed option"),
        ("town_portal", [True, True, False], "only as power"),
    ],
)
def test_what_cannot_act_in_a_combat_is_muted_and_says_so(
    card: str, muted: list[bool], footnote: str
) -> None:
    face = card_face(PACK, EN, card)
    assert [note.muted for note in face.notes] == muted
    assert footnote in face.footnotes[0].text


@pytest.mark.parametrize(
    ("card", "way", "muted"),
    [
        ("wisdom", "adventure", [False, False]),
        ("endless_bag_of_gold", "adventure", [False, False]),
        ("everflowing_crystal_cloak", "adventure", [True, False]),
        ("angel_wings", "adventure", [False, True]),
        ("angel_wings", "skirmish", [True, False]),
        ("luck", "adventure", [True, False]),
        ("shackles_of_war", "adventure", [True, False]),
        ("shackles_of_war", "classic", [False, False]),
        ("diplomacy", "classic", [True, False]),
    ],
)
def test_what_is_muted_depends_on_the_way_to_play(card: str, way: Way, muted: list[bool]) -> None:
    assert [note.muted for note in card_face(PACK, EN, card, way).notes] == muted


def test_a_set_aside_card_says_so_only_in_an_adventure_and_names_no_combat_timing() -> None:
    rules = {
        way: {note.rule for note in card_face(PACK, EN, "estates", way).footnotes} for way in get_args(Way)
    }
    assert [way for way in rules if "H-66" in rules[way]] == ["adventure"]
    assert "H-10" not in rules["adventure"]


@pytest.mark.parametrize("way", get_args(Way))
def test_what_needs_adventure_cards_or_rounds_is_muted_elsewhere(way: Way) -> None:
    faces = (
        morale_face(PACK, EN, "swap_adventure", way),
        morale_face(PACK, EN, "repeat_search", way),
        unit_face(PACK, EN, "neutral_peasants", "neutral", way),
        unit_face(PACK, EN, "neutral_rogues", "neutral", way),
    )
    assert {face.notes[0].muted for face in faces} == {way != "adventure"}


@pytest.mark.parametrize(
    ("scenario", "way"), [("skirmish", "skirmish"), ("adventure", "adventure"), ("siege", "classic")]
)
def test_each_scenario_has_its_way_to_play(scenario: str, way: Way) -> None:
    match = tablee.new_match(f"homm3/{scenario}", players=2, seed=1, options={"setup": "full"})
    assert way_of(match.view(0).state) == way


@pytest.mark.parametrize(
    ("card", "notes"),
    [
        (
            "dwarven_treasury",
            [
                ("Basic reward", "+1 XP"),
                ("Level 6", "+5 gold or +1 valuable"),
                ("Level 8", "+5 gold, +1 valuable"),
                ("Level 11", "+10 gold, +3 valuables, +1 XP"),
            ],
        ),
        ("learning_stone", [("Hero level 1 to 3", "+2 XP"), ("Hero level 4+", "+1 XP")]),
        (
            "scholar",
            [
                ("Die −1", "+1 spell (search 2)"),
                ("Die 0", "+1 ability (search 2)"),
                ("Die +1", "1 statistic card of your choice"),
            ],
        ),
        ("tree_of_knowledge", [("", "Pay 10 gold: +2 XP"), ("Or", "Pay 3 valuables: +2 XP")]),
        ("treasure_chest", [("", "2 treasure dice (keep 1)")]),
        ("warriors_tomb", [("", "+1 artifact (search 2) ×2, −2 morale")]),
    ],
)
def test_adventure_cards_read_as_printed(card: str, notes: list[tuple[str, str]]) -> None:
    assert lines(adventure_face(PACK, EN, card).notes) == notes


def test_a_reward_and_a_price_read_in_french() -> None:
    level = PACK.adventures["cyclops_stockpile"].levels[2]
    assert plain(reward_text(FR, level)) == "+8 matériaux, +2 objets précieux, +1 XP"
    assert plain(resources_text(FR, Resources(gold=5, valuables=1))) == "5 or, 1 objet précieux"
    assert resources_text(FR, Resources()) == "rien"


def test_a_building_shows_its_cost_and_its_effects() -> None:
    face = building_face(PACK, EN, "castle_mage_guild")
    assert [(stat.label, stat.value) for stat in face.stats] == [
        ("Gold", "4"),
        ("Materials", "2"),
        ("Valuables", "1"),
    ]
    assert lines(face.notes) == [
        ("When built", "+1 spell (search 2) ×2"),
        ("Once in each later round", "Pay 6 gold: +1 spell (search 2)"),
    ]


def test_a_dwelling_names_its_units_and_what_it_needs() -> None:
    face = building_face(PACK, EN, "castle_holy_grounds")
    assert lines(face.notes) == [("", "Recruit Crusaders and Zealots")]
    assert face.footnotes[0].text == "Must be built first: Towers."


@pytest.mark.parametrize(
    ("building", "way", "muted"),
    [
        ("tower_city_hall", "adventure", [False, True]),
        ("tower_wall_of_knowledge", "adventure", [True]),
        ("fortress_blood_obelisk", "adventure", [True, True]),
        ("fortress_blood_obelisk", "classic", [False, True]),
        ("necropolis_cover_of_darkness", "adventure", [False, False]),
        ("necropolis_cover_of_darkness", "classic", [False]),
    ],
)
def test_a_buildings_idle_effects_are_muted(building: str, way: Way, muted: list[bool]) -> None:
    assert [note.muted for note in building_face(PACK, EN, building, way).notes] == muted


def test_the_arrow_tower_is_not_described_as_a_unit_that_moves() -> None:
    face = unit_face(PACK, EN, "arrow_tower", "neutral", "classic")
    assert [stat.value for stat in face.stats] == ["4", "2", "3", "9"]
    assert {note.rule for note in (*face.notes, *face.footnotes)} == {"H-102", "H-103", ""}


def test_a_unit_shows_its_figures_its_abilities_and_its_other_side() -> None:
    face = unit_face(PACK, EN, "zombies", "pack")
    assert face.kind == "necropolis"
    figures = [(stat.label, stat.value) for stat in face.stats]
    assert figures == [("Attack", "2"), ("Defense", "1"), ("Health", "3"), ("Initiative", "4")]
    assert lines(face.notes) == [("Tough", "+1 defense when the attacker rolls 0 or +1.")]
    assert "initiative 3" in dict(lines(face.footnotes))["Few side"]


def test_a_cloaked_unit_shows_the_cloaks_figures() -> None:
    assert [stat.value for stat in unit_face(PACK, EN, "skeletons", "legion").stats] == ["4", "1", "2", "6"]


def test_our_rulings_are_marked_and_published_details_are_not() -> None:
    footnotes = card_face(PACK, EN, "fireball").footnotes
    assert [note.text for note in footnotes if note.ours] == ["A hex may be empty."]


def test_an_edited_card_reads_as_edited() -> None:
    card = PACK.cards["magic_arrow"]
    option = replace(card.options[0], steps=(PowerStep(1, 4), PowerStep(5, 9)))
    edited = replace(PACK, cards=PACK.cards | {"magic_arrow": replace(card, options=(option,))})
    assert lines(card_face(PACK, EN, "magic_arrow").notes)[1] == ("Power 0 / 1 / 2", "1 / 2 / 3 damage")
    face = card_face(edited, EN, "magic_arrow")
    assert lines(face.notes)[1] == ("Power 1 / 5", "4 / 9 damage")
    assert face.footnotes[-1].ours


@both_languages
def test_every_figure_of_every_unit_ability_comes_from_the_pack(words: Words) -> None:
    for id, unit in PACK.units.items():
        for name, side in unit.sides.items():
            for index, (key, ability) in enumerate(side.abilities.items()):
                changed = Ability(
                    n=ability.n and 77,
                    faces=ability.faces and (88,),
                    gold=ability.gold and 99,
                    valuables=ability.valuables and 99,
                    unit=ability.unit,
                )
                new = replace(unit, sides={name: replace(side, abilities=side.abilities | {key: changed})})
                text = unit_face(replace(PACK, units={id: new}), words, id, name).notes[index].text
                figures = (changed.n, *changed.faces, changed.gold, changed.valuables)
                assert all(str(figure) in text for figure in figures if figure), key


@both_languages
def test_every_figure_of_every_card_comes_from_the_pack(words: Words) -> None:
    for id, card in PACK.cards.items():
        for option in card.options:
            for field in option.__struct_fields__:
                if type(getattr(option, field)) is int and getattr(option, field):
                    new = replace(card, options=(replace(option, **{field: 77}),))
                    assert "77" in option_text(replace(PACK, cards={id: new}), words, id, 0), (id, field)


@both_languages
def test_every_figure_of_a_gain_comes_from_the_pack(words: Words) -> None:
    qualified = {"keep": Gain(resource_dice=99), "n": Gain(search="spell")}
    for field in Gain.__struct_fields__:
        if type(getattr(Gain(), field)) is int:
            assert "77" in gain_text(words, replace(qualified.get(field, Gain()), **{field: 77})), field
