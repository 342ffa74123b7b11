"""The odds of the next search for clues (S-174)."""

from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.dice import band_chances
from tablee.games.euthia.scenarios.paths.clues import search_bonus
from tablee.games.euthia.scenarios.paths.journey import open_parts
from tablee.games.euthia.state import World
from tablee.kit.scene import Forecast, Note, Odds
from tablee.kit.words import Words


def next_search(game: World) -> tuple[int, float]:
    """Its bonus, and its chance of success."""
    bonus, target = search_bonus(len(game.story(Journey).clues)), open_parts(game, "clues")[0].task.target
    return bonus, band_chances((target,), bonus)[1]


def search_forecast(game: World, words: Words) -> Forecast:
    (bonus, chance), target = next_search(game), open_parts(game, "clues")[0].task.target
    odds = Odds(chance, words("search.found"), "good"), Odds(1 - chance, words("search.missed"), "bad")
    title = words("search.roll", bonus=bonus, target=target)
    return Forecast(
        title, tuple(each for each in odds if each.chance > 0), (Note(words("search.token"), rule="S-175"),)
    )
