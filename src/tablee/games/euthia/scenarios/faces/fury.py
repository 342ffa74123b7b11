"""The Demon's Fury, and his leap from Tower to Tower (S-104 to S-107)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex, centre_of, is_centre
from tablee.games.euthia.rules.acts import SHIELD, SUFFER
from tablee.games.euthia.rules.general.compass import by_compass
from tablee.games.euthia.rules.general.towers import (
    centre_site,
    towers,
)
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick

DEMON = "demon"
DEFENCE = "defence"
"""A hero holds this token while their Magic Defence is active."""


def fury_wounds(max_health: int, protection: int) -> int:
    return max(0, max_health // 2 - protection)


def is_sheltered(game: World, place: Hex) -> bool:
    """S-105."""
    is_by_tower = not is_centre(place) and centre_site(game, place) == "tower"
    return is_by_tower and game.figures.get(DEMON) != centre_of(place)


def fury_against(game: World, seat: int) -> int:
    hero = game.heroes[seat]
    sides = (0, *game.pack.figures.protection)
    protection = sides[min(hero.tokens.get("protection", 0), len(sides) - 1)]
    return fury_wounds(outfit_of(game.pack, hero).max_health, protection)


class Fury(Step):
    seat: int

    def start(self, game: World) -> Flow:
        if is_sheltered(game, game.heroes[self.seat].hex) or not fury_against(game, self.seat):
            game.emit("fury_spared", "S-105", seat=self.seat)
            return None
        return self.ask("fury", self.seat, self.choices, then=self.bear, public=True)

    def choices(self, game: World, seat: int) -> list[Pick]:
        return [SHIELD, SUFFER] if game.heroes[seat].tokens.get(DEFENCE) else [SUFFER]

    def bear(self, game: World, choice: Pick) -> None:
        if choice is SHIELD:
            game.heroes[self.seat].tokens[DEFENCE] = 0
            game.emit("fury_warded", "S-105", seat=self.seat)
        else:
            hurt(game, self.seat, fury_against(game, self.seat), "fury", "S-104")


class DemonLeaps(Step):
    def start(self, game: World) -> None:
        origin = game.figures.get(DEMON)
        if origin and (others := [place for place in towers(game).values() if place != origin]):
            game.figures[DEMON] = by_compass(game, others)
            game.emit("demon_leapt", "S-106", origin=origin, hex=game.figures[DEMON], n=len(others))
