"""Drives a sitting as its phones would, in a test's words.

    phone = Phone.at("homm3/skirmish", length="short")
    phone.tap("attack:0", 3, (1,))      # a button, by chore and arguments, then the replies in order
    phone.add("units.3.damage", 1)      # a field, by its place in the notebook
    assert phone.said() == ["0 → 1"]

Every question, entry and page is put into both languages on the way, so a missing message fails.
"""

from itertools import count

from msgspec import to_builtins

from tablee.engine.saves import seal
from tablee.games import box_of, find_keeper
from tablee.kit.companion.entries import Tap
from tablee.kit.companion.pages import whole_page
from tablee.kit.companion.questions import UnansweredError
from tablee.kit.companion.showing import show_entry, show_page, show_question
from tablee.kit.companion.sitting import Sitting
from tablee.kit.companion.targets import Addresses, targets
from tablee.kit.companion.texts import Speaker
from tablee.kit.words import LANGUAGES
from tablee.server.companion.files import SittingFile


class Phone:
    """`seat` is whose phone it is, or None if shared. `with_phones` are the seats that have their own."""

    def __init__(self, sitting):
        self.sitting, self.seat, self.with_phones = sitting, None, ()
        self.asked = []
        """The questions of the last entry."""
        self._ids = count()

    @classmethod
    def at(cls, scenario, players=None, *, seed=0, printed=None, **options):
        keeper = find_keeper(scenario)
        return cls(Sitting.begin(keeper, [""] * (players or keeper.players[0]), options, printed, seed))

    @property
    def game(self):
        return self.sitting.game

    def speaker(self, language="en"):
        box = box_of(self.sitting.keeper)
        return Speaker(
            box.folder, language, self.game.names, box.contents.messages(self.sitting.pack, language)
        )

    def targets(self):
        """All that can be tapped, by name."""
        game = self.sitting.view(self.seat)
        address = Addresses(game)
        return {address(each): each for each, _ in targets(whole_page(self.sitting.keeper, game, self.seat))}

    def screen(self, language="en"):
        return show_page(self.sitting.page(self.seat), self.speaker(language))

    def alerts(self):
        return [alert.text for alert in self.screen().alerts]

    def said(self, language="en"):
        """The lines of the last entry."""
        entry = show_entry(self.sitting.entries[-1], self.speaker(language), self.seat)
        return [line.text for line in entry.lines]

    def events(self, key):
        """The arguments of the last entry's events with this key."""
        return [event.args for event in self.sitting.entries[-1].events if event.key == key]

    def tap(self, target, *replies):
        return self._finish(target, replies)

    def add(self, target, by, *replies):
        return self._finish(target, replies, by=by)

    def set(self, target, to, *replies):
        return self._finish(target, replies, to=to)

    def question(self, target, *replies, **change):
        """What is asked after these replies. Nothing is entered."""
        before = self.sitting
        question = self.enter(target, _in_turn(list(replies)), **change)
        self.sitting = before
        assert question, "Nothing more is asked"
        return question

    def undo(self, place=None):
        live = [n for n, entry in enumerate(self.sitting.entries) if not entry.undone]
        self.sitting = self.sitting.undo(live[-1] if place is None else place)

    def enter(self, target, answer, **change):
        """Answer each question by a function. Gives the first to which it gives None."""
        id, replies, self.asked = f"tap {next(self._ids)} {len(self.sitting.entries)}", {}, []
        while True:
            try:
                self.sitting = self.sitting.enter(
                    Tap(id, target, replies, **change), self.seat, self.with_phones
                )
            except UnansweredError as stop:
                question = stop.question
            else:
                break
            assert question.id not in replies, f"{replies[question.id]!r} does not fit {question}"
            for language in LANGUAGES:
                show_question(question, self.speaker(language))
            self.asked.append(question)
            if (reply := answer(question)) is None:
                return question
            replies[question.id] = reply
        for language in LANGUAGES:
            self.said(language)
            self.screen(language)
        return None

    def _finish(self, target, replies, **change):
        assert target in self.targets(), f"No {target!r} among {list(self.targets())}"
        left = list(replies)
        question = self.enter(target, _in_turn(left), **change)
        assert not question, f"Still asked: {question}"
        assert not left, f"Never asked for {left}"
        return self


def saved(sitting):
    """As a server would export it."""
    parts = (sitting.key, sitting.game, sitting.entries, sitting.pack, dict(sitting.printed))
    return seal(to_builtins(SittingFile(sitting.keeper.id, "", *parts, photos={})))


def _in_turn(replies):
    return lambda question: replies.pop(0) if replies else None
