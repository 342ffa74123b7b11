"""A stage for the Fellowship: the card in force, and combats that two heroes share."""

from tablee.engine.secrecy import EVERYONE, Card
from tablee.games.euthia.rules.fellowship.cards import reveal_card
from tests.euthia.stage import Stage

DEN = "0,1"
"""Beside the start."""


class Team(Stage):
    """Seat 0 has the first turn. No hero has a first strike left, so a combat opens with the enemies."""

    def __init__(self, heroes="dral keleia", land="", *, scenario=2, card="lull", difficulty=None, **fields):
        options = {"mode": "fellowship"} | ({"difficulty": difficulty} if difficulty else {})
        super().__init__(scenario, heroes, land, options=options)
        for hero in self.game.heroes:
            hero.exhausted = ["brawler", "uppercut", "firebolt"]
        self.game.team.revealed.clear()
        self.next_card(card)
        reveal_card(self.game)
        self.give(**fields)

    def next_card(self, key):
        deck = self.game.pack.fellowship[key].deck
        self.game.team.deck.append(Card(key, deck, deck).shown_to(EVERYONE))

    def arm(self, **fields):
        """Every hero alike."""
        for seat in self.game.seats:
            self.give(seat, **fields)
        return self

    def meet(self, monsters, site="lake"):
        """Seat 0 enters the den of the first, and the card would add the second. Stops at the invitation."""
        enemies = [(key, self.game.pack.enemies[key]) for key in monsters.split()]
        self.lay(f"{DEN} {site}+{enemies[0][1].level}")
        for key, enemy in reversed(enemies):
            self.top(enemy.deck, key)
        self.go(DEN)
        return self

    def share(self, monsters, *rolls, site="lake"):
        """Seat 1 joins. Stops at the combat's first question."""
        self.meet(monsters, site).play("invite:1", "agree", rolls=rolls)
        return self

    def attacks(self):
        """Of the enemies so far: each with the seat that it attacked, and the wounds that got through."""
        return [
            (each.args["target"], each.args["seat"], each.args["n"]) for each in self.events("enemy_attacked")
        ]

    def row(self, *fields):
        return [tuple(getattr(foe, field) for field in ("key", *fields)) for foe in self.game.fight.foes]

    def ending(self):
        """Once the round is played out."""
        self.end_round()
        return self.match.outcome and self.match.outcome.ending
