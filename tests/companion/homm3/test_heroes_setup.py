"""Sheets, armies, obstacles and the look-up."""

from dataclasses import replace

import msgspec
import pytest

from tablee import TableeError
from tablee.games import find_keeper
from tablee.games.homm3.box import BOX
from tablee.games.homm3.rules.board import GRID
from tablee.kit.companion.sitting import Sitting
from tablee.kit.words import LANGUAGES
from tests.companion.homm3.field import GO_ON, GOLD_3, GOLD_6, MATERIALS_4, VALUABLE_1
from tests.companion.phones import Phone
from tests.content.owners import edited

LAKE = ("lake", "D6", "D7", "E5", "E7")


def facts(scenario, **options):
    sitting = Phone.at(f"homm3/{scenario}", **options).sitting
    return msgspec.json.decode(msgspec.json.encode(sitting.keeper.sheet(sitting.view(None)).facts))


def army(phone, seat):
    return [(unit.card, unit.side) for unit in phone.game.state.units if unit.seat == seat]


@pytest.mark.rule("H-73")
@pytest.mark.parametrize(
    ("length", "level", "abilities", "artifacts", "spells"),
    [
        ("short", 3, (3, 2), (2, 1), (1, 2)),
        ("medium", 5, (4, 3), (3, 2), (2, 4)),
        ("long", 7, (6, 4), (4, 3), (3, 5)),
    ],
)
def test_a_skirmish_sheet_has_the_booklets_draws(length, level, abilities, artifacts, spells):
    sheet = facts("skirmish", length=length)
    draws = [tuple(sheet[kind].values()) for kind in ("abilities", "artifacts", "spells")]
    assert (sheet["level"], draws) == (level, [abilities, artifacts, spells])
    assert sheet["removed_abilities"] == ["diplomacy", "logistics"]


@pytest.mark.rule("H-47")
@pytest.mark.parametrize(("length", "rounds"), [("short", 9), ("medium", 13), ("long", 16)])
def test_an_adventure_sheet_has_the_rounds_and_the_stocks(length, rounds):
    sheet = facts("adventure", length=length)
    assert (sheet["rounds"], *sheet["start"].values(), *sheet["income"].values()) == (
        rounds,
        15,
        3,
        1,
        10,
        0,
        0,
    )


def test_the_classic_sheets_have_the_walls_and_the_neutral_draw():
    assert facts("siege")["walls"]["gate"] == ["D11", "E10", "E11", "F11"]
    assert facts("siege", citadel="off")["walls"] == {}
    assert facts("neutrals", level="3", difficulty="hard")["neutrals"] == {"bronze": 1, "silver": 2}


def test_a_written_army_is_on_the_sheet_and_in_the_books_without_its_cards_or_any_preset():
    armies = {
        "attacker": "hero=sandro; level=4; units=pack skeletons; hand=haste; gold=12",
        "defender": "hero=rion",
    }
    assert facts("siege", **armies)["armies"] == [
        {"hero": "sandro", "level": 4, "units": [["skeletons", "pack"]]},
        {"hero": "rion", "level": None, "units": None},
    ]
    phone = Phone.at("homm3/siege", **armies)
    assert (army(phone, 0), army(phone, 1)) == ([("skeletons", "pack")], [("arrow_tower", "neutral")])
    assert phone.game.state.players[0].stock.gold == 12
    assert "Haste" not in str(phone.screen())


def test_a_hero_brings_nine_cards_and_in_a_skirmish_the_whole_army():
    phone = Phone.at("homm3/skirmish").tap("choose_hero:1", "sandro")
    assert army(phone, 1) == [
        (card, "pack") for card in ("skeletons", "zombies", "wraiths", "vampires", "liches")
    ]
    assert phone.game.state.players[1].expert_uses == 2
    deck = facts("skirmish", hero_2="sandro")["starting_decks"][1]
    assert (sum(deck.values()), deck["magic_arrow"]) == (9, 2)


def test_two_heroes_of_one_faction_are_refused_as_options_and_questioned_as_entries():
    with pytest.raises(TableeError, match="must differ"):
        Phone.at("homm3/skirmish", hero_1="catherine", hero_2="rion")
    assert Phone.at("homm3/skirmish", hero_1="catherine").question("choose_hero:1", "rion").rule == "H-46"


