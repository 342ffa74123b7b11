"""One scenario, in solo, in competition or in Fellowship."""

from collections.abc import Mapping
from typing import cast

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack.scenarios import Difficulty
from tablee.games.euthia.rules.fellowship.successes import level_reached
from tablee.games.euthia.rules.mode import RULESET, Mode
from tablee.games.euthia.rules.rounds import Rounds
from tablee.games.euthia.rules.scoring import outcome_of
from tablee.games.euthia.rules.setup import SetUp
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.state import Fellowship, Hero, World

COMPETITIVE, FELLOWSHIP = "competitive", "fellowship"
NO_FELLOWSHIP = (
    "The booklet rules this scenario out of the Fellowship: heroes compete for rank in it (S-209)."
)


class SingleScenario(Mode):
    players = (1, 2, 3, 4)

    def __init__(self, book: Mapping[str, SpecialRules], page: str) -> None:
        self.id, self.book, self._page = f"{RULESET.id}/{page}", book, page

    def offer_options(self, players: int) -> dict[str, Option]:
        setup = self.pack.setups[self._page]
        difficulties = tuple(setup.rounds)
        options = {"difficulty": Option(difficulties, difficulties[0])}
        rituals = Option(("off", "on"), "off", only_with=("mode", FELLOWSHIP) if players > 1 else None)
        if players > 1 and not self.pack.successes[self._page].playable:
            return options | {"mode": Option((COMPETITIVE,), COMPETITIVE, {FELLOWSHIP: NO_FELLOWSHIP})}
        if players > 1:
            options["mode"] = Option((COMPETITIVE, FELLOWSHIP), COMPETITIVE)
        if "ritual" not in setup.special:
            options["rituals"] = rituals
        return options

    def is_cooperative(self, options: Mapping[str, str]) -> bool:
        return options.get("mode") == FELLOWSHIP

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[World, Step]:
        game = World([Hero() for _ in range(players)], self._page, cast("Difficulty", options["difficulty"]))
        game.fellowship = Fellowship() if self.is_cooperative(options) else None
        # A scenario that has ritual tiles of its own offers no option, and uses them without rivals (E-91).
        game.rituals = not game.has_rivals and options.get("rituals", "on") == "on"
        return game, PlayScenario()


class PlayScenario(Step):
    def start(self, game: World) -> Flow:
        return self.do(SetUp(), Rounds(), then=self.end)

    def end(self, game: World) -> Outcome:
        success = level_reached(game) if game.fellowship else "success" * game.rules.is_met(game)
        game.emit(
            "ended", "S-205" if game.fellowship else "S-32", ending=success or "failure", round=game.round
        )
        return outcome_of(game, success or "failure", is_won=bool(success))
