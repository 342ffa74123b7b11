"""Pay at the abysses, grow until each Manifestation can be beaten, and live through the Fury."""

from collections.abc import Iterator

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.strength import Taste
from tablee.games.euthia.bot.worth import DEATH, WOUND, Wants, reward_worth
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.plots import Fragments
from tablee.games.euthia.rules.costs import can_pay
from tablee.games.euthia.rules.land import has_token
from tablee.games.euthia.scenarios.faces.abysses import CHALLENGE, OFFER, may_challenge
from tablee.games.euthia.scenarios.faces.fury import DEFENCE, fury_against, is_sheltered
from tablee.games.euthia.state import Ground, World


class FacesGoals(Goals):
    def __init__(self, game: World, seat: int) -> None:
        super().__init__(game, seat)
        if not game.has_rivals:
            self.taste = Taste(strike=0.8, health=1.0)

    def _unpaid(self) -> dict[str, Hex]:
        placed = self.game.story(Fragments).abysses
        return {
            key: place
            for key, place in placed.items()
            if not has_token(self.game.land[place], self.seat, "hero")
        }

    def wants(self) -> Wants:
        abysses = self.game.pack.abysses
        coming = [key for key in abysses if key not in self.game.story(Fragments).abysses][:2]
        return self.saving_for(
            [abysses[key].cost for key in (*self._unpaid(), *coming)], 5.0 + 0.5 * self.game.round
        )

    def kill_worth(self, place: Hex, ground: Ground) -> float:
        return 2.0 * (ground.guard != "monster" and not self.hero.tokens.get(DEFENCE))

    def rest_worth(self, place: Hex, health: float) -> float:
        if is_sheltered(self.game, place):
            return 0.0
        wounds = fury_against(self.game, self.seat)
        if wounds < health or self.hero.tokens.get(DEFENCE):
            return -WOUND * wounds
        return -2.0 - WOUND * health

    def errands(self) -> Iterator[Errand]:
        game, urgency = self.game, self.urgency(3 if self.rounds_left <= 4 else 1)
        stake = (6.0 + 1.5 * game.round) * urgency
        for key, place in self._unpaid().items():
            if can_pay(game.pack, self.hero, game.pack.abysses[key].cost):
                yield Errand(key, place, stake, OFFER.id)
        for key, place in game.story(Fragments).abysses.items():
            colour = game.pack.abysses[key].colour
            if may_challenge(game, self.seat, colour):
                enemy = game.pack.enemies[f"{colour}_manifestation"]
                chance, wounds = self.prowess.against(enemy, self.hero.health)
                prize = reward_worth(enemy.reward) + stake
                worth = chance * prize - (1 - chance) * DEATH * (self.rounds_left > 1)
                yield Errand(colour, place, worth, CHALLENGE.id, "combat", wounds, is_risky=True)
