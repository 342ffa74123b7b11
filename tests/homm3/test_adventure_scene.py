"""What the town screen shows and tells. The figures are worked out from the printed cards."""

import msgspec
import pytest

from tablee.games.homm3.box import BOX
from tablee.kit.words import LANGUAGES
from tests.conformance.scenes import check_log, check_scene
from tests.content.owners import edited
from tests.homm3.adventure.journey import RICH, Journey, in_town, playing
from tests.homm3.test_scene import lines, scene

PAIR = "few crusaders, pack zealots"


def lot(journey, name):
    town = scene(journey).country.towns[0]
    [found] = [each for each in (*town.buildings, *town.units, *town.services) if each.id == f"town0/{name}"]
    return found


def action(journey, choice):
    [found] = [each for each in scene(journey).actions if each.choices == (choice,)]
    return found


def remarks(journey, choice):
    return [note.text for forecast in action(journey, choice).forecasts for note in forecast.notes]


def all_seen(journey, seat):
    return msgspec.json.encode([scene(journey, seat), lines(journey, seat)]).decode()


@pytest.mark.rule("H-39", "H-40", "H-41")
def test_each_lot_says_what_stands_in_its_way():
    journey = in_town()  # With 15 gold, 3 materials and 1 valuable.
    assert lot(journey, "castle_towers").hindrance is None
    assert [(stat.label, stat.value) for stat in lot(journey, "castle_citadel").lacking] == [
        ("Materials", "2")
    ]
    assert lot(journey, "castle_holy_grounds").hindrance.title == "Towers"
    assert lot(journey, "crusaders").hindrance.title == "Holy Grounds"
    assert lot(journey, "spell_book").hindrance.title == "Mage Guild"

    journey = in_town(stock=RICH)
    journey.answer("build:castle_towers", "recruit:griffins")
    assert lot(journey, "castle_citadel").hindrance.title == "Token spent"
    assert (lot(journey, "griffins").caption, lot(journey, "griffins").hindrance.title) == ("Few", "Citadel")
    assert [token.spent for token in scene(journey).country.towns[0].tokens] == [True, False, False]


@pytest.mark.parametrize("stock", [(0, 0, 0), (5, 3, 1), (12, 9, 4), RICH])
@pytest.mark.parametrize("aside", ["", "wisdom head_of_legion"])
def test_what_has_a_price_and_no_hindrance_is_what_can_be_bought(stock, aside):
    journey = in_town(stock=stock, built="towers citadel mage_guild", army="few griffins", aside=aside)
    shown = scene(journey)
    town = shown.country.towns[0]
    on_sale = {
        each.id
        for each in (*town.buildings, *town.units, *town.services)
        if each.price and not each.hindrance
    }
    assert on_sale == {id for each in shown.actions for id in each.picks if id.startswith("town0/")}


@pytest.mark.rule("H-37", "H-60", "H-63")
def test_the_track_shows_who_drafts_each_kind_of_round_and_the_final_battle():
    dates = scene(in_town(length="short")).country.dates
    assert [date.seat for date in dates] == [0, 1, 0, 1, 0, 1, 0, 1, 0]
    assert [date.number for date in dates if date.events[0].title == "Resource round"] == [3, 5, 7, 9]
    assert [date.number for date in dates if date.events[-1].title == "Final battle"] == [9]


@pytest.mark.parametrize(("round", "due"), [(7, ["+15", "+2", "+0"]), (9, ["", "", ""])])
def test_income_is_promised_only_while_a_resource_round_is_left(round, due):
    stores = scene(in_town(length="short", round=round, income=(15, 2, 0))).country.towns[0].stores
    assert [store.income.face.subtitle for store in stores] == due


@pytest.mark.rule("H-70")
def test_a_combat_card_bears_the_odds_of_the_best_pair_before_it_is_drafted():
    # Attacks of 3 and 4: level 6 fails only on -2, level 8 needs +1 or +2, and level 10 is out of reach.
    journey = Journey(army=f"few halberdiers, {PAIR}", on_top="cyclops_stockpile")
    [offer] = [zone for zone in scene(journey).zones if zone.layout == "offer"]
    [face] = [card.face for card in offer.cards if "cyclops_stockpile/0" in card.id]
    assert [note.title.split()[1:] for note in face.notes[1:]] == [
        ["6", "(89%)"],
        ["8", "(33%)"],
        ["10", "(0%)"],
    ]


