"""A question as its seat reads it, with the two shapes that most answers take."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from tablee.engine.steps import Step
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.movement import Teleport
from tablee.games.euthia.scenarios.paths.rewards import KeepArmour
from tablee.games.euthia.state import Hero, World
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Forecast, Note, Wager
from tablee.kit.words import Words, percent


class Asked(NamedTuple):
    game: World
    words: Words
    seat: int
    question: str
    step: Step | None

    @property
    def hero(self) -> Hero:
        return self.game.heroes[self.seat]

    @property
    def topic(self) -> str:
        """The question, told apart from another of the same name."""
        flight = self.game.pack.figures.flight
        if isinstance(self.step, Teleport) and self.step.reach == flight and "fly" in self.game.turn.done:
            return "flight"
        return "keep.armour" if isinstance(self.step, KeepArmour) else self.question

    def button(self, choice: Pick, *forecasts: Forecast, key: str = "", **args: object) -> Action:
        """Labelled `do.<key>`, or else by its verb."""
        label = self.words(f"do.{key or choice.verb}", **args)
        return Action(
            (choice.id,), label, role=choice.role, icon=icon("do", choice.verb), forecasts=forecasts
        )

    def wager(self, action: Action, fight: Forecast, key: str = "to_win") -> Action:
        """With the chance of victory on its face, so that buttons can be compared at a glance."""
        chance = sum(each.chance for each in fight.odds if each.tone == "good")
        odds = self.words(f"odds.{key}", chance=percent(self.words, chance))
        wager = Wager(action.label, chance, odds)
        return replace(action, label=f"{action.label} ({odds})", icon="", wager=wager)

    def ahead(self, key: str, rule: str, sign: str = "goal", **args: object) -> Forecast:
        """What a button would do, to be read before it is confirmed."""
        note = Note(self.words(f"ahead.{key}", **args), icon=icon("sign", sign), rule=rule)
        return Forecast(self.words("ahead.warning" if sign == "warning" else "ahead.title"), notes=(note,))


def on(action: Action, ids: Iterable[str], *then: str, idle: bool = False) -> list[Action]:
    """The same gesture from each of some things. They glow less for an idle one."""
    return [replace(action, picks=(id, *then), role="idle" if idle else "act") for id in ids]
