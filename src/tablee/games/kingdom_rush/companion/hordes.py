"""The horde cards that a chapter takes, and the counts of which our copy of the booklet leaves a doubt."""

from collections import Counter
from dataclasses import dataclass, replace

from tablee.games.kingdom_rush.backs import COLOURS, WAVES
from tablee.games.kingdom_rush.companion.notebook import ESCORT, Chronicle
from tablee.games.kingdom_rush.companion.printed import remember
from tablee.games.kingdom_rush.scenarios.time_warp_angel import is_used
from tablee.games.kingdom_rush.tables import SETUPS
from tablee.kit.companion import Amount, Talk, Text, text

DOUBTFUL = {
    "2": "2G",
    "3": "1R 2R",
    "4": "1G 1R 2G 2R 3R 4G",
    "5": "1Y 2Y 2R 4Y 4R",
    "6": "1Y 2Y 2R 4Y 4R 5Y 5R",
    "7": "0G 1G 1Y 3R 4Y 4R 5Y 5R",
    "8": "0G 0Y 1G 1Y 2G 2Y 3R 4Y 4R",
    "9": "1Y 1R 3Y 3R 4Y 4R",
    "10": "0R 1R 2R 4G 5Y 7Y",
}
"""By chapter, the backs whose count is printed, but whose wave we had to guess (K-57)."""
ILLEGIBLE = {"5": "1Y 2Y 4Y"}
"""Those of them whose count is the table's own, and is never shown here."""


@dataclass(frozen=True)
class Count:
    wave: int
    colour: str
    count: int | None
    """None if it cannot be read."""
    doubtful: bool


def is_owners(game: Chronicle) -> bool:
    """The page is a made scenario's, or was copied from the box, so its counts leave no doubt."""
    chapter = game.battle.chapter
    return SETUPS.is_printed(chapter, game.pack) or game.pack.is_made(chapter)


def backs_of(game: Chronicle) -> Counter[str]:
    setup = game.setup
    return Counter(" ".join((setup.start, setup.aside, *(stack.cards for stack in setup.stacks))).split())


def _label(game: Chronicle, wave: int, colour: str) -> Text:
    return text("keep.printed.hordes", chapter=game.battle.chapter, wave=wave, colour=colour)


def listed_hordes(game: Chronicle) -> list[Count]:
    """For every back, what the page lists, as the players have corrected it."""
    chapter, backs, counts = game.battle.chapter, backs_of(game), []
    for wave in WAVES:
        for letter, colour in COLOURS.items():
            back, corrected = f"{wave}{letter}", game.card_says(_label(game, wave, colour))
            if is_owners(game):
                counts.append(Count(wave, colour, backs[back], doubtful=False))
            elif corrected is not None:
                counts.append(Count(wave, colour, corrected, doubtful=False))
            else:
                count = None if back in ILLEGIBLE.get(chapter, "") else backs[back]
                counts.append(Count(wave, colour, count, back in DOUBTFUL.get(chapter, "")))
    return counts


def _is_left_out(game: Chronicle, each: Count) -> bool:
    back = f"{each.wave}{each.colour[0].upper()}"
    return game.battle.chapter == ESCORT and not is_used(back, game.players)


def hordes_to_take(game: Chronicle) -> list[Count]:
    return [each for each in listed_hordes(game) if each.count != 0 and not _is_left_out(game, each)]


def hordes_left_out(game: Chronicle) -> list[Count]:
    """Which entry the booklet means is our guess (K-59)."""
    return [
        replace(each, doubtful=True)
        for each in listed_hordes(game)
        if each.count and _is_left_out(game, each)
    ]


def check_hordes(game: Chronicle, talk: Talk, colour: str) -> None:
    """A doubtful count may belong to another wave, so a colour's whole row is asked."""
    row = {each.wave: each for each in listed_hordes(game) if each.colour == colour}
    amounts = {
        wave: Amount(text("keep.wave.doubtful" if each.doubtful else "face.wave", n=wave), each.count or 0)
        for wave, each in row.items()
    }
    for wave, count in talk.numbers(text("keep.ask.hordes", colour=colour), amounts, "K-53").items():
        if row[wave].doubtful or count != row[wave].count:
            remember(game, _label(game, wave, colour), count)
    game.emit("keep.hordes_checked", "K-53")
