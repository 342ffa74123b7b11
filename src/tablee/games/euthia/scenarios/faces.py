"""Les Visages du Démon: open the abysses and defeat three Manifestations, under his Fury (S-98 to S-114)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex, centre_of, is_centre
from tablee.games.euthia.plots import Fragments
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import SHIELD, SUFFER, Act
from tablee.games.euthia.rules.combat import Combat
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.compass import by_compass
from tablee.games.euthia.rules.general.placement import draw_site
from tablee.games.euthia.rules.general.towers import (
    cast_out,
    centre_site,
    has_minions,
    muster,
    place_minion,
    towers,
)
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.land import destroy, has_token, label_at, place_token
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.state import Ground, World
from tablee.kit.picks import Pick, pick

DEMON = "demon"
DEFENCE = "defence"
"""A hero holds this token while their Magic Defence is active."""
ABYSS_ROUNDS = {"blue": 2, "yellow": 5, "red": 8}
MINION_ROUNDS = (3, 7, 10)
"""Of each level."""
MANIFESTATIONS_REPUTATION = (0, 1, 3, 6)

OFFER, CHALLENGE = pick("offer"), pick("challenge")


class FacesOfTheDemon(SpecialRules):
    page = "5"
    rule = "S-98"
    barring = (DEMON,)
    single_tokens = (DEFENCE,)

    def new_plot(self, game: World) -> Fragments:
        return Fragments([[] for _ in game.seats])

    def is_met(self, game: World) -> bool:
        return any(len(beaten) == len(ABYSS_ROUNDS) for beaten in game.story(Fragments).beaten)

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        if centre_site(game, anchor) == "tower":
            if DEMON not in game.figures:
                game.figures[DEMON] = centre_of(anchor)
                game.emit("appeared", "S-101", figure=DEMON, hex=centre_of(anchor))
            muster(game, anchor, game.pack.apparitions[label_at(game, anchor)], "S-101")

    def start_round(self, game: World) -> Sequence[Step]:
        placed = game.story(Fragments).abysses
        for key, abyss in game.pack.abysses.items():
            if key not in placed and ABYSS_ROUNDS[abyss.colour] <= game.round and (place := draw_site(game)):
                game.emit("abyss_opened", "S-108", hex=place, site=game.land[place].site, colour=abyss.colour)
                placed[key] = place
                destroy(game, place, "abyss")
        for _ in game.seats if game.round in MINION_ROUNDS else ():
            if place := draw_site(game):
                place_minion(game, place, MINION_ROUNDS.index(game.round) + 1, "S-109")
        return ()

    def end_round(self, game: World) -> Sequence[Step]:
        return () if self.is_met(game) else [*map(Fury, game.order), DemonLeaps()]

    def is_closed(self, game: World, place: Hex) -> bool:
        return game.land[place].site == "tower" and (
            has_minions(game, place) or super().is_closed(game, place)
        )

    def on_arrival(self, game: World, seat: int) -> Sequence[Step]:
        if game.land[game.heroes[seat].hex].site != "tower":
            return ()
        return [*_recharge(game, seat, "S-102"), cast_out(game, seat)]

    def marks_victory(self, game: World, place: Hex) -> bool:
        return centre_site(game, place) != "tower"

    def after_victory(self, game: World, seat: int, place: Hex, before: Ground) -> Sequence[Step]:
        return _recharge(game, seat, "S-100") if before.monster and before.guard != "monster" else ()

    def offers(self, game: World, seat: int) -> list[Pick]:
        hero = game.heroes[seat]
        if game.land[hero.hex].site != "abyss":
            return []
        abyss = game.pack.abysses[abyss_at(game, hero.hex)]
        if not has_token(game.land[hero.hex], seat, "hero"):
            return [OFFER] * can_pay(game.pack, hero, abyss.cost)
        return [CHALLENGE] * (may_challenge(game, seat, abyss.colour) and has_action(game, seat, "combat"))

    def tallies(self, game: World, seat: int) -> dict[str, int]:
        return {"manifestations": MANIFESTATIONS_REPUTATION[len(game.story(Fragments).beaten[seat])]}


def _recharge(game: World, seat: int, rule: str) -> list[Step]:
    return [] if game.heroes[seat].tokens.get(DEFENCE) else [Gain(seat, f"token {DEFENCE}", rule)]


def abyss_at(game: World, place: Hex) -> str:
    return next(key for key, each in game.story(Fragments).abysses.items() if each == place)


def may_challenge(game: World, seat: int, colour: str) -> bool:
    fragments = game.story(Fragments)
    places = [
        fragments.abysses.get(key) for key, abyss in game.pack.abysses.items() if abyss.colour == colour
    ]
    is_paid = all(place and has_token(game.land[place], seat, "hero") for place in places)
    return is_paid and colour not in fragments.beaten[seat]


def fury_wounds(max_health: int, protection: int) -> int:
    return max(0, max_health // 2 - protection)


def is_sheltered(game: World, place: Hex) -> bool:
    """S-105."""
    is_by_tower = not is_centre(place) and centre_site(game, place) == "tower"
    return is_by_tower and game.figures.get(DEMON) != centre_of(place)


def fury_against(game: World, seat: int) -> int:
    hero = game.heroes[seat]
    return fury_wounds(outfit_of(game.pack, hero).max_health, hero.tokens.get("protection", 0))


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
        return self.do(ManifestationCombat(self.seat, place, f"{colour}_manifestation"))


class ManifestationCombat(Combat):
    def conquer(self, game: World) -> Sequence[Step]:
        game.story(Fragments).beaten[self.seat].append(self.enemy.removesuffix("_manifestation"))
        return ()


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
