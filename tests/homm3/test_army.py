"""Armies written on one line: what they mean, and which are impossible."""

import re
from random import Random

import pytest

from tablee import TableeError
from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.army.form import fill
from tablee.games.homm3.army.notation import read_armies
from tablee.games.homm3.army.reading import FIELDS
from tablee.games.homm3.pack import builtin_pack
from tablee.games.homm3.wording import words_in
from tablee.kit.words import LANGUAGES

PACK = builtin_pack()
SANDRO = Army(
    hero="sandro",
    faction="necropolis",
    level=5,
    units=(("skeletons", "pack"), ("zombies", "few"), ("neutral_mummies", "neutral")),
    hand=("attack", "haste"),
    deck=("power", "power", "knowledge"),
    gold=12,
)


def read(*texts, level=5, decks=False):
    return read_armies(PACK, texts, level=level, morale_decks=decks)


@pytest.mark.rule("H-93")
@pytest.mark.parametrize(
    "text",
    [
        "hero=sandro; level=5; units=pack skeletons, few zombies, neutral mummies; hand=attack, haste;"
        " deck=2 power, knowledge; gold=12",
        "GOLD = 12 ;Hero=SANDRO;level:5\nunits=Skeletons (Pack),zombies,neutral_mummies,;"
        "deck=power x2,KNOWLEDGE; hand=attack,haste;",
        "Héros=Sandro; niveau=5; unités=groupe de squelettes, quelques zombies, momies;"
        " main=Attaque, hate; deck=2× puissance, savoir; or=12",
    ],
)
def test_an_army_may_be_written_in_many_ways(text):
    assert read(text) == (SANDRO,)


@pytest.mark.parametrize("text", ["preset", " Preset ", ""])
def test_the_preset_gives_nothing(text):
    assert read(text, text) == (Army(), Army())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_found_by_its_printed_name(language):
    words = words_in(language)
    for id in PACK.cards:
        assert read(f"hand={words(f'card.{id}')}", level=7)[0].hand == (id,)
    for id, unit in PACK.units.items():
        for side in unit.sides if id != "arrow_tower" else ():
            assert read(f"units={words(f'side.{side}')} {words(f'unit.{id}')}")[0].units == ((id, side),)
    for id in PACK.morale.keys() - {"paralyse"}:
        assert read(f"morale={words(f'morale.{id}')}", decks=True)[0].morale_cards == (id,)
    for faction in {building.faction for building in PACK.buildings.values()}:
        town = tuple(id for id, building in PACK.buildings.items() if building.faction == faction)
        names = ", ".join(words(f"building.{id}") for id in town)
        assert read(f"buildings={names}")[0].buildings == town


@pytest.mark.parametrize(
    ("text", "hero", "faction"),
    [
        ("hero=gelu", "gelu", "rampart"),
        ("discard=Cloak of the Undead King IV", "sandro", "necropolis"),
        ("units=neutral griffins, harpies", "", "dungeon"),
        ("hero=none; buildings=fortress citadel", NO_HERO, "fortress"),
        ("units=neutral griffins; hand=necromancy", "", ""),
    ],
)
def test_the_hero_and_the_faction_follow_from_what_implies_them(text, hero, faction):
    (army,) = read(text)
    assert (army.hero, army.faction) == (hero, faction)


def test_an_empty_hand_is_not_a_hand_left_out():
    assert [read(text)[0].hand for text in ("hand=", "hand=none", "gold=1")] == [(), (), None]


@pytest.mark.rule("H-5", "H-9")
def test_statistic_cards_never_run_out_and_a_hand_may_pass_its_limit():
    armies = read("level=1; hand=9 attack", "hand=9 attack")
    assert [len(army.hand) for army in armies] == [9, 9]


@pytest.mark.rule("H-81")
def test_an_army_may_have_more_units_than_it_can_deploy():
    units = "halberdiers, marksmen, griffins, crusaders, zealots, champions, archangels, trolls"
    assert len(read(f"units={units}")[0].units) == 8


def test_an_army_may_reach_each_limit():
    first, second = read(
        "hero=wystan; level=4; expert=2; hand=wystan 4, haste; morale=2 reroll;"
        " buildings=den, cage of warlords; cubes=2",
        "hand=haste; morale=disarray, doubt, blunder",
        decks=True,
    )
    assert (first.expert_uses, first.cubes, first.morale_cards) == (2, 2, ("reroll", "reroll"))
    assert len(second.morale_cards) == 3


def refused(text, named, *rules, enemy="preset", decks=False):
    marks = [pytest.mark.rule(*rules)] if rules else []
    return pytest.param(text, enemy, decks, named, id=text[:50], marks=marks)


