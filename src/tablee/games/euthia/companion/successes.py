"""A Fellowship's success level, and what the next one lacks (S-205). The base box's scenarios share it."""

from dataclasses import dataclass
from functools import partial
from typing import get_args

from tablee.games.euthia.display.agendas.fellowship import condition_text
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import sentence
from tablee.games.euthia.pack.fellowship import Feat, Successes
from tablee.games.euthia.pack.scenarios import Difficulty
from tablee.games.euthia.rules.fellowship.successes import (
    LEVELS,
    Condition,
    Feats,
    conditions,
    outlook,
    success_level,
)
from tablee.kit.companion import Block, Notebook, Remark, Text, quoted, text
from tablee.kit.words import Words

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
_BEYOND_REPAIR: tuple[Feat, ...] = ("difficulty", "round")


def is_counted(table: Successes, feat: Feat) -> bool:
    return feat in table.needs or feat in table.needs_by_players


@dataclass(frozen=True)
class Standing:
    table: Successes
    players: int
    feats: Feats
    ours: bool = False
    """The table is our own, so all that follows from it is a suggestion."""

    def verdict(self) -> Remark:
        """Were the game to end now."""
        level = success_level(self.table, self.players, self.feats)
        line = text("keep.team.level", level=level) if level else text("keep.team.no_level")
        return Remark(
            line, self.table.rule, icon=icon("sign", "medal"), tone="good" if level else "bad", ours=self.ours
        )

    def headline(self) -> Text:
        level, _ = outlook(self.table, self.players, self.feats)
        if not level:
            return text("success.none")
        return text("success.reached" if self.feats.get("goal", 1) else "success.promised", level=level)

    def next_step(self) -> Text | None:
        level, wanted = outlook(self.table, self.players, self.feats)
        if level == wanted:
            return None
        # A level that is promised has already named the goal.
        lacking = [c for c in self._asked(wanted) if not (c.is_met or (level and c.feat == "goal"))]
        settled = (*_BEYOND_REPAIR, "unscathed") if self.feats.get("goal") else _BEYOND_REPAIR
        if barred := [each for each in lacking if each.feat in settled]:
            return text("keep.team.barred", level=wanted, needs=tuple(quoted(_lack(c)) for c in barred))
        return text("keep.team.lacks", level=wanted, needs=tuple(quoted(_lack(c)) for c in lacking))

    def lines(self) -> list[Remark]:
        return [Remark(line, self.table.rule, icon=picture, ours=self.ours) for line, picture in self._said()]

    def announce(self, game: Notebook) -> None:
        for line, _ in self._said():
            game.say(line, self.table.rule, ours=self.ours)

    def levels(self) -> list[Remark]:
        """All that each one asks."""
        return [Remark(partial(self._summary, level), self.table.rule, ours=self.ours) for level in LEVELS]

    def levels_block(self) -> Block:
        return Block(text("keep.team.levels"), self.levels(), icon=icon("sign", "medal"), folded=True)

    def _said(self) -> list[tuple[Text, str]]:
        lines = ((self.headline(), icon("sign", "medal")), (self.next_step(), icon("sign", "goal")))
        return [(line, picture) for line, picture in lines if line]

    def _asked(self, level: str) -> list[Condition]:
        return conditions(self.table, self.players, level, self.feats)

    def _summary(self, level: str, words: Words) -> str:
        needs = tuple(condition_text(words, each) for each in self._asked(level))
        return sentence(words("keep.team.asks", level=level, needs=needs))


def _lack(condition: Condition) -> Text:
    feat, needed, reached = condition
    if feat == "difficulty":
        return text("keep.team.lack.difficulty", name=DIFFICULTIES[needed])
    return text(f"keep.team.lack.{feat}", n=needed - reached, needed=needed)