@pytest.mark.rule("H-70", "H-72")
def test_a_cell_of_the_odds_sends_its_level_and_its_pair():
    journey = playing("cyclops_stockpile", army=f"pack griffins stunned, {PAIR}", dice=(1, 0))
    shown = scene(journey)
    pairings = shown.country.encounter.odds.pairings
    assert [pairing.strength.value for pairing in pairings] == ["7", "4", "3"]
    assert [attempt.chance for attempt in pairings[0].attempts] == pytest.approx([8 / 9, 3 / 9, 0])

    [attempt] = [each for each in shown.actions if each.picks == (pairings[0].attempts[1].id,)]
    journey.answer(*attempt.choices)
    assert "Ann wins the combat, 8 against 8." in [line.text for line in lines(journey, 1)]


@pytest.mark.rule("H-62")
def test_ending_a_turn_names_the_saved_card_that_it_would_discard():
    assert "Windmill will be discarded" in remarks(in_town(saved="windmill"), "end")[0]
    assert remarks(playing("water_wheel", saved="windmill"), "end") == []


@pytest.mark.rule("H-50", "H-64")
@pytest.mark.parametrize(
    ("army", "built", "warned"), [("", "", ["no unit"]), (PAIR, "towers", ["worth nothing"]), (PAIR, "", [])]
)
def test_the_last_turn_warns_of_an_empty_army_and_of_unspent_means(army, built, warned):
    journey = in_town(length="short", round=9, army=army, built=built, stock=(0, 0, 0))
    found = remarks(journey, "end")
    assert [part in text for part, text in zip(warned, found, strict=True)] == [True] * len(warned)


@pytest.mark.rule("H-40")
def test_other_actions_say_that_they_end_the_recruiting():
    journey = in_town(stock=RICH, built="towers")
    assert remarks(journey, "build:castle_citadel") == []
    journey.answer("recruit:griffins")
    assert remarks(journey, "build:castle_citadel") == ["This ends your recruiting for the round."]
    assert remarks(journey, "recruit:marksmen") == []


@pytest.mark.rule("H-51")
def test_rivals_see_neither_a_draft_a_saved_card_a_blind_search_nor_a_scroll():
    journey = Journey(
        saved="windmill", scrolls="teleport", on_top="corpse temple scholar speculum sentinels_shield"
    )
    assert "Temple" in all_seen(journey, 0)
    assert "Temple" not in all_seen(journey, 1)
    journey.venture("corpse")
    journey.search("sentinels_shield")
    for secret in ("Windmill", "Teleport", "Sentinel"):
        assert [secret in all_seen(journey, seat) for seat in (0, 1, None)] == [True, False, False], secret


def test_only_questions_that_need_no_secret_are_asked_in_the_open():
    journey = Journey(round=2).wait_for("astrologer")
    assert scene(journey).in_the_open
    assert not scene(journey.wait_for("draft_adventure")).in_the_open
    assert not scene(journey.wait_for("turn")).in_the_open
    assert scene(in_town(length="short", round=9)).in_the_open
    assert not scene(in_town(length="short", round=9, saved="windmill")).in_the_open


@pytest.mark.rule("H-1")
def test_treasure_dice_roll_with_their_faces():
    journey = playing("treasure_chest", dice=("xp", "best of two"))
    [cue] = [line.cue for line in lines(journey, 1) if line.cue and line.cue.dice]
    assert [" ".join(die.name.split()) for die in cue.dice] == ["+1 XP", "2 resource dice (keep 1)"]
    assert scene(journey, 1).country.encounter.dice == cue.dice


STUNNED = "few crusaders stunned, few griffins"
RARE_QUESTIONS = {
    "make_room": ("temple", {"morale": "lift_paralysis bonus", "army": STUNNED}, ()),
    "fight_roll": ("crypt", {"morale": "lift_paralysis bonus", "army": STUNNED}, ("level:0",)),
    "dice": ("crypt", {"morale": "reroll set_plus", "army": PAIR, "dice": (-1, 0)}, ("level:2",)),
    "loot": ("treasure_chest", {"morale": "reroll", "dice": ("xp", "artifact")}, ()),
    "repeat_search": (
        "corpse",
        {"morale": "repeat_search", "discards": "speculum"},
        ("take_discard:speculum",),
    ),
    "peek": ("windmill", {"army": "neutral rogues"}, ("peek", "deck:gold")),
    "discount": ("windmill", {"built": "towers", "aside": "head_of_legion"}, ("recruit:griffins",)),
}


