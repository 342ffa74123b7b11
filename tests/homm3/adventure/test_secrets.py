"""What each seat, and a spectator, can know of an Adventure: in its view, its log and a redeal."""

import msgspec
import pytest

from tablee.kit.piles import faces
from tests.homm3.adventure.journey import Journey, in_battle, playing

pytestmark = pytest.mark.rule("H-51")

READERS = (0, 1, None)


def who_knows(journey, card):
    """The readers whose view or log names it anywhere."""
    match = journey.match
    return [
        seat for seat in READERS if card.encode() in msgspec.json.encode((match.view(seat), match.log(seat)))
    ]


def redeals(journey, seat, pile):
    """What a pile holds in several redeals for this seat."""
    return {faces(pile(journey.match.redeal(seat, seed).game)) for seed in range(6)}


def realm(game, seat=0):
    return game.adventure.realms[seat]


def test_the_draft_shows_each_card_only_to_those_who_held_it_until_it_is_played_or_discarded():
    journey = Journey(on_top="temple windmill corpse scholar")

    def readers():
        return [who_knows(journey, card) for card in ("temple", "windmill", "corpse", "scholar")]

    assert readers() == [[0], [0], [0], []]
    journey.answer("take:temple")
    assert readers() == [[0], [0, 1], [0, 1], []]
    journey.answer("take:windmill", "end")
    assert readers() == [[0], [0, 1], [0, 1, None], []]
    journey.answer("venture:windmill")
    assert readers() == [[0], [0, 1, None], [0, 1, None], []]


def test_a_redeal_changes_a_saved_card_for_the_opponent_only():
    journey = Journey(on_top="temple windmill corpse")
    journey.answer("take:temple", "take:windmill", "end")
    assert redeals(journey, 0, lambda game: realm(game).saved) == {("temple",)}
    assert len(redeals(journey, 1, lambda game: realm(game).saved)) > 1
    assert len(redeals(journey, 0, lambda game: game.adventure.deck.cards)) == 6


def test_cards_that_a_redraw_exchanges_stay_secret_and_those_put_back_are_lost_from_sight():
    journey = Journey(on_top="temple windmill corpse", aside="angel_wings")
    journey.answer("redraw:angel_wings:0", "put_back:temple", "done")
    assert 1 not in who_knows(journey, "temple")
    assert faces(journey.match.view(1).state.adventure.drawn) == ("", "", "")
    assert set(faces(journey.match.view(0).state.adventure.deck.cards)) == {""}


def test_a_swap_shows_the_card_discarded_but_not_the_one_drawn():
    journey = Journey(on_top="temple windmill corpse scholar", enemy={"morale": "swap_adventure"})
    journey.answer("take:temple", "morale:swap_adventure", "swap:corpse", "take:scholar")
    assert (who_knows(journey, "corpse"), who_knows(journey, "scholar")) == ([0, 1, None], [1])


@pytest.mark.parametrize(("card", "pile"), [("shrine_of_magic_gesture", "deck"), ("spell_scroll", "scrolls")])
def test_a_blind_search_hides_the_card_kept_and_shows_the_others(card, pile):
    journey = playing(card, on_top="haste teleport bless", discards="cure", deck="")
    journey.answer("look")
    assert (who_knows(journey, "haste"), who_knows(journey, "teleport")) == ([0], [0])
    journey.answer("take:haste", *["reject:bless"] * (pile == "scrolls"))
    assert (who_knows(journey, "haste"), who_knows(journey, "teleport")) == ([0], [0, 1, None])
    assert redeals(journey, 0, lambda game: getattr(game.players[0], pile)) == {("haste",)}
    guesses = redeals(journey, 1, lambda game: getattr(game.players[0], pile))
    assert len(guesses) > 1
    assert {journey.game.pack.cards[guess].kind for (guess,) in guesses} == {"spell"}


def test_a_card_taken_from_the_discards_is_known_to_all():
    journey = playing("corpse", discards="speculum", deck="")
    journey.answer("take_discard:speculum")
    assert redeals(journey, 1, lambda game: game.players[0].deck) == {("speculum",)}


@pytest.mark.rule("H-66")
def test_a_card_that_is_set_aside_is_shown_even_after_a_blind_search():
    journey = playing("corpse", on_top="angel_wings speculum")
    journey.search("angel_wings")
    assert faces(realm(journey.match.view(None).state).aside) == ("angel_wings",)


def test_the_morale_card_kept_is_public_and_the_other_is_not():
    journey = playing("temple", on_top="set_plus repeat_search")
    journey.answer("keep_morale:set_plus")
    assert (who_knows(journey, "set_plus"), who_knows(journey, "repeat_search")) == ([0, 1, None], [0])


def test_the_battle_hides_hands_and_scrolls_and_asks_their_holder_even_with_nothing_to_play():
    journey = in_battle(army="few griffins", scrolls="town_portal", deck="", enemy={"deck": "attack"})
    assert (journey.asked, journey.choices()) == ((0, "opening"), ["pass"])
    view = journey.match.view(None).state
    assert (faces(view.players[0].scrolls), faces(view.players[1].hand)) == (("",), ("",))
