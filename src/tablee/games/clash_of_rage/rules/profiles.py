"""What a side's units are worth with their cards, and what they bring to a combat (C-6, C-25, C-28)."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from tablee.engine.secrecy import Card
from tablee.games.clash_of_rage.choices import Fit
from tablee.games.clash_of_rage.pack import Pack, Values
from tablee.games.clash_of_rage.rules.routes import Gait
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import TEMPLAR, TYPES, VASCONIS, Troops
from tablee.kit.content import per_pack

Loadout = tuple[tuple[str, ...], ...]
"""The cards of each unit type."""


class Force(NamedTuple):
    """The dice and icons of the types that are present."""

    dice: int
    hourglasses: int
    skulls: int
    rerolls: int
    shields: int
    rage: int


_figures = attrgetter(
    "move", "power", "health", "hourglasses", "skulls", "rerolls", "shields", "rage", "flies"
)


def combined(parts: Sequence[Values]) -> Values:
    move, power, health, hourglasses, skulls, rerolls, shields, rage, flies = map(
        sum, zip(_figures(Values()), *map(_figures, parts), strict=True)
    )
    return Values(
        move=move,
        power=power,
        health=health,
        hourglasses=hourglasses,
        skulls=skulls,
        rerolls=rerolls,
        shields=shields,
        rage=rage,
        flies=flies > 0,
    )


class Profile:
    def __init__(self, types: Sequence[Values], most_dice: int) -> None:
        self.kinds = (*types, types[TEMPLAR])
        self.healths = tuple(values.health for values in self.kinds)
        self.moves = tuple(values.move for values in self.kinds)
        self.gaits: tuple[Gait, ...] = tuple("fly" if values.flies else "walk" for values in self.kinds)
        self._most_dice = most_dice
        self._forces: dict[tuple[bool, ...], Force] = {}

    def force(self, troops: Troops) -> Force:
        present = (troops[0] > 0, troops[1] > 0, troops[TEMPLAR] + troops[VASCONIS] > 0)
        if present not in self._forces:
            types = [self.kinds[kind] for kind in TYPES if present[kind]]
            icons = combined(types)
            dice = min(max((values.power for values in types), default=0), self._most_dice)
            self._forces[present] = Force(
                dice, icons.hourglasses, icons.skulls, icons.rerolls, icons.shields, icons.rage
            )
        return self._forces[present]

    def health(self, troops: Troops) -> int:
        healths = self.healths
        return troops[0] * healths[0] + troops[1] * healths[1] + (troops[2] + troops[3]) * healths[2]


def loadout_of(game: Realm, side: SideId) -> Loadout:
    return _loadout(*map(tuple, game.sides[side].gear))


@lru_cache(maxsize=1 << 10)
def _loadout(*piles: tuple[Card, ...]) -> Loadout:
    return tuple([tuple([card.face for card in pile]) for pile in piles])


def loadout_after(loadout: Loadout, choice: Fit) -> Loadout:
    """To weigh a card before it is put on."""
    cards = [list(each) for each in loadout]
    cards[choice.kind].append(choice.card)
    if choice.replaces:
        cards[choice.kind].remove(choice.replaces)
    if choice.source == "worn":
        cards[choice.worn_by].remove(choice.card)
        cards[choice.worn_by] += filter(None, [choice.replaces])
    return tuple(map(tuple, cards))


def profile_of(game: Realm, side: SideId, loadout: Loadout | None = None) -> Profile:
    """With the side's own cards, unless others are tried."""
    extra_health = game.rules.elf_health if side == ELVES else 0
    return _profiler(game.pack)(game.sides[side].clan, loadout or loadout_of(game, side), extra_health)


@per_pack
def _profiler(pack: Pack) -> Callable[[str, Loadout, int], Profile]:
    @lru_cache(maxsize=1 << 10)
    def profile(clan: str, loadout: Loadout, extra_health: int) -> Profile:
        units = pack.sheet(clan).units
        types = [
            combined([unit, Values(health=extra_health), *(pack.equipment[card] for card in cards)])
            for unit, cards in zip(units, loadout, strict=True)
        ]
        return Profile(types, pack.figures.most_dice)

    return profile