@pytest.mark.rule("H-45", "H-46")
def test_a_tie_for_first_player_is_rolled_again():
    phone = Phone.at("homm3/skirmish", hero_1="catherine", hero_2="sandro")
    phone.tap(
        "roll_first_player", (GOLD_6, VALUABLE_1), (MATERIALS_4, GOLD_3), (GOLD_3, GOLD_3), (GOLD_6, GOLD_3)
    )
    assert len(phone.events("keep.army.tie")) == 1
    assert phone.tap("begin_combat").game.state.first_player == 1


@pytest.mark.rule("H-92")
def test_a_classic_army_is_entered_on_five_screens_and_can_be_changed():
    phone = Phone.at("homm3/battle").tap(
        "enter_army:0", "rion", 4, ("griffins", "marksmen"), ("griffins",), 12
    )
    assert army(phone, 0) == [("marksmen", "few"), ("griffins", "pack")]
    phone.tap("add_unit:0", "gold", "neutral_trolls").tap("remove_unit:0:marksmen")
    assert army(phone, 0) == [("griffins", "pack"), ("neutral_trolls", "neutral")]


def test_a_sixth_unit_against_neutrals_is_questioned():
    six = ("halberdiers", "marksmen", "griffins", "crusaders", "zealots", "champions")
    assert Phone.at("homm3/neutrals").question("enter_army:0", "rion", 3, six, ()).rule == "H-92"


@pytest.mark.rule("H-77")
@pytest.mark.parametrize(("hex", "why"), [("C3", "touches_zone"), ("C7", "touches_obstacle")])
def test_an_obstacle_that_is_tapped_in_is_checked(hex, why):
    phone = Phone.at("homm3/skirmish").tap("place_obstacle", *LAKE)
    assert phone.question("place_obstacle", "rock", hex).text.key == f"keep.board.{why}"
    phone.tap("place_obstacle", "rock", "B7").tap("place_obstacle", "skull", hex, GO_ON).tap(
        "lift_obstacle:rock:B7"
    )
    assert [each.token for each in phone.game.state.obstacles] == ["lake", "skull"]


@pytest.mark.parametrize("seed", range(3))
def test_a_random_layout_is_legal(seed):
    laid = [
        each.hexes
        for each in Phone.at("homm3/battle", seed=seed).tap("scatter_obstacles").game.state.obstacles
    ]
    assert laid
    assert all(4 <= GRID.columns[hex] <= 10 for hexes in laid for hex in hexes)
    assert all(
        GRID.distance(a, b) > 1 for one in laid for other in laid if one != other for a in one for b in other
    )


@pytest.mark.rule("H-108")
def test_two_tapped_hexes_give_the_distance():
    assert Phone.at("homm3/siege").tap("measure_distance", "A1", "I13").said() == [
        "The distance is 16 hexes."
    ]


@pytest.mark.parametrize("scenario", ["battle", "siege", "neutrals"])
def test_our_ready_made_armies_and_layout_play_no_part(scenario):
    phone = Phone.at(f"homm3/{scenario}")
    pack = phone.sitting.pack
    levels = {level: msgspec.structs.replace(each, preset={}) for level, each in pack.classic.items()}
    other = Phone(replace(phone.sitting, pack=msgspec.structs.replace(pack, classic=levels, layouts={})))
    replies = ("rion", 3, ("griffins",), (), *[0] * (scenario != "neutrals"))
    assert other.tap("enter_army:0", *replies).screen() == phone.tap("enter_army:0", *replies).screen()


def test_the_layout_of_a_pack_is_drawn_on_the_sheet_and_can_be_laid_again():
    lone = {"tokens": [{"token": "rock", "hexes": ["E7"]}]}
    pack = edited(BOX.contents, {"layouts.lone": lone, "setups.skirmish.layout": "lone"})
    phone = Phone(Sitting.begin(find_keeper("homm3/skirmish"), ["", ""], {}, pack=pack))

    def blocked():
        [diagram] = phone.sitting.keeper.sheet(phone.sitting.view(None)).sections[-1].figures
        return [spot.id for spot in diagram.spots if spot.kind == "blocked"]

    assert blocked() == ["E7"]
    phone.tap("scatter_obstacles").tap("use_layout")
    assert blocked() == ["E7"]


def test_the_glossary_has_every_kind_of_thing_in_one_order():
    english, french = (BOX.glossary(BOX.words(language), BOX.contents.builtin()) for language in LANGUAGES)
    assert [face.icon for face in english] == [face.icon for face in french]
    titles, words = {face.title for face in english}, BOX.words("en")
    keys = (
        "unit.titans",
        "card.haste",
        "ability.breath",
        "building.castle_towers",
        "adventure.obelisk",
        "morale.falter",
    )
    assert {words(key) for key in keys} <= titles
