"""Reads and plays a match in the game's own words, with forced dice."""

from itertools import chain, repeat
from types import SimpleNamespace
from unittest.mock import patch

from tablee.engine.secrecy import only
from tablee.games.clash_of_rage.choices import group
from tablee.games.clash_of_rage.rules import assaults
from tablee.games.clash_of_rage.rules.control import sheet_of
from tablee.games.clash_of_rage.state import ELVES
from tablee.games.clash_of_rage.troops import KINDS, SQUADS, troops_of
from tablee.kit import piles
from tests.clash_of_rage.fixed import PACK
from tests.support.playing import Playing

OWNERS = {unit: key for key, clan in PACK.clans.items() for unit in clan.units}
SQUAD_OF = {name: squad for squad, name in enumerate(SQUADS)} | {
    unit: kind for clan in (*PACK.clans.values(), PACK.elves) for kind, unit in enumerate(clan.units)
}
ACTION_QUESTIONS = ("action", "move", "equip")
REAL_ROLL = assaults.roll


def squads(text):
    """From "2 raider 1 automaton"."""
    words = text.split()
    counts = {SQUAD_OF[name]: int(count) for count, name in zip(words[::2], words[1::2], strict=True)}
    return tuple(counts.get(squad, 0) for squad in range(len(SQUADS)))


def troops(text):
    return troops_of(squads(text))


class Table(Playing):
    def __init__(self, match):
        self.match, self.game, self._dice = match, match.game, []

    # Reading

    def at(self, territory):
        """Who stands there, as in "2 raider 1 automaton, 1 templar"."""
        armies = []
        for side in (*self.game.seats, ELVES):
            own = self.game.sides[side]
            counts = (*own.armies.get(territory, (0,) * len(KINDS)), own.automatons.get(territory, 0))
            if any(counts):
                names = (*sheet_of(self.game, side).ids, *SQUADS[3:])
                armies.append(" ".join(f"{n} {name}" for n, name in zip(counts, names, strict=False) if n))
        return ", ".join(armies)

    def side_of(self, unit):
        return [side.clan for side in self.game.sides].index(OWNERS[unit]) if unit in OWNERS else ELVES

    def gear(self, unit):
        return " ".join(sorted(piles.faces(self.game.sides[self.side_of(unit)].gear[SQUAD_OF[unit]])))

    def each(self, field):
        """Of each seat's clan: `each("gold")`."""
        return [getattr(self.game.sides[seat], field) for seat in self.game.seats]

    @property
    def won(self):
        """As in (0, "points"). None while the scenario goes on."""
        return self.game.verdict and (self.game.verdict.winner, self.game.verdict.ending)

    def places(self, verb):
        """The territories that the choices with this verb name."""
        return {choice.name for choice in self.choices(verb)}

    def reach(self, source):
        return {choice.destination for choice in self.choices(f"march:{source}")}

    def fullest(self, source, destination):
        """The most of each squad that could take the route, to compare with `squads(...)`."""
        trial = Table(self.match.clone())
        trial.march(source, destination)
        return trial.logged("marched", "squads")[-1]

    # Acting

    def dice(self, *rolls):
        """For each coming assault, of either side: its wound faces, or each die then each reroll, "x..x".

        Past these, every die wounds. Moves played on `match` itself roll real dice.
        """
        self._dice += rolls

    def _roll(self, game, force):
        faces = self._dice.pop(0) if self._dice else force.dice
        if isinstance(faces, int):
            assert faces <= force.dice, f"{faces} wound faces on {force.dice} dice"
            faces = "x" * faces
        results = chain(faces, repeat("."))
        loaded = SimpleNamespace(below=lambda sides: 0 if next(results) == "x" else sides - 1)
        return REAL_ROLL(SimpleNamespace(pack=game.pack, chance=loaded), force)

    def play(self, *ids, seat=None):
        """Answers by their ids, from a seat or from the first that is asked."""
        with patch.object(assaults, "roll", self._roll):
            super().play(*ids, seat=seat)

    def take(self, who):
        """Answer with a group: losses, recruits, a deployment."""
        self.play(group(*squads(who)).id)

    def march(self, source, destination, who=""):
        """All who can go, unless they are named."""
        self.play(f"march:{source}:{destination}")
        if self.question == "group":
            self.play(group(*squads(who)).id if who else self.choices()[0].id)
        assert not who or self.logged("marched", "squads")[-1] == squads(who)

    def engage(self, source, destination, who="", dice=()):
        """March, end the movement, and stop at the combat's first question."""
        self.dice(*dice)
        self.march(source, destination, who)
        self.play("done")

    def attack(self, source, destination, who="", dice=()):
        self.engage(source, destination, who, dice)
        self.fight_on()

    def fight_on(self):
        """Neither side retreats or spends a token in an assault, and each loses its weakest units."""
        while self.question in ("assault", "losses"):
            self.play("to_the_end")

    def rest(self, actions=1):
        """End so many actions."""
        for _ in range(actions):
            assert self.question in ACTION_QUESTIONS, f"{self.question} is asked: {self.offered()}"
            self.play("done")

    def end_turn(self):
        """End every action that is left. Stops at any other question."""
        while self.question in ACTION_QUESTIONS:
            self.play("done")

    def tactics(self, *cards):
        """Each seat plays this card, which is slipped into its hand if need be."""
        for seat, card in zip([each.seat for each in self.match.decisions], cards, strict=True):
            side = self.game.sides[seat]
            if not piles.holds(side.hand, card):
                wanted = piles.take(side.deck if piles.holds(side.deck, card) else side.discards, card)
                side.deck.append(side.hand.pop())
                side.hand.append(self.game.show(wanted, only(seat)))
                self.ask_again()
            self.play(f"tactic:{card}", seat=seat)

    def until(self, *questions, seat=None):
        """Give the idlest answer to all else: end, decline, or else the first choice."""
        while self.question and not (self.question in questions and seat in (None, self.asked[0])):
            ids = [choice.id for choice in self.choices()]
            self.play(next((id for id in ("done", "decline", "to_the_end") if id in ids), ids[0]))
