"""The kinds of question that a chore can ask."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from tablee.engine.errors import IllegalMoveError
from tablee.kit.companion.dialogue import Dialogue, goes_on, is_number, is_words
from tablee.kit.companion.parts import Diagram
from tablee.kit.companion.questions import Amount, Answer, Atom, Question
from tablee.kit.companion.texts import Text, Wording, text

A = TypeVar("A", bound=Atom)
K = TypeVar("K")


class OthersSecretError(IllegalMoveError):
    """It shows only on its owner's phone."""


class Talk(Dialogue):
    """Each method gives an answer, or stops the chore to ask for it. Nothing is kept until the chore ends."""

    def pick(
        self, ask: Text, answers: Mapping[A, Wording | Answer], rule: str = "", *, by_name: bool = False
    ) -> A:
        """A lone answer is not asked for."""
        if len(answers) == 1:
            return next(iter(answers))
        question = Question(ask.id, "pick", ask, rule, answers=_listed(answers), by_name=by_name)
        picked: A = self._ask(question, answers.__contains__)
        return picked

    def yes(self, ask: Text, rule: str = "") -> bool:
        return bool(self.pick(ask, {1: text("companion.yes"), 0: text("companion.no")}, rule))

    def seat(self, ask: Text, among: Iterable[int] | None = None, rule: str = "") -> int:
        seats = self._game.seats if among is None else among
        return self.pick(
            ask, {seat: Answer(text("companion.seat", seat=seat), seat=seat) for seat in seats}, rule
        )

    def several(
        self,
        ask: Text,
        answers: Mapping[A, Wording | Answer],
        least: int = 0,
        most: int | None = None,
        rule: str = "",
    ) -> tuple[A, ...]:
        limit = len(answers) if most is None else most
        question = Question(ask.id, "several", ask, rule, answers=_listed(answers), least=least, most=limit)
        picked: tuple[A, ...] = self._ask(
            question, lambda r: _are(r, answers.__contains__) and least <= len(set(r)) == len(r) <= limit
        )
        return picked

    def dice(
        self,
        ask: Text,
        faces: Sequence[A],
        count: int = 1,
        rule: str = "",
        *,
        label: Callable[[A], Wording | Answer] = str,
        others: Sequence[A] = (),
    ) -> tuple[A, ...]:
        """Typed in, or rolled by the phone. It also serves for a card that is drawn and put back.

        The `others` can be typed in, but the phone never rolls them.
        """
        known = (*faces, *others)
        answers = _listed({face: label(face) for face in known})
        question = Question(ask.id, "dice", ask, rule, answers=answers, least=count, most=count, faces=faces)
        rolled: tuple[A, ...] = (
            self._ask(question, lambda r: _are(r, known.__contains__) and len(r) == count) if count else ()
        )
        return rolled

    def spot(self, ask: Text, diagram: Diagram, among: Collection[str], rule: str = "") -> str:
        question = Question(
            ask.id, "spot", ask, rule, answers=_listed({id: id for id in among}), diagram=diagram
        )
        return str(self._ask(question, among.__contains__))

    def number(self, ask: Text, least: int = 0, most: int | None = None, rule: str = "") -> int:
        """One beyond the bounds is questioned, and may stand."""
        value = int(
            self._ask(
                Question(ask.id, "number", ask, rule, amounts=[Amount("", least, least, most)]), is_number
            )
        )
        self.check(value, least, most, rule)
        return value

    def numbers(self, ask: Text, amounts: Mapping[K, Amount], rule: str = "") -> dict[K, int]:
        """Several on one screen, each from its start."""
        question = Question(ask.id, "numbers", ask, rule, amounts=list(amounts.values()))
        values = self._ask(question, lambda reply: _are(reply, is_number) and len(reply) == len(amounts))
        for value, amount in zip(values, amounts.values(), strict=True):
            self.check(value, amount.least, amount.most, rule)
        return dict(zip(amounts, values, strict=True))

    def words(self, ask: Text, rule: str = "") -> str:
        return str(
            self._ask(Question(ask.id, "text", ask, rule), lambda r: is_words(r) and r.strip())
        ).strip()

    def printed(self, label: Text, least: int = 0, most: int | None = None, rule: str = "") -> int:
        """A number on a real card. The label names it, as in "The Hydra's health at 3 players"."""
        question = Question(
            label.id, "number", label, rule, amounts=[Amount("", least, least, most)], is_printed=True
        )
        is_new = label.id not in self._game.printed
        value = int(self._recall(label, question, is_number))
        if is_new:
            self.check(value, least, most, rule)
        return value

    def printed_numbers(
        self, ask: Text, labels: Mapping[K, Text], rule: str = "", *, short: Mapping[K, Text] | None = None
    ) -> dict[K, int]:
        """Several numbers of one card. Those not yet known are asked on one screen, by any short names."""
        known = {*self._replies, *self._game.printed}
        if new := {
            label.id: Amount((short or labels)[key]) for key, label in labels.items() if label.id not in known
        }:
            question = Question(ask.id, "numbers", ask, rule, amounts=list(new.values()), is_printed=True)
            values = self._ask(question, lambda reply: _are(reply, is_number) and len(reply) == len(new))
            self._replies = {**self._replies, **dict(zip(new, values, strict=True))}
        return {key: self.printed(label, rule=rule) for key, label in labels.items()}

    def printed_pick(self, label: Text, answers: Mapping[A, Text], rule: str = "") -> A:
        question = Question(label.id, "pick", label, rule, answers=_listed(answers), is_printed=True)
        picked: A = self._recall(label, question, answers.__contains__, tuple(answers.items()))
        return picked

    def tell(self, what: Text, rule: str = "") -> None:
        """Something to do on the table before the chore goes on."""
        self._ask(Question(what.id, "tell", what, rule), goes_on)

    def secret(self, seat: int, what: Wording, rule: str = "") -> None:
        """Shown behind a curtain, on the seat's own phone or, if it has none, on one that is passed to it."""
        if seat in self._on_other_phones:
            raise OthersSecretError(
                "That secret belongs to a player who has their own phone. Look at it there."
            )
        self._ask(Question(f"secret {seat}", "secret", what, rule, seat=seat), goes_on)


def _are(reply: object, fits: Callable[[Any], object]) -> bool:
    return isinstance(reply, tuple) and all(map(fits, reply))


def _listed(answers: Mapping[A, Wording | Answer]) -> list[tuple[Atom, Answer]]:
    return [(value, each if isinstance(each, Answer) else Answer(each)) for value, each in answers.items()]