REFUSED = [
    refused("hero=sandor", "“sandor”. Did you mean “Sandro”"),
    refused("hand=fire bal", "Did you mean “Fireball”"),
    refused("deck=gladius", "Did you mean “Titan’s Gladius”"),
    refused("units=pack skelton", "Did you mean “Skeletons”"),
    refused("levle=3", "Did you mean “Level”"),
    refused("faction=castel", "Did you mean “Castle”"),
    refused("morale=panik", "Did you mean “Panic”", decks=True),
    refused("buildings=blacksmit", "Did you mean “Blacksmith”"),
    *(refused(f"{field}=qqq", "“qqq”") for field in FIELDS),
    refused("qqq=1", "“qqq”.*hero, faction"),
    refused("sandro", "“sandro”.*hero=sandro"),
    refused("hero=sandro, gold=3", "semicolons"),
    refused("gold=1; or=2", "“Gold” is given twice"),
    refused("gold=-1", "“-1”"),
    refused("gold=1000", "1000.*999"),
    refused("level=0", "level 0.*1 to 7", "H-2"),
    refused("level=8", "level 8.*1 to 7", "H-2"),
    refused("hand=21 attack", "Hand: 21.*20"),
    refused("deck=99 attack", "Deck: 99.*60"),
    refused("deck=" + "attack," * 600, "too long"),
    refused("hero=rion; faction=tower", "Rion leads the Castle"),
    refused("hero=rion", "Both.*Castle", "H-46", enemy="units=griffins"),
    refused("units=", "needs a unit"),
    refused("hero=rion; units=skeletons", "“Skeletons”.*Necropolis.*Castle"),
    refused("units=griffins, harpies", "“Harpies”.*Dungeon.*Castle"),
    refused("units=few griffins, pack griffins", "one “Griffins” card", "H-15"),
    refused("units=pack mummies", "“Mummies” has no Pack side", "H-15"),
    refused("units=neutral hydras", "“Hydras” has no Neutral side", "H-15"),
    refused("units=arrow tower", "“Arrow Tower”", "H-102"),
    refused("units=2 boars", "1 copy of “Boars”"),
    refused("units=boars", "“Boars”.*two armies have 2", enemy="units=boars"),
    refused("hand=haste; deck=haste; discard=haste", "2 copies of “Haste”.*has 3. Take 1 out"),
    refused("hand=luck", "“Luck”.*two armies have 3", enemy="deck=2 luck"),
    refused("hand=rib cage", "1 copy of “Rib Cage”", enemy="discard=rib cage"),
    refused("hand=2 rion 1", "1 copy of “Battlefield Medic I”"),
    refused("hero=rion; deck=sandro 1", "“Cloak of the Undead King I”.*Sandro.*Rion"),
    refused("hero=rion; deck=rion 6", "“Battlefield Medic VI”.*level 6.*level 5", "H-2"),
    refused("level=3; expert=2", "level 3 has 1 expert use, not 2", "H-2"),
    refused("hero=none; hand=haste", "no cards. Take “Haste” out", "H-92"),
    refused("hero=none; expert=1", "no expert uses", "H-92"),
    refused("hero=sandro; morale=negative", "Necropolis never", "H-36"),
    refused("units=liches; morale=rally", "Necropolis never", "H-36", decks=True),
    refused("morale=positive, negative", "one morale token", "H-35"),
    refused("morale=positive", "replace the tokens", "H-35", decks=True),
    refused("morale=rally", "“Rally”.*uses tokens", "H-105"),
    refused("morale=rally, doubt", "“Doubt” and “Rally”", "H-56", decks=True),
    refused("morale=2 reroll, rally", "2 positive.*“Rally”", "H-55", decks=True),
    refused("morale=2 doubt", "1 copy of “Doubt”", decks=True),
    refused("morale=panic", "“Panic” acts as soon as it is drawn", decks=True),
    refused("morale=rally", "“Rally”.*two armies", enemy="morale=rally", decks=True),
    refused("buildings=citadel", "Several towns have “citadel”"),
    refused("hero=rion; buildings=blood obelisk", "“Blood Obelisk”.*Fortress.*Castle"),
    refused("buildings=cage of warlords", "“Cage of Warlords” is built after “Den”", "H-39"),
    refused("hero=wystan; cubes=1", "No building"),
    refused("buildings=den, cage of warlords; cubes=3", "“Cage of Warlords” holds 2 cubes"),
]


@pytest.mark.parametrize(("text", "enemy", "decks", "named"), REFUSED)
def test_an_impossible_army_is_refused_naming_the_card(text, enemy, decks, named):
    with pytest.raises(TableeError, match=f"^Defender’s army: .*{named}"):
        read(enemy, text, decks=decks)


# The builder mends a level that does not exist.
@pytest.mark.parametrize(
    ("text", "enemy", "decks", "named"), [case for case in REFUSED if case.id not in ("level=0", "level=8")]
)
def test_the_builder_refuses_it_too_in_each_language(text, enemy, decks, named):
    options = {"level": "5", "morale": "decks" if decks else "tokens", "attacker": enemy, "defender": text}
    english, french = (fill(PACK, options, "defender", (), words_in(language)) for language in LANGUAGES)
    assert re.search(named, english.objections[0].text)
    assert french.objections[0].text != english.objections[0].text
    if english.pages:
        assert english.objections[0].page in [page.id for page in english.pages]


def test_any_text_is_an_army_or_a_refusal():
    random = Random(1)
    scraps = [*FIELDS, *"=;,: -(2x0é²\0", "pack", "of", "none", "liches", "rion 4", "haste", "den"]
    outcomes = set()
    for _ in range(500):
        text = f"{random.choice(FIELDS)}={' '.join(random.choices(scraps, k=random.randrange(4)))}"
        try:
            outcomes.add(type(read(text)[0]))
        except TableeError as error:
            outcomes.add(type(error))
    assert outcomes == {Army, TableeError}
