"""What views, logs and redeals give away."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.engine.secrecy import EVERYONE, Card, only
from tablee.engine.shapes import piles_in
from tests.engine.toys import Auction, Pack, Raid, faces, start

SEEDS = range(30)


def faces_in(value):
    text = msgspec.json.encode(value).decode()
    return {face for face in Pack().faces if face in text}


@pytest.fixture
def match():
    """Seat 0 has made a secret bid."""
    match = start(Auction())
    match.play(0, match.decisions[0].choices[0].id)
    return match


@pytest.mark.parametrize("read", ["view", "log"])
def test_a_seat_reads_its_own_cards_and_a_spectator_none(match, read):
    for number, seat in enumerate(match.game.seats):
        assert faces_in(getattr(match, read)(number)) == set(faces(seat.hand + seat.bid))
    assert faces_in(getattr(match, read)(None)) == set()


def test_others_and_spectators_read_their_own_account_of_a_secret(match):
    assert [match.log(seat)[-1].key for seat in (0, 1, None)] == ["own_bid", "bid", "bid"]
    assert "bid" not in [event.key for event in match.log(0)]


def test_everyone_can_count_hidden_cards(match):
    state = match.view(None).state
    assert [faces(pile) for pile in piles_in(state)] == [["", ""], [""], [""] * 3, [""] * 6]


def test_revealed_cards_reach_a_spectator(match):
    match.play(1, match.decisions[0].choices[0].id)
    assert faces_in(match.view(None)) == faces_in(match.log(None)) == set(faces(match.game.discards))
    assert len(match.game.discards) == 2


def test_a_view_holds_its_own_seats_decision_alone(match):
    assert [match.view(seat).decision for seat in (0, 1, None)] == [None, match.decisions[0], None]
    assert [match.view(seat).step is None for seat in (0, 1, None)] == [True, False, True]
    assert match.view(None).waiting_for == (1,)


def test_a_view_reaches_neither_the_dice_nor_the_whole_log(match):
    assert vars(match.view(0).state).keys() == {"pack", "scenario"}


def test_what_was_picked_in_secret_changes_nothing_for_the_others():
    seen = set()
    for pick in range(3):
        match = start(Auction())
        match.play(0, match.decisions[0].choices[pick].id)
        seen.add(msgspec.json.encode([match.view(1), match.log(1), match.redeal(1, 5).save()]))
    assert len(seen) == 1


def test_scribbling_on_a_view_or_a_log_leaves_the_match_alone(match):
    before = match.save()
    view = match.view(1)
    view.state.seats[1].hand.clear()
    view.options.clear()
    match.log(1)[0].args.clear()
    assert match.save() == before


def test_a_redeal_may_put_any_unseen_card_in_any_hidden_place(match):
    unseen = set(Pack().faces) - set(faces(match.game.seats[1].hand))
    assert {match.redeal(1, seed).game.seats[0].bid[0].face for seed in range(100)} == unseen


def test_a_redeal_draws_future_dice_afresh():
    match = start(Raid())
    assert len({match.redeal(0, seed).game.chance.below(6) for seed in SEEDS}) == 6


def test_a_redeal_with_the_matchs_own_seed_does_not_foresee_its_dice():
    match = start(Raid(), seed=1)
    assert match.redeal(0, 1).game.chance.key != match.game.chance.key


def test_a_redeal_drops_what_was_whispered_to_others(match):
    assert match.log(0) != []
    assert match.redeal(1, 1).log(0) == []


def test_after_a_redeal_others_choose_among_their_new_cards(match):
    guess = match.redeal(0, 1)
    assert faces(guess.game.seats[1].hand) != faces(match.game.seats[1].hand)
    assert [choice.id for choice in guess.decisions[0].choices] == faces(guess.game.seats[1].hand)


def laid_out(deck, hand=()):
    """A match whose deck and whose seat 0's hand hold these cards."""
    match = start(Raid())
    match.game.deck, match.game.seats[0].hand = list(deck), list(hand)
    return match


def cards(letters, origin="deck", known=0):
    return [Card(letter, origin, origin, known) for letter in letters]


def guesses(match, seat):
    """The hands that the seat thinks seat 0 may hold."""
    return {"".join(sorted(faces(match.redeal(seat, seed).game.seats[0].hand))) for seed in range(60)}


def test_cards_of_different_decks_never_change_places():
    assert guesses(laid_out(cards("ab", "spells") + cards("x", "swords"), cards("y", "swords")), 1) == {
        "x",
        "y",
    }


def test_cards_seen_going_into_a_pile_stay_there_in_any_order():
    match = laid_out(cards("abc"), cards("xy", known=EVERYONE))
    match.game.shuffle(match.game.seats[0].hand, "own")
    assert faces(match.view(1).state.seats[0].hand) == ["", ""]
    assert guesses(match, 1) == guesses(match, None) == {"xy"}
    assert {match.redeal(1, seed).game.seats[0].hand[0].face for seed in SEEDS} == {"x", "y"}


def test_a_card_drafted_in_secret_is_traced_by_its_owner_alone():
    match = laid_out(cards("ab"), cards("c", known=only(0)) + cards("x", "starter", EVERYONE))
    match.game.shuffle(match.game.seats[0].hand, "own")
    assert guesses(match, 0) == {"cx"}
    assert guesses(match, 1) == {"ax", "bx", "cx"}


def test_whoever_traced_a_deck_does_not_learn_which_card_another_took_from_it():
    match = laid_out(cards("abc", known=only(1)))
    game = match.game
    game.shuffle(game.deck, "deck")
    game.seats[0].hand.append(game.show(game.deck.pop(), only(0)))
    [taken] = faces(game.seats[0].hand)
    game.shuffle(game.seats[0].hand, "own")
    assert guesses(match, 0) == {taken}
    assert guesses(match, 1) == {"a", "b", "c"}


def test_a_pool_shuffled_whole_into_another_is_still_traced():
    match = laid_out(cards("abc"), cards("xy", known=EVERYONE))
    match.game.shuffle(match.game.seats[0].hand, "first")
    match.game.shuffle(match.game.seats[0].hand, "second")
    assert guesses(match, 1) == {"xy"}


PILES = st.integers(0, 2)
HANDLING = st.one_of(
    st.tuples(st.just("move"), PILES, PILES),
    st.tuples(st.just("show"), PILES, st.sampled_from([only(0), only(1), EVERYONE])),
    st.tuples(st.just("shuffle"), PILES, st.sampled_from(["deck", "left", "right"])),
)


@given(st.lists(HANDLING, max_size=25), st.sampled_from([0, 1, None]))
def test_however_cards_are_handled_a_redeal_keeps_them_all_and_forgets_the_truth(handling, seat):
    match = laid_out(cards("abcd"), cards("wxyz", "left"))
    game = match.game
    piles = [game.deck, game.seats[0].hand, game.seats[1].hand]
    for verb, index, argument in handling:
        pile = piles[index]
        if verb == "shuffle":
            game.shuffle(pile, argument)
        elif verb == "show" and pile:
            pile[-1] = game.show(pile[-1], argument)
        elif pile:
            piles[argument].append(pile.pop())

    guess = match.redeal(seat, 1)
    assert sorted(card.face for pile in piles_in(guess.game) for card in pile) == list("abcdwxyz")
    assert guess.view(seat) == match.view(seat)
    assert guess.redeal(seat, 2).save() == match.redeal(seat, 2).save()
