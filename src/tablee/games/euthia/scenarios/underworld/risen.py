"""Attacking a Risen, and where it flees (S-121 to S-126, S-133)."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex, around
from tablee.games.euthia.pack.scenarios import Payoff
from tablee.games.euthia.plots import Uprising
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.attacks import Strike, Struck, capped
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.acid import queue_acid
from tablee.games.euthia.rules.general.payoffs import payoff_for
from tablee.games.euthia.rules.general.placement import choose_site
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.land import CORRUPTED, ELEMENTALS, alter, mark_liberated, place_token, seats_on
from tablee.games.euthia.rules.territory import explore
from tablee.games.euthia.scenarios.underworld.allies import CallAllies
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

DEMON, FARRUGA, HYDRA = RISEN = ("risen_demon", "risen_farruga", "risen_hydra")
BROOCH = "brooch"
FARRUGA_WOUNDS = 6


def tokens_to_fell(game: World, name: str) -> int:
    return game.pack.risen[name].tokens_to_fell(len(game.heroes))


def tokens_left(game: World, name: str) -> int:
    return tokens_to_fell(game, name) - sum(game.story(Uprising).tokens.get(name, ()))


def spoils_for(back: Sequence[Payoff], tokens: int) -> str:
    """The top band of a card's back takes both rewards (S-133)."""
    return ", ".join(band.reward for band in back if band.least <= tokens)


def _mark_vacated(game: World, seat: int, place: Hex) -> None:
    alter(game, place, monster=0, loot="", trampled="")
    if game.land[place].site in (*ELEMENTALS, CORRUPTED):
        place_token(game, seat, place, "interaction")
    else:
        mark_liberated(game, seat, place)


class AttackRisen(Act):
    verb = "attack_risen"

    deaths: int = 0
    """The hero's, as the attack began."""

    def start(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        hero.exhausted.append(BROOCH)
        self.deaths = hero.deaths
        return self.do(CallAllies(self.seat, game.figures[self.name]), then=self.strike)

    def strike(self, game: World, bonuses: tuple[int, int]) -> Flow:
        damage, clover = bonuses
        return self.do(
            Strike(self.seat, game.figures[self.name], self.name, bonus=damage, clover=clover),
            then=self.look_up,
        )

    def look_up(self, game: World, struck: Struck) -> Flow:
        payoff = payoff_for(game.pack.risen[self.name].payoffs, struck.damage)
        place = game.figures[self.name]
        tokens = capped(payoff.tokens, tokens_left(game, self.name))
        game.story(Uprising).tokens[self.name][self.seat] += tokens
        left = tokens_left(game, self.name)
        game.emit("risen_hit", "S-122", seat=self.seat, figure=self.name, hex=place, n=tokens, left=left)
        if (left and hurt(game, self.seat, payoff.wounds, self.name, "S-122", "scenario")) or not tokens:
            return None
        boon = [ElementalBoon(self.seat, game.land[place].site, payoff.section == "any")] * bool(
            payoff.section
        )
        return self.do(Gain(self.seat, payoff.reward, "S-122"), *boon, then=self.flee if left else self.fall)

    def flee(self, game: World) -> None:
        if game.heroes[self.seat].deaths > self.deaths:
            return
        origin = game.figures[self.name]
        if place := choose_site(game, game.pack.risen[self.name].moves_to):
            game.figures[self.name] = place
            game.emit(
                "risen_moved", "S-124", figure=self.name, origin=origin, hex=place, site=game.land[place].site
            )
            _mark_vacated(game, self.seat, origin)
            explore(game, place, None)
        else:
            game.emit("risen_stayed", "S-124", figure=self.name)
        if self.name == HYDRA:
            queue_acid(game)
        elif self.name == FARRUGA:
            for seat in seats_on(game, around(game.figures[FARRUGA])):
                hurt(game, seat, FARRUGA_WOUNDS, FARRUGA, "S-125", "scenario")

    def fall(self, game: World) -> Flow:
        uprising, card, place = game.story(Uprising), game.pack.risen[self.name], game.figures.pop(self.name)
        uprising.fallen.append(self.name)
        game.emit("felled", "S-133", seat=self.seat, figure=self.name, hex=place)
        _mark_vacated(game, self.seat, place)
        tokens = uprising.tokens[self.name]
        back = (Payoff(1, card.spoils), Payoff(card.top_tokens, card.top_spoils))
        return self.do(
            *(Gain(each, spoils_for(back, tokens[each]), "S-133") for each in game.order if tokens[each])
        )


class ElementalBoon(Step):
    """A section of the card of the elemental under the Demon."""

    seat: int
    elemental: str
    any_section: bool

    def start(self, game: World) -> Flow:
        return self.ask("section", self.seat, self.sections, then=self.take, public=True)

    def sections(self, game: World, seat: int) -> list[Pick]:
        count = len(game.pack.elementals[self.elemental]) if self.any_section else 1
        return [pick("section", number=n) for n in range(count)]

    def take(self, game: World, choice: Pick) -> Flow:
        section = game.pack.elementals[self.elemental][choice.number or 0]
        return self.do(Gain(self.seat, section.effects, "S-126", "elemental", "scenario"))
