"""How a chore gets its answers. They are all its state, and they wait on the phone."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from tablee.kit.companion.keeper import Notebook, Printed
from tablee.kit.companion.parts import Remark
from tablee.kit.companion.questions import Atom, Question, Reply, UnansweredError
from tablee.kit.companion.texts import Text, Wording, text

LARGEST = 9999
LONGEST = 80
GO_ON = 1


class Dialogue:
    """An answer goes by its question's key and arguments. So if another phone has changed things meanwhile,
    what still applies is used and the rest is asked again.
    """

    def __init__(
        self, game: Notebook, replies: Mapping[str, Reply], on_other_phones: Collection[int] = ()
    ) -> None:
        self.used: dict[str, Reply] = {}
        self._game, self._replies, self._on_other_phones = game, replies, on_other_phones
        self._asked: Counter[str] = Counter()
        self._notes: list[Remark] = []

    def note(self, wording: Wording, rule: str = "", *, ours: bool = False) -> None:
        """Shown with the next question only. What should stay goes in the log."""
        self._notes.append(Remark(wording, rule, ours=ours))

    def check(self, value: int, least: int | None, most: int | None, rule: str = "") -> None:
        if least is not None and value < least:
            self.doubt(text("companion.too_few", n=value, least=least), rule)
        elif most is not None and value > most:
            self.doubt(text("companion.too_many", n=value, most=most), rule)

    def doubt(self, why: Text, rule: str) -> None:
        """The entry breaks a rule. If the player insists it goes on, and the log says so."""
        self._ask(Question(why.id, "doubt", why, rule), goes_on)
        self._game.say(why, rule)
        self._game.emit("companion.overridden", "")

    def _recall(
        self,
        label: Text,
        question: Question,
        fits: Callable[[Any], object],
        options: tuple[tuple[Atom, Text], ...] = (),
    ) -> Any:
        """The entry keeps the value too, so that it can be replayed whatever is corrected later."""
        known = self._game.card_says(label)
        value = self.used.get(label.id, self._replies.get(label.id, known))
        if value is None or not fits(value):
            raise UnansweredError(replace(question, notes=self._notes))
        self.used[label.id] = value
        if label.id in self._replies:
            self._notes = []
        if value != known:
            assert not isinstance(value, tuple)
            self._game.printed[label.id] = Printed(label, value, options)
        return value

    def _ask(self, question: Question, fits: Callable[[Any], object]) -> Any:
        self._asked[question.id] += 1
        id, notes, self._notes = f"{question.id}#{self._asked[question.id]}", self._notes, []
        if id in self._replies:
            if fits(self._replies[id]):
                self.used[id] = self._replies[id]
                return self._replies[id]
            notes.append(Remark(text("companion.unfit"), tone="bad"))
        raise UnansweredError(replace(question, id=id, notes=notes))


def is_number(reply: object) -> bool:
    return type(reply) is int and abs(reply) <= LARGEST


def is_words(reply: object) -> bool:
    return isinstance(reply, str) and len(reply) <= LONGEST and reply.isprintable()


def goes_on(reply: object) -> bool:
    return reply == GO_ON
