"""What a combat on the map is worth, by its odds, alone or with a partner."""

from functools import cached_property
from typing import NamedTuple

from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.strength import Bout, average
from tablee.games.euthia.bot.threats import samples, threat_of
from tablee.games.euthia.bot.worth import DEATH, REPUTATION, reward_worth
from tablee.games.euthia.hexes import Hex, anchor_of
from tablee.games.euthia.pack import deck_lists
from tablee.games.euthia.pack.base import MINES, NO_TOKENS
from tablee.games.euthia.rules.fellowship.cards import card_in_force
from tablee.games.euthia.rules.guards import bounty_of, elite_for, guard_deck
from tablee.games.euthia.rules.land import distances
from tablee.games.euthia.rules.spoils import is_in_range
from tablee.games.euthia.state import Ground
from tablee.games.euthia.vocabulary import amount

_PARTNERS_TOKEN = {True: 6.5, False: 3.0}
"""By whether their turn is still to come."""


class Wager(NamedTuple):
    worth: float
    bout: Bout


class Foes(NamedTuple):
    """Any card of a deck, or else a row."""

    deck: str = ""
    row: tuple[str, ...] = ()
    halved: bool = False


def guard_key(place: Hex, ground: Ground) -> str:
    """The same for all the hexes that one combat frees."""
    return f"held{anchor_of(place)}" if ground.held else f"guard{place}"


class Wagers:
    def __init__(self, goals: Goals) -> None:
        self._goals, self._game = goals, goals.game
        self._bouts: dict[tuple[Foes, float, int | None], Bout] = {}

    def guard(self, place: Hex, health: float) -> Wager:
        return max(self.options(place, round(health)).values())

    def elite(self, place: Hex, health: float) -> Wager:
        return max(self.options(place, health, is_elite=True).values())

    def options(self, place: Hex, health: float, *, is_elite: bool = False) -> dict[int | None, Wager]:
        """With each seat that could be the partner, and with none."""
        mates = [None, *(mate for mate, reach in self._partners if place in reach)]
        return {mate.seat if mate else None: self._wager(place, health, mate, is_elite) for mate in mates}

    @cached_property
    def _partners(self) -> list[tuple[Goals, dict[Hex, int]]]:
        ready = (mate for mate in self._goals.mates if "combat" in mate.hero.actions)
        reach = self._game.pack.figures.partner_reach
        return [(mate, distances(self._game, mate.hero.hex, reach)) for mate in ready]

    def _wager(self, place: Hex, health: float, mate: Goals | None, is_elite: bool) -> Wager:
        game, goals, ground = self._game, self._goals, self._game.land[place]
        fee = _PARTNERS_TOKEN[mate.seat in game.team.waiting] if mate else 0
        if ground.held:
            bout = self.bout(Foes(row=tuple(game.rules.holders(game, place))), health, mate)
            return Wager(goals.assault_worth(place, bout.chance) - 0.5 * fee, bout)
        if is_elite:
            foes, level = Foes(row=(elite_for(game, ground),)), ground.elite
            reward = game.pack.prizes[bounty_of(game, level)].effects
        else:
            foes, level = Foes(guard_deck(ground), halved=bool(ground.trampled)), ground.monster
            reward = game.pack.enemies[deck_lists(game.pack)[foes.deck][0]].reward
        prize = goals.appraiser.reward(reward) * is_in_range(game, goals.seat, level) + reward_worth(
            ground.loot
        )
        prize += goals.kill_worth(place, ground) + goals.towards_quest("kills", "kills2", "liberated")
        prize += is_elite * goals.deed_worth("elites") + bool(ground.monster) * goals.deed_worth("liberated")
        deeds = ("kills", *(f"kills{n}" for n in range(2, level + 1)), *["elites"] * is_elite)
        prize += goals.quest_share(*deeds, *["liberated"] * bool(ground.monster)) + goals.temper.victory
        prize += goals.temper.point * bool(ground.monster) * (1 + (ground.site in MINES)) / 2
        if mate and is_in_range(game, mate.seat, level):
            prize += REPUTATION * amount(reward, "rep")
        bout = self.bout(foes, health, mate)
        return Wager(bout.chance * prize - (1 - bout.chance) * DEATH - 0.15 * bout.wounds - fee, bout)

    def bout(self, foes: Foes, health: float, mate: Goals | None = None) -> Bout:
        key = foes, health, mate.seat if mate else None
        if key not in self._bouts:
            game, card = self._game, card_in_force(self._game)
            enemies = [game.pack.enemies[each] for each in foes.row]
            firsts = samples(game.pack, foes.deck) if foes.deck else [enemies.pop(0)]
            enemies += samples(game.pack, f"monster{card.monster}")[1:2] if card and card.monster else []
            others, bouts = [threat_of(game, enemy) for enemy in enemies], []
            for first in (threat_of(game, enemy, card.tokens if card else NO_TOKENS) for enemy in firsts):
                row = [first._replace(health=first.health - first.health // 2 * foes.halved), *others]
                ally = mate.prowess if mate else None
                bouts.append(self._goals.prowess.facing(row, health, ally, card.area if card else 0))
            self._bouts[key] = average(bouts)
        return self._bouts[key]
