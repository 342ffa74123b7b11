"""An evening, or a campaign, beside the real box: a notebook and the entries that made it."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any, Self

import msgspec
from msgspec import Struct

from tablee.engine.chance import Chance
from tablee.engine.errors import TableeError
from tablee.engine.events import Journal
from tablee.engine.secrecy import conceal
from tablee.engine.shapes import duplicate, piles_in
from tablee.kit.companion.entries import Entry, StaleTapError, Tap, apply
from tablee.kit.companion.keeper import Keeper, Notebook, Printed
from tablee.kit.companion.pages import LaidPage, whole_page
from tablee.kit.companion.parts import Field
from tablee.kit.companion.questions import UnansweredError
from tablee.kit.companion.talk import Talk
from tablee.kit.companion.targets import PRINTED, Addresses, targets


class NeededLaterError(TableeError):
    """An entry cannot be undone while a later one rests on it."""

    def __init__(self, later: Entry) -> None:
        super().__init__("A later entry depends on this one. Undo that one first, or correct the numbers.")
        self.later = later


@dataclass(frozen=True)
class Sitting:
    """It never changes: an entry or an undo gives a new one."""

    keeper: Keeper[Any]
    pack: Struct
    key: bytes
    """Of its chance. Each entry has a stream of its own, so it draws alike each time that it is run."""
    game: Notebook
    printed: Mapping[str, Printed]
    entries: tuple[Entry, ...] = ()

    @classmethod
    def begin(
        cls,
        keeper: Keeper[Any],
        names: Sequence[str],
        options: Mapping[str, str] | None = None,
        printed: Mapping[str, Printed] | None = None,
        seed: int | None = None,
        pack: Struct | None = None,
    ) -> Self:
        keeper = keeper.using(pack)
        blank = keeper.new_notebook(list(names), keeper.settle_options(len(names), options))
        sitting = cls(keeper, keeper.pack, Chance.seeded(seed, "sitting").key, blank, printed or {})
        game = sitting._draft("", None)
        keeper.begin(game)
        return replace(sitting, game=game)

    def view(self, seat: int | None) -> Notebook:
        """All that a phone may know."""
        game = self._copy()
        conceal(piles_in(game), seat)
        return game

    def page(self, seat: int | None) -> LaidPage:
        """As that phone is to draw it."""
        game = self.view(seat)
        return LaidPage(whole_page(self.keeper, game, seat), game)

    def find(self, tap_id: str) -> int | None:
        """An entry's place."""
        return next((n for n in reversed(range(len(self.entries))) if self.entries[n].tap.id == tap_id), None)

    def enter(self, tap: Tap, seat: int | None = None, with_phones: Collection[int] = ()) -> Self:
        """Raises an UnansweredError for as long as the chore has a question."""
        if self.find(tap.id) is not None:
            return self
        game = self._draft(tap.id, seat)
        address = Addresses(game)
        found = (
            each for each in targets(whole_page(self.keeper, game, seat)) if address(each[0]) == tap.target
        )
        target, titles = next(found, (None, ()))
        if target is None:
            raise StaleTapError("That is no longer on the page: another phone may have done it already.")
        talk = Talk(game, tap.replies, [each for each in with_phones if each != seat])
        apply(game, talk, target, tap)
        entry = Entry(
            msgspec.structs.replace(tap, replies=talk.used),
            seat,
            (*titles, target.label) if isinstance(target, Field) else (target.label,),
            tuple(game.journal.since()),
            msgspec.json.encode(self.game).decode(),
            {id: self.printed.get(id) for id, each in game.printed.items() if each != self.printed.get(id)},
        )
        return replace(self, game=game, printed=game.printed, entries=(*self.entries, entry))

    def undo(self, place: int) -> Self:
        """Any entry. The later ones are entered again without it, with the answers that they had."""
        entry = self.entries[place]
        if entry.undone:
            return self
        entries = (*self.entries[:place], msgspec.structs.replace(entry, undone=True))
        sitting = replace(
            self, game=msgspec.json.decode(entry.before, type=self.keeper.notebook), entries=entries
        )
        overwritten = dict(entry.overwrote)
        for later in self.entries[place + 1 :]:
            sitting = sitting._enter_again(later)
            for id in () if later.undone else later.overwrote:
                overwritten.pop(id, None)
        printed = {id: each for id, each in {**self.printed, **overwritten}.items() if each}
        return replace(sitting, printed=printed)

    def _enter_again(self, entry: Entry) -> Self:
        if entry.undone or entry.tap.target.startswith(f"{PRINTED}."):
            kept = msgspec.structs.replace(entry, before=msgspec.json.encode(self.game).decode())
            return replace(self, entries=(*self.entries, kept))
        try:
            after = self.enter(msgspec.structs.replace(entry.tap, was=None), entry.seat)
        except (TableeError, UnansweredError):
            raise NeededLaterError(entry) from None
        again = msgspec.structs.replace(after.entries[-1], overwrote=entry.overwrote)
        return replace(self, game=after.game, entries=(*self.entries, again))

    def _copy(self) -> Notebook:
        game = duplicate(self.game)
        game.pack, game.scenario = self.pack, self.keeper
        game.printed = {id: copy(each) for id, each in self.printed.items()}
        return game

    def _draft(self, tap_id: str, seat: int | None) -> Notebook:
        game = self._copy()
        chance = Chance(blake2b(tap_id.encode(), key=self.key, digest_size=16).digest())
        game.attach(self.keeper, self.pack, chance, Journal())
        game.actor = seat
        return game
