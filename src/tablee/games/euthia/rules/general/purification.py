"""Purifying a corrupted elemental (S-4 to S-8)."""

from tablee.engine.steps import Flow
from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.rules.actions import has_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.land import CORRUPTED, alter, bank_tokens, elemental_of
from tablee.games.euthia.rules.quests import meet_request, request_choices
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick

PURIFICATION_PLACES = 2


def purification_choices(game: World, seat: int) -> list[Pick]:
    ground = game.land[game.heroes[seat].hex]
    if elemental_of(ground) != CORRUPTED or (ground.monster and not has_action(game, seat, "combat")):
        return []
    return request_choices(game, seat, "purify", "purification")


class Purify(Act):
    verb = "purify"

    def start(self, game: World) -> Flow:
        place = game.heroes[self.seat].hex
        ground = game.land[place]
        game.emit("purified", "S-4", seat=self.seat, hex=place, site=ground.site)
        if ground.site in (*POSTS, CORRUPTED):
            bank_tokens(game, place, ("interaction",))
        alter(game, place, corrupted=False, site="void" if ground.site == CORRUPTED else ground.site)
        fight = [game.rules.meet_guard(game, self.seat)] if ground.monster else []
        return self.do(*meet_request(game, self.seat, self.name, "S-4"), *fight)
