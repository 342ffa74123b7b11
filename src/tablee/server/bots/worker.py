"""The process in which bots think: a line of JSON in, a line of JSON out. It must import nothing heavy."""

import os
import sys
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tablee.bots import BOTS, Bot
from tablee.bots.search import SearchBot
from tablee.bots.search.budget import Seconds
from tablee.children import listen, send, take_pipes
from tablee.engine.errors import in_a_line
from tablee.engine.events import Journal
from tablee.engine.match import Match
from tablee.games import boxes
from tablee.server.bots.gestures import suggest
from tablee.server.parcels import Parcel, Receiver

BOTS_KEPT = 32
IN_BACKGROUND = "--in-background"


class Puzzle(Struct, frozen=True):
    """A decision for a bot. The log is left out: all that a seat knows is in the state."""

    table: str
    seat: int
    since: int
    """The revision from which all its answers were played and stand. Another value gets a new bot."""
    bot: str | None
    """None asks for a hint."""
    seconds: float
    """How long a search may take."""
    with_people: bool
    imported: bool
    choices: frozenset[str]
    """Those that the table lets it play."""
    match: Parcel


def main() -> None:
    if IN_BACKGROUND in sys.argv and hasattr(os, "nice"):
        os.nice(5)
    incoming, outgoing = take_pipes()
    lines = listen(incoming)
    boxes()
    receiver = Receiver()
    while True:
        puzzle = msgspec.json.decode(lines.get(), type=Puzzle)
        try:
            choices = _solve(puzzle, receiver.unwrap(puzzle.match, Journal()))
        except Exception as error:
            if not puzzle.imported:
                raise
            print(f"A bot failed at the imported table {puzzle.table}: {in_a_line(error)}.")
            choices = []
        send(outgoing, choices)


def _solve(puzzle: Puzzle, match: Match) -> list[str]:
    """One choice or, for a hint, those of a whole gesture."""
    whole = match.require_decision(puzzle.seat)
    offered = replace(whole, choices=tuple(each for each in whole.choices if each.id in puzzle.choices))
    match.decisions = tuple(offered if each is whole else each for each in match.decisions)
    budget = Seconds(puzzle.seconds)
    if puzzle.bot is None:
        return suggest(SearchBot(None, with_people=puzzle.with_people, budget=budget), match, puzzle.seat)
    bot = _bot_at(puzzle.table, puzzle.seat, puzzle.since, puzzle.bot, puzzle.with_people)
    if isinstance(bot, SearchBot):
        bot.budget = budget
    return [bot.choose(match, puzzle.seat)]


@lru_cache(maxsize=BOTS_KEPT)
def _bot_at(table: str, seat: int, since: int, name: str, with_people: bool) -> Bot:
    """A bot may keep a plan from one decision to the next. One that was let go plans again."""
    return BOTS[name](None, with_people=with_people)


if __name__ == "__main__":
    main()
