"""What every keeper must do, at every player count and option, under random taps."""

from random import Random

import msgspec
import pytest

from tablee import TableeError
from tablee.engine.chance import Chance
from tablee.engine.secrecy import deal_again
from tablee.engine.shapes import duplicate, piles_in
from tablee.games import box_of, keepers_by_id, scenarios_by_id
from tablee.kit.companion import Button, Field
from tablee.kit.companion.showing import show_entry, show_page, show_question, show_sheet
from tablee.kit.companion.sitting import Sitting
from tablee.kit.words import LANGUAGES
from tests.companion.phones import Phone
from tests.conformance.cases import THOROUGH, values_of
from tests.conformance.scenes import listed_icons, rule_numbers

TAPS = 400 if THOROUGH else 25
MOST_QUESTIONS = 200

each_keeper = pytest.mark.parametrize("keeper", keepers_by_id().values(), ids=lambda keeper: keeper.id)


def sittings(keeper):
    """At each player count: the defaults, then each other value of each option."""
    for players in keeper.players:
        offered = keeper.options_for(players).items()
        others = [
            {n: v} for n, o in offered if n not in keeper.unasked for v in values_of(o) if v != o.default
        ]
        for options in ({}, *others):
            try:
                yield Sitting.begin(keeper, [""] * players, options, seed=players)
            except TableeError:
                assert options, "The defaults must go together"


def values_named(shown, name):
    if isinstance(shown, dict):
        yield from [shown[name]] if shown.get(name) else []
        shown = list(shown.values())
    for part in shown if isinstance(shown, list | tuple) else ():
        yield from values_named(part, name)


def check_links(keeper, shown):
    plain, box = msgspec.to_builtins(shown), box_of(keeper)
    assert set(values_named(plain, "icon")) - set(listed_icons(box)) == set()
    assert set(values_named(plain, "rule")) - set(rule_numbers(box)) == set()


def any_number(random, least, most):
    """Now and then out of bounds, since a player may insist."""
    least = least or 0
    most = least + 12 if most is None else max(least, most)
    return random.choice((least - 1, most + 1)) if random.random() < 0.05 else random.randint(least, most)


def any_reply(random, question):
    values = [value for value, _ in question.answers]
    numbers = tuple(any_number(random, amount.least, amount.most) for amount in question.amounts)
    match question.kind:
        case "pick" | "spot":
            return random.choice(values)
        case "several":
            return tuple(
                random.sample(values, random.randint(question.least, min(question.most, len(values))))
            )
        case "dice":
            return tuple(random.choices(question.faces, k=question.most))
        case "number" | "numbers":
            return numbers[0] if question.kind == "number" else numbers
    return "Words" if question.kind == "text" else 1


def any_change(random, field):
    value = field.read()
    if field.options:
        return {"to": random.choice(list(field.options))}
    if isinstance(value, bool | str):
        return {"to": not value if isinstance(value, bool) else "Words"}
    return {"to": any_number(random, field.least, field.most)}


def tap_at_random(phone, random):
    targets = phone.targets()
    buttons = [name for name, each in targets.items() if isinstance(each, Button)]
    fields = [name for name, each in targets.items() if isinstance(each, Field)]
    likely = [button.target for button in phone.screen().next]
    # Evenly by chore, or a diagram's many spots would crowd out the rest.
    chore = random.choice(sorted({name.partition(":")[0] for name in buttons}) or [""])
    name = random.choice(
        random.choice([likely, [b for b in buttons if b.partition(":")[0] == chore], fields]) or fields
    )

    def answer(question):
        assert len(phone.asked) < MOST_QUESTIONS, f"{name} asks without end"
        check_links(phone.sitting.keeper, show_question(question, phone.speaker()))
        return any_reply(random, question)

    phone.enter(name, answer, **(any_change(random, targets[name]) if name in fields else {}))


def test_every_scenario_has_a_keeper():
    assert scenarios_by_id().keys() - keepers_by_id().keys() == set()


@each_keeper
def test_every_set_up_sheet_reads_in_both_languages(keeper):
    for sitting in sittings(keeper):
        sheet = keeper.sheet(sitting.view(None))
        assert sheet.sections
        assert msgspec.json.decode(msgspec.json.encode(sheet.facts))
        for language in LANGUAGES:
            check_links(keeper, show_sheet(sheet, Phone(sitting).speaker(language)))


@each_keeper
def test_any_entry_can_be_stored_and_undone_and_no_page_tells_a_secret(keeper):
    random, cases = Random(keeper.id), list(sittings(keeper))
    for sitting in random.sample(cases, min(len(cases), 8 if THOROUGH else 1)):
        phone = Phone(sitting)
        for _ in range(TAPS):
            before = phone.sitting
            phone.seat = random.choice([None, *phone.game.seats])
            tap_at_random(phone, random)
            after = phone.sitting
            assert msgspec.json.decode(msgspec.json.encode(after.game), type=keeper.notebook) == after.game
            undone = after.undo(len(after.entries) - 1)
            assert (undone.game, undone.printed) == (before.game, before.printed)
            say = phone.speaker()
            check_links(keeper, (phone.screen(), show_entry(after.entries[-1], say, phone.seat)))
            check_secrets(after, say, phone.seat)


def check_secrets(sitting, say, seat):
    if any(piles_in(sitting.game)):
        guess = duplicate(sitting.game)
        deal_again(piles_in(guess), seat, Chance.seeded(1))
        other = Sitting(sitting.keeper, sitting.pack, sitting.key, guess, sitting.printed)
        assert show_page(other, say, seat) == show_page(sitting, say, seat)
