"""What the three classic combats share: given armies, no draws, and a result to carry back (H-91 to H-95)."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tablee.engine.decisions import Outcome
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.army.army import Army
from tablee.games.homm3.army.muster import Muster
from tablee.games.homm3.army.notation import read_armies
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.aftermath import (
    baseline_of,
    carry_back,
    clear_the_field,
)
from tablee.games.homm3.rules.battle import Battle
from tablee.games.homm3.rules.mode import Mode
from tablee.games.homm3.state import SEATS, Baseline, Heroes


class Classic(Mode):
    morale_offer = 1
    has_morale_tokens = True
    defender_holds = True


class ClassicTerms(Struct, frozen=True):
    """The options that the players have agreed on."""

    armies: tuple[Army, ...]
    level: int
    morale_decks: bool
    quick: bool
    obstacles: str


def classic_terms(pack: Pack, options: Mapping[str, str], sides: Sequence[str]) -> ClassicTerms:
    level, has_decks = int(options["level"]), options["morale"] == "decks"
    armies = read_armies(pack, [options[side] for side in sides], level=level, morale_decks=has_decks)
    return ClassicTerms(
        armies, level, has_decks, options["setup"] == "quick", options.get("obstacles", "none")
    )


class PlayClassic(Step):
    terms: ClassicTerms
    baseline: Baseline = Baseline()
    outcome: Outcome | None = None

    def start(self, game: Heroes) -> Flow:
        # The armies name hidden cards, which no step that is saved may hold.
        terms, self.terms = self.terms, replace(self.terms, armies=())
        return self.do(Muster(terms.armies, terms.level, terms.morale_decks), then=self.meet)

    def meet(self, game: Heroes) -> Flow:
        return self.fight(game)

    def fight(self, game: Heroes) -> Flow:
        self.baseline = baseline_of(game)
        return self.do(Battle(self.terms.quick, self.terms.obstacles), then=self.fought)

    def fought(self, game: Heroes, outcome: Outcome) -> Flow:
        self.outcome = outcome
        clear_the_field(game)
        return self.do(*game.scenario.after_combat(game, outcome), then=self.settle)

    def settle(self, game: Heroes) -> Outcome:
        assert self.outcome
        game.carry_back = tuple(carry_back(game, seat, self.baseline, self.outcome) for seat in SEATS)
        return self.outcome
