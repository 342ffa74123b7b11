"""What a hero is expected to do on a hex and, in an adventure or the campaign, who holds or closes it."""

from collections.abc import Iterator

from tablee.games.euthia.display.maps.campaign import campaign_errands
from tablee.games.euthia.display.maps.colonies import meals
from tablee.games.euthia.display.maps.journey import journey_errands
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.scenarios.void.supreme_bosses import TheSupremeBosses
from tablee.games.euthia.state import World
from tablee.kit.scene import Note
from tablee.kit.words import Words


def has_errands(game: World) -> bool:
    """On any hex. Otherwise only a Colony has one."""
    return isinstance(game.plot, Journey) or bool(game.campaign)


def errands(game: World, words: Words, place: Hex) -> Iterator[Note]:
    if isinstance(game.plot, Journey):
        yield from journey_errands(game, words, place)
    elif game.campaign:
        yield from campaign_errands(game, words, place)
    else:
        yield from meals(game, words, place)


def holding_note(game: World, words: Words, place: Hex) -> Note:
    enemies = tuple(game.rules.holders(game, place))
    return hex_note(game.pack, words, "held", game.rules.rule, "warning", enemies=enemies, n=len(enemies))


def one_try(game: World, words: Words, place: Hex) -> Iterator[Note]:
    """The warning of a combat that cannot be fought again."""
    if not game.land[place].held:
        return
    if isinstance(game.plot, Journey):
        yield hex_note(game.pack, words, "one_try.final", "S-179", "warning")
    elif isinstance(game.rules, TheSupremeBosses):
        yield hex_note(game.pack, words, "one_try.supreme", "S-204", "warning")


def closing_note(game: World, words: Words, place: Hex) -> Note:
    """Of a locked hex."""
    if isinstance(game.plot, Journey):
        return hex_note(game.pack, words, "locked.mini_boss", "S-172", "warning")
    key, rule = ("locked.supreme", "S-201") if game.land[place].held else ("marker.defence.text", "S-203")
    return hex_note(game.pack, words, key, rule, "warning")
