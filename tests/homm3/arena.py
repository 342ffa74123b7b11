"""Arranges a real match at a position, forces its dice, and plays it in the game's own words.

    arena = Arena("pack crusaders E5", "pack skeletons E6 damage=1, few liches A13", hand="attack")
    arena.declare("skeletons", 0)    # the die will show 0
    arena.play("attack")
    arena.settle()
    assert arena.status("skeletons") == "destroyed"

The first army is seat 0's. A unit is named by its card or by the hex on which it began. The first unit
listed acts first, and play pauses after each activation, until `activate` or `resume`. With `staged=False`
the combat is the product's own from end to end: initiative decides, nothing pauses, and it can be saved.
"""

from collections import Counter
from unittest.mock import patch

from tablee.engine.chance import Chance
from tablee.engine.match import Match
from tablee.engine.secrecy import NOBODY, Card, only
from tablee.games.homm3.choices import pick
from tablee.games.homm3.pack import builtin_pack
from tablee.games.homm3.rules.activation import Activation
from tablee.games.homm3.rules.board import GRID, is_over, on_board
from tablee.games.homm3.rules.combat import Combat
from tablee.games.homm3.rules.units import side_name
from tablee.games.homm3.scenarios.skirmish import Skirmish
from tablee.games.homm3.state import OFF_BOARD, Heroes, Obstacle, Player, Unit
from tablee.kit.piles import new_pile
from tests.support.playing import Reading

PACK = builtin_pack()
LOADED = []
"""Every loaded chance of the running test, for the check that its dice were all rolled."""


class LoadedChance(Chance):
    """Attack and resource dice show what the test says. Shuffles and random discards stay seeded."""

    dice: list[int] = []

    def pick(self, items):
        if items not in (PACK.dice.attack, PACK.dice.resource):
            return Chance.pick(self, items)
        assert self.dice, "A die is rolled that the test did not force"
        self.counter += 1
        number = self.dice.pop(0)
        if items == PACK.dice.attack:
            return number
        return next(face for face in items if face.gold + face.materials + face.valuables == number)


def begin(scenario, options=None, dice=(), seed=0):
    """A match with forced dice, or with fair ones if `dice` is None."""
    if dice is None:
        return Match.begin(scenario, scenario.players[0], seed, options)
    LOADED.append(LoadedChance(Chance.seeded(seed).key, dice=list(dice)))
    with patch.object(Chance, "seeded", return_value=LOADED[-1]):
        return Match.begin(scenario, scenario.players[0], seed, options)


class StagedCombat(Combat):
    """Lets the test say who acts next, and look at the board before anything else happens."""

    def begin_round(self, game):
        if game.round:
            return Combat.begin_round(self, game)
        game.round = 1
        return self.call_next(game) if is_over(game) else self.activate(game, game.units[0])

    def activate(self, game, unit):
        return self.do(Activation(unit.id), then=self.pause)

    def pause(self, game):
        return self.call_next(game) if is_over(game) else self.ask("pause", 0, self.cues, then=self.cued)

    def cues(self, game, seat):
        return [pick("resume"), *(pick("activate", unit=unit.id) for unit in on_board(game))]

    def cued(self, game, choice):
        return (
            self.call_next(game) if choice.verb == "resume" else self.activate(game, game.units[choice.unit])
        )


class Arranged(Skirmish):
    def __init__(self, state, root):
        self.state, self.root = state, root

    def begin(self, players, options):
        return self.state, self.root


