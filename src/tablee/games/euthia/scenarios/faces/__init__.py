"""Les Visages du Démon: open the abysses and defeat three Manifestations, under his Fury (S-98 to S-114)."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex, centre_of
from tablee.games.euthia.pack.scenarios import FACES
from tablee.games.euthia.plots import Fragments
from tablee.games.euthia.rules.actions import has_action
from tablee.games.euthia.rules.costs import can_pay
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.placement import draw_site
from tablee.games.euthia.rules.general.towers import (
    cast_out,
    centre_site,
    has_minions,
    muster,
    place_minion,
)
from tablee.games.euthia.rules.land import destroy, has_token, label_at
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.scenarios.faces.abysses import CHALLENGE, OFFER, abyss_at, may_challenge
from tablee.games.euthia.scenarios.faces.fury import DEFENCE, DEMON, DemonLeaps, Fury
from tablee.games.euthia.state import Ground, World
from tablee.kit.picks import Pick

ABYSS_ROUNDS = {"blue": 2, "yellow": 5, "red": 8}
MINION_ROUNDS = (3, 7, 10)
"""Of each level."""
MANIFESTATIONS_REPUTATION = (0, 1, 3, 6)


def is_demon_beaten(beaten: Sequence[Sequence[str]], is_fellowship: bool) -> bool:
    """By each hero's Manifestations (S-98, S-221)."""
    done = [len(colours) == len(ABYSS_ROUNDS) for colours in beaten]
    return all(done) if is_fellowship else any(done)


class FacesOfTheDemon(SpecialRules):
    page = FACES
    rule = "S-98"
    barring = (DEMON,)
    single_tokens = (DEFENCE,)

    def new_plot(self, game: World) -> Fragments:
        return Fragments([[] for _ in game.seats])

    def is_met(self, game: World) -> bool:
        return is_demon_beaten(game.story(Fragments).beaten, game.fellowship is not None)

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
        return [*map(Fury, game.order), DemonLeaps()]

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

    def after_victory(self, game: World, seats: list[int], place: Hex, before: Ground) -> Sequence[Step]:
        is_minion = before.monster and before.guard != "monster"
        return [step for seat in seats for step in _recharge(game, seat, "S-100")] if is_minion else ()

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
