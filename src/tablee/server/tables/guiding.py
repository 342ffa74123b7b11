"""A table that follows its game's lesson. The script plays for the bots, and nothing can be taken back."""

import dataclasses
from contextlib import suppress

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.games import box_of
from tablee.kit.lesson import LEARNER, Lesson, Place
from tablee.server.problems import RefusedError, running_rules
from tablee.server.records import Answer, Record, Seat
from tablee.server.tables.position import Draft, Position, scripted

SPARRING_PARTNER = "easy"


def seats_for(lesson: Lesson) -> tuple[Seat, ...]:
    bot = Seat("bot", bot=SPARRING_PARTNER)
    return tuple(Seat("screen") if seat == LEARNER else bot for seat in range(lesson.players))


def lesson_of(match: Match) -> Lesson:
    lesson = box_of(match.scenario).lesson
    assert lesson is not None, "a table is freed from a lesson that its game no longer has"
    return lesson


def checked(position: Position) -> Position:
    """A stored table, which plays on freely if today's rules or script no longer fit its place."""
    record, match = position.record, position.match
    if record.lesson is None:
        return position
    lesson = box_of(match.scenario).lesson
    with suppress(RefusedError), running_rules(record, "its lesson"):
        if lesson and not position.stranded and lesson.holds(match, record.lesson):
            return position
    return dataclasses.replace(position, record=replace(record, lesson=None))


def check_free(record: Record) -> None:
    if record.lesson:
        raise RefusedError("guided", "This cannot be done during a lesson. Leave the guide first.")


def answer(before: Position, place: Place, given: Answer) -> Draft:
    wanted = lesson_of(before.match).wanted(place)
    if not wanted:
        raise RefusedError(
            "guided", "The lesson wants no move now. Go on to its next beat, or leave the guide."
        )
    if given.choice != wanted[0]:
        raise RefusedError("guided", f"The lesson wants {wanted[0]!r} here. Play that, or leave the guide.")
    return _go_on(before, place)


def read_on(before: Position, number: int) -> Draft | None:
    """Past the beat of that number. None if that is done already."""
    place = before.record.lesson
    if place is None:
        raise RefusedError("stale", "This table follows no lesson now. Read it again.")
    lesson = lesson_of(before.match)
    if number < lesson.number(place):
        return None
    if number > lesson.number(place):
        raise RefusedError("stale", "The lesson has not come to that beat. Read the table again.")
    if lesson.wanted(place):
        raise RefusedError("guided", "This beat ends with a move. Play it, or leave the guide.")
    return leave(before) if lesson.is_last(place) else _go_on(before, place)


def sequel(before: Position) -> Draft | None:
    """The script's next move, if it is in the middle of playing some."""
    place = before.record.lesson
    return _go_on(before, place) if place and lesson_of(before.match).is_playing(place) else None


def leave(before: Position) -> Draft | None:
    """The lesson's seed is no secret, so what is to come is drawn afresh. None if there is no lesson."""
    if before.record.lesson is None:
        return None
    match = before.match.clone()
    match.renew_chance()
    return scripted(before, replace(before.record, lesson=None), match, [])


def _go_on(before: Position, place: Place) -> Draft:
    match = before.match.clone()
    with running_rules(before.record, place):
        place, played = lesson_of(match).go_on(match, place)
    return scripted(before, replace(before.record, lesson=place), match, [Answer(*each) for each in played])