class Arena(Reading):
    """Cards are names between spaces, a deck's top card first. `enemy_` arguments are seat 1's.

    A faction in `heroes` is an army with no hero.
    """

    def __init__(
        self,
        army,
        enemy_army,
        *,
        hand="",
        enemy_hand="",
        deck="",
        enemy_deck="",
        discard="",
        morale="",
        enemy_morale="",
        morale_decks="",
        heroes=("catherine", "mutare"),
        level=7,
        expert_uses=None,
        obstacles="",
        first_player=0,
        dice=(),
        staged=True,
        combat=StagedCombat,
    ):
        uses = PACK.levels.expert_uses[level - 1] if expert_uses is None else expert_uses
        players = [
            _player(0, heroes[0], level, uses, hand, deck, discard, morale),
            _player(1, heroes[1], level, uses, enemy_hand, enemy_deck, "", enemy_morale),
        ]
        state = Heroes(players, first_player)
        state.morale_decks = _morale_decks(f"{morale} {enemy_morale}".split(), morale_decks.split())
        state.obstacles = [Obstacle("rock", (GRID.named[name],)) for name in obstacles.split()]
        for seat, units in enumerate((army, enemy_army)):
            for text in units.split(","):
                state.units.append(_unit(len(state.units), seat, text))
        self.starts = {GRID.names[unit.hex]: unit.id for unit in state.units}
        self.match = self._begin(state, combat if staged else Combat, dice)
        self.game = self.match.game

    def _begin(self, state, combat, dice):
        return begin(Arranged(state, combat()), dice=dice)

    # Reading

    def __getitem__(self, name):
        if name in self.starts:
            return self.game.units[self.starts[name]]
        [unit] = [unit for unit in self.game.units if unit.card.removeprefix("neutral_") == name]
        return unit

    def status(self, name):
        """The side that shows and its damage, as in "few 1", or "destroyed"."""
        unit = self[name]
        return "destroyed" if unit.hex == OFF_BOARD else f"{side_name(self.game, unit)} {unit.damage}"

    def where(self, name):
        return GRID.names.get(self[name].hex)

    def cards(self, pile="hand", seat=0):
        return " ".join(sorted(card.face for card in getattr(self.game.players[seat], pile)))

    def hits(self):
        """The damage of each strike so far."""
        return [event.args["n"] for event in self.events("wounded")]

    def offered(self, verb, name=None, index=None, on=None, hex=None):
        """The present choices of this kind."""
        wanted = {
            "verb": verb,
            "name": name,
            "index": index,
            "unit": on and self[on].id,
            "hex": hex and GRID.named[hex],
        }
        return [
            choice
            for choice in self.decision.choices
            if all(value is None or getattr(choice, field) == value for field, value in wanted.items())
        ]

    def targets(self, verb, name=None, index=None):
        """The hexes on which stand the units that such choices name."""
        return {GRID.names[self.game.units[c.unit].hex] for c in self.offered(verb, name, index)}

    def hexes(self, verb="move"):
        return {GRID.names[choice.hex] for choice in self.offered(verb)}

    # Acting

    def roll(self, *dice):
        """The next attack dice, whoever rolls them."""
        self.game.chance.dice += dice

    def pass_once(self):
        passing = [choice for choice in self.decision.choices if choice.role == "pass"]
        assert passing, f"{self.asked} cannot be passed: {[choice.id for choice in self.decision.choices]}"
        self.match.play(self.decision.seat, passing[0].id)

    def reach(self, question, seat=None):
        """Pass until this question is asked. Gives those that were passed."""
        passed = []
        while self.decision.question != question or seat not in (None, self.decision.seat):
            passed.append(self.asked)
            self.pass_once()
        return passed

    def settle(self):
        """Pass until a question needs an answer. Every forced die must be rolled by then."""
        while self.match.decisions and any(choice.role == "pass" for choice in self.decision.choices):
            self.pass_once()
        assert not getattr(self.game.chance, "dice", ()), "A forced die was not rolled"

    def choose(self, verb, name=None, index=None, on=None, hex=None, at=None, seat=None):
        """Pass until such a choice is offered, and take it. `at` and `seat` wait for a question or a seat."""
        while True:
            if at:
                self.reach(at, seat)
            found = self.offered(verb, name, index, on, hex) if seat in (None, self.decision.seat) else []
            if found:
                assert len(found) == 1, f"Which of {[choice.id for choice in found]}?"
                self.match.play(self.decision.seat, found[0].id)
                return
            self.pass_once()

    def move(self, hex):
        self.choose("move", hex=hex)

    def declare(self, target, *dice):
        """Attack, and stop at the first question."""
        self.roll(*dice)
        self.choose("attack", on=target)

    def attack(self, target, *dice):
        self.declare(target, *dice)
        self.settle()

    def play(self, card, option=0, on=None, at=None, seat=None):
        self.choose("play", card, option, on, at=at, seat=seat)

    def cast(self, card, on=None, power=0, at=None, seat=None):
        """Play a spell, then so many basic Power cards from the hand."""
        self.play(card, 0, on, at, seat)
        for _ in range(power):
            self.play("power", at="power")

    def discard(self, *cards):
        for card in cards:
            self.choose("discard", card)

    def end(self):
        self.choose("end")

    def activate(self, name):
        """End the activation in progress, if any, and begin this unit's, whatever its initiative."""
        self._reach_pause()
        self.choose("activate", on=name)

    def resume(self):
        """End the activation in progress, if any, and let the order of play go on."""
        self._reach_pause()
        self.choose("resume")

    def next_round(self):
        """End every activation that is left, and stop in the first of the next combat round."""
        current = max(self.game.round, 1)
        while self.game.round <= current:
            if self.decision.question == "tie":
                self.match.play(self.decision.seat, self.decision.choices[0].id)
            else:
                self.resume()

    def _reach_pause(self):
        while self.decision.question != "pause":
            self.end() if self.offered("end") else self.pass_once()


def _player(seat, hero, level, uses, hand, deck, discard, morale):
    def hidden(faces, known):
        return [Card(face, f"hero {seat}", f"hero {seat}", known) for face in faces]

    is_led = hero in PACK.heroes
    return Player(
        hero if is_led else "",
        level,
        uses,
        ("left", "right")[seat],
        PACK.heroes[hero].faction if is_led else hero,
        deck=hidden(reversed(deck.split()), NOBODY),
        hand=hidden(hand.split(), only(seat)),
        discard=new_pile(f"hero {seat}", discard.split()),
        morale=[card for face in morale.split() for card in new_pile(PACK.morale[face].polarity, [face])],
    )


def _morale_decks(held, on_top):
    rest = Counter({id: card.copies for id, card in PACK.morale.items()}) - Counter(held + on_top)
    faces = [*rest.elements(), *reversed(on_top)]
    return {
        polarity: [Card(face, polarity, polarity) for face in faces if PACK.morale[face].polarity == polarity]
        for polarity in ("positive", "negative")
    }


def _unit(id, seat, text):
    """From "pack griffins E5 damage=2 paralysed" or "neutral mummies A1"."""
    side, card, hex, *marks = text.split()
    card = f"neutral_{card}" if side == "neutral" else card
    assert side in PACK.units[card].sides
    unit = Unit(id, seat, card, side, GRID.named[hex])
    for mark in marks:
        name, _, number = mark.partition("=")
        setattr(unit, name, int(number) if number else True)
    return unit
