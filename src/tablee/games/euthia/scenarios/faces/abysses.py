"""Paying at the abysses, and fighting a Manifestation (S-110 to S-113)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.plots import Fragments
from tablee.games.euthia.rules.actions import spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.combat import Combat
from tablee.games.euthia.rules.costs import Pay
from tablee.games.euthia.rules.enemies import foe_of
from tablee.games.euthia.rules.land import has_token, place_token
from tablee.games.euthia.state import Foe, World
from tablee.kit.picks import pick

OFFER, CHALLENGE = pick("offer"), pick("challenge")


def abyss_at(game: World, place: Hex) -> str:
    return next(key for key, each in game.story(Fragments).abysses.items() if each == place)


def may_challenge(game: World, seat: int, colour: str) -> bool:
    fragments = game.story(Fragments)
    places = [
        fragments.abysses.get(key) for key, abyss in game.pack.abysses.items() if abyss.colour == colour
    ]
    is_paid = all(place and has_token(game.land[place], seat, "hero") for place in places)
    return is_paid and colour not in fragments.beaten[seat]


class MakeOffering(Act):
    verb = "offer"

    def start(self, game: World) -> Flow:
        place = game.heroes[self.seat].hex
        abyss = game.pack.abysses[abyss_at(game, place)]
        place_token(game, self.seat, place, "hero")
        game.emit("abyss_paid", "S-110", seat=self.seat, hex=place, colour=abyss.colour)
        return self.do(Pay(self.seat, abyss.cost, "S-110"))


class Challenge(Act):
    verb = "challenge"

    def start(self, game: World) -> Flow:
        place = game.heroes[self.seat].hex
        spend_action(game, self.seat, "combat")
        colour = game.pack.abysses[abyss_at(game, place)].colour
        return self.do(ManifestationCombat(self.seat, colour))


class ManifestationCombat(Combat):
    colour: str

    is_standard = True

    def row(self, game: World) -> list[Foe]:
        return [foe_of(game, f"{self.colour}_manifestation")]

    def conquer(self, game: World, victors: list[int]) -> Sequence[Step]:
        game.story(Fragments).beaten[self.seat].append(self.colour)
        return ()
