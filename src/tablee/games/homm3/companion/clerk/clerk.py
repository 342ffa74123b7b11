"""Follows steps as the engine does, but within one chore."""

from collections.abc import Callable, Sequence
from functools import wraps
from inspect import signature
from typing import Any, Concatenate, ParamSpec, TypeVar

from tablee.engine.chance import Chance
from tablee.engine.events import Journal, Value
from tablee.engine.shapes import duplicate
from tablee.engine.steps import Ask, Do, Flow, Step
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.clerk.lines import lines_for
from tablee.games.homm3.companion.clerk.props import clear_props, hand_out_props
from tablee.games.homm3.companion.clerk.questions import choose
from tablee.kit.companion import Talk, Text

P = ParamSpec("P")
S = TypeVar("S", bound=Step)
T = TypeVar("T")
StandIn = Callable[["Clerk", S], object]

PAUSED = object()
"""What a step gives if it has stopped where it was told to."""
_STAND_INS: dict[type[Step], StandIn[Any]] = {}


def stand_in(kind: type[S]) -> Callable[[StandIn[S]], StandIn[S]]:
    def register(function: StandIn[S]) -> StandIn[S]:
        _STAND_INS[kind] = function
        return function

    return register


class RealChance(Chance):
    """Whoever is about to roll or draw says how the players are asked for the results."""

    source: Callable[[Sequence[Any]], Sequence[Any]] | None = None
    results: list[Any] = []

    def pick(self, items: Sequence[T]) -> T:
        if self.source is None:
            return super().pick(items)
        self.results = self.results or list(self.source(items))
        result: T = self.results.pop(0)
        return result


class Clerk:
    def __init__(self, book: Book, talk: Talk) -> None:
        self.book, self.talk, self.table = book, talk, book.table
        self.chance = RealChance(book.chance.key)
        self.offers_cards = False
        """Whether each strike first asks what is played in it."""
        self.table.chance, self.table.journal, self.table.actor = self.chance, Journal(), None
        self._events_told = 0

    def run(self, *steps: Step) -> object:
        """Gives the last one's result."""
        result = None
        for step in map(duplicate, steps):
            result = _STAND_INS.get(type(step), Clerk.play)(self, step)
        return result

    def play(self, step: Step, until: str = "") -> object:
        """As at the table, with no stand-in."""
        return self.follow(step, step.start(self.table), until)

    def follow(self, step: Step, flow: Flow, until: str = "") -> object:
        """From what one of the step's methods gave, to its end, or up to the method of that name."""
        while isinstance(flow, Do | Ask):
            self.catch_up()
            if isinstance(flow, Do):
                result = self.run(*flow.children)
            elif (result := choose(self.book, self.talk, step, flow.question)) is None:
                # Only a count that the players have overridden leaves a rule with no answer.
                flow = None
                break
            if not flow.then:
                flow = result
            elif flow.then == until:
                return PAUSED
            else:
                then = getattr(step, flow.then)
                takes_result = result is not None and len(signature(then).parameters) > 1
                flow = then(self.table, result) if takes_result else then(self.table)
        step.leave(self.table)
        self.catch_up()
        return flow

    def say(self, key: str, rule: str, /, **args: Value) -> None:
        """A line of the log, which is also shown with the next question."""
        self.catch_up()
        self._write(Text(key, args), rule)

    def catch_up(self) -> None:
        for line, rule in lines_for(self.book, self.table.journal.since(self._events_told)):
            self._write(line, rule)
        self._events_told = self.table.journal.length

    def _write(self, line: Text, rule: str) -> None:
        self.book.say(line, rule)
        self.talk.note(line, rule, ours="ours" in line.args)


def chore(work: Callable[Concatenate[Clerk, P], None]) -> Callable[Concatenate[Book, Talk, P], None]:
    @wraps(work)
    def with_clerk(book: Book, talk: Talk, /, *args: P.args, **kwargs: P.kwargs) -> None:
        clerk = Clerk(book, talk)
        hand_out_props(clerk.table)
        work(clerk, *args, **kwargs)
        clerk.catch_up()
        clear_props(clerk.table)

    return with_clerk
