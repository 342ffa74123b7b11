"""L'Ire du Monde souterrain: hunt down three Risen, with two allies (S-115 to S-133)."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex, around, tile_of
from tablee.games.euthia.pack.scenarios import UNDERWORLD
from tablee.games.euthia.plots import Uprising
from tablee.games.euthia.rules.general.placement import site_on_tile
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.land import chapter_at, powers_at
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.rules.territory import explore
from tablee.games.euthia.scenarios.underworld.allies import ALLIES
from tablee.games.euthia.scenarios.underworld.market import OpeningMarket
from tablee.games.euthia.scenarios.underworld.risen import BROOCH, DEMON, RISEN
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

AURA_WOUNDS = 2


def is_in_aura(game: World, place: Hex) -> bool:
    """S-127."""
    return DEMON in game.figures and (game.figures[DEMON] in around(place) or bool(powers_at(game, place)))


class Underworld(SpecialRules):
    page = UNDERWORLD
    rule = "S-115"
    barring = (*RISEN, *ALLIES.values())

    def new_plot(self, game: World) -> Uprising:
        return Uprising()

    def is_met(self, game: World) -> bool:
        return len(game.story(Uprising).fallen) == len(RISEN)

    def opening(self, game: World) -> Sequence[Step]:
        return [OpeningMarket(game.order)]

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        tokens, risen = game.story(Uprising).tokens, []
        for name in RISEN:
            if name not in tokens and (site := site_on_tile(game, anchor, game.pack.risen[name].appears_on)):
                tokens[name] = [0] * len(game.heroes)
                game.figures[name] = site
                game.emit("appeared", "S-119", figure=name, hex=site)
                risen.append(name)
        for place in tile_of(anchor):
            if game.land[place].site == "ritual" and (ally := ALLIES.get(chapter_at(game, place))):
                game.figures[ally] = place
                game.emit("appeared", "S-128", figure=ally, hex=place)
        for name in risen:
            explore(game, game.figures[name], None)

    def start_round(self, game: World) -> Sequence[Step]:
        for seat in game.order:
            if is_in_aura(game, game.heroes[seat].hex):
                hurt(game, seat, AURA_WOUNDS, "aura", "S-127", "scenario")
        return ()

    def silences(self, game: World, place: Hex) -> bool:
        return self.is_closed(game, place)

    def offers(self, game: World, seat: int) -> list[Pick]:
        hero = game.heroes[seat]
        if BROOCH in hero.exhausted:
            return []
        return [pick("attack_risen", name) for name in RISEN if game.figures.get(name) in around(hero.hex)]
