"""Taps at random on any keeper's page, and checks each question on the way."""

import msgspec

from tablee.games import box_of
from tablee.kit.companion import Button, Field
from tablee.kit.companion.showing import show_question
from tests.conformance.scenes import listed_icons, rule_numbers

MOST_QUESTIONS = 200


def values_named(shown, name):
    if isinstance(shown, dict):
        yield from [shown[name]] if shown.get(name) else []
        shown = list(shown.values())
    for part in shown if isinstance(shown, list | tuple) else ():
        yield from values_named(part, name)


def check_links(keeper, shown):
    plain, box = msgspec.to_builtins(shown), box_of(keeper)
    assert {icon for icon in values_named(plain, "icon") if not icon.startswith("photo:")} - set(
        listed_icons(box)
    ) == set()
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
