"""In a close combat, each answer is played for two exchanges, and the odds are taken from there."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.search.ambition import ambitions
from tablee.games.euthia.bot.search.instinct import Instinct, instincts
from tablee.games.euthia.bot.strength import Prowess, mean_blows
from tablee.games.euthia.bot.threats import Threat
from tablee.games.euthia.bot.worth import DEATH, WOUND
from tablee.games.euthia.rules.dice import raised
from tablee.games.euthia.rules.melee import standing
from tablee.games.euthia.state import Hero, World
from tablee.kit.strategy import Plan

_ANSWERS = 4
_EXCHANGES = 2
_LOST, _WON = 0.03, 0.95
"""Beyond these chances, the combat is as good as settled."""
_TRUST = 1.0
"""In the best rated answer: simulations must beat it by this much."""
_PER_LEVEL, _BOSS = 9.0, 60.0
_TRICK = 0.7
"""What a chaos token is worth, in wounds and in damage."""


class CombatStrategy(Instinct):
    def candidates(self, match: Match, decision: Decision) -> Sequence[Plan]:
        answers = [choice for _, choice in instincts(match, decision)]
        if not _LOST < victory_odds(self.game) < _WON:
            return [Plan((answers[0],))]
        # The ratings tell one card's face from another no better than chance.
        tried = answers if decision.question == "chaos" else answers[:_ANSWERS]
        return [Plan((choice,), _TRUST * (choice == answers[0])) for choice in tried]

    def is_horizon(self, match: Match, depth: int) -> bool:
        fight = World.of(match).fighting
        if fight is None or fight.is_strike or self._have_fallen(World.of(match)):
            return True
        # The odds suppose that the enemies attack next.
        is_due = match.decisions[0].question in ("heal", "chaos", "defend")
        return is_due and fight.round >= self.game.fight.round + _EXCHANGES

    def evaluate(self, match: Match) -> Sequence[float]:
        game, party = World.of(match), self.game.fight.seats
        chance = self._chance(game)
        spent = [_spent(goals, game.heroes[goals.seat]) for goals in self._goals]
        worth = chance * self._stake - sum(spent[seat] for seat in party)
        for before, hero in ((self.game.heroes[seat], game.heroes[seat]) for seat in party):
            survival = chance * (hero.deaths == before.deaths)
            worth += survival * WOUND * hero.health - (1 - survival) * DEATH
        if not game.has_rivals:
            return [worth] * len(spent)
        return [worth if seat in party else -worth / (len(spent) - 1) - spent[seat] for seat in game.seats]

    @cached_property
    def _goals(self) -> list[Goals]:
        return [ambitions(self.game, seat) for seat in self.game.seats]

    @cached_property
    def _stake(self) -> float:
        enemies = (self.game.pack.enemies[foe.key] for foe in self.game.fight.foes)
        return sum(_PER_LEVEL * enemy.level if enemy.deck else _BOSS for enemy in enemies)

    def _chance(self, game: World) -> float:
        if self._have_fallen(game):
            # A boss that kills as it falls is defeated all the same (E-69).
            return float(game.rules.is_met(game) and not self.game.rules.is_met(self.game))
        return victory_odds(game) if game.fighting and not game.fight.is_strike else 1.0

    def _have_fallen(self, game: World) -> bool:
        return all(game.heroes[seat].deaths > self.game.heroes[seat].deaths for seat in self.game.fight.seats)


def victory_odds(game: World) -> float:
    """Of the combat being fought."""
    fight, row = game.fight, list[Threat]()
    heroes = [game.heroes[seat] for seat in fight.seats]
    leader, *partner = party = [Prowess(game, hero) for hero in heroes]
    # Prowess counts on a first strike, which is past.
    struck = sum(mean_blows(game.pack, each.outfit)[1] for each in party) * bool(fight.round)
    for foe in (fight.foes[n] for n in standing(fight)):
        enemy, health = game.pack.enemies[foe.key], foe.health - foe.damage + foe.shield + struck * (not row)
        row.append(Threat(health, raised(enemy.wounds, foe.wounds), _TRICK * foe.chaos, enemy.burst))
    if not row:
        return 1.0
    return leader.facing(row, heroes[0].health, partner[0] if partner else None, fight.area).chance


def _spent(before: Goals, hero: Hero) -> float:
    """The worth of what the hero had and has no more. Spoils are left out, since the stake counts them."""
    old, appraiser = before.hero, before.appraiser
    items = Counter([*old.sack, *old.pouch, *["gaar"] * old.gaar])
    items -= Counter([*hero.sack, *hero.pouch, *["gaar"] * hero.gaar])
    cards = Counter(card.pool for card in old.hand) - Counter(card.pool for card in hero.hand)
    return sum(appraiser.item(key, 0) for key in items.elements()) + sum(
        map(appraiser.card, cards.elements())
    )
