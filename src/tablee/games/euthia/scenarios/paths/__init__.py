"""Chemins Effroyables: four solo adventures, each of five levels up to a final boss (S-155 to S-180)."""

from collections.abc import Mapping, Sequence

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack import paths
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.deeds import tally
from tablee.games.euthia.rules.mode import RULESET, Mode
from tablee.games.euthia.rules.rounds import Rounds
from tablee.games.euthia.rules.scoring import outcome_of
from tablee.games.euthia.rules.setup import SetUp
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.scenarios.paths.bosses import FaceBoss, final_boss
from tablee.games.euthia.scenarios.paths.journey import deadline, medal, reveal_level
from tablee.games.euthia.scenarios.paths.landmarks import place_landmarks
from tablee.games.euthia.scenarios.paths.quests import follow_journey, is_unaided_prey, journey_choices
from tablee.games.euthia.state import Ground, Hero, World
from tablee.kit.picks import Pick


class DreadfulPaths(SpecialRules):
    page = paths.PATHS
    rule = "S-155"

    def __init__(self, adventure: str) -> None:
        self.adventure = adventure

    def new_plot(self, game: World) -> Journey:
        return Journey(self.adventure)

    def is_met(self, game: World) -> bool:
        return game.story(Journey).fate == "slain"

    def is_over(self, game: World) -> bool:
        return bool(game.story(Journey).fate)

    def lay_out(self, game: World) -> None:
        reveal_level(game)

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        place_landmarks(game)

    def offers(self, game: World, seat: int) -> list[Pick]:
        return journey_choices(game)

    def upkeep(self, game: World, seat: int) -> Sequence[Step]:
        return follow_journey(game)

    def on_deeds(self, game: World, deeds: Sequence[str]) -> None:
        for counts in game.story(Journey).deeds.values():
            tally(counts, deeds)

    def after_turn(self, game: World, seat: int) -> None:
        game.story(Journey).deeds["turn"] = {}

    def holders(self, game: World, place: Hex) -> Sequence[str]:
        return [final_boss(game)]

    def meet_guard(self, game: World, seat: int) -> Step:
        return FaceBoss(seat) if game.land[game.heroes[seat].hex].held else super().meet_guard(game, seat)

    def after_victory(self, game: World, seats: list[int], place: Hex, before: Ground) -> Sequence[Step]:
        if not game.fight.gaar_spent and is_unaided_prey(game, place, game.pack.enemies[game.foe.key].level):
            self.on_deeds(game, ["unaided"])
        return ()

    def end_round(self, game: World) -> Sequence[Step]:
        if deadline(game) == game.round:
            game.story(Journey).fate = "late"
            game.emit("deadline_passed", "S-159")
        return ()


class Adventure(Mode):
    players = (1,)

    def __init__(self, number: int, name: str) -> None:
        self.id, self.book = f"{RULESET.id}/paths-{number}", {DreadfulPaths.page: DreadfulPaths(name)}

    def offer_options(self, players: int) -> dict[str, Option]:
        return {}

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[World, Step]:
        return World([Hero()], DreadfulPaths.page, "normal", rituals=True), PlayAdventure()


class PlayAdventure(Step):
    def start(self, game: World) -> Flow:
        return self.do(SetUp(), Rounds(), then=self.end)

    def end(self, game: World) -> Outcome:
        is_won = game.rules.is_met(game)
        ending = (medal(game.pack.paths, game.round) or "success") if is_won else "failure"
        game.emit("ended", "S-155", ending=ending, round=game.round)
        return outcome_of(game, ending, is_won=is_won)


ADVENTURES = tuple(Adventure(number, name) for number, name in enumerate(paths.ADVENTURES, 1))