@pytest.mark.parametrize("question", RARE_QUESTIONS)
def test_questions_that_bots_seldom_meet_can_be_answered(question):
    card, position, choices = RARE_QUESTIONS[question]
    journey = playing(card, **position)
    journey.answer(*choices)
    assert journey.asked == (0, question)
    for language in LANGUAGES:
        for seat in (0, 1):
            check_scene(journey.match, seat, language)
            check_log(journey.match, seat, language)


def test_a_saved_game_says_how_far_it_has_come():
    journey, words = (
        in_town(length="short", round=9, army=PAIR, enemy={"army": "few harpies"}),
        BOX.words("fr"),
    )
    assert BOX.progress(journey.match.view(None), words) == "Manche 9 sur 9"
    assert BOX.progress(journey.wait_for_battle().match.view(None), words) == "Combat final"


@pytest.mark.rule("H-40", "H-47")
def test_building_before_the_first_dwelling_warns_that_nobody_can_be_recruited():
    journey = in_town()
    [warning] = remarks(journey, "build:castle_mage_guild")
    assert warning.startswith("You cannot recruit until you build Towers")
    assert remarks(journey, "build:castle_towers") == []


def test_either_of_a_packs_two_first_dwellings_is_built_without_a_warning():
    journey = in_town()
    grounds = "buildings.castle_holy_grounds"
    journey.game.pack = edited(BOX.contents, {f"{grounds}.requires": "", f"{grounds}.cost": {"gold": 1}})
    journey.ask_again()
    assert remarks(journey, "build:castle_holy_grounds") == remarks(journey, "build:castle_towers") == []


@pytest.mark.rule("H-66")
def test_cashing_a_discount_says_how_to_use_it_instead():
    journey = in_town(aside="head_of_legion estates")
    assert "gives up the discount" in remarks(journey, "cash:head_of_legion:1")[0]
    assert remarks(journey, "cash:estates:0") == []


def test_a_click_on_the_rogues_looks_at_a_deck():
    journey = in_town("dungeon", army="neutral rogues")
    [rogues] = [each for each in scene(journey).country.towns[0].units if each.face.title == "Rogues"]
    assert action(journey, "peek").picks == (rogues.id,)


def told(journey):
    for language in LANGUAGES:
        assert all(line.text and "{" not in line.text for line in lines(journey, 0, language))
    return [line.text for line in lines(journey, 0)]


@pytest.mark.rule("H-6", "H-7")
def test_the_log_tells_of_a_deck_that_runs_out():
    assert "No card is left to search (Artifacts)." in told(playing("corpse", bare="artifact"))

    journey = playing("corpse", bare="artifact", on_top="speculum", discards="rib_cage angel_wings")
    journey.answer("look")
    assert "The discards are shuffled into a new deck (Artifacts)." in told(journey)


@pytest.mark.rule("H-2", "H-69")
def test_the_log_tells_of_a_card_that_gives_nothing():
    assert "Ann is at the highest level, and gains no XP." in told(playing("learning_stone", xp=12))

    journey = Journey(on_top="magic_spring magic_spring temple")
    journey.answer("take:magic_spring", "take:temple", "venture:magic_spring")
    assert "Ann finds no discard to resolve." in told(journey)


@pytest.mark.rule("H-40", "H-48")
def test_the_first_turn_leads_to_a_dwelling_and_then_to_its_units():
    journey = in_town()
    assert scene(journey).prompt.startswith("Start with a dwelling (Towers)")
    journey.answer("build:castle_towers")
    assert scene(journey).prompt.startswith("Recruit your first units")
    journey.answer("recruit:halberdiers", "recruit:marksmen", "recruit:griffins")
    assert scene(journey).prompt == "Play an Adventure card, or save it for later."
    assert (action(journey, "end").role, remarks(journey, "end")) == ("act", [])


@pytest.mark.rule("H-67")
def test_the_lesser_way_to_cash_a_card_is_played_down():
    journey = in_town(aside="endless_sack_of_gold")
    ways = {each.label: each.role for each in scene(journey).actions if each.choices[0].startswith("cash")}
    assert ways == {"Gain 5\xa0gold": "idle", "Gain 8\xa0gold": "act"}
