"""Searching the shared decks, down to their last card, and the levels that give searches."""

import pytest

from tablee.kit.piles import faces
from tests.homm3.adventure.journey import playing

SHRINE = "shrine_of_magic_gesture"


def left(journey, kind="spell"):
    return sorted(faces(journey.game.decks[kind].cards))


@pytest.mark.rule("H-6", "H-65")
def test_a_search_keeps_one_card_for_the_deck_and_discards_the_rest():
    journey = playing(SHRINE, on_top="haste slow", discards="bless", deck="")
    assert journey.choices() == ["look", "take_discard:bless"]
    journey.answer("look")
    assert journey.choices() == ["take:haste", "take:slow"]
    journey.answer("take:haste")
    assert (journey.cards("deck"), journey.cards("hand")) == ("haste", "")
    assert journey.discards("spell") == "slow bless"


@pytest.mark.rule("H-6")
@pytest.mark.parametrize(("before", "after"), [("bless cure", "cure"), ("bless", "haste")])
def test_the_top_discard_may_be_taken_instead_and_an_emptied_pile_gets_the_top_card(before, after):
    journey = playing(SHRINE, on_top="haste", discards=before, deck="")
    journey.answer("take_discard:bless")
    assert (journey.cards("deck"), journey.discards("spell")) == ("bless", after)


@pytest.mark.rule("H-7")
@pytest.mark.parametrize(("first", "pile"), [("slow", "cure slow bless"), ("cure", "slow cure bless")])
def test_the_searcher_orders_the_discards(first, pile):
    journey = playing("spell_scroll", on_top="haste slow cure", discards="bless")
    journey.answer("look", "take:haste", f"reject:{first}")
    assert journey.discards("spell") == pile


@pytest.mark.rule("H-6")
def test_an_emptied_deck_is_rebuilt_from_its_discards_with_one_turned_up():
    journey = playing(SHRINE, bare="spell", on_top="haste slow", discards="bless cure curse")
    journey.answer("look")
    turned_up = journey.discards("spell").split()
    assert (len(turned_up), sorted(left(journey) + turned_up)) == (1, ["bless", "cure", "curse"])


@pytest.mark.rule("H-7")
def test_a_search_that_finds_too_few_cards_rebuilds_the_deck_and_goes_on():
    journey = playing(SHRINE, bare="spell", on_top="haste", discards="magic_arrow magic_arrow magic_arrow")
    journey.answer("look")
    assert journey.choices() == ["take:haste", "take:magic_arrow"]


@pytest.mark.rule("H-7")
def test_a_deck_is_searched_to_its_last_card_and_then_gives_nothing():
    journey = playing("warriors_tomb", "necropolis", bare="artifact", discards="speculum", deck="")
    assert (journey.cards("deck"), journey.discards("artifact"), journey.asked) == (
        "speculum",
        "",
        (0, "turn"),
    )


@pytest.mark.rule("H-7")
def test_with_two_cards_left_a_search_looks_at_one():
    journey = playing(SHRINE, bare="spell", on_top="haste", discards="bless", deck="")
    journey.answer("look", "take:haste")
    assert (journey.cards("deck"), left(journey), journey.discards("spell")) == ("haste", [], "bless")


@pytest.mark.rule("H-8")
def test_another_faction_may_replace_a_necromancy_that_it_draws():
    journey = playing("scholar", dice=[0], on_top="necromancy luck archery", discards="offense")
    journey.answer("look", "replace:necromancy")
    assert (journey.choices(), journey.discards("ability")) == (
        ["take:archery", "take:luck"],
        "necromancy offense",
    )


@pytest.mark.rule("H-7", "H-8")
@pytest.mark.parametrize("seed", range(4))
def test_a_search_replaces_two_cards_at_most_even_if_a_rebuilt_deck_brings_them_back(seed):
    journey = playing("witch_hut", bare="ability", on_top="necromancy necromancy", discards="luck", seed=seed)
    journey.answer("offer:0", "look", "replace:necromancy", "replace:necromancy")
    assert (journey.decision.question, journey.choices("replace")) == ("search_keep", [])


@pytest.mark.rule("H-8", "H-66")
def test_necropolis_may_not_replace_its_necromancy():
    journey = playing("scholar", "necropolis", dice=[0], on_top="necromancy luck")
    journey.answer("look")
    assert journey.choices() == ["take:luck", "take:necromancy"]


@pytest.mark.rule("H-2", "H-68")
@pytest.mark.parametrize(
    ("level", "expert_uses", "gain"),
    [
        (2, 1, "luck"),
        (3, 1, "luck"),
        (4, 2, "catherine_4"),
        (5, 2, "luck"),
        (6, 3, "catherine_6"),
        (7, 3, "luck"),
    ],
)
def test_every_second_xp_gives_a_level_with_its_card_and_expert_uses(level, expert_uses, gain):
    journey = playing("imp_cache", xp=2 * level - 3, on_top="luck archery offense", deck="")
    journey.answer("level:0")
    if gain == "luck":
        journey.answer("look")
        assert journey.choices() == ["take:archery", "take:luck"]
        journey.answer("take:luck")
    assert (journey.player.level, journey.player.expert_uses) == (level, expert_uses)
    assert (journey.cards("deck"), journey.asked) == (gain, (0, "turn"))


@pytest.mark.rule("H-2")
def test_an_odd_xp_gives_no_level():
    journey = playing("learning_stone", xp=6, deck="")
    assert (journey.realm.experience, journey.player.level, journey.cards("deck")) == (7, 4, "")


@pytest.mark.rule("H-2")
@pytest.mark.parametrize("before", [11, 12])
def test_xp_beyond_level_7_is_lost(before):
    journey = playing("tree_of_knowledge", xp=before)
    journey.answer("offer:0")
    assert (journey.wait_for("turn").realm.experience, journey.player.level) == (12, 7)


@pytest.mark.rule("H-2", "H-72")
def test_a_level_resolves_at_once_before_the_battle_reward():
    journey = playing("cyclops_stockpile", xp=1, army="few archangels", dice=[0], on_top="luck archery")
    journey.answer("level:0")
    assert (journey.asked, journey.stock()) == ((0, "search"), (15, 3, 1))
    journey.search("luck")
    assert journey.stock() == (15, 6, 1)


@pytest.mark.rule("H-2", "H-68")
def test_a_new_level_adds_its_expert_use_but_gives_back_none_that_was_spent():
    """Worked case 23."""
    journey = playing("learning_stone", xp=5, expert_uses=0, deck="")
    assert (journey.realm.experience, journey.player.level) == (7, 4)
    assert (journey.cards("deck"), journey.player.expert_uses) == ("catherine_4", 1)
