"""What a victory brings, and how two heroes share it (E-68, E-69, E-88, S-14)."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.decks import can_draw, on_display, put_back
from tablee.games.euthia.rules.deeds import note_deed
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.melee import UseEffects
from tablee.games.euthia.rules.outfit import knows
from tablee.games.euthia.rules.refits import MakeRoom
from tablee.games.euthia.state import Foe, World
from tablee.games.euthia.vocabulary import Effect, amount, effects, written
from tablee.kit.picks import Pick, pick


class Bounty(NamedTuple):
    level: int
    reward: str


def is_in_range(game: World, seat: int, level: int) -> bool:
    """Whether an enemy of this level still pays the hero its reward."""
    limits = game.pack.figures.reward_range
    return not 0 < level <= len(limits) or game.heroes[seat].reputation <= limits[level - 1]


def gold_shares(gold: int, heroes: int) -> list[int]:
    """The odd coin goes to the first."""
    return [gold // heroes + (n < gold % heroes) for n in range(heroes)]


def credit_kills(game: World, seat: int, foes: list[Foe]) -> None:
    hero = game.heroes[seat]
    for enemy in (game.pack.enemies[foe.key] for foe in foes):
        levels = (f"kills{level}" for level in range(2, enemy.level + 1))
        note_deed(game, seat, "kills", *levels, *["elites"] * (enemy.kind == "elite"))
        if knows(hero, "tome") and enemy.kind not in ("dragon", "boss"):
            hero.tome = min(game.pack.talents.most_tome_tokens, hero.tome + 1)


class Spoils:
    """Worked out before anything is paid. A hero who dies with the last foe takes only reputation."""

    def __init__(self, game: World, survivors: list[int], dying: list[int]) -> None:
        self._game, self._survivors = game, survivors
        self._purses: dict[int, Counter[str]] = {seat: Counter() for seat in (*survivors, *dying)}
        self._lots: list[tuple[list[int], str]] = []

    def divide(self, bounties: list[Bounty], loot: str) -> None:
        game = self._game
        for level in dict.fromkeys(bounty.level for bounty in bounties if bounty.reward):
            for seat in (seat for seat in self._purses if not is_in_range(game, seat, level)):
                game.emit("too_famous", "E-68", seat=seat, level=level)
        for level, reward in bounties:
            entitled = [seat for seat in self._purses if is_in_range(game, seat, level)]
            paid = [seat for seat in entitled if seat in self._survivors]
            for seat in entitled:
                self._purses[seat]["rep"] += amount(reward, "rep")
            for seat, gold in zip(paid, gold_shares(amount(reward, "gold"), len(paid)), strict=True):
                self._purses[seat]["gold"] += gold
            self._lots.append(
                (paid, written(each for each in effects(reward) if each.verb not in ("rep", "gold")))
            )
        self._lots.append((self._survivors, loot))

    def steps(self, foes: list[Foe]) -> Iterator[Step]:
        """Once the dead are back at the start."""
        survivors, lots = self._survivors, [(seats, text) for seats, text in self._lots if text]
        for seat, purse in self._purses.items():
            coins = written(Effect(verb, "", n) for verb, n in purse.items() if n)
            if gains := ", ".join(filter(None, (coins, *(text for seats, text in lots if seats == [seat])))):
                yield Gain(seat, gains, "E-68" if seat in survivors else "E-69")
        yield from (HandOut(tuple(seats), text) for seats, text in lots if len(seats) > 1)
        for key in (foe.key for foe in foes if foe.drawn):
            deck = self._game.pack.enemies[key].deck
            if not survivors or not (can_draw(self._game, deck) or on_display(self._game, deck)):
                put_back(self._game, deck, key)
            elif len(survivors) == 1:
                self._game.heroes[survivors[0]].sack.append(key)
            else:
                yield HandOut(tuple(survivors), trophy=key)
        yield from (UseEffects(seat, "win") for seat in survivors)
        yield from map(MakeRoom, survivors)


class HandOut(Step):
    """The leader says who takes a reward, the loot or a trophy."""

    seats: tuple[int, ...]
    effects: str = ""
    trophy: str = ""

    def start(self, game: World) -> Flow:
        return self.ask("hand_out", self.seats[0], self.heirs, then=self.give)

    def heirs(self, game: World, seat: int) -> list[Pick]:
        return [pick("award", number=each) for each in self.seats]

    def give(self, game: World, choice: Pick) -> Flow:
        seat = choice.number or 0
        if self.effects:
            return self.do(Gain(seat, self.effects, "E-88"))
        game.heroes[seat].sack.append(self.trophy)
        game.emit("received", "E-88", seat=seat, item=self.trophy)
        return None
