"""Final scoring (E-1, E-78, E-82)."""

from collections.abc import Sequence

from tablee.engine.decisions import Outcome
from tablee.games.euthia.rules.deeds import stones
from tablee.games.euthia.state import World


def tallies(game: World, seat: int) -> dict[str, int]:
    """Were the game to end now."""
    hero, figures = game.heroes[seat], game.pack.figures
    tokens = hero.banked + sum(token.seat == seat for ground in game.land.values() for token in ground.tokens)
    lines = {
        "reputation": hero.reputation,
        "tokens": tokens // figures.tokens_per_point,
        "encounters": figures.encounter_points * len(hero.encounters),
        "gold": hero.gold // figures.gold_per_point,
        "stones": len(stones(hero)) // figures.stones_per_point,
    }
    if game.setup.bonus:
        lines["success"] = game.setup.bonus if game.rules.is_met(game) else 0
    return lines | game.rules.tallies(game, seat)


def leaders(scores: Sequence[int], gold: Sequence[int]) -> tuple[int, ...]:
    """A tie goes to the most gold, or else is shared."""
    standings = list(zip(scores, gold, strict=True))
    return tuple(seat for seat, standing in enumerate(standings) if standing == max(standings))


def outcome_of(game: World, ending: str, *, is_won: bool) -> Outcome:
    """Among rivals the best score wins, whatever the ending."""
    scores = tuple(sum(tallies(game, seat).values()) for seat in game.seats)
    if not game.has_rivals:
        return Outcome(tuple(game.seats) if is_won else (), scores, ending)
    return Outcome(leaders(scores, [hero.gold for hero in game.heroes]), scores, ending)
