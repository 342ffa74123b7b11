"""What a chore asks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tablee.kit.companion.parts import Diagram, Remark
from tablee.kit.companion.texts import Wording

Atom = int | str
Reply = Atom | tuple[Atom, ...]

QuestionKind = Literal[
    "pick", "several", "number", "numbers", "dice", "spot", "text", "doubt", "tell", "secret"
]
"""`pick` and `spot` take one value, `several` a list of different ones, `dice` one for each die, `numbers`
one for each amount. `doubt`, `tell` and `secret` take 1, to go on.
"""


@dataclass(frozen=True)
class Answer:
    """One that is offered."""

    label: Wording
    icon: str = ""
    seat: int | None = None
    detail: Wording = ""


@dataclass(frozen=True)
class Amount:
    label: Wording
    start: int = 0
    least: int = 0
    most: int | None = None
    icon: str = ""


@dataclass(frozen=True)
class Question:
    id: str
    kind: QuestionKind
    text: Wording
    rule: str = ""
    notes: Sequence[Remark] = ()
    answers: Sequence[tuple[Atom, Answer]] = ()
    amounts: Sequence[Amount] = ()
    least: int = 1
    most: int = 1
    """How many answers, or dice."""
    faces: Sequence[Atom] = ()
    """Of a die, each as often as it is printed, for a phone that rolls it."""
    diagram: Diagram | None = None
    seat: int | None = None
    """Whose secret it is."""
    is_printed: bool = False
    """The answer is to be read on a card, and will be remembered."""
    by_name: bool = False
    """The answers are shown in the reader's alphabetical order."""


class UnansweredError(Exception):
    """Stops a chore, which is run again from its start once there is an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question
