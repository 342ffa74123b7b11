"""Choosing a site for a figure or a token (S-17 to S-19)."""

from collections.abc import Collection

from tablee.games.euthia.hexes import Hex, tile_of
from tablee.games.euthia.rules.decks import put_back, take_top
from tablee.games.euthia.rules.general.compass import by_compass
from tablee.games.euthia.rules.land import bank_tokens, hexes_of, obstacles
from tablee.games.euthia.state import World


def site_on_tile(game: World, anchor: Hex, sites: Collection[str]) -> Hex:
    """Of two, the one with a live monster (S-64, S-119). Empty if there is none."""
    fitting = (place for place in tile_of(anchor) if game.land[place].site in sites)
    return max(fitting, key=lambda place: game.land[place].monster > 0, default="")


def free_sites(game: World, sites: Collection[str]) -> list[Hex]:
    taken = obstacles(game)
    return [place for place in hexes_of(game, sites) if place not in taken]


def choose_site(game: World, sites: Collection[str]) -> Hex:
    """One without players' tokens if it can be; any found there are banked. Empty if there is none."""
    free = free_sites(game, sites)
    if not free:
        return ""
    place = by_compass(game, [each for each in free if not game.land[each].tokens] or free)
    bank_tokens(game, place)
    return place


def draw_site(game: World) -> Hex:
    """By site tokens, drawn until one is valid. Empty if none can be."""
    if not (token := draw_site_token(game)):
        return ""
    put_back(game, "site", token)
    return choose_site(game, [game.pack.site_tokens[token].site])


def draw_site_token(game: World) -> str:
    """The first that names a free site, which is now in play. Empty if none can."""
    tokens = game.pack.site_tokens
    valid = {game.land[place].site for place in free_sites(game, {token.site for token in tokens.values()})}
    if not valid:
        return ""
    drawn = [take_top(game, "site")]
    while tokens[drawn[-1]].site not in valid:
        drawn.append(take_top(game, "site"))
    for key in drawn[:-1]:
        put_back(game, "site", key)
    game.emit("sites_drawn", "S-17", sites=tuple(tokens[key].site for key in drawn))
    return drawn[-1]
