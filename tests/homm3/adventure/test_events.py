"""The 17 Event cards. A player starts with 15 gold, 3 materials and 1 valuable."""

import pytest

from tests.homm3.adventure.journey import Journey, playing, untested
from tests.homm3.arena import PACK

pytestmark = pytest.mark.rule("H-69")


def test_every_event_of_the_pack_has_a_test_named_after_it():
    assert untested([id for id, card in PACK.adventures.items() if card.type == "event"], globals()) == []


def test_water_wheel_gives_3_gold():
    assert playing("water_wheel").stock() == (18, 3, 1)


def test_windmill_gives_1_valuable():
    assert playing("windmill").stock() == (15, 3, 2)


@pytest.mark.parametrize("die", [-1, 0])
def test_campfire_gives_one_resource_die_below_plus_one(die):
    assert playing("campfire", dice=[die, "4 materials"]).stock() == (15, 7, 1)


def test_campfire_gives_one_of_two_resource_dice_on_plus_one():
    journey = playing("campfire", dice=[1, "4 materials", "6 gold"])
    journey.answer("take_die:1")
    assert (journey.stock(), journey.asked) == ((21, 3, 1), (0, "turn"))


def offers(journey):
    """What a search shows."""
    journey.answer("look")
    return " ".join(choice.name for choice in journey.offered("take"))


def test_corpse_searches_2_artifacts():
    journey = playing("corpse", on_top="rib_cage speculum centaurs_axe", deck="")
    assert offers(journey) == "rib_cage speculum"
    journey.answer("take:speculum")
    assert journey.cards("deck") == "speculum"


def test_shrine_of_magic_gesture_searches_2_spells():
    journey = playing("shrine_of_magic_gesture", on_top="haste slow bless", deck="")
    assert offers(journey) == "haste slow"
    journey.answer("take:slow")
    assert journey.cards("deck") == "slow"


def test_spell_scroll_searches_3_spells_for_one_that_waits_beside_the_hero():
    journey = playing("spell_scroll", on_top="haste slow bless cure", deck="")
    assert offers(journey) == "bless haste slow"
    journey.answer("take:slow", "reject:bless")
    assert (journey.cards("scrolls"), journey.cards("deck")) == ("slow", "")


@pytest.mark.parametrize(("die", "shown"), [(-1, "haste slow"), (0, "archery luck")])
def test_scholar_searches_2_spells_or_2_abilities(die, shown):
    assert offers(playing("scholar", dice=[die], on_top="haste slow archery luck")) == shown


@pytest.mark.rule("H-5")
def test_scholar_gives_any_statistic_on_plus_one():
    journey = playing("scholar", dice=[1], deck="")
    assert sorted(journey.choices()) == ["take:attack", "take:defense", "take:knowledge", "take:power"]
    journey.answer("take:power")
    assert journey.cards("deck") == "power"


@pytest.mark.parametrize(("before", "after"), [(0, 2), (5, 7), (6, 7), (10, 11)])
def test_learning_stone_gives_2_xp_up_to_level_3_and_then_1(before, after):
    assert playing("learning_stone", xp=before).realm.experience == after


def test_temple_gives_1_positive_morale():
    journey = playing("temple", on_top="bonus redraw")
    assert journey.choices() == ["keep_morale:bonus", "keep_morale:redraw"]
    journey.answer("keep_morale:bonus")
    assert (journey.cards("morale"), journey.asked) == ("bonus", (0, "turn"))


def test_obelisk_first_gives_morale_whatever_the_opponent_has_played():
    journey = playing("obelisk", on_top="bonus redraw", played="temple", enemy={"played": "obelisk obelisk"})
    journey.answer("keep_morale:redraw")
    assert (journey.cards("morale"), journey.asked) == ("redraw", (0, "turn"))


@pytest.mark.parametrize(
    ("track", "income"), [("gold", (15, 0, 0)), ("materials", (10, 2, 0)), ("valuables", (10, 0, 1))]
)
def test_obelisk_second_raises_an_income(track, income):
    journey = playing("obelisk", played="obelisk")
    journey.answer(f"raise:{track}")
    assert (journey.income(), journey.stock(), journey.asked) == (income, (15, 3, 1), (0, "turn"))


@pytest.mark.parametrize("before", [2, 3])
def test_obelisk_third_or_fourth_gives_4_resource_dice(before):
    dice = ["3 gold", "3 gold", "2 materials", "2 valuables"]
    assert playing("obelisk", played="obelisk " * before, dice=dice).stock() == (21, 5, 3)


@pytest.mark.parametrize(
    ("offer", "dice", "xp", "stock"),
    [(0, ["xp", "artifact"], 1, (15, 3, 1)), (1, ["6 gold", "1 valuable"], 0, (21, 3, 1))],
)
def test_pandoras_box_gives_one_of_two_dice_and_negative_morale_either_way(offer, dice, xp, stock):
    journey = playing("pandoras_box", dice=dice, on_top="falter")
    assert journey.choices() == ["offer:0", "offer:1"]
    journey.answer(f"offer:{offer}", "take_die:0")
    assert (journey.realm.experience, journey.stock(), journey.cards("morale")) == (xp, stock, "falter")


