"""A classic combat between two players (H-91, H-94)."""

from collections.abc import Mapping

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Step
from tablee.games.homm3.army.notation import ROLES
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.aftermath import TRIBUTE, is_beaten_hero
from tablee.games.homm3.rules.escape import pay_enemy
from tablee.games.homm3.rules.morale import GainNegativeMorale
from tablee.games.homm3.scenarios.classic import Classic, PlayClassic, classic_terms
from tablee.games.homm3.scenarios.options import ARMY, MORALE, OBSTACLES, SETUP, level_option
from tablee.games.homm3.state import SEATS, Heroes, Player


class OpenBattle(Classic):
    id, page = "homm3/battle", "battle"
    players = (2,)
    opening = "hero_battle"

    def offer_options(self, players: int) -> dict[str, Option]:
        return {**rival_options(self.pack), "obstacles": OBSTACLES}

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Heroes, Step]:
        return Heroes([Player() for _ in SEATS]), PlayClassic(classic_terms(self.pack, options, ROLES))

    def may_surrender(self, seat: int) -> bool:
        return True

    def after_combat(self, game: Heroes, outcome: Outcome) -> list[Step]:
        beaten = next((seat for seat in SEATS if is_beaten_hero(game, outcome, seat)), None)
        if beaten is None:
            return []
        game.emit("tribute_paid", "H-94", seat=beaten, n=pay_enemy(game, beaten, TRIBUTE))
        return [GainNegativeMorale(beaten, after_combat=True)]


def rival_options(pack: Pack) -> dict[str, Option]:
    return {**dict.fromkeys(ROLES, ARMY), "level": level_option(pack, 5), "morale": MORALE, "setup": SETUP}
