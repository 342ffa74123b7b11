"""A classic combat at a town's walls (H-100 to H-104)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.army.army import PRESET, Army
from tablee.games.homm3.army.notation import ROLES
from tablee.games.homm3.rules.buildings import building_effects
from tablee.games.homm3.rules.siege import fortify
from tablee.games.homm3.scenarios.battle import OpenBattle, rival_options
from tablee.games.homm3.scenarios.classic import PlayClassic, classic_terms
from tablee.games.homm3.state import ATTACKER, DEFENDER, Heroes, Player


class Siege(OpenBattle):
    id, page = "homm3/siege", "siege"

    def offer_options(self, players: int) -> dict[str, Option]:
        return {**rival_options(self.pack), "citadel": Option(("on", "off"), "on")}

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Heroes, Step]:
        terms, has_citadel = classic_terms(self.pack, options, ROLES), options["citadel"] == "on"
        if has_citadel and options["defender"] == PRESET:
            terms = replace(terms, armies=(terms.armies[ATTACKER], Army(is_garrison=True)))
        root = PlaySiege(terms, has_citadel=has_citadel)
        return Heroes([Player(zone="left"), Player(zone="right")]), root

    def may_surrender(self, seat: int) -> bool:
        return seat != DEFENDER

    def after_combat(self, game: Heroes, outcome: Outcome) -> list[Step]:
        return super().after_combat(game, outcome) + building_effects(game, DEFENDER, "after_siege")


class PlaySiege(PlayClassic):
    has_citadel: bool = True

    def meet(self, game: Heroes) -> Flow:
        if self.has_citadel:
            fortify(game)
        return self.fight(game)
