"""Questions put to several seats, their ids, and which moves can be taken back."""

import pytest

from tablee.engine.decisions import Choice, Decision, Outcome
from tablee.engine.secrecy import Card, only
from tablee.engine.steps import Step
from tests.engine.toys import Auction, Raid, start


def ids(match):
    return {decision.seat: decision.id for decision in match.decisions}


def play_first(match, seat):
    match.play(seat, match.decision_for(seat).choices[0].id)


def test_the_first_answer_withdraws_a_teams_question():
    match = start(Raid(), players=3)
    assert [(each.seat, each.question) for each in match.decisions] == [(0, "who"), (1, "who"), (2, "who")]

    match.play(2, "me")
    assert [(each.seat, each.question) for each in match.decisions] == [(2, "delve")]


def test_a_teams_question_put_again_has_new_ids():
    match = start(Raid())
    before = ids(match)
    match.play(0, "me")
    match.play(0, "stop")
    assert ids(match).keys() == before.keys()
    assert not set(ids(match).values()) & set(before.values())


def test_a_secret_pick_leaves_the_others_their_decisions():
    match = start(Auction(), players=3)
    first, _, last = match.decisions
    play_first(match, 1)
    assert match.decisions == (first, last)


def test_each_round_of_secret_picks_has_new_ids():
    match = start(Auction(), players=3)
    rounds = []
    while match.outcome is None:
        rounds += ids(match).values()
        for seat in (2, 0, 1):
            play_first(match, seat)
    assert len(set(rounds)) == len(rounds) == 9


def test_the_order_of_secret_picks_does_not_change_the_position():
    one, other = start(Auction()), start(Auction())
    for seat in (0, 1):
        play_first(one, seat)
        play_first(other, 1 - seat)
    assert (one.game, one.decisions) == (other.game, other.decisions)


def test_an_answer_that_changes_anothers_choices_changes_their_id():
    class Grab(Step):
        def start(self, game):
            return self.ask_each("grab", range(len(game.trace), 3), self.left, then=self.take)

        def left(self, game, seat):
            return [Choice(item) for item in ("ab" if seat < 2 else "cd") if item not in game.trace]

        def take(self, game, choice):
            game.trace.append(choice.id)
            return self.start(game)

    match = start(Grab(), players=3)
    before = ids(match)
    match.play(0, "a")
    assert ids(match)[1] != before[1]
    assert ids(match)[2] == before[2]


class Gestures(Step):
    def start(self, game):
        game.deck = [Card("hidden", "deck", "deck")]
        game.seats[0].hand = [Card("mine", "deck", "deck", only(0))]
        return self.again(game)

    def again(self, game):
        return self.ask("gesture", 0, self.gestures, then=self.make)

    def gestures(self, game, seat):
        return [Choice(name) for name in ("think", "flaunt", "roll", "draw", "deal", "resign")]

    def make(self, game, choice):
        match choice.id:
            case "flaunt":
                game.discards.append(game.show(game.seats[0].hand.pop()))
            case "roll":
                game.chance.below(6)
            case "draw" | "deal":
                seat = int(choice.id == "deal")
                game.seats[seat].hand.append(game.show(game.deck.pop(), only(seat)))
            case "resign":
                return Outcome((1,), (0, 0), "resigned")
        return self.again(game)


@pytest.mark.parametrize(
    ("gesture", "reversible"),
    [("think", True), ("flaunt", True), ("roll", False), ("draw", False), ("deal", False), ("resign", False)],
)
def test_a_move_is_reversible_unless_it_rolls_turns_up_a_card_or_ends_the_match(gesture, reversible):
    match = start(Gestures())
    match.play(0, gesture)
    assert match.reversible is reversible


def test_only_the_last_move_counts_for_reversibility():
    match = start(Gestures())
    match.play(0, "draw")
    match.play(0, "think")
    assert match.reversible


@pytest.mark.parametrize(
    ("roles", "despite_idle", "passes"),
    [
        (["pass"], False, True),
        (["act", "pass"], True, False),
        (["idle", "pass"], False, False),
        (["idle", "pass"], True, True),
        (["idle"], True, False),
    ],
)
def test_a_pass_is_automatic_only_when_nothing_else_is_worth_asking(roles, despite_idle, passes):
    decision = Decision("0.1", 0, "window", tuple(Choice(role, role) for role in roles))
    assert decision.automatic_pass(despite_idle=despite_idle) == (Choice("pass", "pass") if passes else None)
