"""Work in progress as data. A step's method returns `do`, `ask`, `abort`, or a result for its parent."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from tablee.engine.decisions import Choice

Flow = object
"""What a step's method returns. Anything but `do`, `ask` and `abort` ends the step and goes to its parent."""

Method = Callable[..., Flow]
Lister = Callable[[Any, int], Sequence[Choice]]


class Question(Struct, frozen=True, omit_defaults=True, gc=False):
    key: str
    seats: tuple[int, ...]
    lister: str
    """The step's method that lists a seat's choices: they are computed, never saved."""
    kind: Literal["private", "public", "team", "each"] = "private"


class Do(Struct, gc=False):
    children: "tuple[Step, ...]"
    then: str


class Ask(Struct, gc=False):
    question: Question
    then: str


class Abort(Struct):
    ancestor: "type[Step]"
    next_steps: "tuple[Step, ...]"


class Step(Struct, tag_field="step", tag=True, forbid_unknown_fields=True):
    """One rule being resolved. Its class name, fields and method names are save format.

    A step holds no hidden face and no other step.
    """

    def start(self, game: Any) -> Flow:
        raise NotImplementedError

    def leave(self, game: Any) -> None:
        """Clean up, whether the step ended or was aborted."""

    def do(self, *children: "Step", then: Method | None = None) -> Do:
        """Run the children in turn, then `then(game)`.

        The last child's result, if it gave one, goes to a further parameter of `then`, if it has one.
        Without `then`, the step ends with that result.
        """
        return Do(children, then.__name__ if then else "")

    def ask(self, key: str, seat: int, choices: Lister, *, then: Method, public: bool = False) -> Ask:
        """Ask one seat, then run `then(game, choice)`.

        A lone choice is still asked, since skipping it could betray a hand, unless the choices follow
        from `public` facts.
        """
        return Ask(Question(key, (seat,), choices.__name__, "public" if public else "private"), then.__name__)

    def ask_team(self, key: str, seats: Iterable[int], choices: Lister, *, then: Method) -> Ask:
        """Ask several seats one question: the first answer, from `game.actor`, withdraws it."""
        return Ask(Question(key, tuple(sorted(set(seats))), choices.__name__, "team"), then.__name__)

    def ask_each(self, key: str, seats: Iterable[int], choices: Lister, *, then: Method) -> Ask:
        """Ask several seats at once. `then` takes one answer, from `game.actor`, and asks the rest again.

        Those whose choices have not changed keep their decision's id.
        """
        return Ask(Question(key, tuple(sorted(set(seats))), choices.__name__, "each"), then.__name__)

    def abort(self, ancestor: "type[Step]", *next_steps: "Step") -> Abort:
        """Unwind through the nearest such step, and run `next_steps` in its place."""
        return Abort(ancestor, next_steps)


S = TypeVar("S")


class Frame(Struct, Generic[S], omit_defaults=True):
    """A step on the stack, with where it goes on. Generic so that a save decodes each game's own steps."""

    step: S
    then: str = ""
    waiting: tuple[S, ...] = ()
    """Children yet to start."""
    question: Question | None = None
