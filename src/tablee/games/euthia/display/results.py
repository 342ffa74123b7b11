"""How a game ended, and its final scoring (E-78)."""

from tablee.engine.decisions import Outcome
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.state import World
from tablee.kit.scene import Result, Tally
from tablee.kit.words import Words


def result(game: World, words: Words, outcome: Outcome) -> Result:
    lines = [tallies(game, seat) for seat in game.seats]
    if game.is_solo:
        headline = words(f"result.{outcome.ending}")
    else:
        headline = words("result.winners", seats=outcome.winners, n=len(outcome.winners))
    return Result(
        headline,
        words(f"result.{game.page}.{outcome.ending}", round=game.round),
        words("result.score"),
        tuple(Tally(words(f"tally.{name}"), tuple(each[name] for each in lines)) for name in lines[0]),
    )
