"""Entries, questions and undo, on a toy keeper."""

import msgspec
import pytest

from tablee.engine.errors import IllegalMoveError
from tablee.engine.secrecy import Pile, only
from tablee.games import find_scenario
from tablee.kit.companion import (
    Block,
    Button,
    Field,
    Keeper,
    Notebook,
    Page,
    Remark,
    Section,
    Sheet,
    Tab,
    quoted,
    text,
)
from tablee.kit.companion.entries import StaleTapError, Tap
from tablee.kit.companion.questions import UnansweredError
from tablee.kit.companion.sitting import NeededLaterError, Sitting
from tablee.kit.piles import faces, new_pile
from tests.companion.phones import Phone

OURS, PRINTED_RULE = "H-5", "H-43"
ARMOUR, HEALTH, SPEED = (text("companion.step", n=n) for n in (99, 98, 97))


class Toy(Notebook):
    round: int = 1
    health: int = 5
    role: Pile = []


def end_round(game, talk, number):
    game.round += 1


def strike(game, talk):
    armour = talk.printed(ARMOUR)
    game.health -= talk.number(text("companion.step", n=game.round), 0, 6) - armour


def read_card(game, talk):
    game.health = sum(talk.printed_numbers(ARMOUR, {0: ARMOUR, 1: HEALTH, 2: SPEED}).values())


def deal(game, talk):
    cards = new_pile("roles", map(str, range(1000)))
    game.chance.shuffle(cards)
    game.role = [msgspec.structs.replace(cards[0], known=only(0))]


def look(game, talk):
    talk.secret(0, game.role[0].face)


class ToyKeeper(Keeper):
    notebook = Toy

    def begin(self, game):
        pass

    def sheet(self, game):
        steps = [Remark(text("companion.yes"), OURS), Remark(text("companion.no"), PRINTED_RULE)]
        return Sheet([Section(text("companion.setup"), steps)], {"rounds": 3})

    def page(self, game, seat):
        label = text("companion.players")
        buttons = [
            Button(label, end_round, (game.round,)),
            *(Button(label, each) for each in (strike, read_card, deal, look)),
        ]
        block = Block(label, [Field(label, game, "health", most=5, rule=PRINTED_RULE), *buttons])
        return Page("".join(faces(game.role)), [Tab(label, "", [block])])


@pytest.fixture
def phone():
    return Phone(Sitting.begin(ToyKeeper(find_scenario("homm3/skirmish")), ["Ana", ""], seed=1))


def test_a_chore_changes_nothing_until_its_last_answer(phone):
    assert phone.question("strike", 1).kind == "number"
    assert (phone.game.health, phone.sitting.printed, phone.sitting.entries) == (5, {}, ())


def test_a_printed_value_is_asked_once_and_can_be_corrected(phone):
    phone.tap("strike", 1, 3).tap("strike", 2)
    assert phone.game.health == 2
    phone.set(f"printed.{ARMOUR.id}.value", 2).tap("strike", 3)
    assert phone.game.health == 1


def test_one_screen_asks_for_all_that_is_unknown_of_a_card(phone):
    phone.tap("strike", 1, 3).tap("read_card", (2, 4)).tap("read_card")
    assert phone.game.health == 7
    phone.undo(0)
    assert phone.game.health == 7


def test_a_later_sitting_starts_with_what_the_box_is_known_to_say(phone):
    printed = phone.tap("strike", 1, 3).sitting.printed
    assert (
        Phone(Sitting.begin(phone.sitting.keeper, ["", ""], printed=printed)).tap("strike", 2).game.health
        == 4
    )


def test_undo_forgets_a_printed_value_that_the_entry_asked_for(phone):
    phone.tap("strike", 4, 3).undo()
    assert phone.question("strike").is_printed


def test_a_repeated_tap_counts_once(phone):
    tap = Tap("a", "health", by=-1)
    assert phone.sitting.enter(tap).enter(tap).game.health == 4


def test_two_phones_that_end_one_round_end_it_once(phone):
    sitting = phone.sitting.enter(Tap("a", "end_round:1"))
    with pytest.raises(StaleTapError):
        sitting.enter(Tap("b", "end_round:1"))


def test_a_phone_that_slept_adds_to_the_count_and_is_asked_before_it_overwrites(phone):
    sitting = phone.sitting.enter(Tap("a", "health", by=-2))
    assert sitting.enter(Tap("b", "health", by=-1)).game.health == 2
    with pytest.raises(UnansweredError) as stop:
        sitting.enter(Tap("c", "health", to=4, was=5))
    assert stop.value.question.kind == "doubt"


def test_an_answer_to_a_question_that_has_changed_is_not_used(phone):
    asked = phone.question("strike", 0)
    phone.tap("end_round:1")
    with pytest.raises(UnansweredError) as stop:
        phone.sitting.enter(Tap("a", "strike", {ARMOUR.id: 0, asked.id: 3}))
    assert stop.value.question.id != asked.id


@pytest.mark.parametrize("reply", ["3", (3,), 10_000])
def test_an_answer_that_does_not_fit_is_asked_again_with_a_note(phone, reply):
    asked = phone.question("strike", 0)
    with pytest.raises(UnansweredError) as stop:
        phone.sitting.enter(Tap("a", "strike", {ARMOUR.id: 0, asked.id: reply}))
    assert (stop.value.question.id, len(stop.value.question.notes)) == (asked.id, 1)


def test_an_impossible_number_is_questioned_with_its_rule_and_may_stand(phone):
    doubt = phone.question("health", by=-6)
    assert (doubt.kind, doubt.rule) == ("doubt", PRINTED_RULE)
    assert phone.add("health", -6, 1).said() == [
        "-1 is too low: the least is 0.",
        "Entered all the same.",
        "5 → -1",
    ]


@pytest.mark.parametrize("value", ["five", True, None, 10_000])
def test_a_field_refuses_a_value_of_another_kind(phone, value):
    with pytest.raises(IllegalMoveError, match="takes"):
        phone.sitting.enter(Tap("a", "names.0" if value is None else "health", to=value))


def test_an_earlier_entry_is_undone_and_the_later_ones_stand_with_their_draws(phone):
    role = phone.tap("strike", 1, 3).tap("deal").add("health", -1).game.role
    phone.undo(0)
    assert (phone.game.health, phone.game.role) == (4, role)
    phone.undo()
    assert (phone.game.health, phone.game.role) == (5, role)


def test_an_entry_on_which_a_later_one_rests_is_not_undone(phone):
    phone.tap("end_round:1").tap("end_round:2")
    with pytest.raises(NeededLaterError) as refusal:
        phone.undo(0)
    assert refusal.value.later.tap.target == "end_round:2"


def test_a_secret_shows_only_on_its_own_phone_or_on_one_passed_to_a_player_without(phone):
    role = phone.tap("deal").game.role[0].face
    assert phone.screen().status == ""
    assert phone.question("look").text == role
    phone.with_phones = (0,)
    with pytest.raises(IllegalMoveError, match="their own phone"):
        phone.question("look")
    phone.seat = 0
    assert phone.screen().status == role


def test_a_step_that_rests_on_our_own_rule_is_marked_as_ours(phone):
    assert [step.ours for step in phone.screen().tabs[-1].blocks[0].items] == [True, False]


def test_a_quoted_text_is_worded_inside_another(phone):
    steps = tuple(quoted(text("companion.step", n=n)) for n in (1, 2))
    assert phone.speaker()(text("companion.value", value=steps)) == "Step 1 and Step 2"


def test_a_player_without_a_name_goes_by_number(phone):
    assert phone.screen("fr").names == ("Ana", "Joueur 2")
