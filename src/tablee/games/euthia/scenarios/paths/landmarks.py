"""The Stone Head and the Ghost, and finding a site for a runestone or a mini-boss (S-18, S-158, S-240)."""

from collections.abc import Iterable

from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.paths import HAUNTS
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.decks import put_back
from tablee.games.euthia.rules.general.compass import by_compass
from tablee.games.euthia.rules.general.placement import draw_site_token, free_sites
from tablee.games.euthia.rules.land import alter, bank_tokens, hexes_of, is_open
from tablee.games.euthia.rules.territory import pool_of
from tablee.games.euthia.scenarios.paths.journey import SEAT
from tablee.games.euthia.state import World

STONE_HEAD, GHOST = "stone_head", "ghost"
FIRST_PILE = tuple(map(pool_of, (1, 2, 3)))


def place_landmarks(game: World) -> None:
    """As the last tile of the first pile is revealed."""
    if game.stack and game.stack[-1].pool in FIRST_PILE:
        return
    for figure, site in HAUNTS.items():
        if figure not in game.figures and (sites := hexes_of(game, (site,))):
            place = game.figures[figure] = by_compass(game, sites)
            game.emit("appeared", "S-158", figure=figure, hex=place)
            bank_tokens(game, place)
            alter(game, place, monster=0, loot="", emptied=True)


def is_at(game: World, places: Iterable[str]) -> bool:
    """Whether the hero stands on one of these landmarks or open sites."""
    here = game.heroes[SEAT].hex
    ground = game.land[here]
    return any(game.figures.get(each) == here or (ground.site == each and is_open(ground)) for each in places)


def claim_site(game: World, figure: str, rule: str) -> Hex:
    """Any monster there is gone, and players' tokens stay. Empty if there is no site this round."""
    journey = game.story(Journey)
    if journey.site_token or journey.stalled_in == game.round:
        return ""
    journey.site_token = draw_site_token(game)
    if not journey.site_token:
        journey.stalled_in = game.round
        return ""
    place = by_compass(game, free_sites(game, [game.pack.site_tokens[journey.site_token].site]))
    game.figures[figure] = place
    game.emit("appeared", rule, figure=figure, hex=place)
    alter(game, place, monster=0, loot="")
    return place


def release_site(game: World, figure: str) -> Hex:
    journey = game.story(Journey)
    put_back(game, "site", journey.site_token)
    journey.site_token = ""
    return game.figures.pop(figure)
