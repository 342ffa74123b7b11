"""What phase 4 would do as things stand. The advance itself runs, on a copy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from tablee.engine.rehearsal import understudy
from tablee.games.kingdom_rush.companion.advance import March
from tablee.games.kingdom_rush.companion.foes import place_of
from tablee.games.kingdom_rush.companion.notebook import Chronicle, Foe
from tablee.games.kingdom_rush.companion.path import Path
from tablee.games.kingdom_rush.display.icons import icon
from tablee.kit.companion import Answer, Remark, Talk, Text, Wording, text
from tablee.kit.companion.questions import Atom

A = TypeVar("A", bound=Atom)

WARNINGS = {
    "keep.breaks_through": "keep.alert.breach",
    "keep.escapes": "keep.alert.escape",
    "keep.lilith.blocked": "keep.alert.lilith",
}


class _Guess(Talk):
    """Asks nothing: it takes the first answer, and the least of any number that is not known."""

    def pick(
        self, ask: Text, answers: Mapping[A, Wording | Answer], rule: str = "", *, by_name: bool = False
    ) -> A:
        return next(iter(answers))

    def several(
        self,
        ask: Text,
        answers: Mapping[A, Wording | Answer],
        least: int = 0,
        most: int | None = None,
        rule: str = "",
    ) -> tuple[A, ...]:
        return ()

    def number(self, ask: Text, least: int = 0, most: int | None = None, rule: str = "") -> int:
        return least

    def printed(self, label: Text, least: int = 0, most: int | None = None, rule: str = "") -> int:
        known: int | None = self._game.card_says(label)
        return least if known is None else known


@dataclass(frozen=True)
class Outlook:
    fates: dict[int, Text]
    """By foe."""
    warnings: list[Remark]


def outlook(game: Chronicle, path: Path) -> Outlook:
    copy = understudy(game)
    copy.printed = game.printed
    March(copy, _Guess(copy, {}), path).advance()
    warnings = [
        Remark(Text(WARNINGS[event.key], event.args), event.rule, icon=icon("sign", "warning"), tone="bad")
        for event in copy.journal.since()
        if event.key in WARNINGS
    ]
    fates = {id: _fate(path, foe, copy.battle.foes.get(id)) for id, foe in game.battle.foes.items()}
    if copy.battle.is_lost:
        # The advance stops there, so those that have not moved may only have had no turn.
        fates = {id: fate for id, fate in fates.items() if fate.key != "keep.fate.stays"}
    return Outlook(fates, warnings)


def _fate(path: Path, before: Foe, after: Foe | None) -> Text:
    if after is None:
        return text("keep.fate.leaves")
    if after.steps == before.steps:
        return text("keep.fate.stays")
    return text("keep.fate.moves", to=path.name(place_of(path, after)))
