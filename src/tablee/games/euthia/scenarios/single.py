"""One scenario, in solo or in competition."""

from collections.abc import Mapping
from typing import cast

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import builtin_pack
from tablee.games.euthia.pack.scenarios import Difficulty
from tablee.games.euthia.rules.mode import RULESET, Mode
from tablee.games.euthia.rules.rounds import Rounds
from tablee.games.euthia.rules.scoring import outcome_of
from tablee.games.euthia.rules.setup import SetUp
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.state import Hero, World


class SingleScenario(Mode):
    players = (1, 2, 3, 4)

    def __init__(self, book: Mapping[str, SpecialRules], page: str) -> None:
        self.id, self.book, self._page = f"{RULESET.id}/{page}", book, page

    def offer_options(self, players: int) -> dict[str, Option]:
        setup = builtin_pack().setups[self._page]
        difficulties = tuple(setup.rounds)
        options = {"difficulty": Option(difficulties, difficulties[0])}
        if players > 1:
            options["mode"] = Option(("competitive",), "competitive")
        elif "ritual" not in setup.special:
            options["rituals"] = Option(("off", "on"), "off")
        return options

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[World, Step]:
        # A scenario that has ritual tiles of its own offers no option, and uses them in solo (E-91).
        rituals = players == 1 and options.get("rituals", "on") == "on"
        difficulty = cast("Difficulty", options["difficulty"])
        return World([Hero() for _ in range(players)], self._page, difficulty, rituals), PlayScenario()


class PlayScenario(Step):
    def start(self, game: World) -> Flow:
        return self.do(SetUp(), Rounds(), then=self.end)

    def end(self, game: World) -> Outcome:
        outcome = outcome_of(game)
        game.emit("ended", "S-32", ending=outcome.ending, round=game.round)
        return outcome
