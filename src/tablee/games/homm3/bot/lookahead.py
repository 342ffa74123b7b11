"""Rates a card, or any small choice, by playing it on a copy and evaluating what comes of it.

The rules say what a card does, so a new one needs no code here unless it leaves a new kind of lasting effect.
"""

from collections import Counter
from collections.abc import Sequence
from math import inf

from tablee.engine.match import Match
from tablee.games.homm3.bot.evaluation import evaluate
from tablee.games.homm3.bot.worth import army_worth, card_worths, side_worth
from tablee.games.homm3.choices import Pick, picks_of
from tablee.games.homm3.rules.board import GRID, army, neighbours, units_in
from tablee.games.homm3.rules.units import is_ranged, side
from tablee.games.homm3.state import NO_UNIT, OFF_BOARD, SEATS, Heroes
from tablee.kit.hexes import Hex
from tablee.kit.piles import new_pile

MOST_PLAYS = 150
"""The moves tried for one decision. It bounds the time, and alike on every machine."""

OPEN_WINDOWS = ("opening", "waiting", "orders", "finish", "attack")
"""Questions that come round again after a card, so that to pass is to leave things as they are."""
SETTLED = (*OPEN_WINDOWS, "rolled", "lethal", "tie", "retreat", "neutral_target")


class Lookahead:
    def __init__(self, match: Match, seat: int, thrift: float) -> None:
        self.match, self.seat, self.plays_left = match.clone(), seat, MOST_PLAYS
        game = Heroes.of(self.match)
        # A seat with no hand is not asked, and the die would be rolled. A stand-in card keeps the window
        # open, so that a bonus is judged on the odds and not on one roll.
        # Neutrals cannot be asked, so against them it is the bot's own, and out of its hand.
        enemy, stand_in = game.players[1 - seat], new_pile("stand-in", [next(iter(game.pack.cards))])
        if enemy.is_neutral:
            game.players[seat].scrolls += stand_in
        else:
            enemy.hand = enemy.hand or stand_in
        # A card is not worth keeping when the end is near, or when there are more than can be used.
        weakest = min(army_worth(game, each) for each in SEATS)
        self.thrift = thrift * min(1.0, weakest / 12) * min(1.0, 6 / max(1, len(game.players[seat].hand)))
        self.now = evaluate(self.match, seat, self.thrift)

    def gains(self, choices: Sequence[Pick]) -> dict[str, float]:
        """By id, for those that are worth a look and that there was time for."""
        decision = self.match.decisions[0]
        # Acting must beat passing by a margin, which grows so that cards never chase each other round.
        margin = 0.02 * (1 + Heroes.of(self.match).players[self.seat].cards_played)
        gains = {}
        for choice in self._shortlist(Heroes.of(self.match), decision.question, choices, width=7):
            if choice.role == "pass" and decision.question in OPEN_WINDOWS:
                gains[choice.id] = 0.0
            elif self.plays_left > 0:
                is_optional = choice.verb in ("play", "power", "morale", "react", "scroll", "token", "cube")
                gains[choice.id] = self._outcome(self.match.clone(), choice) - self.now - margin * is_optional
        return gains

    def _outcome(self, match: Match, choice: Pick) -> float:
        """The evaluation once the choice and the best of what it asks next are played. Enemies pass."""
        while True:
            match.play(match.decisions[0].seat, choice.id)
            self.plays_left -= 1
            if match.outcome or match.decisions[0].question in SETTLED:
                return evaluate(match, self.seat, self.thrift)
            decision = match.decisions[0]
            if decision.seat != self.seat or decision.question in ("dice", "cast") or self.plays_left <= 0:
                choice = picks_of(decision)[-1]  # The pass, where there is one.
                continue
            choice, *others = self._shortlist(
                Heroes.of(match), decision.question, picks_of(decision), width=1
            )
            if others:
                return max(self._outcome(match.clone(), each) for each in (choice, *others))

    def _shortlist(self, game: Heroes, question: str, choices: Sequence[Pick], width: int) -> list[Pick]:
        """The way to decline, if any, then the likeliest few of each kind, taking the kinds in turn."""
        declines = [c for c in choices if c.role == "pass" or c.verb in ("done", "decline")]
        hopeful = [c for c in choices if c.role == "act" and c not in declines]
        hopeful.sort(key=lambda choice: -self._promise(game, question, choice))
        taken: Counter[str] = Counter()
        ranks = {}
        for choice in hopeful:
            kind = choice.name if question in SETTLED or choice.verb == "stat" else ""
            ranks[choice.id] = taken[kind]
            taken[kind] += 1
        likeliest = sorted((c for c in hopeful if ranks[c.id] < width), key=lambda c: ranks[c.id])
        # Some questions must be answered, however poor the answers.
        return declines + likeliest or ([] if question in SETTLED else [choices[0]])

    def _promise(self, game: Heroes, question: str, choice: Pick) -> float:
        """A guess that only decides what is tried first."""
        if choice.hex != OFF_BOARD:
            return self._hex_promise(game, question, choice.hex)
        if choice.unit != NO_UNIT:
            unit = game.units[choice.unit]
            is_friendly_fire = question == "chain" and unit.seat == self.seat
            return -inf if is_friendly_fire else side_worth(side(game, unit)) + 2 * unit.damage
        worth = card_worths(game.pack).get(choice.name, 0.0)
        if choice.verb == "play":
            effect = game.pack.cards[choice.name].options[choice.index or 0]
            return 0.2 * (effect.power + effect.draw - effect.expert / 2 - effect.discard_cost) - worth
        return worth if choice.verb == "take" else -worth

    def _hex_promise(self, game: Heroes, question: str, hex: Hex) -> float:
        if question == "fire_wall":
            guarded = any(is_ranged(game, unit) for unit in neighbours(game, hex, self.seat))
            return 20 * guarded - min(GRID.distance(hex, enemy.hex) for enemy in army(game, 1 - self.seat))
        # Enemies caught, less friends. Only a blast is sure to reach the hexes around.
        around = {"blast": 1.0, "fireball": 0.1}.get(question, 0.0)
        return sum(
            (1 if unit.hex == hex else around) * (-1.2 if unit.seat == self.seat else 1)
            for unit in units_in(game, GRID.grow(1 << hex))
        )
