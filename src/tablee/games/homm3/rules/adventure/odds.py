"""The chance of winning an adventure combat (H-57, H-70 to H-72). Nothing here acts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from tablee.games.homm3.rules.adventure.realm import units_of
from tablee.games.homm3.rules.dice import MINUS, PLUS
from tablee.games.homm3.rules.units import side
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.piles import faces

PARTY = 2


def parties(game: Heroes, seat: int) -> list[tuple[Unit, ...]]:
    """Each pair that the seat can send, or else all that it has."""
    units = units_of(game, seat)
    return list(combinations(units, min(PARTY, len(units))))


def strength(game: Heroes, party: Sequence[Unit]) -> int:
    return sum(side(game, unit).attack for unit in party if not unit.paralysed)


def win_chance(game: Heroes, seat: int, party: Sequence[Unit], power: int, bonus: int = 0) -> float:
    """With the seat's negative morale, which it must apply, but no positive card."""
    odds = roll_odds(game.pack.dice.attack, len(party), tuple(sorted(faces(game.players[seat].morale))))
    needed = power - strength(game, party) - bonus
    return sum(chance for total, chance in odds.items() if total >= needed)


@lru_cache(maxsize=1 << 10)
def roll_odds(die: tuple[int, ...], count: int, morale: tuple[str, ...] = ()) -> Mapping[int, float]:
    """The chance of each total of so many attack dice, for a player who holds these morale cards."""
    if count == 0:
        return {0: 1.0}
    if count > 1 and "one_die_less" in morale:
        count -= 1
    odds: dict[int, float] = defaultdict(float)
    for rolled, chance in _rolls(die, count, morale.count("reroll_plus")):
        turned = max(rolled) - MINUS if "set_minus" in morale else 0
        odds[sum(rolled) - turned - morale.count("minus_one")] += chance
    return dict(odds)


def _rolls(die: tuple[int, ...], count: int, rerolls: int) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each +1 is rolled again for as long as there are cards that demand it."""
    if count == 0:
        yield (), 1.0
        return
    for face in die:
        is_rerolled = face == PLUS and rerolls > 0
        for rest, chance in _rolls(die, count - (not is_rerolled), rerolls - is_rerolled):
            yield (rest if is_rerolled else (face, *rest)), chance / len(die)
