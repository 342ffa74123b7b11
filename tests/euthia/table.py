"""Reads and plays a match in the game's own words, with forced dice."""

from unittest.mock import patch

from tablee.engine.chance import Chance
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.kit import piles
from tests.support.playing import Playing

IDLEST = ("end", "done", "accept", "decline", "throw", "hold", "monster", "suffer")
FIGHT_QUESTIONS = ("foe", "first_strike", "roll", "heal", "chaos", "defend", "win")
REAL_BELOW, REAL_SHUFFLE = Chance.below, Chance.shuffle


class Table(Playing):
    def __init__(self, match):
        self.match, self.game, self._dice = match, match.game, []

    # Reading

    @property
    def hero(self):
        """Of seat 0."""
        return self.game.heroes[0]

    @property
    def outfit(self):
        return outfit_of(self.game.pack, self.hero)

    def has(self, fields, seat=0):
        """`has("gold reputation") == (3, 2)`."""
        return tuple(getattr(self.game.heroes[seat], field) for field in fields.split())

    def each(self, field):
        return [getattr(hero, field) for hero in self.game.heroes]

    def hand(self, seat=0):
        return " ".join(sorted(piles.faces(self.game.heroes[seat].hand)))

    def tokens(self, place):
        """As in "0 blank, 1 interaction"."""
        return ", ".join(sorted(f"{token.seat} {token.kind}" for token in self.game.land[place].tokens))

    def names(self, verb):
        """The hexes or the things that the choices with this verb name."""
        return {id.removeprefix(f"{verb}:") for id in self.offered(verb)}

    # Acting

    def dice(self, *faces):
        """The next dice to be thrown, by anyone. Past these, dice are real."""
        self._dice += faces

    def rolls(self, *totals):
        """The next pairs of dice, by their sums."""
        for total in totals:
            self.dice(total // 2, total - total // 2)

    def play(self, *ids, dice=(), rolls=(), seat=None):
        """Answers by their ids, from a seat or from the first that is asked."""
        self.dice(*dice)
        self.rolls(*rolls)

        def below(chance, limit):
            real = REAL_BELOW(chance, limit)
            return self._dice.pop(0) - 1 if limit == 6 and self._dice else real

        def shuffle(chance, items):
            forced, self._dice = self._dice, []
            REAL_SHUFFLE(chance, items)
            self._dice = forced

        with patch.object(Chance, "below", below), patch.object(Chance, "shuffle", shuffle):
            super().play(*ids, seat=seat)

    def idle(self):
        """End, accept or decline, or else take the first choice."""
        offered = self.offered()
        self.play(next((id for id in IDLEST if id in offered), self.match.decisions[0].choices[0].id))

    def until(self, *questions, seat=None):
        while self.question and not (self.question in questions and seat in (None, self.asked[0])):
            self.idle()

    def fight_on(self, *rolls):
        """To the end of a combat, a strike or a roll, using nothing."""
        self.rolls(*rolls)
        while self.question in FIGHT_QUESTIONS:
            self.idle()

    def end_turn(self):
        """Stops at the next turn, whoever's it is."""
        self.play("end")
        self.until("turn")

    def end_round(self):
        """Stops at the first turn of the next round."""
        ending = self.game.round
        while self.question and self.game.round == ending:
            self.idle()
        self.until("turn")