@pytest.mark.rule("H-1")
@pytest.mark.parametrize(
    ("dice", "answers", "gained"),
    [
        (["xp", "artifact"], ["take_die:0"], (1, (15, 3, 1), "")),
        (["xp", "xp"], [], (1, (15, 3, 1), "")),
        (["xp", "artifact"], ["take_die:1", "look", "take:speculum"], (0, (15, 3, 1), "speculum")),
        (["xp", "one die", "2 valuables"], ["take_die:1"], (0, (15, 3, 3), "")),
        (["best of two", "xp", "3 gold", "6 gold"], ["take_die:0", "take_die:1"], (0, (21, 3, 1), "")),
    ],
)
def test_treasure_chest_gives_one_of_two_treasure_dice(dice, answers, gained):
    journey = playing("treasure_chest", dice=dice, on_top="rib_cage speculum", deck="")
    journey.answer(*answers)
    assert (journey.realm.experience, journey.stock(), journey.cards("deck")) == gained
    assert journey.asked == (0, "turn")


@pytest.mark.rule("H-42")
@pytest.mark.parametrize(
    ("trade", "stock"),
    list(enumerate([(9, 3, 2), (13, 4, 1), (15, 0, 2), (16, 2, 1), (18, 3, 0), (15, 5, 0)])),
)
def test_trading_post_has_six_rates(trade, stock):
    journey = playing("trading_post")
    assert len(journey.choices("trade")) == 6
    journey.answer(f"trade:{trade}")
    assert journey.stock() == stock


@pytest.mark.rule("H-42")
def test_trading_post_allows_any_number_of_trades_but_only_while_it_resolves():
    journey = playing("trading_post", stock=(7, 0, 0))
    assert journey.choices() == ["trade:0", "trade:1", "done"]
    journey.answer("trade:1", "trade:1", "trade:1", "trade:2", "done")
    assert (journey.stock(), journey.choices("trade")) == ((1, 0, 1), [])


@pytest.mark.parametrize(
    ("answer", "stock", "xp"),
    [("offer:0", (10, 0, 6), 6), ("offer:1", (20, 0, 3), 6), ("decline", (20, 0, 6), 4)],
)
def test_tree_of_knowledge_sells_2_xp_once_for_10_gold_or_3_valuables(answer, stock, xp):
    journey = playing("tree_of_knowledge", stock=(20, 0, 6), xp=4)
    journey.answer(answer)
    assert (journey.stock(), journey.realm.experience, journey.asked) == (stock, xp, (0, "turn"))


def test_tree_of_knowledge_gives_no_credit():
    assert playing("tree_of_knowledge", stock=(9, 0, 3)).choices() == ["offer:1", "decline"]
    assert playing("tree_of_knowledge", stock=(9, 0, 2)).asked == (0, "turn")


@pytest.mark.rule("H-36", "H-54")
@pytest.mark.parametrize(
    ("town", "before", "after"),
    [("castle", "bonus", "falter"), ("castle", "", "falter set_minus"), ("necropolis", "", "")],
)
def test_warriors_tomb_gives_two_artifact_searches_then_2_negative_morale(town, before, after):
    """Worked case 24."""
    on_top = "rib_cage speculum centaurs_axe charm_of_mana falter set_minus"
    journey = playing("warriors_tomb", town, morale=before, on_top=on_top, deck="")
    journey.search("rib_cage")
    assert (journey.cards("morale"), offers(journey)) == (before, "centaurs_axe charm_of_mana")
    journey.answer("take:centaurs_axe")
    assert (journey.cards("deck"), journey.cards("morale")) == ("centaurs_axe rib_cage", after)


@pytest.mark.parametrize(("answer", "deck"), [("take:luck", "luck"), ("decline", "")])
def test_witch_hut_shows_1_ability_that_may_be_refused(answer, deck):
    journey = playing("witch_hut", on_top="luck archery", discards="offense", deck="")
    journey.answer("offer:0")
    assert offers(journey) == "luck"
    journey.answer(answer)
    assert (journey.cards("deck"), journey.discards("ability")) == (
        deck,
        "offense" if deck else "luck offense",
    )


def test_witch_hut_removes_any_one_card_of_the_deck():
    journey = playing("witch_hut", deck="attack attack haste catherine_1")
    journey.answer("offer:1")
    assert journey.choices() == ["remove:attack", "remove:catherine_1", "remove:haste"]
    journey.answer("remove:attack")
    assert (journey.cards("deck"), journey.cards("removed")) == ("attack catherine_1 haste", "attack")


def test_magic_spring_takes_the_place_of_one_of_the_top_4_discards_which_is_resolved():
    journey = playing("magic_spring", discards="temple windmill magic_spring corpse")
    assert journey.choices() == ["take:temple", "take:trading_post", "take:windmill"]
    journey.answer("take:windmill")
    assert (journey.stock(), journey.held("played")) == ((15, 3, 2), "windmill")
    assert journey.discards("adventure") == "trading_post temple magic_spring magic_spring corpse"


def test_magic_spring_counts_the_obelisk_that_it_brings_back():
    journey = playing("magic_spring", discards="obelisk", played="obelisk")
    journey.answer("take:obelisk", "raise:gold")
    assert (journey.income(), journey.held("played")) == ((15, 0, 0), "obelisk obelisk")


def test_magic_spring_does_nothing_with_only_its_twin_to_pick():
    journey = Journey(on_top="magic_spring magic_spring temple")
    journey.answer("take:magic_spring", "take:temple", "venture:magic_spring")
    assert (journey.asked, journey.discards("adventure")) == ((0, "turn"), "magic_spring")


@pytest.mark.rule("H-62")
def test_magic_spring_cannot_be_saved():
    journey = Journey(on_top="magic_spring windmill temple", saved="corpse")
    journey.answer("take:magic_spring", "take:temple")
    assert journey.choices("venture", "end") == ["venture:magic_spring"]
    journey.answer("venture:magic_spring", "end")
    assert (journey.held("saved"), journey.stock()) == ("corpse", (15, 3, 2))
