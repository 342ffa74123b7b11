"""Arranges a real Adventure at the start of a round, stacks its decks and forces its dice.

    journey = playing("imp_cache", army="few crusaders, pack zealots stunned", dice=(1, 1, "6 gold"))
    journey.answer("level:0", "roll")
    assert journey.stock() == (21, 3, 1)

Seat 0 is the first player. Units are numbered as listed, seat 0's first. Cards are names between spaces,
and come out of the decks that hold them. Stocks and incomes are (gold, materials, valuables). In the final
battle, a journey is played as an `Arena` is.
"""

from unittest.mock import patch

from tablee.engine.chance import Chance
from tablee.engine.match import Match
from tablee.games.homm3.pack import Gain
from tablee.games.homm3.rules.adventure.realm import income
from tablee.games.homm3.rules.resources import amounts
from tablee.games.homm3.scenarios import adventure
from tablee.kit.piles import faces
from tests.homm3.adventure.position import arrange_seat, shared_decks, stack_decks
from tests.homm3.arena import LOADED, PACK, Arena

HEROES = {
    "castle": "catherine",
    "necropolis": "sandro",
    "dungeon": "mutare",
    "rampart": "gelu",
    "fortress": "wystan",
    "inferno": "zydar",
    "tower": "iona",
}
FACES = {
    "3 gold": Gain(gold=3),
    "6 gold": Gain(gold=6),
    "2 materials": Gain(materials=2),
    "4 materials": Gain(materials=4),
    "1 valuable": Gain(valuables=1),
    "2 valuables": Gain(valuables=2),
    "xp": Gain(experience=1),
    "artifact": Gain(search="artifact", n=2),
    "one die": Gain(resource_dice=1, keep=1),
    "best of two": Gain(resource_dice=2, keep=1),
}
"""Of the resource and treasure dice. Those of the attack die are numbers."""
QUIET = ("end", "pass", "decline", "done", "raise:valuables", "offer:0")
RICH = (100, 100, 100)


class NamedChance(Chance):
    """All three kinds of dice show what the test says. Shuffles stay seeded."""

    dice: list[int | str] = []

    def pick(self, items):
        if items not in (PACK.dice.attack, PACK.dice.resource, PACK.dice.treasure):
            return Chance.pick(self, items)
        assert self.dice, "A die is rolled that the test did not force"
        self.counter += 1
        name = self.dice.pop(0)
        assert FACES.get(name, name) in items, f"The die that is rolled has no face {name!r}"
        return FACES.get(name, name)


class Journey(Arena):
    """`own` and `enemy` arrange each seat: see `arrange_seat`. With `dice=None` the dice are fair.

    `on_top` lays cards on their decks, top card first, and `discards` replaces discard piles in the same
    way. The decks named in `bare` hold no other card.
    """

    def __init__(
        self,
        town="castle",
        *,
        hero=None,
        round=1,
        length="long",
        on_top="",
        discards="",
        bare="",
        dice=(),
        enemy=None,
        seed=0,
        **own,
    ):
        enemy = dict(enemy or {})
        rival = enemy.pop("town", "castle" if town == "dungeon" else "dungeon")
        options = {"length": length, "hero_1": hero or HEROES[town], "hero_2": HEROES[rival]}

        def arrange(game):
            game.adventure.round = round - 1
            # They cannot be saved, and would force a play on a seat that only wants to wait.
            game.adventure.deck.cards.sort(key=lambda card: card.face != "magic_spring")
            arrange_seat(game, 0, **own)
            arrange_seat(game, 1, **enemy)
            stack_decks(game, on_top.split(), discards.split(), bare.split())

        chance = Chance.seeded(seed)
        if dice is not None:
            chance = NamedChance(chance.key, dice=list(dice))
            LOADED.append(chance)
        with (
            patch.object(Chance, "seeded", return_value=chance),
            patch.object(adventure, "roll_for_first_player", arrange),  # the last step of the set-up
        ):
            self.match = Match.begin(adventure.AdventureMode(), 2, seed, options)
        self.game, self.starts = self.match.game, {}
        self.player, self.realm = self.game.players[0], self.game.adventure.realms[0]

    # Reading

    def choices(self, *verbs):
        return [choice.id for choice in self.decision.choices if not verbs or choice.verb in verbs]

    def stock(self, seat=0):
        return tuple(amounts(self.game.players[seat].stock).values())

    def income(self, seat=0):
        return tuple(amounts(income(self.game, seat)).values())

    def army(self, seat=0):
        return ", ".join(
            f"{unit.side} {unit.card.removeprefix('neutral_')}{' stunned' * unit.paralysed}"
            for unit in self.game.units
            if unit.seat == seat
        )

    def held(self, pile, seat=0):
        """A pile of the seat's realm, such as `aside` or `saved`."""
        return " ".join(sorted(faces(getattr(self.game.adventure.realms[seat], pile))))

    def discards(self, deck):
        """Top card first."""
        return " ".join(reversed(faces(shared_decks(self.game)[deck].discard)))

    # Acting

    def answer(self, *ids):
        for id in ids:
            self.match.play(self.decision.seat, id)

    def wait_for(self, question, seat=0, round=0):
        """Both seats do as little as they can, until this one is asked this, in that round or later."""
        while self.asked != (seat, question) or self.game.adventure.round < round:
            self._idle()
        return self

    def wait_for_battle(self):
        while not self.game.adventure.is_over:
            self._idle()
        return self

    def venture(self, card):
        """Take this card in the coming draft, and play it."""
        self.wait_for("draft_adventure").answer(f"take:{card}")
        self.wait_for("turn").answer(f"venture:{card}")

    def search(self, card):
        """Look, keep this card and discard the others."""
        self.answer("look", f"take:{card}")
        while self.decision.question == "search_bury":
            self.answer(self.choices()[0])

    def _idle(self):
        ids = self.choices()
        self.answer(next((id for id in QUIET if id in ids), ids[0]))


def playing(card, town="castle", *, on_top="", **position):
    """Seat 0 has just played this card, in round 1."""
    journey = Journey(town, on_top=f"{card} trading_post trading_post {on_top}", **position)
    journey.venture(card)
    return journey


def in_town(town="castle", **position):
    """It is seat 0's turn."""
    return Journey(town, **position).wait_for("turn")


def in_battle(town="castle", *, army, enemy=None, **position):
    """The final battle has just begun, against Few Troglodytes unless the test says otherwise."""
    enemy = {"army": "few troglodytes", "deck": "", **(enemy or {})}
    return Journey(town, army=army, enemy=enemy, round=9, length="short", **position).wait_for_battle()


def untested(ids, tests):
    """The ids after which none of a module's tests is named."""
    return [id for id in ids if not any(name.startswith(f"test_{id}_") for name in tests)]
