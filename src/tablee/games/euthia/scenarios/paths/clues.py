"""Searching for clues, and the hex to which they lead (S-174 to S-176)."""

from collections.abc import Collection, Iterable
from typing import Literal

from tablee.engine.steps import Flow
from tablee.games.euthia.pack.paths import CLUE_BONUS, Task
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.decks import put_back, take_top
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.land import alter
from tablee.games.euthia.rules.rolls import throw
from tablee.games.euthia.scenarios.paths.bosses import FINAL_BOSS
from tablee.games.euthia.scenarios.paths.journey import SEAT, accomplish, open_parts
from tablee.games.euthia.scenarios.paths.landmarks import is_at
from tablee.games.euthia.state import World
from tablee.kit.picks import pick

SEARCH = pick("search")

ClueAim = Literal["lowest", "highest"] | int
"""A number stands for the nearest to it."""


def search_bonus(clues: int) -> int:
    return CLUE_BONUS * clues


def is_lead(dice: Iterable[int], clues: int, target: int) -> bool:
    """Whether a search succeeds, with so many clue tokens on the map."""
    return sum(dice) + search_bonus(clues) >= target


def telling_clue(numbers: Collection[int], aim: ClueAim) -> int:
    """The number that meets a condition of the Boss Clues card. Of two, the lower."""
    if isinstance(aim, int):
        return min(numbers, key=lambda number: (abs(number - aim), number))
    return min(numbers) if aim == "lowest" else max(numbers)


def may_search(game: World, task: Task) -> bool:
    return is_at(game, task.sites) and game.heroes[SEAT].hex not in game.story(Journey).clues


class Search(Act):
    verb = "search"

    def start(self, game: World) -> Flow:
        journey, (part, task), here = game.story(Journey), open_parts(game, "clues")[0], game.heroes[SEAT].hex
        dice, bonus = (throw(game), throw(game)), search_bonus(len(journey.clues))
        found = int(is_lead(dice, len(journey.clues), task.target))
        journey.leads += found
        roll = {"bonus": bonus, "target": task.target, "found": found, "n": journey.leads}
        game.emit("searched", "S-174", seat=SEAT, hex=here, dice=dice, **roll)
        clue = journey.clues[here] = take_top(game, "clue")
        game.emit("clue_drawn", "S-175", seat=SEAT, hex=here, clue=clue)
        if journey.leads >= task.least:
            accomplish(game, part)
        return self.do(Gain(SEAT, game.pack.clues[clue].effects, "S-175", "clue"))


def locate_boss(game: World) -> None:
    """With no clue on the map, as a pack may have it, the boss comes to the hero."""
    clues, die = game.story(Journey).clues, throw(game)
    numbered = {game.pack.clues[key].number: place for place, key in clues.items()} or {
        0: game.heroes[SEAT].hex
    }
    number = telling_clue(numbered, game.pack.paths.boss_clues[die - 1])
    place = game.figures[FINAL_BOSS] = numbered[number]
    game.emit("boss_located", "S-176", die=die, number=number, numbers=tuple(sorted(numbered)), hex=place)
    alter(game, place, held=True)
    for key in clues.values():
        put_back(game, "clue", key)
    clues.clear()
