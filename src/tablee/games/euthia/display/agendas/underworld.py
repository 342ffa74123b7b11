"""The three Risen, and the two allies."""

from collections.abc import Iterator

from tablee.games.euthia.display.agendas.parts import by_hero, figure_meter
from tablee.games.euthia.plots import Uprising
from tablee.games.euthia.scenarios.underworld.allies import ALLIES
from tablee.games.euthia.scenarios.underworld.risen import RISEN
from tablee.games.euthia.state import World
from tablee.kit.scene import Meter
from tablee.kit.words import Words


def meters(game: World, words: Words) -> Iterator[Meter]:
    uprising = game.story(Uprising)
    for name in RISEN:
        tokens = uprising.tokens.get(name)
        stats = by_hero(game, words, "risen", "S-133", tokens.__getitem__) if tokens else ()
        yield figure_meter(game, words, name, *stats, done=name in uprising.fallen)
    yield from (figure_meter(game, words, ally) for ally in ALLIES.values())
