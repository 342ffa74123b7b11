"""A guided first game: a fixed position under the real rules, and a script of beats from there.

A game's `lesson.toml` holds it. Its catalogue words each beat as `lesson.<id>.title` and `lesson.<id>`, and
tells how to make a gesture in `lesson.<id>.task`.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from tablee.engine.errors import IllegalMoveError
from tablee.engine.match import Match
from tablee.engine.scenario import Scenario

LEARNER = 0
"""The seat of the one who is taught."""

PagePart = Literal[
    "prompt",
    "order",
    "stats",
    "seats",
    "hand",
    "sheet",
    "outlook",
    "goal",
    "vitals",
    "tokens",
    "fight",
    "hint",
    "rules",
]

Played = tuple[int, str, str]
"""A seat, its decision's id and its choice."""


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """One idea. With no `gesture`, the learner reads it and goes on."""

    id: str
    rule: str = ""
    things: tuple[str, ...] = ()
    """What it points at in the scene: pieces, cells, trays and cards."""
    parts: tuple[PagePart, ...] = ()
    gesture: tuple[str, ...] = ()
    """The learner's choices, which may take several actions. Rivals pass between them."""
    then: tuple[str, ...] = ()
    """Played at its end, each by the first seat that is offered it."""


class Place(Struct, frozen=True):
    """A beat, and how many of its choices have been made."""

    beat: str
    made: int = 0


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """The last beat is the recap. A script leaves out the passes that a table would play by itself."""

    scenario: str
    players: int
    seed: int
    minutes: int
    beats: tuple[Beat, ...]
    options: dict[str, str] = {}
    prelude: tuple[str, ...] = ()

    def begin(self, scenario: Scenario) -> tuple[Match, Place]:
        match = Match.begin(scenario, self.players, self.seed, self.options)
        _pass_on(match)
        _play_all(match, self.prelude)
        return match, Place(self.beats[0].id)

    def number(self, place: Place) -> int:
        return [beat.id for beat in self.beats].index(place.beat)

    def beat(self, place: Place) -> Beat:
        return self.beats[self.number(place)]

    def wanted(self, place: Place) -> tuple[str, ...]:
        """The choices that the learner has yet to make in this beat."""
        return self.beat(place).gesture[place.made :]

    def is_last(self, place: Place) -> bool:
        return place.beat == self.beats[-1].id

    def is_playing(self, place: Place) -> bool:
        """Whether the learner has done their part of the beat, and the script has more to play."""
        return place.made > 0 and not self.wanted(place)

    def go_on(self, match: Match, place: Place) -> tuple[Place, list[Played]]:
        """Plays the beat's next choice, if it has one, and after its last turns to the next beat."""
        beat, wanted = self.beat(place), self.wanted(place)
        choices = beat.gesture + beat.then
        if wanted:
            played = [_play(match, LEARNER, wanted[0]), *_pass_on(match, until_learner=len(wanted) > 1)]
        else:
            played = _play_all(match, choices[place.made : place.made + 1])
        if place.made + 1 < len(choices):
            return Place(place.beat, place.made + 1), played
        return Place(self.beats[self.number(place) + 1].id), played

    def holds(self, match: Match, place: Place) -> bool:
        """Whether the rest of the script can be played from there, as other rules may not let it."""
        if all(beat.id != place.beat for beat in self.beats):
            return False
        rehearsal = match.clone()
        try:
            while not self.is_last(place):
                place, _ = self.go_on(rehearsal, place)
        except IllegalMoveError:
            return False
        return True


def load_lesson(folder: Path) -> Lesson | None:
    path = folder / "lesson.toml"
    return msgspec.toml.decode(path.read_bytes(), type=Lesson) if path.exists() else None


def _play(match: Match, seat: int, choice: str) -> Played:
    decision = match.require_decision(seat)
    match.play(seat, choice)
    return seat, decision.id, choice


def _play_all(match: Match, choices: Sequence[str]) -> list[Played]:
    played = []
    for choice in choices:
        offered = (each.seat for each in match.decisions if any(own.id == choice for own in each.choices))
        played += [_play(match, next(offered, LEARNER), choice), *_pass_on(match)]
    return played


def _pass_on(match: Match, *, until_learner: bool = False) -> list[Played]:
    played = []
    while passing := _next_pass(match, by_rivals=until_learner and not match.decision_for(LEARNER)):
        played.append(_play(match, *passing))
    return played


def _next_pass(match: Match, *, by_rivals: bool) -> tuple[int, str] | None:
    for decision in match.decisions:
        choice = decision.automatic_pass(despite_idle=not match.cooperative)
        if by_rivals:
            choice = next((each for each in decision.choices if each.role == "pass"), None)
        if choice:
            return decision.seat, choice.id
    return None
