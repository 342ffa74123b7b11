"""A tap on a phone, and what it does to a notebook."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.engine.errors import IllegalMoveError, TableeError
from tablee.engine.events import Event
from tablee.kit.companion.dialogue import LARGEST, LONGEST, is_number, is_words
from tablee.kit.companion.keeper import Notebook, Printed
from tablee.kit.companion.parts import Button, Field
from tablee.kit.companion.questions import Reply
from tablee.kit.companion.talk import Talk
from tablee.kit.companion.targets import Target
from tablee.kit.companion.texts import Text, text


class Tap(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A phone sends what was done, never a state, so one that slept overwrites nothing."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    """Made up by the phone, and the same for each try of one entry. A repeat is applied once."""
    target: str
    replies: dict[str, Reply] = {}
    """By the id of their questions."""
    by: int = 0
    """What is added to a number."""
    to: bool | int | str | None = None
    """A field's new value, or a picture's checksum."""
    was: bool | int | str | None = None
    """The value that the phone showed. If it has changed since, the player is asked."""


class Entry(Struct, frozen=True, omit_defaults=True):
    tap: Tap
    seat: int | None
    """Whose phone it came from."""
    titles: tuple[Text, ...]
    events: tuple[Event, ...]
    before: str
    """The notebook as it found it, encoded."""
    overwrote: dict[str, Printed | None] = {}
    """What the box was said to hold before this entry asked or corrected it."""
    undone: bool = False


class StaleTapError(TableeError):
    """The page has no such thing any more."""


def apply(game: Notebook, talk: Talk, target: Target, tap: Tap) -> None:
    if isinstance(target, Button):
        target.chore(game, talk, *target.args)
    elif isinstance(target, Field):
        _change(game, talk, target, tap)
    elif tap.to and isinstance(tap.to, str):
        game.photos[target.slot] = tap.to
        game.emit("companion.photo_kept", "")
    else:
        game.photos.pop(target.slot, None)
        game.emit("companion.photo_removed", "")


def _change(game: Notebook, talk: Talk, field: Field, tap: Tap) -> None:
    was = field.read()
    is_counted = type(was) is int and field.options is None
    now = was + tap.by if is_counted and tap.to is None else tap.to
    _check_type(field, was, now)
    if tap.was is not None and was not in (tap.was, now):
        talk.note(_value(field, was))
        talk.doubt(text("companion.changed_meanwhile"), "")
    if is_counted and isinstance(now, int):
        # Coming back towards the bounds is no new breach.
        talk.check(now, field.least if now < was else None, field.most if now > was else None, field.rule)
    field.write(now)
    said = text("companion.counted", was=was, now=now or 0) if is_counted else _value(field, now)
    game.say(said)
    if field.then:
        field.then(game, talk)


def _check_type(field: Field, was: object, now: object) -> None:
    if field.options is not None:
        fits = any(now == value and type(now) is type(value) for value in field.options)
        wanted = f"one of {', '.join(map(repr, field.options))}"
    elif isinstance(was, bool):
        fits, wanted = isinstance(now, bool), "true or false"
    elif isinstance(was, int):
        fits, wanted = is_number(now), f"a whole number from -{LARGEST} to {LARGEST}"
    else:
        fits, wanted = is_words(now), f"a line of at most {LONGEST} characters"
    if not fits:
        raise IllegalMoveError(f"This field takes {wanted}, not {now!r}.")


def _value(field: Field, value: object) -> Text:
    if field.options is not None and value in field.options:
        return field.options[value]
    if isinstance(value, bool):
        return text("companion.yes" if value else "companion.no")
    return text("companion.value", value=str(value))
